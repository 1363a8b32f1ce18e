//! The log of a game, and the undo history that replaying it gives.

use nuleen_engine::{Cell, Digit, Grid};
use serde::{Deserialize, Serialize, Serializer};

use crate::play::logged_hint::LoggedHint;
use crate::play::position::{Mark, Position};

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
    /// A further tap on the same cell, or a further cell of a stroke. It changes the last undo step.
    Amend,
    Undo,
    Redo,
    Hint,
    /// The hint before went on in its line. It does not count again.
    Further,
    Check,
}

/// One act. It is stored as a list of its fields, since the whole log is written on every move.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Entry {
    /// The reading of the game's clock.
    pub at_ms: u32,
    pub act: Act,
    writes: Vec<Write>,
    /// What a hint showed.
    #[serde(default)]
    pub shown: Option<LoggedHint>,
}

/// A mark put in a cell, not yet checked to be possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
struct Write {
    row: usize,
    column: usize,
    /// Its place in [`MARKS`].
    mark: usize,
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.shown {
            Some(shown) => (self.at_ms, self.act, &self.writes, shown).serialize(serializer),
            None => (self.at_ms, self.act, &self.writes).serialize(serializer),
        }
    }
}

impl Serialize for Write {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.column, self.mark).serialize(serializer)
    }
}

impl Entry {
    pub fn new(at_ms: u32, act: Act, changes: &[(Cell, Mark)]) -> Self {
        let write = |&(cell, mark): &(Cell, Mark)| Write {
            row: cell.row(),
            column: cell.column(),
            mark: MARKS.iter().position(|&known| known == mark).unwrap_or_default(),
        };
        Self { at_ms, act, writes: changes.iter().map(write).collect(), shown: None }
    }

    /// Whether the two differ in their times at most.
    pub fn is_same_act(&self, other: &Self) -> bool {
        (self.act, &self.writes, &self.shown) == (other.act, &other.writes, &other.shown)
    }

    /// The first cell that it wrote.
    pub fn cell(&self) -> Option<Cell> {
        self.writes.first().map(|write| Cell::new(write.row, write.column))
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
    pub fn apply(&mut self, Entry { act, writes, shown, .. }: &Entry) -> Option<()> {
        match act {
            Act::Hint | Act::Further | Act::Check => {
                let size = self.current().all.size();
                shown.as_ref().is_none_or(|shown| shown.fits(size)).then_some(())?;
            }
            Act::Undo => self.cursor = self.cursor.checked_sub(1)?,
            Act::Redo => self.cursor += self.can_redo().then_some(1)?,
            Act::Move | Act::Amend => {
                let next = self.changed(writes)?;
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

    fn changed(&self, writes: &[Write]) -> Option<Position> {
        let clues = &self.positions[0].ink;
        let mut next = *self.current();
        for &Write { row, column, mark } in writes {
            let cell = Cell::new(row, column);
            if row >= clues.size().rows()
                || column >= clues.size().columns()
                || clues.get(cell).is_some()
            {
                return None;
            }
            next.set(cell, *MARKS.get(mark)?);
        }
        Some(next)
    }
}
