//! Questions about the solutions of any set of clues.

use crate::board::Board;
use crate::search::Search;
use crate::{Budget, Cell, GaveUp, Grid, Technique};

/// How many solutions the clues have, counting no further than `limit`.
///
/// ```
/// use nuleen_engine::{Budget, Grid, Size, count_solutions_within};
///
/// assert_eq!(count_solutions_within(&Grid::empty(Size::TEN), 2, &mut Budget::of(1_000)), Ok(2));
/// ```
///
/// # Errors
/// If the budget runs out.
pub fn count_solutions_within(
    clues: &Grid,
    limit: u64,
    budget: &mut Budget,
) -> Result<u64, GaveUp> {
    Search::new(budget).count(Board::new(clues), limit)
}

/// What [`open_cells_within`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenCells {
    /// Cells that hold 0 in one solution and 1 in another, row by row.
    pub cells: Vec<Cell>,
    /// Whether there are no others. If not, the budget ran out.
    pub are_all: bool,
}

/// The cells that hold 0 in one solution and 1 in another, as far as the budget goes.
///
/// ```
/// use nuleen_engine::{Budget, Grid, Size, open_cells_within};
///
/// let open = open_cells_within(&Grid::empty(Size::FOURTEEN), &mut Budget::of(100_000));
/// assert_eq!((open.cells.len(), open.are_all), (196, true));
/// ```
pub fn open_cells_within(clues: &Grid, budget: &mut Budget) -> OpenCells {
    let mut cells = Vec::new();
    let are_all = find_open_cells(clues, &mut Search::new(budget), &mut cells).is_ok();
    cells.sort_unstable();
    OpenCells { cells, are_all }
}

/// Tries, cell by cell, to contradict one solution.
fn find_open_cells(clues: &Grid, search: &mut Search, open: &mut Vec<Cell>) -> Result<(), GaveUp> {
    let mut board = Board::new(clues);
    let Some(mut undisputed) = search.first(board)? else { return Ok(()) };
    for cell in clues.size().cells() {
        board.settle(Technique::Combined);
        let Some(digit) = undisputed.get(cell).filter(|_| !board.is_filled(cell)) else {
            continue;
        };
        let mut contrary = board;
        contrary.place((cell, digit.other()));
        let Some(other) = search.first(contrary)? else {
            board.place((cell, digit));
            continue;
        };
        for at in clues.size().cells() {
            if undisputed.get(at).is_some_and(|digit| Some(digit) != other.get(at)) {
                undisputed.set(at, None);
                open.push(at);
            }
        }
    }
    Ok(())
}
