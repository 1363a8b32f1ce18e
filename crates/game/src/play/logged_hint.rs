//! What a hint showed, as the log keeps it.

use nuleen_engine::{Cell, Size, Tactic};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedHint {
    pub kind: Kind,
    /// The row and column of each cell that it would fill, or that it called wrong.
    cells: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Row(Tactic),
    Column(Tactic),
    Mistakes,
    Reveal,
}

impl LoggedHint {
    pub fn new(kind: Kind, cells: &[Cell]) -> Self {
        Self { kind, cells: cells.iter().map(|cell| (cell.row(), cell.column())).collect() }
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.cells.iter().map(|&(row, column)| Cell::new(row, column)).collect()
    }

    pub fn technique(&self) -> Option<Tactic> {
        match self.kind {
            Kind::Row(tactic) | Kind::Column(tactic) => Some(tactic),
            Kind::Mistakes | Kind::Reveal => None,
        }
    }

    /// How many wrong entries it pointed out.
    pub fn mistakes(&self) -> usize {
        if self.kind == Kind::Mistakes { self.cells.len() } else { 0 }
    }

    pub fn fits(&self, size: Size) -> bool {
        self.cells.iter().all(|&(row, column)| row < size.rows() && column < size.columns())
    }
}
