//! Which of the play screen's sheets is open.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaySheet {
    NewPuzzle,
    Menu,
    Views,
    Share,
    Rules,
    Family,
    DailyResult,
    ConfirmReveal,
    Shortcuts,
    Install,
}

/// A context of the play screen.
#[derive(Clone, Copy)]
pub struct OpenSheet(RwSignal<Option<PlaySheet>>);

impl OpenSheet {
    pub fn provide() -> Self {
        let sheet = Self(RwSignal::new(None));
        provide_context(sheet);
        sheet
    }

    pub fn get(self) -> Option<PlaySheet> {
        self.0.get()
    }

    pub fn open(self, sheet: PlaySheet) {
        self.0.try_set(Some(sheet));
    }

    pub fn close(self) {
        self.0.set(None);
    }
}
