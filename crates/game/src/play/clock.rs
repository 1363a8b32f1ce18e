//! A stopwatch that is told the time.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    banked_ms: u32,
    /// A reading of a steady clock, so changing the device's time changes nothing.
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(banked_ms: u32) -> Self {
        Self { banked_ms, running_since: None }
    }

    pub fn elapsed_ms(self, now: f64) -> u32 {
        self.banked_ms.saturating_add(self.running_since.map_or(0, |since| (now - since) as u32))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    #[must_use]
    pub fn running(self, running: bool, now: f64) -> Self {
        Self { banked_ms: self.elapsed_ms(now), running_since: running.then_some(now) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_only_while_running() {
        let clock = Clock::stopped_at(500).running(true, 1_000.0).running(false, 3_000.0);
        assert_eq!(clock.elapsed_ms(60_000.0), 2_500);
        assert_eq!(clock.running(true, 60_000.0).elapsed_ms(61_000.0), 3_500);
    }
}
