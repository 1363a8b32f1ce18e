//! The latest day whose daily puzzle is solved, noted in local storage.
//!
//! Every screen marks an unsolved daily puzzle. Reading many results for that would hold up the
//! first taps. Without the note they are read all the same, so writing it may fail.

use nuleen_game::day::Day;
use nuleen_game::puzzles::daily;
use nuleen_game::scores::records::Record;

use crate::{App, Topic};

const KEY: &str = "daily";

/// It holds `None` until a daily puzzle is solved.
pub type DailyNote = Option<Day>;

impl App {
    /// `None` if only the [results](Self::want_results) can tell.
    pub fn is_daily_solved(&self, day: Day) -> Option<bool> {
        match &self.cache.results {
            Some(results) => Some(daily::is_solved(results, day)),
            None => self.daily_note.filter(|&note| note <= Some(day)).map(|note| note == Some(day)),
        }
    }

    pub(crate) fn read_daily_note(&mut self) {
        let text = self.device.local.get(KEY).ok().flatten();
        let note = text.and_then(|text| serde_json::from_str(&text).ok());
        if std::mem::replace(&mut self.daily_note, note) != note && self.cache.results.is_none() {
            self.changed(Topic::Results);
        }
    }

    /// Takes all the results that there are.
    pub(crate) fn renew_daily_note(&mut self, results: &[Record]) {
        self.write_daily_note(daily::latest_solved(results));
    }

    pub(crate) fn add_to_daily_note(&mut self, results: &[Record]) {
        self.read_daily_note();
        if let Some(note) = self.daily_note {
            self.write_daily_note(note.max(daily::latest_solved(results)));
        }
    }

    fn write_daily_note(&mut self, note: DailyNote) {
        if self.daily_note.replace(note) != Some(note) {
            let local = &self.device.local;
            let text = serde_json::to_string(&note).unwrap_or_default();
            // An old note would mislead.
            let _ = local.set(KEY, &text).or_else(|_| local.remove(KEY));
        }
    }
}
