//! The short delay that lets a cell pass through 0 on its way to 1 without breaking a rule.

use std::cell::RefCell;

use nuleen_engine::{Cell, Grid};

use crate::platform::timer::Timer;
use crate::ui::prelude::*;

const SETTLING_MS: u32 = 600;

thread_local! {
    /// One board takes input at a time.
    static TIMER: RefCell<Option<Timer>> = const { RefCell::new(None) };
}

/// The cell that was tapped a moment ago, if any.
#[derive(Clone, Copy, Default)]
pub struct Unsettled(RwSignal<Option<Cell>>);

impl Unsettled {
    pub fn touch(self, cell: Cell) {
        self.0.set(Some(cell));
        TIMER.set(Some(Timer::after(SETTLING_MS, move || self.settle())));
    }

    pub fn settle(self) {
        self.0.try_set(None);
    }

    pub fn is_some(self) -> bool {
        self.0.get().is_some()
    }

    /// The board that rules are held against: without that cell.
    pub fn spare(self, mut board: Grid) -> Grid {
        self.0.get().inspect(|&cell| board.set(cell, None));
        board
    }
}
