//! All the ways to finish a line, with the tempting ones that fail.

use nuleen_engine::{Digit, Edge, Evidence, Grid, LineId, Sign, Step};

/// More would bury the ways that work.
const MOST_FAILURES: usize = 4;

/// A whole line.
pub type Way = Vec<Digit>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ways {
    pub line: LineId,
    /// What the line holds now.
    pub given: Vec<Option<Digit>>,
    /// The sign after each cell.
    pub signs: Vec<Option<Sign>>,
    /// The positions that the step fills.
    pub forced: Vec<usize>,
    pub valid: Vec<Way>,
    /// Each with the complete line that it equals.
    pub copies: Vec<(LineId, Way)>,
    /// Balanced ways that keep the signs and go against the step, those with the fewest cells at fault first.
    pub failures: Vec<Way>,
    /// How many more of those there are.
    pub further_failures: usize,
}

impl Ways {
    /// `None` unless it is an enumeration step.
    pub fn of(board: &Grid, step: &Step) -> Option<Self> {
        let Evidence::Completions(completions) = step.evidence() else { return None };
        let cells: Vec<_> = step.line().cells(board.size()).collect();
        let given: Vec<_> = cells.iter().map(|&cell| board.get(cell)).collect();
        let sign_after = |&cell: &_| board.sign(Edge::after(cell, step.line().axis()));
        let signs: Vec<_> = cells.iter().map(sign_after).collect();
        let position = |cell| cells.iter().position(|&known| known == cell);
        let forced: Vec<(usize, Digit)> =
            step.forced().iter().filter_map(|&(at, digit)| Some((position(at)?, digit))).collect();

        let mut failures =
            balanced_ways(&given, |digit| board.size().quota(step.line().axis(), digit));
        failures.retain(|way| {
            forced.iter().any(|&(at, digit)| way[at] != digit)
                && !in_threes(way).is_empty()
                && keeps(way, &signs)
        });
        failures.sort_by_cached_key(|way| in_threes(way).len());
        let further_failures = failures.drain(failures.len().min(MOST_FAILURES)..).len();

        let ways = || completions.iter().map(|way| (way.copies(), way.digits().to_vec()));
        Some(Self {
            line: step.line(),
            given,
            signs,
            forced: forced.into_iter().map(|(at, _)| at).collect(),
            valid: ways().filter_map(|(copied, way)| copied.is_none().then_some(way)).collect(),
            copies: ways().filter_map(|(copied, way)| Some((copied?, way))).collect(),
            failures,
            further_failures,
        })
    }
}

/// The positions that stand in a run of three or more.
pub fn in_threes(way: &[Digit]) -> Vec<usize> {
    let runs = way.chunk_by(PartialEq::eq).flat_map(|run| run.iter().map(|_| run.len()));
    runs.enumerate().filter(|&(_, length)| length >= 3).map(|(at, _)| at).collect()
}

fn keeps(way: &[Digit], signs: &[Option<Sign>]) -> bool {
    let held = way.array_windows().map(|&[one, other]| Sign::between(one, other));
    held.zip(signs).all(|(held, sign)| sign.is_none_or(|sign| sign == held))
}

/// Every filling with the quota of each digit.
fn balanced_ways(given: &[Option<Digit>], quota: impl Fn(Digit) -> usize) -> Vec<Way> {
    let has_room = |way: &Way, digit| way.iter().filter(|&&it| it == digit).count() < quota(digit);
    given.iter().fold(vec![Way::new()], |starts, held| {
        let digits = Digit::BOTH.into_iter().filter(|&digit| held.is_none_or(|it| it == digit));
        let longer = |start: &Way| -> Vec<Way> {
            let fitting = digits.clone().filter(|&digit| has_room(start, digit));
            fitting.map(|digit| [&start[..], &[digit]].concat()).collect()
        };
        starts.iter().flat_map(longer).collect()
    })
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Tactic, steps_by};

    use super::*;
    use crate::testing::six;

    fn texts(ways: &[Way]) -> Vec<String> {
        ways.iter().map(|way| way.iter().map(Digit::to_string).collect()).collect()
    }

    fn ways(board: Grid, tactic: Tactic) -> Ways {
        Ways::of(&board, &steps_by(&board, tactic).remove(0).explained(&board)).unwrap()
    }

    #[test]
    fn the_failures_are_those_that_go_against_the_step() {
        let ways = ways(six("0....0"), Tactic::Enumeration);
        assert_eq!(texts(&ways.valid), ["010110", "011010"]);
        assert_eq!((texts(&ways.failures), ways.further_failures), (vec!["001110".into()], 0));
        assert_eq!(in_threes(&ways.failures[0]), [2, 3, 4]);
    }

    #[test]
    fn copies_stand_apart_and_failures_beyond_the_first_few_are_counted() {
        let combined = ways(six(".1..1.......011010"), Tactic::Combined);
        assert_eq!((combined.valid.len(), combined.copies.len()), (3, 1));
        let long = ways(format!("{:.<100}", ".1...1...1").parse().unwrap(), Tactic::Enumeration);
        assert_eq!((long.failures.len(), long.further_failures), (MOST_FAILURES, 2));
    }
}
