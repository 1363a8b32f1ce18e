//! The examples that a lesson begins with: each shows a whole idea, and nothing else.

use nuleen_engine::{
    Axis, Digit, Edge, Grid, Sign, Size, Step, Tactic, easiest, lookahead_hint, steps_by,
};

use crate::learn::exhibit::Exhibit;
use crate::play::hint::{Advice, Hint};

/// The rows of each example from the third on. Its step is in that row, or it is a whole grid.
/// Each is a [`sketch`].
const fn boards(tactic: Tactic) -> &'static [&'static [&'static str]] {
    match tactic {
        Tactic::Pair => &[&["..00.."]],
        Tactic::Gap => &[&[".1.1.."]],
        Tactic::Count => &[&["1..101"]],
        Tactic::Sign => &[&[".0=...."], &["...1x.."]],
        // Beside, no room, and crosses.
        Tactic::Linked => &[&[".0.=..."], &["010..=."], &["010..x."]],
        Tactic::Duplicate => &[&["0110..", "100101", "......", "011010"]],
        // The last of a kind, a trial that goes further, and a reserve.
        Tactic::Enumeration => &[&["0....0"], &["1..0...1"], &[".1...1...1"]],
        Tactic::Combined => &[&[".1..1.", "......", "......", "011010"]],
        _ => &[&["...1..", ".0....", "..0...", ".1....", "...0..", ".....0"]],
    }
}

const EXAMPLE_ROW: usize = 2;

/// A lesson's own examples, in the order in which to teach them.
pub fn examples(tactic: Tactic) -> Vec<Exhibit> {
    let example = |rows: &&[&str]| {
        let board = board(rows)?;
        Some(example(board, first_step(&board, tactic)?))
    };
    boards(tactic).iter().filter_map(example).collect()
}

fn board(rows: &[&str]) -> Option<Grid> {
    let size = Size::new(sketch(rows.first()?).len())?;
    let above = if rows.len() == size.rows() { 0 } else { EXAMPLE_ROW * size.columns() };
    let mut board = Grid::empty(size);
    for (cell, (mark, sign)) in size.cells().skip(above).zip(sketch(&rows.concat())) {
        board.set(cell, mark.to_digit(2).map(|digit| Digit::BOTH[digit as usize]));
        board.set_sign(Edge::after(cell, Axis::Row), sign);
    }
    Some(board)
}

/// The cells of a line such as `0=.1x.`, each with the sign after it.
pub fn sketch(line: &str) -> Vec<(char, Option<Sign>)> {
    let mut cells: Vec<(char, Option<Sign>)> = Vec::new();
    for mark in line.chars() {
        match (mark, cells.last_mut()) {
            ('=', Some(before)) => before.1 = Some(Sign::Equal),
            ('x', Some(before)) => before.1 = Some(Sign::Cross),
            _ => cells.push((mark, None)),
        }
    }
    cells
}

/// The lesson to take after this one. Those on signs are a way of their own.
pub fn next_lesson(tactic: Tactic) -> Option<Tactic> {
    let is_aside =
        |it: Tactic| if tactic.needs_signs() { it.minds_copies() } else { it.needs_signs() };
    Tactic::ALL.iter().copied().find(|&later| later > tactic && !is_aside(later))
}

/// A step to be worked through from its first stage.
pub fn example(board: Grid, step: Step) -> Exhibit {
    Exhibit { hint: Some(Hint::opening(board, Advice::Step(step))), ..Exhibit::of_clues(board) }
}

fn first_step(board: &Grid, tactic: Tactic) -> Option<Step> {
    if tactic == Tactic::Lookahead {
        return lookahead_hint(board, None);
    }
    let mut steps = steps_by(board, tactic);
    steps.retain(|step| (step.line().axis(), step.line().index()) == (Axis::Row, EXAMPLE_ROW));
    easiest(steps, board, None)
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Budget, Reason, count_solutions_within, hint};

    use super::*;

    fn steps(tactic: Tactic) -> Vec<(Grid, Step)> {
        let step = |exhibit: Exhibit| match exhibit.hint {
            Some(Hint { board, advice: Advice::Step(step), .. }) => (board, step),
            other => panic!("{other:?}"),
        };
        examples(tactic).into_iter().map(step).collect()
    }

    #[test]
    fn every_example_needs_its_technique_and_can_be_solved() {
        for &tactic in Tactic::ALL {
            assert_eq!(steps(tactic).len(), boards(tactic).len(), "{tactic:?}");
            for (board, step) in steps(tactic) {
                let simplest = hint(&board, None).map_or(Tactic::Lookahead, |step| step.tactic());
                assert_eq!((step.tactic(), simplest), (tactic, tactic), "{board}");
                assert_eq!(
                    count_solutions_within(&board, 1, &mut Budget::of(1_000)),
                    Ok(1),
                    "{board}"
                );
            }
        }
    }

    #[test]
    fn the_examples_show_the_whole_idea() {
        assert_eq!(steps(Tactic::Pair)[0].1.forced().len(), 2);
        let reasons = |tactic| -> Vec<&str> {
            let name = |(_, step): (Grid, Step)| match step.reason() {
                Some(Reason::Trial(trial)) if trial.is_last_of_its_kind() => "last",
                reason => reason.unwrap().name(),
            };
            steps(tactic).into_iter().map(name).collect()
        };
        assert_eq!(reasons(Tactic::Enumeration), ["last", "trial", "reserve"]);
        assert_eq!(reasons(Tactic::Combined), ["last"]);
        assert_eq!(reasons(Tactic::Linked), ["beside", "no-room", "crosses"]);
    }

    #[test]
    fn the_lessons_on_signs_are_a_way_of_their_own() {
        let way = |first| Vec::from_iter(std::iter::successors(Some(first), |&it| next_lesson(it)));
        assert_eq!(
            way(Tactic::Count)[..3],
            [Tactic::Count, Tactic::Duplicate, Tactic::Enumeration]
        );
        assert_eq!(way(Tactic::Sign)[..3], [Tactic::Sign, Tactic::Linked, Tactic::Enumeration]);
    }
}
