//! Settings, the draft and drill progress, as signals that save themselves.

use leptos::prelude::*;

use super::app;
use crate::store::format::encode;
use crate::store::local::Single;

/// A single value in localStorage, as a signal.
pub struct Stored<T> {
    value: RwSignal<T>,
    /// A change could not be saved, so what is stored is older than what we have.
    unsaved: RwSignal<bool>,
}

impl<T: Default + Send + Sync + 'static> Default for Stored<T> {
    fn default() -> Self {
        Self { value: RwSignal::default(), unsaved: RwSignal::default() }
    }
}

impl<T: Single + Send + Sync + 'static> Stored<T> {
    pub fn read(&self) -> impl std::ops::Deref<Target = T> {
        self.value.read()
    }

    /// Returns whether the change was also saved.
    pub fn change(&self, change: impl FnOnce(&mut T)) -> bool {
        self.reload();
        change(&mut self.value.write());
        let outcome = self.value.read_untracked().save();
        self.unsaved.set(outcome.is_err());
        app().notices.report(T::SUBJECT, outcome)
    }

    /// Takes over what another tab has stored.
    pub(super) fn reload(&self) {
        match T::load() {
            Ok(stored)
                if !self.unsaved.get_untracked()
                    && encode(&stored) != encode(&*self.value.read_untracked()) =>
            {
                self.value.set(stored);
            }
            Ok(_) => {}
            Err(fault) => app().notices.note_fault(T::SUBJECT, fault),
        }
    }
}
