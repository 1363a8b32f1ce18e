//! Letting the rules decide doubtful cells. A clear cell is never changed.

use nuleen_engine::{Budget, Grid, Rules, count_solutions_within};

use super::mark::{Mark, grid_of};
use crate::statistics::sorted_by;

/// The positions that all searches for one picture may visit: some tens of milliseconds.
const SEARCH_POSITIONS: u64 = 20_000;

/// `blank` has the signs that are clear.
pub fn doubts(blank: &Grid, marks: &mut [Mark]) {
    let size = blank.size();
    let doubtful: Vec<_> =
        size.cells().filter_map(|cell| Some((cell, marks[size.index(cell)].doubt?))).collect();
    if doubtful.is_empty() {
        return;
    }
    let doubtful = sorted_by(&doubtful, |(_, doubt)| -doubt.confidence);

    let mut budget = Budget::of(SEARCH_POSITIONS);
    // A search that gives up has shown nothing against the grid.
    let mut is_impossible = |grid: &Grid| count_solutions_within(grid, 1, &mut budget) == Ok(0);
    if !is_impossible(&grid_of(blank, marks, |_| true).with_rules(Rules::EQUAL_LINES)) {
        return;
    }
    // If the clear cells hold a mistake of the player's, the clues alone still say something.
    let clear = grid_of(blank, marks, |mark| mark.doubt.is_none());
    let clues = grid_of(blank, marks, |mark| mark.doubt.is_none() && mark.is_clue);
    let bases = [clear, clear.with_rules(Rules::EQUAL_LINES), clues];
    let Some(mut known) = bases.into_iter().find(|grid| !is_impossible(grid)) else { return };

    for (cell, doubt) in doubtful {
        let mark = &mut marks[size.index(cell)];
        known.set(cell, mark.digit);
        if mark.digit.is_some() && is_impossible(&known) {
            mark.digit = doubt.otherwise;
            known.set(cell, mark.digit);
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Digit, Size};

    use super::super::mark::Doubt;
    use super::*;

    /// Settles a 6x6 grid that starts with these digits, and gives them back.
    fn settled(start: [Digit; 3], doubtful: Option<usize>) -> [Option<Digit>; 3] {
        let mut marks = [Mark::default(); 36];
        for (index, digit) in start.into_iter().enumerate() {
            let doubt = Doubt { otherwise: Some(digit.other()), confidence: 0.5 };
            marks[index].digit = Some(digit);
            marks[index].doubt = (doubtful == Some(index)).then_some(doubt);
        }
        doubts(&Grid::empty(Size::SIX), &mut marks);
        assert!(doubtful.is_none_or(|index| marks[index].doubt.is_some()));
        [0, 1, 2].map(|index| marks[index].digit)
    }

    #[test]
    fn only_a_doubtful_cell_gives_way_to_the_rules() {
        let [zero, one] = Digit::BOTH;
        assert_eq!(settled([zero; 3], Some(1)), [zero, one, zero].map(Some));
        assert_eq!(settled([zero; 3], None), [zero; 3].map(Some));
        assert_eq!(settled([zero, zero, one], Some(1)), [zero, zero, one].map(Some));
    }
}
