//! The short delay that lets a cell pass through 0 on its way to 1 without breaking a rule.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nuleen_engine::{Cell, Grid};

const SETTLING_MS: u32 = 600;

/// The cell that was tapped a moment ago, if any.
#[derive(Clone, Copy)]
pub struct Unsettled {
    /// With the board that the tap gave: any other change settles it at once.
    tapped: RwSignal<Option<(Cell, Grid)>>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Unsettled {
    pub fn new() -> Self {
        Self { tapped: RwSignal::new(None), timer: StoredValue::new_local(None) }
    }

    pub fn touch(self, cell: Cell, board: Grid) {
        self.tapped.set(Some((cell, board)));
        self.timer.set_value(Some(Timeout::new(SETTLING_MS, move || self.tapped.set(None))));
    }

    /// The board that rules are held against: without that cell.
    pub fn spare(self, mut board: Grid) -> Grid {
        if let Some((cell, _)) = self.tapped.get().filter(|&(_, after)| after == board) {
            board.set(cell, None);
        }
        board
    }

    pub fn is_on(self, board: &Grid) -> bool {
        self.tapped.get().is_some_and(|(_, after)| after == *board)
    }
}
