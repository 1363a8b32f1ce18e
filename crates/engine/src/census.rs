//! Counting the solutions and families of a size.

use crate::budget::unbounded;
use crate::rare::starting_with_zero;
use crate::search::Search;
use crate::{Axis, LineId, RareFamilies, Size, Transform};

/// OEIS A253316. Too many to count here.
const SOLUTIONS_OF_TEN: u64 = 48_183_195_384;

/// One row of the family table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    lines: usize,
    solutions: u64,
    /// Families of 2, 4, 8 and 16 members.
    families: [u64; 4],
}

impl Census {
    /// The number of valid lines.
    pub const fn lines(&self) -> usize {
        self.lines
    }

    /// The number of solutions.
    pub const fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The number of families with exactly this many members.
    pub fn families_with(&self, members: usize) -> u64 {
        [2, 4, 8, 16].iter().position(|&n| n == members).map_or(0, |index| self.families[index])
    }
}

/// Counts the families of a size, if it [has a census](Size::has_census). Only
/// the 10×10 solution total is taken as given.
///
/// `progress` is called now and then with the parts done and the parts in all.
///
/// ```
/// use nuleen_engine::{Size, census};
///
/// let table = census(Size::SIX, |_, _| {}).expect("a census");
/// assert_eq!((table.solutions(), table.families_with(8)), (4_140, 107));
/// ```
pub fn census(size: Size, mut progress: impl FnMut(usize, usize)) -> Option<Census> {
    let rare = RareFamilies::construct(size)?;
    let switched = |transform: Transform| transform.then(Transform::SWITCH);
    // The involutions that can fix a solution, each with the number that behave just like it.
    let involutions = [
        (Transform::HALF_TURN, 1),
        (switched(Transform::HALF_TURN), 1),
        (switched(Transform::MIRROR_LEFT_RIGHT), 2),
        (Transform::MIRROR_DIAGONAL, 2),
    ];
    let start = starting_with_zero(size);
    let top = LineId::new(Axis::Row, 0);
    let top_rows = start.completions(top).list();
    let searches = involutions.len() + usize::from(size != Size::TEN);
    let (mut done, parts) = (0, searches * top_rows.len());
    let mut count_fixed_by = |symmetries: &[Transform]| -> u64 {
        let count = |row| {
            let mut board = start;
            board.fill(top, row);
            let count =
                2 * unbounded(|budget| Search::fixed_by(symmetries, budget).count(board, u64::MAX));
            done += 1;
            progress(done, parts);
            count
        };
        top_rows.iter().copied().map(count).sum()
    };

    let solutions = if size == Size::TEN { SOLUTIONS_OF_TEN } else { count_fixed_by(&[]) };
    // A member of a family of 8 is fixed by exactly one involution; the rare ones are taken off.
    let mut fixings: u64 =
        involutions.iter().map(|&(by, alike)| alike * count_fixed_by(&[by])).sum();
    let [two, four] = [2, 4].map(|members| {
        for family in rare.with_members(members) {
            let involutions = family.symmetries().into_iter().filter(|&by| by.inverse() == by);
            fixings -= (members * involutions.count()) as u64;
        }
        rare.with_members(members).len() as u64
    });
    let eight = fixings / 8;
    let sixteen = (solutions - 2 * two - 4 * four - 8 * eight) / 16;
    Some(Census { lines: 2 * top_rows.len(), solutions, families: [two, four, eight, sixteen] })
}
