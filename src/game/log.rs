//! The log of a game, and the undo history that replaying it gives.

use nuleen_engine::{Cell, Digit, Grid};
use serde::{Deserialize, Serialize};

use super::position::{Mark, Position};

/// The marks, in the order of their numbers in a log.
const MARKS: [Mark; 5] = [
    Mark::Ink(Digit::Zero),
    Mark::Ink(Digit::One),
    Mark::Empty,
    Mark::Pencil(Digit::Zero),
    Mark::Pencil(Digit::One),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// A new undo step.
    Move,
    /// A further tap on the same cell, which changes the last undo step.
    Amend,
    Undo,
    Redo,
    Hint,
    Check,
}

/// The clock's reading in milliseconds, the act, and the (row, column, mark) that it wrote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry(pub u32, pub Act, Vec<(u32, u32, u32)>);

impl Entry {
    pub fn new(at_ms: u32, act: Act, changes: &[(Cell, Mark)]) -> Self {
        let encode = |&(cell, mark): &(Cell, Mark)| {
            let number = MARKS.iter().position(|&known| known == mark).unwrap_or_default();
            (cell.row() as u32, cell.column() as u32, number as u32)
        };
        Self(at_ms, act, changes.iter().map(encode).collect())
    }

    /// The first cell that it wrote.
    pub fn cell(&self) -> Option<Cell> {
        self.2.first().map(|&(row, column, _)| Cell::new(row as usize, column as usize))
    }
}

/// The positions that undo and redo move between. The first holds the clues alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    positions: Vec<Position>,
    cursor: usize,
}

impl History {
    pub fn new(clues: Grid) -> Self {
        Self { positions: vec![Position::of(clues)], cursor: 0 }
    }

    pub fn current(&self) -> &Position {
        &self.positions[self.cursor]
    }

    /// The positions that led here, the current one last.
    pub fn so_far(&self) -> &[Position] {
        &self.positions[..=self.cursor]
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.positions.len()
    }

    /// Follows an entry. `None`, with nothing changed, if it is not possible here.
    pub fn apply(&mut self, Entry(_, act, changes): &Entry) -> Option<()> {
        match act {
            Act::Hint | Act::Check => {}
            Act::Undo => self.cursor = self.cursor.checked_sub(1)?,
            Act::Redo => self.cursor += self.can_redo().then_some(1)?,
            Act::Move | Act::Amend => {
                let next = self.changed(changes)?;
                self.cursor = self.cursor.checked_sub(usize::from(*act == Act::Amend))?;
                self.positions.truncate(self.cursor + 1);
                // Cycling a cell all the way round leaves no step.
                if next != *self.current() {
                    self.positions.push(next);
                    self.cursor += 1;
                }
            }
        }
        Some(())
    }

    fn changed(&self, changes: &[(u32, u32, u32)]) -> Option<Position> {
        let clues = &self.positions[0].ink;
        let mut next = *self.current();
        for &(row, column, mark) in changes {
            let (row, column) = (row as usize, column as usize);
            let cell = Cell::new(row, column);
            if row.max(column) >= clues.size().side() || clues.get(cell).is_some() {
                return None;
            }
            next.set(cell, *MARKS.get(mark as usize)?);
        }
        Some(next)
    }
}
