//! A bound on the work of a search.

use crate::Size;

/// How many more positions a search may look at.
///
/// Sparse 14×14 grids can keep a search busy for hours. Counting work instead of time gives the
/// same answer on every device. A position with lines of more than 14 cells takes longer, and
/// counts as several: ten, for 20×20.
///
/// ```
/// use nuleen_engine::{Budget, GaveUp, Grid, Size, count_solutions_within};
///
/// let empty = Grid::empty(Size::SIX);
/// assert_eq!(count_solutions_within(&empty, 5_000, &mut Budget::of(100_000)), Ok(4_140));
/// assert_eq!(count_solutions_within(&empty, 5_000, &mut Budget::of(100)), Err(GaveUp));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    positions: u64,
}

/// A search used up its [`Budget`] before it had the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search reached its limit")]
pub struct GaveUp;

impl Budget {
    /// A budget of this many positions.
    pub const fn of(positions: u64) -> Self {
        Self { positions }
    }

    /// The positions that are left.
    pub const fn left(&self) -> u64 {
        self.positions
    }

    pub(crate) fn spend(&mut self, size: Size) -> Result<(), GaveUp> {
        let cost =
            if size.longest() <= Size::FOURTEEN.rows() { 1 } else { size.area() as u64 / 40 };
        let left = self.positions.checked_sub(cost);
        self.positions = left.unwrap_or_default();
        left.map(drop).ok_or(GaveUp)
    }
}

/// The answer of one of the engine's own searches, which are known to be short.
pub(crate) fn unbounded<T>(search: impl FnOnce(&mut Budget) -> Result<T, GaveUp>) -> T {
    search(&mut Budget::of(u64::MAX)).expect("no search lives to look at 2^64 positions")
}
