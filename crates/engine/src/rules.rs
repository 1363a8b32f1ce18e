//! The rules, and where a grid breaks them.

use crate::line::{Line, Span, cells_at, positions, runs_of_three};
use crate::sign::LineSigns;
use crate::{Cell, Digit, Edge, Grid, LineId, Sign, Size, Transform};

/// The rules that a puzzle is played by. Balance and no three in a row always hold.
///
/// A [`Grid`] carries its rules, so every question about it follows them.
///
/// ```
/// use nuleen_engine::{Grid, Rules};
///
/// let chessboard: Grid = "010101101010".repeat(3).parse()?;
/// assert!(!chessboard.is_solution());
/// assert!(chessboard.with_rules(Rules::EQUAL_LINES).is_solution());
/// # Ok::<(), nuleen_engine::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    equal_lines: bool,
}

impl Rules {
    /// All three rules: parallel lines must differ.
    pub const CLASSIC: Self = Self { equal_lines: false };
    /// Without the unique-lines rule.
    pub const EQUAL_LINES: Self = Self { equal_lines: true };
    /// The word that follows a puzzle in text if it is played by [`Self::EQUAL_LINES`].
    pub const EQUAL_LINES_WORD: &str = "equal-lines";

    /// Whether two rows, or two columns, may be equal.
    pub const fn allows_equal_lines(self) -> bool {
        self.equal_lines
    }
}

/// A broken rule, and where it is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// The line holds the digit three times in a row.
    ThreeInARow(LineId, Digit),
    /// The line holds more than its [quota](Size::quota) of the digit.
    Balance(LineId, Digit),
    /// Two full, parallel lines are equal.
    EqualLines(LineId, LineId),
    /// The digits on both sides of this edge are not as its sign says.
    Sign(Edge, Sign),
}

impl Violation {
    /// The line in which the rule is broken; the first, for equal lines.
    pub fn line(self) -> LineId {
        match self {
            Self::ThreeInARow(line, _) | Self::Balance(line, _) | Self::EqualLines(line, _) => line,
            Self::Sign(edge, _) => edge.line(),
        }
    }

    /// Of two equal lines, the one that is not `line`; `None` for the other rules.
    pub fn other_line(self, line: LineId) -> Option<LineId> {
        let Self::EqualLines(first, second) = self else { return None };
        Some(if first == line { second } else { first })
    }

    /// The cells of `grid` that break the rule.
    pub fn cells(self, grid: &Grid) -> Vec<Cell> {
        match self {
            Self::ThreeInARow(id, digit) => {
                cells_at(id, runs_of_three(grid.line(id).holding(digit)))
            }
            Self::Balance(id, digit) => cells_at(id, grid.line(id).holding(digit)),
            Self::EqualLines(first, second) => {
                let whole = grid.size().span(first.axis()).mask();
                [cells_at(first, whole), cells_at(second, whole)].concat()
            }
            Self::Sign(edge, _) => edge.cells().to_vec(),
        }
    }

    pub(crate) fn transformed(self, by: Transform, size: Size) -> Self {
        let line = by.line(self.line(), size);
        match self {
            Self::ThreeInARow(_, digit) => Self::ThreeInARow(line, by.digit(digit)),
            Self::Balance(_, digit) => Self::Balance(line, by.digit(digit)),
            Self::EqualLines(_, other) => {
                let other = by.line(other, size);
                Self::EqualLines(line.min(other), line.max(other))
            }
            Self::Sign(edge, sign) => Self::Sign(by.edge(edge, size), sign),
        }
    }
}

/// The rules that line `id` breaks on its own, if it holds `line`.
pub(crate) fn broken_within(
    line: Line,
    signs: LineSigns,
    id: LineId,
    span: Span,
) -> impl Iterator<Item = Violation> {
    let broken_signs = positions(signs.broken_by(line))
        .filter_map(move |at| Some(Violation::Sign(id.edge(at), signs.get(at)?)));
    broken_signs.chain(Digit::BOTH.into_iter().flat_map(move |digit| {
        let three =
            (runs_of_three(line.holding(digit)) != 0).then_some(Violation::ThreeInARow(id, digit));
        three
            .into_iter()
            .chain((line.count(digit) > span.quota(digit)).then_some(Violation::Balance(id, digit)))
    }))
}

impl Grid {
    /// Every broken rule: rows before columns.
    ///
    /// ```
    /// use nuleen_engine::{Axis, Digit, Grid, LineId, Violation};
    ///
    /// let grid: Grid = format!("{:.<36}", "111").parse()?;
    /// let first_row = LineId::new(Axis::Row, 0);
    /// assert_eq!(grid.violations(), [Violation::ThreeInARow(first_row, Digit::One)]);
    /// # Ok::<(), nuleen_engine::ParseGridError>(())
    /// ```
    pub fn violations(&self) -> Vec<Violation> {
        let size = self.size();
        let mut found = Vec::new();
        for id in size.lines() {
            let (line, span) = (self.line(id), size.span(id.axis()));
            found.extend(broken_within(line, self.signs_in(id), id, span));
            if line.is_full(span) && !self.rules().allows_equal_lines() {
                for later in size.lines_along(id.axis()).skip(id.index() + 1) {
                    if self.line(later) == line {
                        found.push(Violation::EqualLines(id, later));
                    }
                }
            }
        }
        found
    }

    /// Whether the grid is full and breaks no rule.
    pub fn is_solution(&self) -> bool {
        self.is_full() && self.violations().is_empty()
    }
}
