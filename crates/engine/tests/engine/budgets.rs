//! A bounded search gives the exact answer or says that it gave up.

use nuleen_engine::{
    Budget, GaveUp, Grid, Puzzle, RareFamilies, Size, census, count_solutions_within,
    open_cells_within,
};

use crate::fixtures::{grid, open_cells, rated_cases, solve, stalls};

#[test]
fn any_budget_gives_the_exact_answer_or_none() {
    let mut given_up = [0; 3];
    for clues in rated_cases().into_iter().map(|case| case.clues) {
        let (puzzle, open) = (solve(clues), open_cells(&clues));
        for positions in [0, 1, 3, 10, 100] {
            match Puzzle::within(clues, &mut Budget::of(positions)) {
                Ok(answer) => assert_eq!(answer, puzzle, "{clues:?}"),
                Err(GaveUp) => given_up[0] += 1,
            }
            match puzzle.map(|it| (it.stalls_within(&mut Budget::of(positions)), stalls(&it))) {
                Ok((Ok(stalls), exact)) => assert_eq!(stalls, exact, "{clues:?}"),
                Ok((Err(GaveUp), _)) => given_up[1] += 1,
                Err(_) => {}
            }
            let found = open_cells_within(&clues, &mut Budget::of(positions));
            assert!(found.cells.iter().all(|cell| open.contains(cell)), "{clues:?}");
            assert!(!found.are_all || found.cells == open, "{clues:?}");
            given_up[2] += usize::from(!found.are_all);
        }
    }
    assert!(given_up.iter().all(|&count| count > 0), "{given_up:?}");
}

#[test]
fn a_budget_ends_a_search_that_has_no_end_in_sight() {
    let mut budget = Budget::of(1_000);
    let empty: Grid = grid(&[".............."]);
    assert_eq!(count_solutions_within(&empty, u64::MAX, &mut budget), Err(GaveUp));
    assert_eq!(budget.left(), 0);
}

#[test]
fn a_large_size_has_no_rare_families_and_no_census() {
    assert_eq!(RareFamilies::construct(Size::TWELVE), None);
    assert_eq!(census(Size::FOURTEEN, |_, _| {}), None);
}
