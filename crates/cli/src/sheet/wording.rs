//! The words on a sheet.

use nuleen_engine::Grid;
use nuleen_paper::sheet::{Entry, Marks, NameLine, Wording};
use unicode_normalization::UnicodeNormalization;

use crate::args::SheetArgs;

const MAY_REPEAT: &str = "Rows and columns may repeat";

pub fn of(request: &SheetArgs, entries: &[Entry]) -> Wording {
    let footer = match &request.link {
        Some(address) => format!(
            "Stuck? Scan the QR code for a hint. Or open {address} and type the code under Enter, Paste."
        ),
        None => {
            "Stuck? Type the puzzle’s code into Nuleen, under Enter, Paste, and ask for a hint."
                .into()
        }
    };
    Wording {
        language: "en".into(),
        title: request.title.trim().nfc().collect(),
        name_line: request.name_line.then(|| NameLine { name: "Name".into(), date: "Date".into() }),
        rules: rules(entries, request.marks),
        signs: format!("An = joins equal cells, a × joins different ones. {MAY_REPEAT}"),
        answers: "Answers".into(),
        footer,
        address: request.link.clone(),
    }
}

/// Where the rules ask for unique lines, each exception says so, unless its signs do.
pub fn note_exceptions(entries: &mut [Entry]) {
    if entries.iter().any(|entry| has_unique_lines(&entry.clues)) {
        let is_exception = |clues: &Grid| !has_unique_lines(clues) && !clues.has_signs();
        for entry in entries.iter_mut().filter(|entry| is_exception(&entry.clues)) {
            entry.note = MAY_REPEAT.into();
        }
    }
}

fn rules(entries: &[Entry], marks: Marks) -> Vec<String> {
    let (zeros, ones) = match marks {
        Marks::Digits => ("0s", "1s"),
        Marks::Letters => ("Os", "Xs"),
    };
    let any = |is_so: fn(&Grid) -> bool| entries.iter().any(|entry| is_so(&entry.clues));
    let half = format!("Each row and column is half {zeros}, half {ones}");
    let one_more = format!("one more of the {ones} than of the {zeros}");
    let balance = match (any(|it| it.size().is_odd()), any(|it| !it.size().is_odd())) {
        (false, _) => half,
        (true, false) => format!("Each row and column has {one_more}"),
        (true, true) => format!("{half}; in a grid with an odd side, it has {one_more}"),
    };
    let mut rules = vec![
        format!("Fill the grid with {zeros} and {ones}. You never need to guess"),
        "Never three alike together, across or down".into(),
        balance,
    ];
    if any(has_unique_lines) {
        rules.push("No two rows the same, nor any two columns".into());
    } else if any(|it| !it.has_signs()) {
        rules.push(MAY_REPEAT.into());
    }
    rules
}

fn has_unique_lines(clues: &Grid) -> bool {
    !clues.rules().allows_equal_lines()
}
