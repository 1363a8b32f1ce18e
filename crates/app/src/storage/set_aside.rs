//! Stored values that cannot be read. They are moved out of the way, and every backup has them.

use serde::{Deserialize, Serialize};

use crate::device::{KeyValues, Row};
use crate::problem::Fault;
use crate::storage::format::{self, Format};

const LOCAL_PREFIX: &str = "set-aside.";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SetAside {
    /// The key, or the table and key, that held it.
    pub place: String,
    pub text: String,
}

impl Format for SetAside {
    const VERSION: u32 = 1;
}

impl SetAside {
    pub fn row(&self) -> Row {
        Row { key: format::fingerprint(self), text: format::encode(self) }
    }
}

/// Frees `key`, but only once its text is safe under another.
pub fn move_local(local: &dyn KeyValues, key: &str, text: &str) -> Result<(), Fault> {
    let row = SetAside { place: key.to_owned(), text: text.to_owned() }.row();
    local.set(&format!("{LOCAL_PREFIX}{}", row.key), &row.text)?;
    local.remove(key)
}

pub fn all_local(local: &dyn KeyValues) -> Vec<SetAside> {
    let keys = local.keys().unwrap_or_default();
    let read = |key: &String| format::decode(&local.get(key).ok()??).ok();
    keys.iter().filter(|key| key.starts_with(LOCAL_PREFIX)).filter_map(read).collect()
}
