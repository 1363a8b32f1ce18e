//! Erasing everything, so that no tab brings any of it back.

use crate::device::{Device, RowChange, Table};
use crate::problem::Fault;
use crate::{App, Event, SharedApp};

/// Each erasure leaves a new random mark here, by which the other tabs learn of it.
const MARK_KEY: &str = "erased";
/// A browser takes a moment to pass the mark on to them.
const PASSING_ON_MS: u32 = 200;

pub enum Erasure {
    /// What the mark was when this tab began, if it could be read.
    NoneSince(Result<Option<String>, Fault>),
    /// From now on this tab writes nothing to the database.
    Noticed,
}

impl Erasure {
    pub fn none_yet(device: &Device) -> Self {
        Self::NoneSince(device.local.get(MARK_KEY))
    }
}

impl App {
    /// Whether everything was erased since this tab began. If so, it lets go of what is in memory.
    pub(crate) fn notice_erasure(&mut self) -> bool {
        if let Erasure::NoneSince(Ok(known)) = &self.erasure
            && let Ok(mark @ Some(_)) = self.device.local.get(MARK_KEY)
            && mark != *known
        {
            self.forget_everything();
            self.emit(Event::Erased);
        }
        matches!(self.erasure, Erasure::Noticed)
    }

    fn forget_everything(&mut self) {
        *self = Self::new(self.device.clone());
        self.erasure = Erasure::Noticed;
    }
}

impl SharedApp {
    /// Removes all that the player has on this device.
    pub async fn erase(&self) -> Result<(), Fault> {
        // Blocked storage holds nothing to erase.
        let unless_blocked = |fault| if fault == Fault::Blocked { Ok(()) } else { Err(fault) };
        let Device { local, database, chance, time, .. } = &self.device;
        let _turn = self.take_turn().await;
        let clear = Table::ALL.map(RowChange::Clear);
        database.write(&clear, &|| true).await.or_else(unless_blocked)?;
        let remove_all = |keys: Vec<String>| keys.iter().try_for_each(|key| local.remove(key));
        let mark = |()| local.set(MARK_KEY, &chance.id());
        local.keys().and_then(remove_all).and_then(mark).or_else(unless_blocked)?;
        self.lock().forget_everything();
        // Again, for what another tab wrote before it could see the mark.
        time.wait(PASSING_ON_MS).await;
        let outcome = database.write(&clear, &|| true).await.or_else(unless_blocked);
        self.lock().emit(Event::Erased);
        outcome
    }
}
