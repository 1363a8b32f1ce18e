//! That the player has a few wins, noted in local storage.
//!
//! The first board goes by it, and cannot wait for the database. It is made again from the results,
//! so writing it may fail.

use crate::device::Table;
use crate::{App, SharedApp, Topic};

const KEY: &str = "practised";
const FEW_WINS: usize = 3;

impl App {
    pub fn is_practised(&self) -> bool {
        self.is_practised
    }

    pub(crate) fn read_practice_note(&mut self) {
        if !self.is_practised && matches!(self.device.local.get(KEY), Ok(Some(_))) {
            self.is_practised = true;
            self.changed(Topic::Settings);
        }
    }
}

impl SharedApp {
    pub(crate) async fn note_practice(&self) {
        if self.look().is_practised {
            return;
        }
        let last_of_few =
            self.request(self.device.database.nth_key(Table::Results, "", FEW_WINS)).await;
        let mut app = self.lock();
        if matches!(last_of_few, Ok(Some(_))) && !app.notice_erasure() {
            let _ = app.device.local.set(KEY, "true");
            app.read_practice_note();
        }
    }
}
