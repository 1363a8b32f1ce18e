//! Everything that the app decides, in plain Rust: no browser, no clock, no wording.

pub mod clock;
pub mod daily;
pub mod day;
pub mod deal;
pub mod draft;
pub mod drill;
pub mod hint;
pub mod learning;
pub mod log;
pub mod moments;
pub mod play;
pub mod position;
pub mod records;
pub mod saved;
pub mod scores;
pub mod settings;
pub mod status;
pub mod tutorial;
pub mod verdict;
pub mod walkthrough;

#[cfg(test)]
pub mod testing;

use std::collections::BinaryHeap;

/// Milliseconds since 1970, UTC.
pub type Timestamp = u64;

/// Orders `items` by `key`, equal keys staying as they are.
///
/// All sorting goes through one heap here, since each use of the standard sort adds kilobytes.
pub fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> u64) -> Vec<T> {
    let order: BinaryHeap<(u64, usize)> = items.iter().map(key).zip(0..).collect();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_sorted_vec().into_iter().filter_map(|(_, index)| items[index].take()).collect()
}

/// The key that sorts the newest first.
pub const fn newest_first(at: Timestamp) -> u64 {
    u64::MAX - at
}
