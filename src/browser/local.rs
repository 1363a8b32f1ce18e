//! localStorage and sessionStorage.

use std::marker::PhantomData;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use nuleen_app::device::KeyValues;
use nuleen_app::problem::Fault;

use super::{fault_of, window};

/// Other apps may share the origin, as they do on GitHub Pages.
const PREFIX: &str = "nuleen.";

pub struct WebStorage<S> {
    /// Checked once, since `gloo_storage` throws when storage is blocked.
    is_allowed: bool,
    kind: PhantomData<S>,
}

impl WebStorage<LocalStorage> {
    pub fn local() -> Self {
        Self { is_allowed: matches!(window().local_storage(), Ok(Some(_))), kind: PhantomData }
    }
}

impl WebStorage<SessionStorage> {
    pub fn session() -> Self {
        Self { is_allowed: matches!(window().session_storage(), Ok(Some(_))), kind: PhantomData }
    }
}

impl<S: Storage> WebStorage<S> {
    /// The app works with the text as it is stored, so as to keep what it cannot read.
    fn raw(&self) -> Result<web_sys::Storage, Fault> {
        self.is_allowed.then(S::raw).ok_or(Fault::Blocked)
    }
}

impl<S: Storage> KeyValues for WebStorage<S> {
    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        self.raw()?.get_item(&format!("{PREFIX}{key}")).map_err(|error| fault_of(&error))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Fault> {
        self.raw()?.set_item(&format!("{PREFIX}{key}"), text).map_err(|error| fault_of(&error))
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        self.raw()?.remove_item(&format!("{PREFIX}{key}")).map_err(|error| fault_of(&error))
    }

    fn keys(&self) -> Result<Vec<String>, Fault> {
        let storage = self.raw()?;
        let ours = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        Ok((0..S::length()).filter_map(ours).collect())
    }
}
