//! The ways to reason, simplest first.

pub(crate) mod duplicate;
pub(crate) mod enumeration;
pub(crate) mod linked;
pub(crate) mod local;
pub(crate) mod lookahead;

use crate::board::Board;
use crate::line::{Line, cells_at};
use crate::{Evidence, Grid, LineId, Step};

/// A grade of reasoning. Puzzles are rated by the hardest one that they need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// Pair, gap, count and sign.
    Local,
    /// Duplicate avoidance.
    Duplicate,
    /// Linked cells, which takes the place of duplicate avoidance in a puzzle with signs.
    Linked,
    /// Line enumeration.
    Enumeration,
    /// Line enumeration with duplicate avoidance.
    Combined,
    /// Following a trial digit to a contradiction.
    Lookahead,
}

impl Technique {
    /// Those that look at one line at a time, simplest first.
    pub(crate) const ON_ONE_LINE: [Self; 5] =
        [Self::Local, Self::Duplicate, Self::Linked, Self::Enumeration, Self::Combined];

    /// Its name in data, such as `local`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Local => "local",
            Self::Duplicate => "duplicate",
            Self::Linked => "linked",
            Self::Enumeration => "enumeration",
            Self::Combined => "combined",
            Self::Lookahead => "lookahead",
        }
    }
}

/// What one step does: a [`Technique`], with the local rules told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tactic {
    /// `.00...` gives `1001..`.
    Pair,
    /// `1.1...` gives `101...`.
    Gap,
    /// `101.1.` gives `101010`.
    Count,
    /// `0=.` gives `0=0`, and `0×.` gives `0×1`.
    Sign,
    /// `0110..` beside `011010` gives `011001`.
    Duplicate,
    /// `0 .=.` gives `0 1=1`, and [two more patterns](crate::Linked).
    Linked,
    /// `0....0` gives `01..10`.
    Enumeration,
    /// `..1..0` beside `011010` gives `101..0`.
    Combined,
    /// One digit ends in a contradiction, so the cell holds the other.
    Lookahead,
}

impl Tactic {
    /// All of them, simplest first.
    pub const ALL: &[Self] = &[
        Self::Pair,
        Self::Gap,
        Self::Count,
        Self::Sign,
        Self::Duplicate,
        Self::Linked,
        Self::Enumeration,
        Self::Combined,
        Self::Lookahead,
    ];

    /// The technique that it belongs to.
    pub const fn technique(self) -> Technique {
        match self {
            Self::Pair | Self::Gap | Self::Count | Self::Sign => Technique::Local,
            Self::Linked => Technique::Linked,
            Self::Duplicate => Technique::Duplicate,
            Self::Enumeration => Technique::Enumeration,
            Self::Combined => Technique::Combined,
            Self::Lookahead => Technique::Lookahead,
        }
    }

    /// Whether it compares a line with the complete ones.
    pub const fn minds_copies(self) -> bool {
        matches!(self, Self::Duplicate | Self::Combined)
    }

    /// Whether it has steps only where there are signs.
    pub const fn needs_signs(self) -> bool {
        matches!(self, Self::Sign | Self::Linked)
    }

    /// Its name in data, such as `pair`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pair => "pair",
            Self::Gap => "gap",
            Self::Count => "count",
            Self::Sign => "sign",
            _ => self.technique().name(),
        }
    }

    /// What it forces in one line; nothing, for lookahead.
    pub(crate) fn forced(self, board: &Board, id: LineId) -> Line {
        let (line, span) = (board.line(id), board.span(id));
        match self {
            Self::Pair => local::pair(line, span),
            Self::Gap => local::gap(line, span),
            Self::Count => local::count(line, span),
            Self::Sign => local::sign(line, board.signs(id)),
            Self::Duplicate => duplicate::forced(board, id),
            Self::Linked => linked::forced(board, id),
            Self::Enumeration => enumeration::forced(board, id),
            Self::Combined if board.rules.allows_equal_lines() => Line::EMPTY,
            Self::Combined => enumeration::forced_without_copies(board, id),
            Self::Lookahead => Line::EMPTY,
        }
    }

    /// Its step in one line, with the evidence.
    pub(crate) fn step(self, board: &Board, id: LineId) -> Option<Step> {
        let forced = self.forced(board, id).unambiguous();
        if forced.is_empty() {
            return None;
        }
        let evidence = match self {
            Self::Duplicate => duplicate::evidence(board, id, forced)?,
            Self::Enumeration | Self::Combined => enumeration::evidence(board, id, self),
            Self::Linked => Evidence::Cells(cells_at(id, board.line(id).filled())),
            _ => return Some(local::step(self, board.line(id), board.signs(id), id, forced)),
        };
        Some(Step { tactic: self, line: id, forced: forced.placements(id), evidence, reason: None })
    }
}

/// Every step that `tactic` has on the grid, whether or not a simpler one has any.
///
/// ```
/// use nuleen_engine::{Cell, Digit, Grid, Tactic, steps_by};
///
/// let grid: Grid = format!("{:.<36}", "1.1").parse()?;
/// let steps = steps_by(&grid, Tactic::Gap);
/// assert_eq!(steps[0].forced(), [(Cell::new(0, 1), Digit::Zero)]);
/// # Ok::<(), nuleen_engine::ParseGridError>(())
/// ```
pub fn steps_by(grid: &Grid, tactic: Tactic) -> Vec<Step> {
    if tactic == Tactic::Lookahead {
        return lookahead::every_step(grid);
    }
    let board = Board::new(grid);
    grid.size().lines().filter_map(|id| tactic.step(&board, id)).collect()
}

/// The digits that one step of `tactic` can force on the grid, as a grid of their own.
pub fn forced_by(grid: &Grid, tactic: Tactic) -> Grid {
    let mut forced = Grid::empty(grid.size()).with_rules(grid.rules());
    if tactic == Tactic::Lookahead {
        for (cell, digit) in lookahead::failing_trials(&Board::new(grid)) {
            forced.set(cell, Some(digit.other()));
        }
    } else {
        steps_by(grid, tactic).iter().for_each(|step| step.apply(&mut forced));
    }
    forced
}

/// Every step of the simplest technique that has any, short of lookahead.
///
/// This takes microseconds. Where it finds nothing, try
/// [`lookahead_steps`](crate::lookahead_steps).
pub fn simplest_steps(grid: &Grid) -> Vec<Step> {
    let mut steps = Vec::new();
    for technique in Technique::ON_ONE_LINE {
        for &tactic in Tactic::ALL.iter().filter(|tactic| tactic.technique() == technique) {
            steps.append(&mut steps_by(grid, tactic));
        }
        if !steps.is_empty() {
            break;
        }
    }
    steps
}

/// The complete line parallel to `id` that equals `line`.
pub(crate) fn copied_line(board: &Board, id: LineId, line: Line) -> Option<LineId> {
    board.size.lines_along(id.axis()).find(|&other| board.line(other) == line)
}
