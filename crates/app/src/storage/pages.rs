//! Going through a large table a part at a time, so that memory does not grow with it.

use crate::SharedApp;
use crate::device::{Keys, Table};
use crate::problem::Fault;

/// About so many rows are read, checked or written at once.
pub const PAGE_LENGTH: usize = 1_000;

/// A range of keys, which has all rows of a game or none, in any table. The default has all keys.
#[derive(Default)]
pub struct Page {
    from: String,
    until: Option<String>,
}

impl Page {
    pub fn keys(&self) -> Keys<'_> {
        Keys::Between { from: &self.from, until: self.until.as_deref() }
    }
}

impl SharedApp {
    /// Pages that cover every key between them.
    pub(crate) async fn pages(&self, table: Table) -> Result<Vec<Page>, Fault> {
        let (mut pages, mut from) = (Vec::new(), String::new());
        loop {
            let last =
                self.request(self.device.database.nth_key(table, &from, PAGE_LENGTH)).await?;
            let until = last.as_deref().map(after_game);
            pages.push(Page { from, until: until.clone() });
            let Some(until) = until else { return Ok(pages) };
            from = until;
        }
    }
}

/// A game's keys are its id, alone or followed by `+` or `/`. Both sort before `0`.
fn after_game(key: &str) -> String {
    format!("{}0", key.split(['+', '/']).next().unwrap_or(key))
}
