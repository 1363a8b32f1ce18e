//! Puzzles to print, as a PDF in black and white.
//!
//! The caller gives every word, and the same input gives the same bytes.
//!
//! ```
//! use nuleen_engine::{Level, Random, Size, generate};
//! use nuleen_paper::sheet::{Entry, FONTS, Layout, Marks, Paper, Wording, write};
//!
//! let puzzle = generate(Size::EIGHT, Level::TWO, &mut Random::from_seed(1));
//! let entry = Entry {
//!     clues: *puzzle.clues(),
//!     solution: *puzzle.solution(),
//!     level: Level::TWO,
//!     is_estimate: false,
//!     name: "Łódź".into(),
//!     note: String::new(),
//! };
//! let layout = Layout { paper: Paper::A4, per_page: 1, marks: Marks::Digits, answers: true };
//! let pdf = write(&[entry], layout, &Wording::default(), FONTS)?;
//! assert_eq!((pdf.pages, pdf.lost_letters), (2, false));
//! # Ok::<(), nuleen_paper::sheet::DamagedFonts>(())
//! ```

mod arrangement;
mod canvas;
mod fonts;
mod grid;
mod layout;
mod levels;
mod page;
mod pages;
mod pdf;
mod puzzle;
mod qr;
mod rules;
mod stars;
mod svg;
mod text;

use arrangement::{Arrangement, MOST_PER_PAGE, SMALLEST_CELL};
use canvas::Shape;
use fonts::Fonts;
pub use fonts::{DamagedFonts, FONTS};
pub use levels::Levels;
use nuleen_engine::{Grid, Level, Size};

/// The most puzzles to offer for one PDF. [`write()`] itself prints all that it is given.
pub const MOST_PUZZLES: usize = 120;

/// A size of paper, used upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8½ × 11 inches.
    Letter,
}

/// What stands in the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Marks {
    /// 0 and 1.
    Digits,
    /// O for 0, and X for 1.
    Letters,
}

/// How the puzzles are put on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    /// The size of every page.
    pub paper: Paper,
    /// From 1 to 6. It is lowered to what [`most_per_page`] allows for the largest puzzle.
    pub per_page: usize,
    /// What stands in the cells.
    pub marks: Marks,
    /// Whether the answers follow, on pages of their own.
    pub answers: bool,
}

/// The words around the puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Wording {
    /// The language's tag, such as `de`, for screen readers.
    pub language: String,
    /// The heading of every page, and the title of the document, in NFC.
    pub title: String,
    /// It stands beside the title, on the pages with puzzles.
    pub name_line: Option<NameLine>,
    /// The goal, then each rule. They stand on the first page.
    pub rules: Vec<String>,
    /// What the signs mean, and that their puzzles may have equal lines. It stands on each page
    /// that has such a puzzle, as its last rule.
    pub signs: String,
    /// It stands beside the title, on the pages with answers.
    pub answers: String,
    /// A line at the foot of the pages with puzzles.
    pub footer: String,
    /// The app's address, without a `#`. With it, each puzzle has a QR code that opens it there.
    pub address: Option<String>,
}

/// The labels of two blanks, for whoever solves the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NameLine {
    /// Such as `Name`.
    pub name: String,
    /// Such as `Date`.
    pub date: String,
}

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Entry {
    /// The puzzle, with the rules that its code carries.
    pub clues: Grid,
    /// Its answer.
    pub solution: Grid,
    /// Its stars.
    pub level: Level,
    /// Whether the stars are outlines.
    pub is_estimate: bool,
    /// A player's name for it, or the level's name, in NFC. It is shortened to fit.
    pub name: String,
    /// A remark under it, such as a rule that differs. It may be empty.
    pub note: String,
}

/// A finished document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pdf {
    /// The file.
    pub bytes: Vec<u8>,
    /// Its first page, as an SVG picture.
    pub preview: String,
    /// Its pages, with those of the answers.
    pub pages: usize,
    /// Whether a character that the fonts lack was printed as `?`.
    pub lost_letters: bool,
}

/// Prints the entries in their order, numbered from 1. Without any, it gives a page with the rules.
///
/// # Errors
/// If `fonts` is not a copy of [`FONTS`].
pub fn write(
    entries: &[Entry],
    layout: Layout,
    wording: &Wording,
    fonts: &[u8],
) -> Result<Pdf, DamagedFonts> {
    let fonts = Fonts::parse(fonts)?;
    let pages = pages::draw(entries, layout, wording, &fonts);
    Ok(Pdf {
        bytes: pdf::write(&pages, layout.paper, wording, &fonts)?,
        preview: svg::write(&pages[0], layout.paper, &fonts),
        pages: pages.len(),
        lost_letters: pages.iter().flatten().any(Shape::has_lost_letters),
    })
}

/// The most puzzles on a page at which the cells are big enough for a pen: about 6 mm.
pub fn most_per_page(size: Size, paper: Paper) -> usize {
    let suits_a_pen = |&per_page: &usize| usual_cell(size, paper, per_page) >= SMALLEST_CELL;
    (1..=MOST_PER_PAGE).rev().find(suits_a_pen).unwrap_or(1)
}

/// The width of a cell as [`write()`] prints it with a QR code of the usual size, to the nearest
/// millimetre.
pub fn cell_millimetres(size: Size, paper: Paper, per_page: usize) -> u32 {
    let per_page = per_page.min(most_per_page(size, paper)).max(1);
    layout::millimetres(usual_cell(size, paper, per_page))
}

fn usual_cell(size: Size, paper: Paper, per_page: usize) -> layout::Length {
    Arrangement::of_puzzles(paper, per_page, Some(qr::USUAL_SIDE)).cell(size)
}
