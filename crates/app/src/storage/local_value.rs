//! The values of which there is one: the settings, the draft and drill progress.

use nuleen_game::editor::draft::Draft;
use nuleen_game::learn::learning::Learning;
use nuleen_game::settings::Choices;

use crate::device::KeyValues;
use crate::problem::{Fault, Problems, Subject};
use crate::storage::format::{self, Format};
use crate::storage::set_aside;

pub trait LocallyStored: Format + Default + Clone + PartialEq {
    const KEY: &'static str;
    const SUBJECT: Subject;

    /// Adds what `other` has and this lacks. Doing it twice changes nothing more.
    fn absorb(&mut self, other: &Self);
}

impl LocallyStored for Choices {
    const KEY: &'static str = "settings";
    const SUBJECT: Subject = Subject::Settings;

    fn absorb(&mut self, other: &Self) {
        self.merge(other);
    }
}

impl LocallyStored for Draft {
    const KEY: &'static str = "draft";
    const SUBJECT: Subject = Subject::Draft;

    fn absorb(&mut self, other: &Self) {
        self.merge(other);
    }
}

impl LocallyStored for Learning {
    const KEY: &'static str = "learning";
    const SUBJECT: Subject = Subject::Learning;

    fn absorb(&mut self, other: &Self) {
        self.merge(other);
    }
}

#[derive(Default)]
pub struct LocalValue<T> {
    value: T,
    /// What this tab last read or wrote, by which it notices another tab's change.
    seen: Option<String>,
    is_unsaved: bool,
    pub problems: Problems,
}

impl<T: LocallyStored> LocalValue<T> {
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Changes the value as it is stored now. Returns whether that made a difference.
    pub fn change(&mut self, local: &dyn KeyValues, change: impl FnOnce(&mut T)) -> bool {
        let read = self.read(local);
        let before = self.value.clone();
        change(&mut self.value);
        let differs = self.value != before;
        self.is_unsaved |= differs;
        self.save_after(read, local);
        differs
    }

    /// Takes over what another tab has stored, and writes what storage refused before. Returns
    /// whether another text was there.
    pub fn catch_up(&mut self, local: &dyn KeyValues) -> bool {
        let read = self.read(local);
        self.save_after(read, local);
        read == Ok(true)
    }

    fn read(&mut self, local: &dyn KeyValues) -> Result<bool, Fault> {
        let stored = local.get(T::KEY)?;
        if stored == self.seen {
            return Ok(false);
        }
        match stored.as_deref().map_or_else(|| Ok(T::default()), format::decode) {
            Ok(theirs) if self.is_unsaved => self.value.absorb(&theirs),
            Ok(theirs) => self.value = theirs,
            Err(Fault::Damaged) => {
                set_aside::move_local(local, T::KEY, &stored.unwrap_or_default())?;
                self.problems.note(T::SUBJECT, Fault::Damaged);
                // If this tab had read it while it was whole, that copy takes its place.
                self.is_unsaved |= self.seen.take().is_some();
                return Ok(false);
            }
            Err(fault) => return Err(fault),
        }
        self.seen = stored;
        Ok(true)
    }

    /// What could not be read is never written over.
    fn save_after(&mut self, read: Result<bool, Fault>, local: &dyn KeyValues) {
        let outcome = read.and_then(|_| self.write(local));
        self.problems.report(T::SUBJECT, outcome.err());
    }

    fn write(&mut self, local: &dyn KeyValues) -> Result<(), Fault> {
        if self.is_unsaved {
            let text = format::encode(&self.value);
            local.set(T::KEY, &text)?;
            (self.seen, self.is_unsaved) = (Some(text), false);
        }
        Ok(())
    }
}
