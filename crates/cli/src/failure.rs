//! What can go wrong, and how it is told.

use std::fmt::Display;
use std::io::{self, Write};

use nuleen_engine::{ReadError, ReadErrorKind};
use nuleen_paper::sheet::{DamagedFonts, MOST_PUZZLES};
use nuleen_paper::{DecodeError, ScanError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read {name}: {error}")]
    Input { name: String, error: io::Error },
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
    #[error("cannot write {name}: {error}")]
    OutputFile { name: String, error: io::Error },
    #[error("{0}")]
    Text(#[from] ReadError),
    #[error("{0}")]
    Picture(#[from] DecodeError),
    #[error("{0}")]
    Scan(#[from] ScanError),
    #[error("{}", ReadErrorKind::SeveralPuzzles)]
    SeveralPuzzles,
    #[error("{0} of the list's entries could not be read")]
    BadEntries(usize),
    #[error("{0} of the list's entries cannot be printed, so no sheet was written")]
    UnfitEntries(usize),
    #[error("one sheet holds up to {MOST_PUZZLES} puzzles, and the list has more")]
    TooManyPuzzles,
    #[error("{0}")]
    Fonts(#[from] DamagedFonts),
    #[error("there is no hint, since the position has no solution: {0}")]
    NoSolution(String),
    #[error("the system gave no random seed ({0}); pass --seed")]
    NoSeed(getrandom::Error),
}

/// Writes a message to standard error.
pub fn report(message: &dyn Display) {
    // If that is closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "nuleen: {message}");
}
