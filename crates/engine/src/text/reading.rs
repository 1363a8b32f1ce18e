//! What a text was read as, and how several readings become one.

use super::ReadErrorKind;
use crate::{Digit, Grid, Rules, Size};

pub(super) type Reading = Result<Grid, ReadErrorKind>;

/// The grid that all ways to read one text agree on, or the first way's cause of failure.
pub(super) fn agreed(readings: impl IntoIterator<Item = Reading>) -> Reading {
    let agree = |earlier: Reading, later: Reading| match (&earlier, &later) {
        (Ok(first), Ok(second)) if first != second => None,
        (Err(_), Ok(_)) => Some(later),
        _ => Some(earlier),
    };
    let mut readings = readings.into_iter();
    let first = readings.next().unwrap_or(Err(ReadErrorKind::NoPuzzle));
    readings.try_fold(first, agree).unwrap_or(Err(ReadErrorKind::TwoReadings))
}

/// The puzzle of a text in which these were found. It may repeat its puzzle, but not hold another.
pub(super) fn one_puzzle(found: impl IntoIterator<Item = Reading>) -> Option<Reading> {
    found.into_iter().reduce(|earlier, later| match (earlier?, later?) {
        (first, second) if !same_clues(&first, &second) => Err(ReadErrorKind::SeveralPuzzles),
        // A form that cannot state its rules gives the classic ones.
        (first, second) => Ok(if first.rules() == Rules::CLASSIC { second } else { first }),
    })
}

pub(super) fn same_clues(first: &Grid, second: &Grid) -> bool {
    first.with_rules(second.rules()) == *second
}

/// Whether `answer` fills in the empty cells between the clues of `puzzle`.
pub(super) fn is_answer(answer: &Grid, puzzle: &Grid) -> bool {
    let answer = &answer.with_rules(puzzle.rules());
    answer.is_full() && !puzzle.is_full() && puzzle.filled() > 0 && puzzle.is_part_of(answer)
}

pub(super) fn playable(width: usize, height: usize) -> Result<Size, ReadErrorKind> {
    Size::new(width).filter(|_| width == height).ok_or(ReadErrorKind::Size { width, height })
}

/// The side of the square that has this many cells. Below 4, a square is taken for chance.
pub(super) fn side_of(cells: usize) -> Result<usize, ReadErrorKind> {
    let side = cells.isqrt();
    if side >= 4 && side * side == cells {
        Ok(side)
    } else {
        Err(ReadErrorKind::CellCount { cells })
    }
}

/// The grid with these cells, row by row.
pub(super) fn grid_of(cells: &[Option<Digit>]) -> Reading {
    let side = side_of(cells.len())?;
    let size = playable(side, side)?;
    let mut grid = Grid::empty(size);
    for (index, &digit) in cells.iter().enumerate() {
        grid.set(size.cell(index), digit);
    }
    Ok(grid)
}
