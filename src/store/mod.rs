//! Everything that is kept on the device. `docs/stored-formats.md` describes each format.
//!
//! Absent, unreadable and unreachable are three different things here. What cannot be read is
//! reported and left as it is.

pub mod backup;
pub mod database;
pub mod format;
pub mod games;
pub mod library;
pub mod local;
pub mod rare;
pub mod results;

/// What a problem is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Games,
    Settings,
    Draft,
    Learning,
    Results,
    Favorites,
    OwnPuzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Full,
    /// The browser does not let the app use this storage.
    Blocked,
    Disconnected,
    /// The stored data cannot be read.
    Damaged,
    /// A later version of the app wrote it.
    Newer,
}

impl Fault {
    fn of(error: &wasm_bindgen::JsValue) -> Self {
        match crate::platform::error_name(error).as_str() {
            "QuotaExceededError" => Self::Full,
            "SecurityError" => Self::Blocked,
            "VersionError" => Self::Newer,
            _ => Self::Disconnected,
        }
    }

    /// Whether a later write that succeeds shows that it is over.
    pub fn can_pass(self) -> bool {
        matches!(self, Self::Full | Self::Blocked | Self::Disconnected)
    }
}

/// What could be read of many items, and what was wrong with any others.
pub struct Readable<T> {
    pub items: Vec<T>,
    pub fault: Option<Fault>,
}

impl<T> Readable<T> {
    fn gather(outcomes: impl Iterator<Item = Result<T, Fault>>) -> Self {
        let mut fault = None;
        let items = outcomes
            .filter_map(|outcome| outcome.map_err(|found| fault = Some(found)).ok())
            .collect();
        Self { items, fault }
    }

    fn failed(fault: Fault) -> Self {
        Self { items: Vec::new(), fault: Some(fault) }
    }
}
