//! The order of events on a device, which setting the clock cannot upset.

use nuleen_game::{Order, Timestamp};

use crate::device::Device;
use crate::storage::format::{HIGHEST_ORDER, LATEST};

const KEY: &str = "order";

#[derive(Default)]
pub struct Sequence {
    highest: Order,
}

impl Sequence {
    /// A place after all that is known. It keeps up with the wall clock, so that the histories of
    /// two devices interleave as the player remembers them.
    pub fn next(&mut self, device: &Device) -> Order {
        let next = self.highest(device).saturating_add(1).max(now(device));
        self.observe(device, next);
        next
    }

    /// Makes sure that whatever happens next comes after `order`.
    pub fn observe(&mut self, device: &Device, order: Order) {
        if order > self.highest(device) {
            self.highest = order;
            // If this fails, the next start learns it from the game and the results.
            let _ = device.local.set(KEY, &order.to_string());
        }
    }

    fn highest(&self, device: &Device) -> Order {
        let stored = device.local.get(KEY).ok().flatten().and_then(|text| text.parse().ok());
        stored.filter(|&order| order <= HIGHEST_ORDER).unwrap_or(0).max(self.highest)
    }
}

/// The wall clock, within what a backup may hold.
pub fn now(device: &Device) -> Timestamp {
    device.time.now().min(LATEST)
}
