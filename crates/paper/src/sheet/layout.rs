//! Where things stand on a page.
//!
//! Lengths are whole tenths of a point, from the top left corner, so no float is ever formatted.

use nuleen_engine::Size;

use super::{Entry, Paper};

pub type Length = i32;

pub const POINT: Length = 10;
pub const MOST_PER_PAGE: usize = 6;
/// 5.8 mm.
pub const SMALLEST_CELL: Length = 165;
/// 15 mm. A hand writes no larger, so more would only make the grid hard to take in.
const LARGEST_CELL: Length = 425;
/// 5.5 mm.
const LARGEST_ANSWER_CELL: Length = 156;

/// A little over the half inch that some printers cannot reach.
const MARGIN: Length = 380;
const HEADER: Length = 250;
const HEADER_WITH_RULES: Length = 600;
const FOOTER: Length = 100;
const HEADER_GAP: Length = 100;
const COLUMN_GAP: Length = 300;
const ROW_GAP: Length = 40;

const CAPTION: Length = 170;
const CODE: Length = 130;
const NOTE: Length = 100;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: Length,
    pub top: Length,
    pub width: Length,
    pub height: Length,
}

impl Area {
    pub fn right(self) -> Length {
        self.left + self.width
    }

    pub fn bottom(self) -> Length {
        self.top + self.height
    }

    /// The area of the same width that follows this one.
    fn below(self, height: Length) -> Self {
        Self { top: self.bottom(), height, ..self }
    }
}

pub fn whole_page(paper: Paper) -> Area {
    let (width, height) = match paper {
        Paper::A4 => (595, 842),
        Paper::Letter => (612, 792),
    };
    Area { left: 0, top: 0, width: width * POINT, height: height * POINT }
}

pub fn millimetres(length: Length) -> u32 {
    const TEN_INCHES: u32 = 720 * POINT as u32;
    (length.unsigned_abs() * 254 + TEN_INCHES / 2) / TEN_INCHES
}

pub fn largest(entries: &[Entry]) -> Size {
    let sizes = entries.iter().map(|entry| entry.clues.size());
    sizes.max_by_key(|size| (size.rows(), size.columns())).unwrap_or(Size::SIX)
}

/// The parts of a page, within its margins.
pub struct Frame {
    pub header: Area,
    pub body: Area,
    pub footer: Area,
}

impl Frame {
    pub fn new(paper: Paper, has_rules: bool) -> Self {
        let page = whole_page(paper);
        let height = if has_rules { HEADER_WITH_RULES } else { HEADER };
        let header = Area { left: MARGIN, top: MARGIN, width: page.width - 2 * MARGIN, height };
        let footer = Area { top: page.height - MARGIN - FOOTER, height: FOOTER, ..header };
        let top = header.bottom() + HEADER_GAP;
        Self { header, body: Area { top, height: footer.top - top, ..header }, footer }
    }
}

/// The parts of one puzzle, from the top down. All are as wide as the grid.
pub struct Place {
    pub caption: Area,
    pub grid: Area,
    pub code: Area,
    pub note: Area,
}

/// The rows and columns in which grids share a page.
pub struct Arrangement {
    pub per_page: usize,
    columns: usize,
    /// The least body that a page has. It sets the cells, so that they are alike on every page.
    body: Area,
    largest_cell: Length,
    code_height: Length,
}

impl Arrangement {
    pub fn of_puzzles(paper: Paper, per_page: usize) -> Self {
        Self {
            per_page,
            columns: if per_page <= 2 { 1 } else { 2 },
            body: Frame::new(paper, true).body,
            largest_cell: LARGEST_CELL,
            code_height: CODE,
        }
    }

    pub fn of_answers(paper: Paper, largest: Size) -> Self {
        let (columns, rows) = match largest.longest() {
            ..=8 => (4, 5),
            9..=14 => (3, 4),
            _ => (2, 3),
        };
        Self {
            per_page: columns * rows,
            columns,
            body: Frame::new(paper, false).body,
            largest_cell: LARGEST_ANSWER_CELL,
            code_height: 0,
        }
    }

    pub fn cell(&self, size: Size) -> Length {
        let height = self.row_height(self.body) - ROW_GAP - self.text_height();
        let fitting =
            (self.column_width() / size.columns() as Length).min(height / size.rows() as Length);
        fitting.min(self.largest_cell)
    }

    /// Where a grid of `size` stands, counting slots row by row. Its caption is level with that of
    /// the `largest` size.
    pub fn place(&self, body: Area, slot: usize, size: Size, largest: Size) -> Place {
        let (row, column) = (slot / self.columns, slot % self.columns);
        let (width, height) = (self.cell(size) * size.columns() as Length, self.grid_height(size));

        // A row that the arrangement leaves short, as with three a page, is centred.
        let in_row = self.columns.min(self.per_page - row * self.columns) as Length;
        let pitch = self.column_width() + COLUMN_GAP;
        let row_left = body.left + (body.width + COLUMN_GAP - in_row * pitch) / 2;
        let left = row_left + column as Length * pitch + (self.column_width() - width) / 2;

        // Spare height goes mostly below, as the eye puts the middle of a page above the true one.
        let row_height = self.row_height(body);
        let spare = row_height - self.text_height() - self.grid_height(largest).max(height);
        let top = body.top + row as Length * row_height + spare * 2 / 5;

        let caption = Area { left, top, width, height: CAPTION };
        let grid = caption.below(height);
        let code = grid.below(self.code_height);
        Place { caption, grid, code, note: code.below(NOTE) }
    }

    fn grid_height(&self, size: Size) -> Length {
        self.cell(size) * size.rows() as Length
    }

    fn text_height(&self) -> Length {
        CAPTION + self.code_height + NOTE
    }

    fn column_width(&self) -> Length {
        (self.body.width + COLUMN_GAP) / self.columns as Length - COLUMN_GAP
    }

    fn row_height(&self, body: Area) -> Length {
        body.height / self.per_page.div_ceil(self.columns) as Length
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::{cell_millimetres, most_per_page};

    const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];
    const HALF_INCH: Length = 36 * POINT;

    fn overlap(one: Area, other: Area) -> bool {
        one.left.max(other.left) < one.right().min(other.right())
            && one.top.max(other.top) < one.bottom().min(other.bottom())
    }

    /// Fills a page with two sizes in turn, of which the first is the larger.
    fn assert_tidy(arrangement: &Arrangement, paper: Paper, has_rules: bool, sizes: [Size; 2]) {
        let frame = Frame::new(paper, has_rules);
        let mut areas = vec![frame.header, frame.footer];
        for slot in 0..arrangement.per_page {
            let place = arrangement.place(frame.body, slot, sizes[slot % 2], sizes[0]);
            areas.extend([place.caption, place.grid, place.code, place.note]);
        }
        let page = whole_page(paper);
        let case = format!("{} of {sizes:?} on {paper:?}", arrangement.per_page);
        for (index, &area) in areas.iter().enumerate() {
            let margins =
                [area.left, area.top, page.width - area.right(), page.height - area.bottom()];
            assert!(margins.iter().all(|&margin| margin >= HALF_INCH), "{case}: {area:?}");
            assert!(!areas[..index].iter().any(|&other| overlap(area, other)), "{case}: {area:?}");
        }
    }

    #[test]
    fn nothing_overlaps_or_leaves_the_margins() {
        for paper in PAPERS {
            for &largest in Size::PLAYED.iter().chain(Size::MORE) {
                for other in Size::all().filter(|other| other.rows() <= largest.rows()) {
                    let sizes = [largest, other];
                    assert_tidy(&Arrangement::of_answers(paper, largest), paper, false, sizes);
                    for per_page in 1..=MOST_PER_PAGE {
                        let arrangement = Arrangement::of_puzzles(paper, per_page);
                        assert_tidy(&arrangement, paper, true, sizes);
                        assert_tidy(&arrangement, paper, false, sizes);
                    }
                }
            }
        }
    }

    #[test]
    fn cells_suit_a_pen_and_answers_are_smaller() {
        for paper in PAPERS {
            let most: Vec<_> =
                Size::PLAYED.iter().map(|&size| most_per_page(size, paper)).collect();
            assert_eq!(most, [6, 6, 6, 4, 4]);
            for &size in Size::PLAYED {
                for per_page in [0, 1, 2, 3, 4, 5, 6, usize::MAX] {
                    assert!((6..=15).contains(&cell_millimetres(size, paper, per_page)));
                }
                let tightest = Arrangement::of_puzzles(paper, most_per_page(size, paper));
                assert!(Arrangement::of_answers(paper, size).cell(size) < tightest.cell(size));
            }
        }
    }
}
