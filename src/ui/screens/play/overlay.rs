//! Which of the play screen's sheets is open.

use leptos::prelude::*;

use crate::ui::context::{Playing, Preferences};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaySheet {
    NewPuzzle,
    Menu,
    Views,
    Share,
    AskFriend,
    Rules,
    Family,
    DailyResult,
    ConfirmReveal,
    Shortcuts,
    Install,
    /// It opens by itself, over the first puzzle with signs.
    Signs,
}

/// A context of the play screen.
#[derive(Clone, Copy)]
pub struct OpenSheet {
    asked: RwSignal<Option<PlaySheet>>,
    shown: Memo<Option<PlaySheet>>,
}

impl OpenSheet {
    pub fn provide() -> Self {
        let (playing, settings) =
            (expect_context::<Playing>(), expect_context::<Preferences>().settings);
        // Whoever comes with a position, or for a hint, is not held up.
        let meets_signs = move || {
            settings.read().explain_signs
                && playing
                    .game_is(|game| game.data().puzzle.clues.has_signs() && !game.is_started())
        };
        let asked = RwSignal::new(None);
        let shown =
            Memo::new(move |_| asked.get().or_else(|| meets_signs().then_some(PlaySheet::Signs)));
        let sheet = Self { asked, shown };
        provide_context(sheet);
        sheet
    }

    pub fn get(self) -> Option<PlaySheet> {
        self.shown.get()
    }

    pub fn open(self, sheet: PlaySheet) {
        self.asked.try_set(Some(sheet));
    }

    pub fn close(self) {
        self.asked.set(None);
    }
}
