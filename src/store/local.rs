//! localStorage, and the single values that are kept in it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

use super::{Fault, Subject, format};
use crate::game::draft::Draft;
use crate::game::learning::Learning;
use crate::game::settings::Settings;

/// Other apps may share the origin, as they do on GitHub Pages.
const PREFIX: &str = "nuleen.";

fn storage() -> Result<Storage, Fault> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(Fault::Blocked)
}

pub(super) fn read(key: &str) -> Result<Option<String>, Fault> {
    storage()?.get_item(&[PREFIX, key].concat()).map_err(|error| Fault::of(&error))
}

pub(super) fn write(key: &str, text: &str) -> Result<(), Fault> {
    storage()?.set_item(&[PREFIX, key].concat(), text).map_err(|error| Fault::of(&error))
}

pub(super) fn remove(key: &str) -> Result<(), Fault> {
    storage()?.remove_item(&[PREFIX, key].concat()).map_err(|error| Fault::of(&error))
}

pub(super) fn keys() -> Result<Vec<String>, Fault> {
    let storage = storage()?;
    let count = storage.length().map_err(|error| Fault::of(&error))?;
    Ok((0..count)
        .filter_map(|n| Some(storage.key(n).ok()??.strip_prefix(PREFIX)?.to_owned()))
        .collect())
}

pub fn erase() -> Result<(), Fault> {
    keys()?.iter().try_for_each(|key| remove(key))
}

/// A value of which there is one.
pub trait Single: Serialize + DeserializeOwned + Default {
    const KEY: &'static str;
    const SUBJECT: Subject;

    fn load() -> Result<Self, Fault> {
        read(Self::KEY)?.map_or_else(|| Ok(Self::default()), |text| format::decode(&text))
    }

    /// Refuses to write over what cannot be read.
    fn save(&self) -> Result<(), Fault> {
        Self::load()?;
        write(Self::KEY, &format::encode(self))
    }
}

impl Single for Settings {
    const KEY: &'static str = "settings";
    const SUBJECT: Subject = Subject::Settings;
}

impl Single for Draft {
    const KEY: &'static str = "draft";
    const SUBJECT: Subject = Subject::Draft;
}

impl Single for Learning {
    const KEY: &'static str = "learning";
    const SUBJECT: Subject = Subject::Learning;
}
