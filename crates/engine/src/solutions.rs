//! Questions about the solutions of any set of clues.

use crate::board::Board;
use crate::search::Search;
use crate::{Cell, Grid, Technique};

/// How many solutions the clues have, counting no further than `limit`.
///
/// ```
/// use nuleen_engine::{Grid, Size, count_solutions};
///
/// assert_eq!(count_solutions(&Grid::empty(Size::SIX), 10_000), 4_140);
/// assert_eq!(count_solutions(&Grid::empty(Size::TEN), 2), 2);
/// ```
pub fn count_solutions(clues: &Grid, limit: u64) -> u64 {
    Search::new().count(Board::new(clues), limit)
}

/// Whether the clues can be completed when parallel lines are allowed to be equal.
pub fn solvable_with_equal_lines(clues: &Grid) -> bool {
    Search::new().first(Board::with_rules(clues, false)).is_some()
}

/// The cells that hold 0 in one solution and 1 in another, row by row.
pub fn open_cells(clues: &Grid) -> Vec<Cell> {
    let mut search = Search::new();
    let mut board = Board::new(clues);
    let Some(first) = search.first(board).map(|solution| solution.grid()) else {
        return Vec::new();
    };
    let mut undisputed = first;
    for cell in clues.size().cells() {
        board.settle(Technique::Combined);
        let Some(digit) = undisputed.get(cell).filter(|_| !board.is_filled(cell)) else {
            continue;
        };
        let mut contrary = board;
        contrary.place((cell, digit.other()));
        match search.first(contrary).map(|solution| solution.grid()) {
            Some(other) => {
                for differing in clues.size().cells().filter(|&at| other.get(at) != first.get(at)) {
                    undisputed.set(differing, None);
                }
            }
            None => board.place((cell, digit)),
        }
    }
    clues.size().cells().filter(|&cell| undisputed.get(cell).is_none()).collect()
}
