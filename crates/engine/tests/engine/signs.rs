//! Puzzles with signs: their text, their steps and their making.

use std::collections::{BTreeSet, HashSet};

use nuleen_engine::{
    Axis, Cell, Digit, Edge, Family, Goal, Grid, Level, Packed, ParseGridError, Puzzle, Random,
    Reason, Rules, Sign, Size, Tactic, Transform, Violation, dig_solution, generate, hint,
    steps_by,
};

use crate::fixtures::{cases_with_signs, hints, line_text, row, solve};
use crate::plain_signs::{self, SignedLine};

/// A square whose top row is written as `0 1 0 . .=.`, and that is otherwise empty.
fn top_row(text: &str) -> Grid {
    let mut grid = Grid::empty(Size::new(text.len() / 2 + 1).unwrap());
    for (index, mark) in text.bytes().enumerate() {
        let cell = Cell::new(0, index / 2);
        match mark {
            b'0' | b'1' => grid.set(cell, Some(Digit::BOTH[usize::from(mark - b'0')])),
            b'=' => grid.set_sign(Edge::after(cell, Axis::Row), Some(Sign::Equal)),
            b'x' => grid.set_sign(Edge::after(cell, Axis::Row), Some(Sign::Cross)),
            _ => {}
        }
    }
    grid
}

fn made(seeds: u64) -> impl Iterator<Item = (Level, Puzzle)> {
    let kinds =
        Size::with_signs().flat_map(|size| Level::GENERATED.iter().map(move |&it| (size, it)));
    kinds.flat_map(move |(size, level)| {
        let goal = Goal::from(level).with_signs();
        (0..seeds).map(move |seed| (level, generate(size, goal, &mut Random::from_seed(seed))))
    })
}

/// Without the digits that it can do without, so that it may need lookahead.
fn thinned(puzzle: Puzzle) -> Puzzle {
    puzzle.clues().size().cells().fold(puzzle, |kept, cell| {
        let mut fewer = *kept.clues();
        fewer.set(cell, None);
        solve(fewer).unwrap_or(kept)
    })
}

#[test]
fn the_worked_lines_have_their_hints() {
    for (before, name, after) in [
        ("0=. . . . .", "sign", "00...."),
        (". . . . .x0", "sign", "....10"),
        ("0 .=. . . .", "beside", "011..."),
        ("0 1 0 . .=.", "no-room", "010.11"),
        ("0 1 0 . .x.", "crosses", "0101.."),
        ("0 1 0 .x.x.", "crosses", "0101.."),
    ] {
        let mut grid = top_row(before);
        let step = hint(&grid, None).unwrap();
        step.apply(&mut grid);
        let given = step.reason().map_or(step.tactic().name(), Reason::name);
        assert_eq!((given, &*line_text(&grid, row(0))), (name, after), "{before}");
    }
}

#[test]
fn lines_of_every_length_force_what_the_plain_rules_say() {
    let (mut random, mut linked) = (Random::from_seed(1), 0);
    for side in [4, 5, 6, 7, 8, 10, 16].repeat(150) {
        let mut marks =
            |from: &[u8], count| Vec::from_iter((0..count).map(|_| *random.pick(from).unwrap()));
        let line = SignedLine { cells: marks(b"01.....", side), signs: marks(b"=xx...", side - 1) };
        let text = (0..2 * side - 1).map(|at| [&line.cells, &line.signs][at % 2][at / 2]);
        let (grid, ways) = (top_row(&String::from_iter(text.map(char::from))), line.completions());
        if ways.is_empty() {
            continue;
        }
        let forced = |tactic| -> BTreeSet<(usize, u8)> {
            let steps = steps_by(&grid, tactic).into_iter().filter(|step| step.line() == row(0));
            let placements = steps.flat_map(|step| step.forced().to_vec());
            placements.map(|(cell, digit)| (cell.column(), b'0' + digit as u8)).collect()
        };
        let empty = (0..side).filter(|&at| line.cells[at] == b'.');
        let choices = empty.flat_map(|at| [(at, b'0'), (at, b'1')]);
        let agreed = choices.clone().filter(|&(at, digit)| ways.iter().all(|it| it[at] == digit));
        assert_eq!(forced(Tactic::Enumeration), agreed.collect(), "{grid}");
        if side <= 10 {
            let by_links = choices.filter(|&(at, digit)| line.links_rule_out(at, digit ^ 1));
            assert_eq!(forced(Tactic::Linked), by_links.collect(), "{grid}");
            linked += forced(Tactic::Linked).len();
        }
    }
    assert!(linked > 100, "{linked}");
}

#[test]
fn every_hint_holds_in_every_view() {
    let rated = cases_with_signs().into_iter().filter_map(|case| solve(case.clues).ok());
    let mut met = HashSet::new();
    for (grid, step) in
        rated.chain(made(2).flat_map(|it| [it.1, thinned(it.1)])).flat_map(|it| hints(&it))
    {
        for by in Transform::of(grid.size()) {
            let (step, grid) = (step.transformed(by, grid.size()), by.grid(&grid));
            assert!(plain_signs::proves(&step, &grid), "on {grid}: {step:?}");
        }
        met.insert(step.reason().map_or(step.tactic().name(), Reason::name));
    }
    for name in ["sign", "beside", "no-room", "crosses", "trial", "list", "lookahead"] {
        assert!(met.contains(name), "{name} is not among {met:?}");
    }
}

#[test]
fn an_enumeration_is_a_trial_wherever_the_local_rules_give_one() {
    let steps = made(6).filter(|it| it.0 >= Level::THREE).flat_map(|it| hints(&it.1));
    let mut met = HashSet::new();
    for (grid, step) in steps.filter(|it| it.1.tactic() == Tactic::Enumeration) {
        let has_trial =
            grid.size().lines().any(|id| SignedLine::of(&grid.to_string(), id).has_trial());
        assert_eq!(matches!(step.reason(), Some(Reason::Trial(_))), has_trial, "{grid}");
        met.insert(has_trial);
    }
    assert_eq!(met.len(), 2);
}

#[test]
fn a_puzzle_has_its_level_one_solution_and_a_publishers_layout() {
    for (level, puzzle) in made(8) {
        let (clues, size) = (puzzle.clues(), puzzle.clues().size());
        let solutions = plain_signs::solutions(&clues.to_string(), 2);
        assert_eq!(solutions, [puzzle.solution().cells_text()], "{clues}");
        assert_eq!(solve(*clues).map(|it| (it, it.rating().level())), Ok((puzzle, level)));
        assert!(clues.signs().count() >= size.rows() - 2, "{clues}");
        assert!(clues.clue_count() >= level.clue_floor(size), "{clues}");
        assert!(clues.signs().flat_map(|it| it.0.cells()).all(|it| clues.get(it).is_none()));
        let places = |grid: Grid| grid.to_string().replace('1', "0").replace('x', "=");
        let layouts =
            [Transform::HALF_TURN, Transform::MIRROR_LEFT_RIGHT, Transform::MIRROR_TOP_BOTTOM];
        assert!(layouts.iter().any(|by| places(by.grid(clues)) == places(*clues)), "{clues}");
    }
}

#[test]
fn pacing_keeps_the_solution_and_shortens_the_opening() {
    let [plain, paced] = [Level::FOUR.into(), Goal::paced(Level::FOUR)]
        .map(|goal: Goal| generate(Size::EIGHT, goal.with_signs(), &mut Random::from_seed(1)));
    assert_eq!(paced.solution().cells_text(), plain.solution().cells_text());
    assert!(paced.opening() < plain.opening());
}

#[test]
fn new_clues_have_new_signs_and_the_same_family() {
    for (level, puzzle) in made(1) {
        let goal = Goal::from(level).with_signs();
        let again = dig_solution(puzzle.solution(), goal, &mut Random::from_seed(9)).unwrap();
        assert!(again.clues().has_signs() && again.clues() != puzzle.clues());
        assert_eq!(again.family(), puzzle.family());
    }
}

#[test]
fn signs_survive_text_packing_and_turning_and_no_family_has_them() {
    for (_, puzzle) in made(1) {
        let clues = *puzzle.clues();
        assert_eq!(clues.to_string().parse(), Ok(clues));
        assert_eq!(Packed::from(clues).get(), clues);
        assert!(
            Packed::from(clues).has_signs() && !Packed::from(clues.without_signs()).has_signs()
        );
        for by in Transform::all() {
            assert!(by.grid(puzzle.solution()).is_solution());
            assert_eq!(by.inverse().grid(&by.grid(&clues)), clues);
        }
        assert_eq!(puzzle.family(), Family::of(&puzzle.solution().without_signs()));
    }
}

#[test]
fn a_sign_allows_equal_lines_also_after_it_has_gone() {
    let mut grid = top_row(".=. . . . .");
    assert_eq!(grid.with_rules(Rules::CLASSIC), grid);
    grid.set_sign(Edge::after(Cell::new(0, 0), Axis::Row), None);
    assert_eq!(grid, Grid::empty(Size::SIX).with_rules(Rules::EQUAL_LINES));
}

#[test]
fn an_edge_off_the_grid_has_no_sign() {
    let mut grid = Grid::empty(Size::SIX);
    for cell in [Cell::new(0, 5), Cell::new(40, 40), Cell::new(0, 255)] {
        grid.set_sign(Edge::after(cell, Axis::Row), Some(Sign::Equal));
        assert_eq!(grid.sign(Edge::after(cell, Axis::Row)), None);
    }
    assert_eq!(grid, Grid::empty(Size::SIX));
}

#[test]
fn a_broken_sign_is_a_broken_rule() {
    let broken = |column, sign| Violation::Sign(Edge::after(Cell::new(0, column), Axis::Row), sign);
    assert_eq!(
        top_row("0=1x1 0x1=.").violations(),
        [broken(0, Sign::Equal), broken(1, Sign::Cross)]
    );
}

#[test]
fn a_text_with_a_sign_too_few_or_an_unknown_one_is_refused() {
    let text = top_row(".=. . . . .").to_string();
    for damaged in [&text[..text.len() - 1], &text.replace('=', "?"), &text.replace("down", "up")] {
        assert_eq!(damaged.parse::<Grid>(), Err(ParseGridError::Signs));
    }
}
