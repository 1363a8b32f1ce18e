//! What a text was read as, and how two readings relate.

use super::ReadErrorKind;
use crate::grid_text::implied_size;
use crate::{Budget, Digit, Grid, Rules, Size, count_solutions_within};

/// Enough for nearly any published puzzle, and quick on a wrong reading.
const POSITIONS_PER_READING: u64 = 2_000;

/// Columns and rows as a text gives them, whether or not they are played.
pub(super) type Sides = (usize, usize);

pub(super) type Reading = Result<Found, ReadErrorKind>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Found {
    pub(super) grid: Grid,
    /// It is odd, and its marks do not tell which of them is the 1.
    pub(super) may_be_swapped: bool,
}

impl From<Grid> for Found {
    fn from(grid: Grid) -> Self {
        Self { grid, may_be_swapped: false }
    }
}

impl Found {
    /// Takes in a second form of the same digits, with its rules and signs. Tells whether it was one.
    pub(super) fn absorb(&mut self, other: &Grid) -> bool {
        let has_digits = self.grid.with_signs_of(other) == *other;
        let is_same =
            has_digits && (self.grid == *other || !(self.grid.has_signs() && other.has_signs()));
        if is_same && other.rules().allows_equal_lines() && !self.grid.has_signs() {
            self.grid = *other;
        }
        is_same
    }

    /// Whether `answer` fills in the empty cells between its clues.
    pub(super) fn is_answered_by(&self, answer: &Grid) -> bool {
        let (puzzle, answer) = (&self.grid, &answer.with_signs_of(&self.grid));
        answer.is_full()
            && !puzzle.is_full()
            && puzzle.clue_count() > 0
            && puzzle.is_part_of(answer)
    }
}

pub(super) fn is_full(reading: &Reading) -> bool {
    reading.as_ref().is_ok_and(|found| found.grid.is_full())
}

pub(super) fn is_puzzle(reading: &Reading, rules: Rules) -> bool {
    reading.as_ref().is_ok_and(|found| has_one_solution(&found.grid.with_rules(rules)))
}

pub(super) fn has_one_solution(grid: &Grid) -> bool {
    count_solutions_within(grid, 2, &mut Budget::of(POSITIONS_PER_READING)) == Ok(1)
}

pub(super) fn playable((width, height): Sides) -> Result<Size, ReadErrorKind> {
    let is_too_large = width.max(height) > Size::MAX_SIDE;
    Size::of(width, height).ok_or(match is_too_large {
        true => ReadErrorKind::TooLarge { width, height },
        false => ReadErrorKind::Size { width, height },
    })
}

pub(super) fn size_of_rows(cells: usize, rows: usize) -> Result<Size, ReadErrorKind> {
    playable((cells, rows)).map_err(|cause| match cause {
        ReadErrorKind::Size { .. } => ReadErrorKind::NotSquare { rows, cells },
        too_large => too_large,
    })
}

/// The size of cells that come without rows: the `stated` one if it has that many, else a square.
pub(super) fn size_of(cells: usize, stated: Option<Sides>) -> Result<Size, ReadErrorKind> {
    let side = cells.isqrt();
    match stated.filter(|(width, height)| width * height == cells) {
        Some(sides) => playable(sides),
        None if side > Size::MAX_SIDE && side * side == cells => playable((side, side)),
        None => implied_size(cells).ok_or(ReadErrorKind::CellCount { cells }),
    }
}

/// Refuses a grid that does not have the size that stands in front of it.
pub(super) fn check_size(found: Found, stated: Option<Sides>) -> Reading {
    let size = found.grid.size();
    match stated.filter(|&sides| sides != (size.columns(), size.rows())) {
        Some((width, height)) => Err(ReadErrorKind::StatedSize { width, height, size }),
        None => Ok(found),
    }
}

/// The grid with these cells, row by row.
pub(super) fn grid_of(size: Size, cells: impl IntoIterator<Item = Option<Digit>>) -> Grid {
    let mut grid = Grid::empty(size);
    size.cells().zip(cells).for_each(|(cell, digit)| grid.set(cell, digit));
    grid
}
