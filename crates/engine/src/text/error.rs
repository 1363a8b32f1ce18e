//! Why a text was refused, as data and in English.

use crate::{Axis, Size};

/// Why a text gives no grid.
///
/// It displays as a lower-case phrase that names the cause and, where there is one, the place.
///
/// ```
/// let error = nuleen_engine::read_grid(&"0..".repeat(300)).unwrap_err();
/// assert_eq!(error.to_string(), "30x30 is larger than 20x20");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(super) ReadErrorKind);

impl ReadError {
    /// The cause, for a caller that chooses its own words.
    ///
    /// ```
    /// use nuleen_engine::{ReadErrorKind, read_grid};
    ///
    /// let error = read_grid(&format!("7x9 {}", "0..".repeat(21))).unwrap_err();
    /// assert_eq!(error.kind(), &ReadErrorKind::Size { width: 7, height: 9 });
    /// ```
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0
    }

    /// Whether nothing in the text looks like a puzzle, not even a damaged one.
    ///
    /// In a list, this tells a title or a comment from a bad entry.
    pub fn is_no_puzzle(&self) -> bool {
        self.0 == ReadErrorKind::NoPuzzle
    }
}

/// The cause of a [`ReadError`], as data that a caller can put into words of its own.
///
/// Rows, columns and characters count from 1. A `String` is a piece of the input: its first 20
/// characters, then `…` if there are more, with control characters replaced.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The text is longer than [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES).
    #[error("the text is longer than 64 KB, far too long for one puzzle")]
    TooLong,
    /// The bytes are not text.
    #[error("this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8")]
    NotText,
    /// Nothing in the text looks like a puzzle.
    #[error("no puzzle was found: expected rows of 0, 1 and dots, a Nuleen code or a link")]
    NoPuzzle,
    /// The text holds more than one grid.
    #[error("the text holds more than one grid")]
    SeveralPuzzles,
    /// The text can be read as two different grids.
    #[error("the text can be read as two different grids; write each empty cell as a dot")]
    TwoReadings,
    /// Some empty lines at the edges are spare, and it is not clear which.
    #[error(
        "the empty {} at the edges can be read in more than one way; \
         remove the spare ones, or write each empty cell as a dot",
        match axis { Axis::Row => "rows", Axis::Column => "columns" }
    )]
    Margins {
        /// Whether those lines are rows or columns.
        axis: Axis,
    },
    /// The grid has a side of more than 20 cells.
    #[error("{width}x{height} is larger than 20x20")]
    TooLarge {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// The grid has a side of fewer than 4 cells, or is an oblong with an odd side.
    #[error("{width}x{height} is not a size that Nuleen plays")]
    Size {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// The size above the grid is not the grid's own.
    #[error("the text gives the size as {width}x{height}, but the grid is {size:#}")]
    StatedSize {
        /// The stated number of columns.
        width: usize,
        /// The stated number of rows.
        height: usize,
        /// The size of the grid that follows.
        size: Size,
    },
    /// The cells of a puzzle without rows do not make a square.
    #[error(
        "the puzzle has {cells} cells, which make no square; an oblong needs its size, as in 6x10"
    )]
    CellCount {
        /// The number of cells found.
        cells: usize,
    },
    /// A row is longer or shorter than the others.
    #[error("row {row} has {cells} cell{}, the others {usual}", if *cells == 1 { "" } else { "s" })]
    RowLength {
        /// The first such row.
        row: usize,
        /// The number of its cells.
        cells: usize,
        /// The number of cells that most rows have.
        usual: usize,
    },
    /// The rows are equally long, but too many or too few.
    #[error("{rows} rows of {cells} cells make neither a square nor an oblong with even sides")]
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// The number of cells in each.
        cells: usize,
    },
    /// A cell holds neither a digit nor a blank.
    #[error("{} in row {row}, column {column} is neither digit nor blank", or_space(mark))]
    Stray {
        /// What the cell holds.
        mark: String,
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
    },
    /// Empty cells are written in two ways, so one of them may mean something else.
    #[error(
        "{} in row {row}, column {column} is a second kind of blank, beside {}",
        or_space(mark),
        or_space(usual)
    )]
    SecondBlank {
        /// The rarer way. It is empty for a cell with nothing in it.
        mark: String,
        /// The row of its first cell.
        row: usize,
        /// The column of its first cell.
        column: usize,
        /// The usual way. It is empty for a cell with nothing in it.
        usual: String,
    },
    /// A line between the rows is neither a row nor a comment.
    #[error("\"{}\" after row {row} is neither a row nor a comment", or_space(text))]
    TextAmongRows {
        /// That line.
        text: String,
        /// The row above it.
        row: usize,
    },
    /// A one-word puzzle has a character that its form does not use.
    #[error("character {position} of the {} does not belong there", form.name())]
    Character {
        /// The form that the word was taken for.
        form: CompactForm,
        /// The character's place in the word.
        position: usize,
    },
    /// An Unruly ID describes more or fewer cells than its size has.
    #[error("the Unruly ID describes {found} cells, but its size has {expected}")]
    UnrulyLength {
        /// The number of cells that it describes.
        found: usize,
        /// The number of cells that its size has.
        expected: usize,
    },
    /// A code is mistyped or incomplete.
    #[error("the code is mistyped or incomplete")]
    DamagedCode,
    /// A code has a version or a rule that this engine does not know.
    #[error("the code is from a newer version of Nuleen, or mistyped; update Nuleen and try again")]
    NewerCode,
    /// A link ends before its puzzle.
    #[error("the link ends before its puzzle")]
    EmptyLink,
    /// The text gives signs in a list, in JSON or in another form that is not read.
    #[error(
        "the puzzle has signs, in a form that is not read; write them between its cells and rows"
    )]
    Signs,
    /// A sign in a row, or in the line below it, is not clearly between two cells.
    #[error("a sign at row {row} does not stand clearly between two cells; line it up with them")]
    SignPlace {
        /// That row.
        row: usize,
    },
    /// The marks after `across:` or `down:` are too many, too few or missing.
    #[error(
        "{} needs {expected} marks, each =, x or a dot, but has {found}",
        match axis { Axis::Row => "across:", Axis::Column => "down:" }
    )]
    SignCount {
        /// Rows for `across:`, and columns for `down:`.
        axis: Axis,
        /// The number of marks.
        found: usize,
        /// The number of edges in that direction.
        expected: usize,
    },
}

impl ReadErrorKind {
    /// Whether it may come from a word that only looks like a code, a link or an ID.
    pub(super) fn is_of_a_word(&self) -> bool {
        matches!(self, Self::DamagedCode | Self::NewerCode | Self::EmptyLink)
            || matches!(self, Self::UnrulyLength { .. })
            || matches!(self, Self::Character { form, .. } if *form != CompactForm::Signs)
    }
}

/// A way to write a whole puzzle, or its signs, as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompactForm {
    /// A [`share_code`](crate::share_code).
    Code,
    /// An ID from Simon Tatham's Unruly, such as `8x8u:BEBAb…`.
    UnrulyId,
    /// Digits, with a letter for each run of empty cells, such as `c1c01a1…`.
    LetterRuns,
    /// The marks after `across:` or `down:`.
    Signs,
}

impl CompactForm {
    fn name(self) -> &'static str {
        match self {
            Self::Code => "code",
            Self::UnrulyId => "Unruly ID",
            Self::LetterRuns => "letter runs",
            Self::Signs => "signs",
        }
    }
}

fn or_space(excerpt: &str) -> &str {
    if excerpt.is_empty() { "an empty space" } else { excerpt }
}

/// A piece of the input, made safe and short enough to show.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 20;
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
