//! The solver's working copy of a grid, and running the techniques until they force nothing.

use crate::catalog::Catalog;
use crate::line::{Line, positions};
use crate::line_set::LineSet;
use crate::technique::{duplicate, enumeration};
use crate::{Axis, Cell, Digit, Grid, LineId, Placement, Rules, Size, Technique};

/// A grid held both as rows and as columns, which remembers the lines that need another look.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub size: Size,
    pub rules: Rules,
    pub catalog: &'static Catalog,
    lines: [Line; 2 * LineId::FIRST_COLUMN_SLOT],
    /// What no other row, and no other column, may become.
    taken: [LineSet; 2],
    /// Slots of the lines with an empty cell.
    unfinished: u32,
    /// Slots of the lines in which the local rules force a digit.
    awaiting_local: u32,
    /// Slots of the unfinished lines that the other techniques have to look at again.
    awaiting_others: u32,
    /// A line that was found to have no valid, unused completion.
    pub dead_line: Option<LineId>,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut board = Self {
            size,
            rules: grid.rules(),
            catalog: Catalog::of(size),
            lines: [Line::EMPTY; _],
            taken: [LineSet::EMPTY; 2],
            unfinished: slots_along(Axis::Row, size) | slots_along(Axis::Column, size),
            awaiting_local: 0,
            awaiting_others: 0,
            dead_line: None,
        };
        for row in size.lines().take(size.side()) {
            board.fill(row, grid.line(row));
        }
        board
    }

    pub fn grid(&self) -> Grid {
        Grid::from_rows(self.size, |index| self.lines[index]).with_rules(self.rules)
    }

    pub fn line(&self, id: LineId) -> Line {
        self.lines[id.slot()]
    }

    pub fn is_full(&self) -> bool {
        self.unfinished == 0
    }

    pub fn unfinished_lines(&self) -> impl Iterator<Item = LineId> + use<> {
        let mut slots = self.unfinished;
        std::iter::from_fn(move || take_lowest(&mut slots))
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.line(cell.line(Axis::Row)).filled() >> cell.column() & 1 == 1
    }

    /// The complete lines that line `id` must not copy.
    pub fn taken_beside(&self, id: LineId) -> &LineSet {
        &self.taken[id.axis() as usize]
    }

    /// The completions of an unfinished line that the rules still allow.
    pub fn unused_completions(&self, id: LineId) -> LineSet {
        self.catalog.completions(self.line(id), self.taken_beside(id))
    }

    /// How many of those there are.
    pub fn freedom(&self, id: LineId) -> u32 {
        self.catalog.count(self.line(id), self.taken_beside(id))
    }

    pub fn place(&mut self, (cell, digit): Placement) {
        self.fill(cell.line(Axis::Row), Line::of(digit, 1 << cell.column()));
    }

    /// Writes `digits` into the empty cells of a line.
    pub fn fill(&mut self, id: LineId, digits: Line) {
        let digits = digits.within(self.line(id).vacant(self.size)).unambiguous();
        if digits.is_empty() {
            return;
        }
        for position in positions(digits.filled()) {
            let across = |mask: u16| (mask >> position & 1) << id.index();
            let digit = Line { zeros: across(digits.zeros), ones: across(digits.ones) };
            self.extend(id.crossing(position), digit);
        }
        self.extend(id, digits);
    }

    /// Empties a cell of a board that breaks no rule, and gives the digit that it held.
    pub fn clear(&mut self, cell: Cell) -> Option<Digit> {
        let digit = self.line(cell.line(Axis::Row)).get(cell.column());
        for (axis, position) in [(Axis::Row, cell.column()), (Axis::Column, cell.row())] {
            let id = cell.line(axis);
            let line = self.line(id);
            if line.is_full(self.size)
                && let Some(entry) = self.catalog.entry(line)
            {
                self.taken[axis as usize].remove(entry);
            }
            self.unfinished |= 1 << id.slot();
            self.write(id, line.within(!(1 << position)));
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
            if let Some(id) = take_lowest(&mut self.awaiting_local) {
                self.fill(id, self.catalog.forced_locally(self.line(id)));
            } else if hardest == Technique::Local {
                return;
            } else if let Some(id) = take_lowest(&mut self.awaiting_others) {
                self.apply_beyond_local(id, hardest);
            } else {
                return;
            }
        }
    }

    fn apply_beyond_local(&mut self, id: LineId, hardest: Technique) {
        let forced = match hardest {
            Technique::Duplicate => duplicate::forced(self, id),
            Technique::Enumeration => duplicate::forced(self, id) | enumeration::forced(self, id),
            _ => match self.catalog.agreement(self.line(id), self.taken_beside(id)) {
                Some(shared) => shared,
                None => return self.dead_line = Some(id),
            },
        };
        self.fill(id, forced);
    }

    fn extend(&mut self, id: LineId, digits: Line) {
        let line = self.line(id) | digits;
        self.write(id, line);
        if line.is_full(self.size) {
            self.finish(id);
        }
    }

    fn write(&mut self, id: LineId, line: Line) {
        let forces = !self.catalog.forced_locally(line).is_empty();
        self.lines[id.slot()] = line;
        self.awaiting_local &= !(1 << id.slot());
        self.awaiting_local |= u32::from(forces) << id.slot();
        self.awaiting_others |= 1 << id.slot();
    }

    fn finish(&mut self, id: LineId) {
        let taken = &mut self.taken[id.axis() as usize];
        match self.catalog.entry(self.lines[id.slot()]).filter(|&entry| !taken.contains(entry)) {
            None => self.dead_line = Some(id),
            Some(_) if self.rules.allows_equal_lines() => {}
            Some(entry) => {
                taken.insert(entry);
                self.awaiting_others |= slots_along(id.axis(), self.size);
            }
        }
        self.unfinished &= !(1 << id.slot());
        self.awaiting_others &= self.unfinished;
    }
}

fn slots_along(axis: Axis, size: Size) -> u32 {
    u32::from(size.mask()) << LineId::new(axis, 0).slot()
}

fn take_lowest(slots: &mut u32) -> Option<LineId> {
    let lowest = (*slots != 0).then(|| LineId::from_slot(slots.trailing_zeros() as usize));
    *slots &= slots.wrapping_sub(1);
    lowest
}
