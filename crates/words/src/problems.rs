//! What went wrong, and what it means for the player.

use nuleen_app::backup::Tally;
use nuleen_app::backup::file::{MAX_BYTES, Refusal};
use nuleen_app::problem::{Fault, Subject};
use nuleen_engine::{Axis, CompactForm, ReadError, ReadErrorKind};

use super::{axis, listed};

pub fn storage_problem(subjects: &[Subject], fault: Fault) -> String {
    let name = |subject: &Subject| match subject {
        Subject::Games => t!("subject-games"),
        Subject::Settings => t!("subject-settings"),
        Subject::Draft => t!("subject-draft"),
        Subject::Learning => t!("subject-learning"),
        Subject::Results => t!("subject-results"),
        Subject::Favorites => t!("subject-favorites"),
        Subject::OwnPuzzles => t!("subject-own-puzzles"),
    };
    t!(
        "storage-problem",
        fault = fault_key(fault),
        subjects = listed(subjects.iter().map(name).collect())
    )
}

/// The `$fault` argument of a message.
pub fn fault_key(fault: Fault) -> &'static str {
    match fault {
        Fault::Full => "full",
        Fault::Blocked => "blocked",
        Fault::Disconnected => "disconnected",
        Fault::TimedOut => "timed-out",
        Fault::Damaged => "damaged",
        Fault::Newer => "newer",
    }
}

/// What a backup holds, or what an import added.
pub fn tally(Tally { results, favorites, puzzles, unfinished_games }: Tally) -> String {
    t!(
        "tally",
        results = results,
        favorites = favorites,
        puzzles = puzzles,
        games = unfinished_games
    )
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooLarge => t!("refusal-too-large", megabytes = MAX_BYTES / 1_000_000),
        Refusal::NotABackup => t!("refusal-not-a-backup"),
        Refusal::Newer => t!("refusal-newer"),
        Refusal::CutShort => t!("refusal-cut-short"),
        Refusal::NotUnicode => t!("refusal-not-unicode"),
        Refusal::MissingField { name, line } => {
            t!("refusal-missing-field", name = name, line = line)
        }
        Refusal::Malformed { near, line } => t!("refusal-malformed", near = near, line = line),
        Refusal::BadGame(number) => t!("refusal-bad-game", number = number),
        Refusal::BadResult(number) => t!("refusal-bad-result", number = number),
        Refusal::BadFavorite(number) => t!("refusal-bad-favorite", number = number),
    }
}

/// Why a text gives no grid, as a sentence.
pub fn read_error(error: &ReadError) -> String {
    use ReadErrorKind as Kind;
    let shown = |mark: String| if mark.is_empty() { t!("read-empty-mark") } else { mark };
    match error.kind().clone() {
        Kind::TooLong => t!("read-too-long"),
        Kind::NotText => t!("read-not-text"),
        Kind::SeveralPuzzles => t!("read-several-puzzles"),
        Kind::TwoReadings => t!("read-two-readings"),
        Kind::Margins { axis: spare } => t!("read-margins", axis = axis(spare)),
        Kind::Size { width, height } => t!("read-size", width = width, height = height),
        Kind::TooLarge { width, height } => t!("read-too-large", width = width, height = height),
        Kind::StatedSize { width, height, size } => {
            t!("read-stated-size", width = width, height = height, size = size.to_string())
        }
        Kind::CellCount { cells } => t!("read-cell-count", cells = cells),
        Kind::RowLength { row, cells, usual } => {
            t!("read-row-length", row = row, cells = cells, usual = usual)
        }
        Kind::NotSquare { rows, cells } => t!("read-not-square", rows = rows, cells = cells),
        Kind::Stray { mark, row, column } => {
            t!("read-stray", mark = shown(mark), row = row, column = column)
        }
        Kind::SecondBlank { mark, row, column, usual } => {
            t!(
                "read-second-blank",
                mark = shown(mark),
                row = row,
                column = column,
                usual = shown(usual)
            )
        }
        Kind::TextAmongRows { text, row } => t!("read-text-among-rows", text = text, row = row),
        Kind::Character { form, position } => {
            let form = match form {
                CompactForm::UnrulyId => "unruly-id",
                CompactForm::LetterRuns => "letter-runs",
                CompactForm::Signs => "signs",
                _ => "code",
            };
            t!("read-character", form = form, position = position)
        }
        Kind::UnrulyLength { found, expected } => {
            t!("read-unruly-length", found = found, expected = expected)
        }
        Kind::Signs => t!("read-signs"),
        Kind::SignPlace { row } => t!("read-sign-place", row = row),
        Kind::SignCount { axis, found, expected } => {
            let label = if axis == Axis::Row { "across:" } else { "down:" };
            t!("read-sign-count", label = label, found = found, expected = expected)
        }
        Kind::DamagedCode => t!("read-damaged-code"),
        Kind::NewerCode => t!("read-newer-code"),
        Kind::EmptyLink => t!("read-empty-link"),
        _ => t!("read-no-puzzle"),
    }
}
