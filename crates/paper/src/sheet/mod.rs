//! Puzzles to print, as a PDF in black and white.
//!
//! The caller gives every word, and the same input gives the same bytes.
//!
//! ```
//! use nuleen_engine::{Level, Random, Size, generate};
//! use nuleen_paper::sheet::{Entry, Layout, Marks, Paper, Wording, write};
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
//! let pdf = write(&[entry], layout, &Wording::default());
//! assert_eq!((pdf.pages, pdf.lost_letters), (2, false));
//! ```

mod canvas;
mod document;
mod font;
mod grid;
mod helvetica;
mod layout;
mod page;
mod puzzle;
mod stars;
mod text;

use canvas::Canvas;
use document::Document;
use layout::{Arrangement, Frame};
use nuleen_engine::{Grid, Level, Size};

/// The most puzzles to offer for one PDF. [`write()`] itself prints all that it is given.
pub const MOST_PUZZLES: usize = 120;

/// A size of paper, used upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8½ × 11 inches.
    Letter,
}

/// What stands in the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// 0 and 1.
    Digits,
    /// O for 0, and X for 1.
    Letters,
}

/// How the puzzles are put on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Wording {
    /// The language's tag, such as `de`, for screen readers.
    pub language: String,
    /// The heading of the pages with puzzles, and the title of the document.
    pub title: String,
    /// The goal, then each rule. They stand on the first page.
    pub rules: Vec<String>,
    /// What the signs mean, and that their puzzles may have equal lines. It stands on each page
    /// that has such a puzzle, as its last rule.
    pub signs: String,
    /// The heading of the pages with answers.
    pub answers: String,
    /// A line at the foot of the pages with puzzles.
    pub footer: String,
}

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Its pages, with those of the answers.
    pub pages: usize,
    /// Whether a character that the fonts lack was printed as `?`.
    pub lost_letters: bool,
}

/// Prints the entries in their order, numbered from 1. Without any, it gives a page with the rules.
pub fn write(entries: &[Entry], layout: Layout, wording: &Wording) -> Pdf {
    let Layout { paper, marks, .. } = layout;
    let largest = layout::largest(entries);
    let fitting = entries.iter().map(|entry| most_per_page(entry.clues.size(), paper));
    let per_page = fitting.fold(layout.per_page, usize::min).clamp(1, layout::MOST_PER_PAGE);
    let puzzles = Arrangement::of_puzzles(paper, per_page);
    let answers = Arrangement::of_answers(paper, largest);
    let puzzle_pages = entries.len().div_ceil(per_page).max(1);
    let answer_pages = if layout.answers { entries.len().div_ceil(answers.per_page) } else { 0 };
    let pages = puzzle_pages + answer_pages;

    let mut document = Document::new(paper);
    let mut lost_letters = false;
    for index in 0..pages {
        let has_puzzles = index < puzzle_pages;
        let (arrangement, first, title, footer) = if has_puzzles {
            (&puzzles, index * per_page, &wording.title, wording.footer.as_str())
        } else {
            (&answers, (index - puzzle_pages) * answers.per_page, &wording.answers, "")
        };
        let on_page = &entries[first..entries.len().min(first + arrangement.per_page)];
        let mut rules = if index == 0 { wording.rules.clone() } else { Vec::new() };
        let frame = Frame::new(paper, !rules.is_empty());
        if has_puzzles && on_page.iter().any(|entry| entry.clues.has_signs()) {
            rules.push(wording.signs.clone());
        }
        let mut canvas = Canvas::new(paper);
        page::draw_header(&mut canvas, frame.header, title, &rules);
        for (slot, entry) in on_page.iter().enumerate() {
            let place = arrangement.place(frame.body, slot, entry.clues.size(), largest);
            let draw = if has_puzzles { puzzle::draw } else { puzzle::draw_answer };
            draw(&mut canvas, &place, first + slot + 1, entry, marks);
        }
        page::draw_footer(&mut canvas, frame.footer, footer, index + 1, pages);
        lost_letters |= canvas.lost_letters();
        document.add_page(&canvas.finish());
    }
    Pdf { bytes: document.finish(wording), pages, lost_letters }
}

/// The most puzzles on a page at which the cells are big enough for a pen: about 6 mm.
pub fn most_per_page(size: Size, paper: Paper) -> usize {
    let suits_a_pen = |&per_page: &usize| {
        Arrangement::of_puzzles(paper, per_page).cell(size) >= layout::SMALLEST_CELL
    };
    (1..=layout::MOST_PER_PAGE).rev().find(suits_a_pen).unwrap_or(1)
}

/// The width of a cell as [`write()`] prints it, to the nearest millimetre.
pub fn cell_millimetres(size: Size, paper: Paper, per_page: usize) -> u32 {
    let per_page = per_page.min(most_per_page(size, paper)).max(1);
    layout::millimetres(Arrangement::of_puzzles(paper, per_page).cell(size))
}

/// The level of puzzle `index`, from 0, among `count` that rise evenly from one star to five.
///
/// ```
/// use nuleen_paper::sheet::ramp;
///
/// let levels = |count| (0..count).map(|index| ramp(index, count).number()).collect::<Vec<_>>();
/// assert_eq!(levels(10), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
/// assert_eq!(levels(6), [1, 1, 2, 3, 4, 5]);
/// assert_eq!(levels(4), [1, 2, 4, 5]);
/// assert_eq!(levels(2), [1, 5]);
/// assert_eq!(levels(1), [1]);
/// ```
pub fn ramp(index: usize, count: usize) -> Level {
    let levels = Level::GENERATED.len();
    let last = count.saturating_sub(1).max(1);
    let index = index.min(last);
    let step = if count >= levels {
        index.saturating_mul(levels) / count
    } else {
        // Too few for every level, so they spread from the first to the last.
        (index * (levels - 1) + last / 2) / last
    };
    Level::GENERATED[step]
}
