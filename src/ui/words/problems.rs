//! What went wrong, and what it means for the player.

use crate::store::backup::Refusal;
use crate::store::{Fault, Subject};

pub const WORKER_FAILED: &str =
    "The part of Nuleen that works out puzzles is not answering. Your games are safe.";

pub fn storage_problem(subjects: &[Subject], fault: Fault) -> String {
    let name = |subject: &Subject| match subject {
        Subject::Games => "games",
        Subject::Settings => "settings",
        Subject::Draft => "editor drafts",
        Subject::Learning => "drill results",
        Subject::Results => "results",
        Subject::Favorites => "favorites",
        Subject::OwnPuzzles => "own puzzles",
    };
    let what =
        super::listed(&subjects.iter().map(|subject| name(subject).to_owned()).collect::<Vec<_>>());
    let is_single = subjects
        .iter()
        .any(|it| matches!(it, Subject::Settings | Subject::Draft | Subject::Learning));
    let kept = if is_single {
        "They are kept untouched, so changes are not saved."
    } else {
        "They are kept untouched."
    };
    match fault {
        Fault::Full => format!("Storage is full: {what} are not being saved."),
        Fault::Blocked => format!("Storage is blocked: {what} are not being saved."),
        Fault::Disconnected => format!("Storage is disconnected: {what} are not being saved."),
        Fault::Damaged => format!("Some stored {what} cannot be read. {kept}"),
        Fault::Newer => format!("Some stored {what} are from a newer Nuleen. {kept}"),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    let cause = match refusal {
        Refusal::TooLarge => "The file is over 50 MB, which is too large for a backup".to_owned(),
        Refusal::NotABackup => "The file is not a Nuleen backup".to_owned(),
        Refusal::Newer => "The backup is from a newer Nuleen, so update this one first".to_owned(),
        Refusal::CutShort => "The backup ends too early, as if it was cut off".to_owned(),
        Refusal::Malformed(detail) => format!("The backup is damaged: {detail}"),
        Refusal::BadResult(n) => {
            format!("The backup is damaged: the clues of result {n} do not fit its family")
        }
        Refusal::BadFavorite(n) => {
            format!("The backup is damaged: the clues of favorite {n} do not fit its family")
        }
    };
    cause + ". Nothing was changed."
}
