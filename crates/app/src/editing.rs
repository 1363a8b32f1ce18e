//! The editor's draft, and the place where typing goes on in it.

use nuleen_game::editor::draft::Draft;
use nuleen_game::editor::typing::Typing;
use nuleen_game::play::position::{CYCLING_MS, Position};

use crate::storage::format;
use crate::{App, Event, Topic};

/// Without the bookmark, typing goes on after the last clue, so storing it may fail.
const BOOKMARK_KEY: &str = "bookmark";

impl App {
    pub fn typing(&self) -> Typing {
        Typing::resume(self.draft(), self.bookmark)
    }

    pub fn edit_draft(&mut self, edit: impl FnOnce(&mut Draft)) {
        let before = self.draft().position();
        self.draft.change(&*self.device.local, edit);
        self.changed(Topic::Draft);
        let after = self.draft().position();
        if after != before && after.size() == before.size() {
            self.emit(Event::Wrote(Position::of(before).changes_to(&Position::of(after))));
        }
    }

    /// An edit that the player makes in the editor, where it may move the cursor.
    pub fn type_in_draft(&mut self, edit: impl FnOnce(&mut Typing, &mut Draft)) {
        let now_ms = self.device.time.steady_ms();
        let has_paused = now_ms - self.last_typed_ms >= f64::from(CYCLING_MS);
        let mut bookmark = self.bookmark;
        self.edit_draft(|draft| {
            if has_paused {
                draft.end_cycling();
            }
            let mut typing = Typing::resume(draft, bookmark);
            edit(&mut typing, draft);
            bookmark = Some(typing.bookmark(draft));
        });
        (self.bookmark, self.last_typed_ms) = (bookmark, now_ms);
        let _ = self.device.local.set(BOOKMARK_KEY, &format::json(&bookmark));
    }

    pub(crate) fn read_bookmark(&mut self) {
        let text = self.device.local.get(BOOKMARK_KEY).ok().flatten();
        let stored = text.and_then(|text| serde_json::from_str(&text).ok());
        if stored.is_some() && stored != self.bookmark {
            self.bookmark = stored;
            self.changed(Topic::Draft);
        }
    }
}
