//! Why a text was refused, in words for players.

/// Why a text gives no grid.
///
/// It displays as a lower-case phrase that names the cause and, where there is one, the place.
///
/// ```
/// let error = nuleen_engine::read_grid(&".".repeat(144)).unwrap_err();
/// assert_eq!(error.to_string(), "12x12 is not a size that Nuleen plays");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(super) Cause);

impl ReadError {
    /// Whether nothing in the text looks like a puzzle, not even a damaged one.
    ///
    /// In a list, this tells a title or a comment from a bad entry.
    pub fn is_no_puzzle(&self) -> bool {
        self.0 == Cause::NoPuzzle
    }
}

/// Rows, columns and characters count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("the text is longer than 64 KB, far too long for one puzzle")]
    TooLong,
    #[error("this is not a text file")]
    NotText,
    #[error("no puzzle was found: expected rows of 0, 1 and dots, a Nuleen code or a link")]
    NoPuzzle,
    #[error("the text holds more than one grid")]
    SeveralPuzzles,
    #[error("the text can be read as two different grids; write each empty cell as a dot")]
    TwoReadings,
    #[error(
        "the empty {0} at the edges can be read in more than one way; \
         remove the spare ones, or write each empty cell as a dot"
    )]
    Margins(&'static str),
    #[error("{0}x{1} is not a size that Nuleen plays")]
    Size(usize, usize),
    #[error("the text gives the size as {0}x{1}, but the grid is {2}x{2}")]
    StatedSize(usize, usize, usize),
    #[error("the puzzle has {0} cells, not 36, 64 or 100")]
    CellCount(usize),
    #[error("row {row} has {cells} cell{}, the others {usual}", if *cells == 1 { "" } else { "s" })]
    RowLength { row: usize, cells: usize, usual: usize },
    #[error("{rows} rows of {cells} cells do not make a square")]
    NotSquare { rows: usize, cells: usize },
    #[error("{mark} in row {row}, column {column} is neither digit nor blank")]
    Stray { mark: String, row: usize, column: usize },
    #[error("{mark} in row {row}, column {column} is a second kind of blank, beside {usual}")]
    SecondBlank { mark: String, row: usize, column: usize, usual: String },
    #[error("\"{text}\" after row {row} is neither a row nor a comment")]
    TextAmongRows { text: String, row: usize },
    #[error("character {1} of the {0} does not belong there")]
    Character(&'static str, usize),
    #[error("the Unruly ID describes {found} cells, but its size has {expected}")]
    UnrulyLength { found: usize, expected: usize },
    #[error("the code is mistyped or incomplete")]
    DamagedCode,
    #[error("the code is from a newer version of Nuleen, or mistyped; update Nuleen and try again")]
    NewerCode,
    #[error("the link ends before its puzzle")]
    EmptyLink,
}

/// A piece of the input, made safe and short enough to show.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
    if text.is_empty() {
        return "an empty space".into();
    }
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate().take(LONGEST + 1) {
        shown.push(match c {
            _ if index == LONGEST => '…',
            '\t' => ' ',
            '\0'..='\x1f' | '\x7f'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
            _ => c,
        });
    }
    shown
}
