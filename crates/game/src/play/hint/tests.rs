use nuleen_engine::{Digit, Level, Random, Technique};

use super::*;
use crate::play::position::Input;
use crate::testing::{BEYOND_LOOKAHEAD, NEEDS_LOOKAHEAD, empty_cells, entered, game, six};

fn advice(game: &Game) -> Advice {
    Advice::at_once(game).unwrap_or_else(|| {
        let board = game.position().ink;
        let cell = lookahead_cell(&board, game.last_move()).unwrap();
        Advice::for_cell(&board, &game.data().solution, cell).unwrap()
    })
}

/// Follows hints to the end, calling `meddle` before each, and returns them.
fn solve_by_hints(game: &mut Game, mut meddle: impl FnMut(&mut Game, usize)) -> Vec<Advice> {
    let mut taken = Vec::new();
    while !game.is_solved() {
        assert!(taken.len() < 400, "hints do not finish {:?}", game.data().puzzle.clues);
        meddle(game, taken.len());
        let advice = advice(game);
        assert_eq!(matches!(advice, Advice::Mistakes(_)), !game.mistakes().is_empty());
        let seen = advice.transformed(game.data().view, game.size());
        advice.follow(game);
        assert_eq!(game.mistakes(), []);
        for &(cell, digit) in seen.placements() {
            assert_eq!(game.seen().ink.get(cell), Some(digit), "the hint shows what it fills in");
        }
        taken.push(advice);
    }
    taken
}

fn for_each_kind(test: impl Fn(Game, Level, &mut Random)) {
    for &size in Size::PLAYED {
        for &level in Level::GENERATED {
            for seed in 0..if size.has_census() { 20 } else { 2 } {
                test(game(size, level, seed), level, &mut Random::from_seed(seed));
            }
        }
    }
}

#[test]
fn hints_alone_solve_with_exactly_the_promised_technique() {
    for_each_kind(|mut game, level, _| {
        let taken = solve_by_hints(&mut game, |_, _| {});
        let hardest = taken.iter().map(|advice| advice.tactic().unwrap().technique()).max();
        assert_eq!(hardest, Some(level.technique(false)));
    });
}

#[test]
fn hints_solve_from_wrong_entries_and_after_transformations() {
    let views: Vec<Transform> = Transform::all().collect();
    for_each_kind(|mut game, _, random| {
        let taken = solve_by_hints(&mut game, |game, turn| {
            game.set_view(*random.pick(&views).unwrap());
            if turn % 4 == 0 {
                let cell = *random.pick(&empty_cells(game)).unwrap();
                let wrong = (cell, game.data().solution.get(cell).unwrap().other());
                let (cell, digit) = game.data().view.placement(wrong, game.size());
                game.enter(cell, Input::Set(Some(digit)), false);
            }
        });
        assert!(matches!(taken[0], Advice::Mistakes(_)));
    });
}

#[test]
fn lookahead_finishes_what_it_can_and_a_cell_is_offered_beyond_it() {
    let reveals = |taken: &[Advice]| taken.iter().any(|advice| matches!(advice, Advice::Reveal(_)));
    let taken = solve_by_hints(&mut entered(NEEDS_LOOKAHEAD), |_, _| {});
    assert!(taken.iter().filter_map(Advice::tactic).any(|t| t.technique() == Technique::Lookahead));
    assert!(!reveals(&taken));
    assert!(reveals(&solve_by_hints(&mut entered(BEYOND_LOOKAHEAD), |_, _| {})));
}

#[test]
fn the_hint_stays_near_the_last_move() {
    let board = six("00................................11");
    let forced = |near| hint(&board, Some(near)).unwrap().forced()[0];
    assert_eq!(forced(Cell::new(1, 1)), (Cell::new(0, 2), Digit::One));
    assert_eq!(forced(Cell::new(4, 4)), (Cell::new(5, 3), Digit::Zero));
}

#[test]
fn a_hint_passes_over_wrong_pencil_marks() {
    let mut game = game(Size::SIX, Level::ONE, 3);
    let (cell, digit) = advice(&game).placements()[0];
    game.enter(cell, Input::Set(Some(digit.other())), true);
    assert!(advice(&game).placements().contains(&(cell, digit)));
}
