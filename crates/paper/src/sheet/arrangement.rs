//! Where the puzzles stand on a page.

use nuleen_engine::Size;

use super::Paper;
use super::layout::{Area, Frame, Length};

pub const MOST_PER_PAGE: usize = 6;
/// 5.8 mm.
pub const SMALLEST_CELL: Length = 165;
/// 15 mm. A hand writes no larger, so more would only make the grid hard to take in.
const LARGEST_CELL: Length = 425;
/// 5.5 mm.
const LARGEST_ANSWER_CELL: Length = 156;

const COLUMN_GAP: Length = 300;
const ROW_GAP: Length = 40;
/// The white that a camera needs around a QR code.
const QR_GAP: Length = 90;

const CAPTION: Length = 170;
/// Two lines, for the code and the note.
const WORDS: Length = 230;
const UNDER_ANSWER: Length = 100;

/// The parts of one puzzle.
pub struct Place {
    pub caption: Area,
    pub grid: Area,
    /// For the code and the note.
    pub words: Area,
    pub qr: Area,
}

/// The rows and columns in which grids share a page.
pub struct Arrangement {
    pub per_page: usize,
    columns: usize,
    /// The least body that a page has. It sets the cells, so that they are alike on every page.
    body: Area,
    largest_cell: Length,
    words_height: Length,
    qr_side: Option<Length>,
}

/// A grid's cell, and the room that goes to what stands beside and under the grid.
#[derive(Clone, Copy)]
struct Fit {
    cell: Length,
    beside: Length,
    under: Length,
}

impl Arrangement {
    pub fn of_puzzles(paper: Paper, per_page: usize, qr_side: Option<Length>) -> Self {
        Self {
            per_page,
            columns: if per_page <= 2 { 1 } else { 2 },
            body: Frame::new(paper, true).body,
            largest_cell: LARGEST_CELL,
            words_height: WORDS,
            qr_side,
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
            words_height: UNDER_ANSWER,
            qr_side: None,
        }
    }

    pub fn cell(&self, size: Size) -> Length {
        self.fit(size).cell
    }

    /// The size that takes the most height, with all that stands above and under it.
    pub fn tallest(&self, sizes: impl Iterator<Item = Size>) -> Size {
        sizes.max_by_key(|&size| self.height(size)).unwrap_or(Size::SIX)
    }

    /// Where a grid of `size` stands, counting slots row by row. Its caption is level with that of
    /// the `tallest` size.
    pub fn place(&self, body: Area, slot: usize, size: Size, tallest: Size) -> Place {
        let (row, column) = (slot / self.columns, slot % self.columns);
        let Fit { cell, beside, under } = self.fit(size);
        let width = cell * size.columns() as Length;

        // A row that the arrangement leaves short, as with three a page, is centred.
        let in_row = self.columns.min(self.per_page - row * self.columns) as Length;
        let pitch = self.column_width() + COLUMN_GAP;
        let row_left = body.left + (body.width + COLUMN_GAP - in_row * pitch) / 2;
        let left = row_left + column as Length * pitch + (self.column_width() - width - beside) / 2;

        // Spare height goes mostly below, as the eye puts the middle of a page above the true one.
        let row_height = self.row_height(body);
        let spare = row_height - self.height(tallest);
        let top = body.top + row as Length * row_height + spare * 2 / 5;

        let caption = Area { left, top, width, height: CAPTION };
        let grid = caption.below(cell * size.rows() as Length);
        let (words, side) = (grid.below(under), self.qr_side.unwrap_or(0));
        let square = |left, top| Area { left, top, width: side, height: side };
        if under > self.words_height {
            let qr = square(grid.right() - side, grid.bottom() + QR_GAP);
            Place { caption, grid, words: words.ending_at(qr.left - QR_GAP), qr }
        } else {
            let qr = square(grid.right() + beside - side, top.max(grid.bottom() - side));
            Place { caption, grid, words, qr }
        }
    }

    /// A QR code stands beside the grid, unless the cells are larger with it underneath.
    fn fit(&self, size: Size) -> Fit {
        let leaving = |beside: Length, under: Length| {
            let across = (self.column_width() - beside) / size.columns() as Length;
            let height = self.row_height(self.body) - ROW_GAP - CAPTION - under;
            let cell = across.min(height / size.rows() as Length).clamp(1, self.largest_cell);
            Fit { cell, beside, under }
        };
        let Some(side) = self.qr_side else { return leaving(0, self.words_height) };
        let (beside, under) =
            (leaving(QR_GAP + side, self.words_height), leaving(0, QR_GAP + side));
        if under.cell > beside.cell { under } else { beside }
    }

    fn height(&self, size: Size) -> Length {
        let Fit { cell, under, .. } = self.fit(size);
        CAPTION + cell * size.rows() as Length + under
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
    use crate::sheet::layout::{POINT, whole_page};
    use crate::sheet::qr::USUAL_SIDE;
    use crate::sheet::{cell_millimetres, most_per_page};

    const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];
    const HALF_INCH: Length = 36 * POINT;

    fn overlap(one: Area, other: Area) -> bool {
        one.left.max(other.left) < one.right().min(other.right())
            && one.top.max(other.top) < one.bottom().min(other.bottom())
    }

    /// Fills a page with two sizes in turn.
    fn assert_tidy(arrangement: &Arrangement, paper: Paper, has_rules: bool, sizes: [Size; 2]) {
        let frame = Frame::new(paper, has_rules);
        let tallest = arrangement.tallest(sizes.into_iter());
        let mut areas = vec![frame.title, frame.rules, frame.footer];
        for slot in 0..arrangement.per_page {
            let place = arrangement.place(frame.body, slot, sizes[slot % 2], tallest);
            areas.extend([place.caption, place.grid, place.words, place.qr]);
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
                    let qr_sides = [None, Some(USUAL_SIDE), Some(2 * USUAL_SIDE)];
                    let counts = 1..=MOST_PER_PAGE;
                    for (per_page, qr_side) in counts.flat_map(|it| qr_sides.map(|qr| (it, qr))) {
                        let arrangement = Arrangement::of_puzzles(paper, per_page, qr_side);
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
                let most = most_per_page(size, paper);
                let tightest = Arrangement::of_puzzles(paper, most, Some(USUAL_SIDE));
                assert!(Arrangement::of_answers(paper, size).cell(size) < tightest.cell(size));
            }
        }
    }
}
