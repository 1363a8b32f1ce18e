//! Solves puzzles with signs and checks their hints on text, sharing no code with the engine.

use nuleen_engine::{
    Axis, Cell, Completion, Contradiction, Evidence, Grid, LineId, Linked, Reason, Step, Tactic,
};

use crate::brute_force::{keeps_the_line_rules, quota};
use crate::plain_reasons::{self, count, mark};

/// A line as text: its cells, and the mark on the edge after each but the last.
#[derive(Clone, Debug)]
pub struct SignedLine {
    pub cells: Vec<u8>,
    pub signs: Vec<u8>,
}

impl SignedLine {
    /// A line of a one-line text.
    pub fn of(text: &str, id: LineId) -> Self {
        let words = Vec::from_iter(text.split(' ').map(|it| it.rsplit(':').next().unwrap()));
        let [ref shape @ .., cells, across, down] = words[..] else { panic!("{text}") };
        let stated = shape.first().map(|it| it.split('x').next().unwrap().parse().unwrap());
        let (width, index) = (stated.unwrap_or(cells.len().isqrt()), id.index());
        let pick = |part: &str, start, step, count| {
            part.bytes().skip(start).step_by(step).take(count).collect()
        };
        match id.axis() {
            Axis::Row => Self {
                cells: pick(cells, index * width, 1, width),
                signs: pick(across, index * (width - 1), 1, width - 1),
            },
            Axis::Column => Self {
                cells: pick(cells, index, width, usize::MAX),
                signs: pick(down, index, width, usize::MAX),
            },
        }
    }

    fn is_sound(&self) -> bool {
        let holds = |(two, sign): (&[u8], &u8)| {
            two.contains(&b'.') || *sign != if two[0] == two[1] { b'x' } else { b'=' }
        };
        keeps_the_line_rules(&self.cells) && self.cells.windows(2).zip(&self.signs).all(holds)
    }

    fn with(&self, at: usize, digit: u8) -> Self {
        let mut line = self.clone();
        line.cells[at] = digit;
        line
    }

    pub fn completions(&self) -> Vec<Vec<u8>> {
        match self.cells.iter().position(|&cell| cell == b'.') {
            _ if !self.is_sound() => Vec::new(),
            Some(at) => b"01".iter().flat_map(|&it| self.with(at, it).completions()).collect(),
            None => vec![self.cells.clone()],
        }
    }

    fn lacking(&self, digit: u8) -> usize {
        quota(&self.cells, digit) - count(&self.cells, digit)
    }

    fn is_empty_pair(&self, at: usize, sign: u8) -> bool {
        self.signs.get(at) == Some(&sign) && self.cells[at..at + 2] == *b".."
    }

    /// Whether a local rule puts `digit` at `at`.
    fn forces(&self, rule: Tactic, at: usize, digit: u8) -> bool {
        let holds = |offset, digit| {
            at.checked_add_signed(offset).and_then(|at| self.cells.get(at)) == Some(&digit)
        };
        let across = |offset, edge: usize| match self.signs.get(edge) {
            Some(b'=') => holds(offset, digit),
            Some(b'x') => holds(offset, digit ^ 1),
            _ => false,
        };
        let other = |offset| holds(offset, digit ^ 1);
        match rule {
            Tactic::Pair => (other(-2) && other(-1)) || (other(1) && other(2)),
            Tactic::Gap => other(-1) && other(1),
            Tactic::Count => self.lacking(digit ^ 1) == 0,
            Tactic::Sign => across(-1, at.wrapping_sub(1)) || across(1, at),
            _ => false,
        }
    }

    fn choices(&self) -> impl Iterator<Item = (usize, u8)> {
        let empty = (0..self.cells.len()).filter(|&at| self.cells[at] == b'.');
        empty.flat_map(|at| [(at, b'0'), (at, b'1')])
    }

    /// Whether the local rules lead from some digit in some empty cell to a broken rule.
    pub fn has_trial(&self) -> bool {
        self.choices().any(|(at, digit)| self.with(at, digit).fails_locally())
    }

    fn fails_locally(&self) -> bool {
        let rules = [Tactic::Pair, Tactic::Gap, Tactic::Count, Tactic::Sign];
        let is_forced = |&(at, digit): &_| rules.iter().any(|&rule| self.forces(rule, at, digit));
        !self.is_sound()
            || self
                .choices()
                .find(is_forced)
                .is_some_and(|(at, digit)| self.with(at, digit).fails_locally())
    }

    /// Whether any pattern of linked cells keeps `digit` from `at`, trying every set of crosses.
    pub fn links_rule_out(&self, at: usize, digit: u8) -> bool {
        let by_equals = (at.saturating_sub(1)..=at).any(|pair| {
            let beside = [pair.wrapping_sub(1), pair + 2].map(|it| self.cells.get(it));
            self.is_empty_pair(pair, b'=')
                && (beside.contains(&Some(&digit)) || self.lacking(digit) == 1)
        });
        let mut sets = (1..1_usize << self.signs.len())
            .map(|set| Vec::from_iter((0..self.signs.len()).filter(|pair| set >> pair & 1 == 1)));
        by_equals || sets.any(|pairs| self.crosses_rule_out(&pairs, at, digit))
    }

    fn crosses_rule_out(&self, pairs: &[usize], at: usize, digit: u8) -> bool {
        pairs.len() == self.lacking(digit)
            && pairs.is_sorted_by(|one, next| one + 1 < *next)
            && pairs.iter().all(|&it| self.is_empty_pair(it, b'x') && !(it..it + 2).contains(&at))
    }
}

/// The cells of each solution of a square with signs, but no more than `limit`.
pub fn solutions(text: &str, limit: usize) -> Vec<String> {
    let (cells, signs) = text.split_once(' ').unwrap();
    let side = cells.len().isqrt();
    let lines = [Axis::Row, Axis::Column].into_iter().flat_map(|axis| {
        (0..side).map(move |index| (axis, index, SignedLine::of(text, LineId::new(axis, index))))
    });
    let open = lines.filter(|(.., line)| line.cells.contains(&b'.') || !line.is_sound());
    let ways = open.map(|(axis, index, line)| (axis, index, line.completions()));
    let Some((axis, index, ways)) = ways.min_by_key(|(.., ways)| ways.len()) else {
        return vec![cells.to_owned()];
    };
    let mut found = Vec::new();
    for way in ways {
        let mut cells = cells.as_bytes().to_vec();
        for (at, digit) in way.into_iter().enumerate() {
            cells[if axis == Axis::Row { index * side + at } else { at * side + index }] = digit;
        }
        if found.len() < limit {
            let text = format!("{} {signs}", String::from_utf8(cells).unwrap());
            found.extend(solutions(&text, limit - found.len()));
        }
    }
    found
}

/// Whether an explained step's reason is true of `grid`, and proves each of its cells.
pub fn proves(step: &Step, grid: &Grid) -> bool {
    let (axis, index) = (step.line().axis(), step.line().index());
    let line = SignedLine::of(&grid.to_string(), step.line());
    let place = |cell: Cell| {
        let [along, across] = [cell.column(), cell.row()];
        let (at, of) = if axis == Axis::Row { (along, across) } else { (across, along) };
        assert_eq!(of, index, "{step:?} leaves its line on {grid}");
        at
    };
    let follows = |at: usize, digit: u8| match (step.reason(), step.evidence()) {
        (None, Evidence::Chain(chain, end)) => {
            let mut tried = *grid;
            tried.set(step.forced()[0].0, Some(step.forced()[0].1.other()));
            chain_holds(chain, &mut tried) && {
                let dead = SignedLine::of(&tried.to_string(), end.line());
                let is_shown = !matches!(end, Contradiction::Broken(_)) || !dead.is_sound();
                is_shown && dead.completions().is_empty()
            }
        }
        (None, _) => line.forces(step.tactic(), at, digit),
        (Some(Reason::Linked(linked)), _) => {
            let pairs = Vec::from_iter(linked.pairs().iter().map(|it| place(it.cells()[0])));
            let is_in_pair =
                || line.is_empty_pair(pairs[0], b'=') && (pairs[0]..pairs[0] + 2).contains(&at);
            mark(linked.digit()) == digit ^ 1
                && linked.pairs().iter().all(|edge| edge.axis() == axis)
                && match *linked {
                    Linked::Beside { neighbour, .. } => {
                        let beside = place(neighbour);
                        is_in_pair()
                            && (beside + 1 == pairs[0] || beside == pairs[0] + 2)
                            && line.cells[beside] == digit ^ 1
                    }
                    Linked::NoRoom { .. } => is_in_pair() && line.lacking(digit ^ 1) == 1,
                    Linked::Crosses { .. } => line.crosses_rule_out(&pairs, at, digit ^ 1),
                }
        }
        (Some(Reason::Trial(trial)), _) => {
            let (mut tried, (cell, supposed)) = (*grid, trial.supposed());
            tried.set(cell, Some(supposed));
            (place(cell), mark(supposed)) == (at, digit ^ 1)
                && trial.steps().iter().all(|it| it.line() == step.line())
                && chain_holds(trial.steps(), &mut tried)
                && !SignedLine::of(&tried.to_string(), step.line()).is_sound()
                && tried.violations().contains(&trial.end())
        }
        (Some(Reason::Reserve(_)), _) => {
            step.reason().is_some_and(|it| plain_reasons::proves(it, step, grid))
        }
        (Some(_), Evidence::Completions(listed)) => {
            let text = |it: &Completion| Vec::from_iter(it.digits().iter().map(|&it| mark(it)));
            let mut listed = Vec::from_iter(listed.iter().map(text));
            listed.sort();
            listed == line.completions() && listed.iter().all(|way| way[at] == digit)
        }
        _ => false,
    };
    !step.forced().is_empty()
        && step.forced().iter().all(|&(cell, digit)| {
            line.cells[place(cell)] == b'.' && follows(place(cell), mark(digit))
        })
}

fn chain_holds(chain: &[Step], tried: &mut Grid) -> bool {
    chain.iter().all(|link| {
        let holds = proves(link, tried);
        link.apply(tried);
        holds
    })
}
