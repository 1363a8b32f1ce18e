//! The solver's working copy of a grid, and running the techniques until they force nothing.

use crate::completions::{Catalog, Completions, LineSet, Source};
use crate::line::{Line, Span, positions};
use crate::line_ids::LineIds;
use crate::sign::LineSigns;
use crate::technique::{duplicate, enumeration, linked, local};
use crate::{Axis, Cell, Digit, Grid, LineId, Placement, Rules, Size, Technique};

/// A grid held both as rows and as columns, which remembers the lines that need another look.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub size: Size,
    pub rules: Rules,
    /// The rows, and the columns.
    sides: [Side; 2],
    /// The lines with an empty cell.
    unfinished: LineIds,
    /// The lines in which the local rules may force a digit.
    awaiting_local: LineIds,
    /// The unfinished lines that the other techniques have to look at again.
    awaiting_others: LineIds,
    /// A line that was found to have no valid, unused completion.
    pub dead_line: Option<LineId>,
}

/// The lines along one axis.
#[derive(Clone, Copy)]
struct Side {
    span: Span,
    catalog: Option<&'static Catalog>,
    lines: [Line; Size::MAX_SIDE],
    signs: [LineSigns; Size::MAX_SIDE],
    /// The catalog's entries that no further line may become.
    taken: LineSet,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let side = |span| Side {
            span,
            catalog: Catalog::of(span),
            lines: [Line::EMPTY; _],
            signs: [LineSigns::NONE; _],
            taken: LineSet::EMPTY,
        };
        let mut board = Self {
            size,
            rules: grid.rules(),
            sides: Axis::BOTH.map(|axis| side(size.span(axis))),
            unfinished: LineIds::all(size),
            awaiting_local: LineIds::default(),
            awaiting_others: LineIds::default(),
            dead_line: None,
        };
        for id in size.lines().filter(|&id| !grid.signs_in(id).is_empty()) {
            board.sides[id.axis() as usize].signs[id.index()] = grid.signs_in(id);
            board.awaiting_others.set(id, true);
        }
        for row in size.lines_along(Axis::Row) {
            board.fill(row, grid.line(row));
        }
        board
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::from_rows(self.size, |row| self.line(row)).with_rules(self.rules);
        for id in self.size.lines() {
            let signs = self.signs(id);
            positions(signs.edges()).for_each(|at| grid.set_sign(id.edge(at), signs.get(at)));
        }
        grid
    }

    pub fn signs(&self, id: LineId) -> LineSigns {
        self.side(id).signs[id.index()]
    }

    pub fn line(&self, id: LineId) -> Line {
        self.side(id).lines[id.index()]
    }

    pub fn span(&self, id: LineId) -> Span {
        self.side(id).span
    }

    /// The empty positions of a line.
    pub fn vacant(&self, id: LineId) -> u32 {
        self.line(id).vacant(self.span(id))
    }

    pub fn is_full(&self) -> bool {
        self.unfinished.is_empty()
    }

    pub fn unfinished_lines(&self) -> impl Iterator<Item = LineId> + use<> {
        let mut lines = self.unfinished;
        std::iter::from_fn(move || lines.pop())
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.line(cell.line(Axis::Row)).filled() >> cell.column() & 1 == 1
    }

    /// The valid ways to finish a line.
    pub fn completions(&self, id: LineId) -> Completions<'static> {
        let source = match self.side(id).catalog {
            Some(catalog) if self.signs(id).is_empty() => Source::Catalog(catalog, &LineSet::EMPTY),
            _ => Source::Runs(self.signs(id), &[]),
        };
        Completions { line: self.line(id), span: self.span(id), source }
    }

    /// Those that copy no complete line, where the rules forbid that.
    pub fn unused_completions(&self, id: LineId) -> Completions<'_> {
        if self.rules.allows_equal_lines() {
            return self.completions(id);
        }
        let side = self.side(id);
        let source = match side.catalog {
            Some(catalog) => Source::Catalog(catalog, &side.taken),
            None => Source::Runs(LineSigns::NONE, &side.lines),
        };
        Completions { line: self.line(id), span: side.span, source }
    }

    /// Whether line `id` would be a forbidden copy if it became `full`.
    pub fn would_copy(&self, id: LineId, full: Line) -> bool {
        let side = self.side(id);
        match side.catalog {
            Some(catalog) => catalog.entry(full).is_some_and(|it| side.taken.contains(it)),
            None => !self.rules.allows_equal_lines() && side.lines.contains(&full),
        }
    }

    /// What the local rules force together in a line.
    pub fn forced_locally(&self, id: LineId) -> Line {
        let (side, line) = (self.side(id), self.line(id));
        let by_digits = side
            .catalog
            .map_or_else(|| local::forced(line, side.span), |it| it.forced_locally(line));
        by_digits | local::sign(line, self.signs(id))
    }

    pub fn place(&mut self, (cell, digit): Placement) {
        self.fill(cell.line(Axis::Row), Line::of(digit, 1 << cell.column()));
    }

    /// Writes `digits` into the empty cells of a line.
    pub fn fill(&mut self, id: LineId, digits: Line) {
        let digits = digits.within(self.vacant(id)).unambiguous();
        if digits.is_empty() {
            return;
        }
        for position in positions(digits.filled()) {
            let across = |mask: u32| (mask >> position & 1) << id.index();
            let digit = Line { zeros: across(digits.zeros), ones: across(digits.ones) };
            self.extend(id.crossing(position), digit);
        }
        self.extend(id, digits);
    }

    /// Empties a cell of a board that breaks no rule, and gives the digit that it held.
    pub fn clear(&mut self, cell: Cell) -> Option<Digit> {
        let digit = self.line(cell.line(Axis::Row)).get(cell.column());
        for axis in Axis::BOTH {
            let (id, line) = (cell.line(axis), self.line(cell.line(axis)));
            let side = &mut self.sides[axis as usize];
            if line.is_full(side.span)
                && let Some(entry) = side.catalog.and_then(|it| it.entry(line))
            {
                side.taken.remove(entry);
            }
            self.unfinished.set(id, true);
            self.write(id, line.within(!(1 << cell.position(axis))));
        }
        digit
    }

    /// Applies the techniques up to `hardest` (at most `Combined`) until they force nothing.
    pub fn settle(&mut self, hardest: Technique) {
        self.settle_until(hardest, |_| false);
    }

    /// As [`Board::settle`], but stops early once `done`.
    pub fn settle_until(&mut self, hardest: Technique, done: impl Fn(&Self) -> bool) {
        while !self.is_full() && self.dead_line.is_none() && !done(self) {
            if let Some(id) = self.awaiting_local.pop() {
                self.fill(id, self.forced_locally(id));
            } else if hardest == Technique::Local {
                return;
            } else if let Some(id) = self.awaiting_others.pop() {
                self.apply_beyond_local(id, hardest);
            } else {
                return;
            }
        }
    }

    fn side(&self, id: LineId) -> &Side {
        &self.sides[id.axis() as usize]
    }

    fn apply_beyond_local(&mut self, id: LineId, hardest: Technique) {
        let forced = match hardest {
            Technique::Duplicate => duplicate::forced(self, id),
            Technique::Linked => linked::forced(self, id),
            Technique::Enumeration => duplicate::forced(self, id) | enumeration::forced(self, id),
            _ => match self.unused_completions(id).agreement() {
                Some(shared) => shared,
                None => return self.dead_line = Some(id),
            },
        };
        self.fill(id, forced);
    }

    fn extend(&mut self, id: LineId, digits: Line) {
        let line = self.line(id) | digits;
        if line.is_full(self.span(id)) {
            self.finish(id, line);
        } else {
            self.write(id, line);
        }
    }

    fn write(&mut self, id: LineId, line: Line) {
        let side = &mut self.sides[id.axis() as usize];
        side.lines[id.index()] = line;
        let may_force = side.catalog.is_none_or(|it| !it.forced_locally(line).is_empty())
            || !side.signs[id.index()].is_empty();
        self.awaiting_local.set(id, may_force);
        self.awaiting_others.set(id, true);
    }

    fn finish(&mut self, id: LineId, full: Line) {
        let is_copy = self.would_copy(id, full);
        let side = &mut self.sides[id.axis() as usize];
        let entry = side.catalog.and_then(|it| it.entry(full));
        side.lines[id.index()] = full;
        let breaks_a_sign = side.signs[id.index()].broken_by(full) != 0;
        if is_copy || breaks_a_sign || !(entry.is_some() || full.is_valid(side.span)) {
            self.dead_line = Some(id);
        } else if !self.rules.allows_equal_lines() {
            entry.into_iter().for_each(|entry| side.taken.insert(entry));
            // The lines that could have become this one have lost a completion.
            let mut idle = self.unfinished.along(id.axis()).without(self.awaiting_others);
            while let Some(other) = idle.pop() {
                self.awaiting_others.set(other, !side.lines[other.index()].conflicts_with(full));
            }
        }
        for lines in [&mut self.unfinished, &mut self.awaiting_local, &mut self.awaiting_others] {
            lines.set(id, false);
        }
    }
}
