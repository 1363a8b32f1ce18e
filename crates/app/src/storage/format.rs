//! The stored formats and their migrations. `docs/stored-formats.md` describes each.
//!
//! A value is stored as `{"version": N, "data": …}`. A new field gets a default, so that older data
//! parses, and raises the version, so that an older release leaves the value alone.

use crc::{CRC_64_XZ, Crc};
use nuleen_game::editor::draft::Draft;
use nuleen_game::learn::learning::Learning;
use nuleen_game::play::game::{Game, GameData};
use nuleen_game::puzzles::saved::{Favorite, LONGEST_NAME, OwnPuzzle, bounded_name};
use nuleen_game::scores::records::Record;
use nuleen_game::settings::Choices;
use nuleen_game::{Order, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::problem::Fault;

/// The last moment of 2199. A later date comes from a broken clock or a broken file.
pub const LATEST: Timestamp = 7_258_118_399_999;
/// Far beyond what counting from [`LATEST`] can reach.
pub const HIGHEST_ORDER: Order = 2 * LATEST;

pub trait Format: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Brings up to date a value that was stored as the earlier version `from`.
    fn migrate(&mut self, _from: u32) {}
}

impl Format for Choices {
    const VERSION: u32 = 3;

    /// Version 1 stored every setting, chosen or not.
    fn migrate(&mut self, from: u32) {
        if from == 1 {
            self.forget_defaults();
        }
    }
}

/// Version 1 has each step as a pair, which reads as its two fields.
impl Format for Draft {
    const VERSION: u32 = 3;
}

impl Format for Learning {
    const VERSION: u32 = 3;
}

impl Format for GameData {
    const VERSION: u32 = 3;

    fn migrate(&mut self, from: u32) {
        if from == 1 {
            order_by_date(self);
        }
    }
}

impl Format for Record {
    const VERSION: u32 = 3;

    fn migrate(&mut self, from: u32) {
        if from == 1 {
            order_by_date(self);
        }
    }
}

impl Format for Favorite {
    const VERSION: u32 = 3;

    fn migrate(&mut self, from: u32) {
        if from == 1 {
            order_by_date(self);
        }
    }
}

impl Format for OwnPuzzle {
    const VERSION: u32 = 3;

    fn migrate(&mut self, from: u32) {
        if from == 1 {
            bound_name(self);
            // From its contents, so that two devices give one edit the same name.
            self.revision = fingerprint(&(&self.name, self.puzzle.clues));
            order_by_date(self);
        }
    }
}

/// Shortens a name that is too long, and returns whether it had to.
pub fn bound_name(own: &mut OwnPuzzle) -> bool {
    let is_too_long = own.name.chars().count() > LONGEST_NAME;
    if is_too_long {
        own.name = bounded_name(&own.name);
    }
    is_too_long
}

/// Something with a date and a place in the order of events.
pub trait Dated {
    fn stamp(&mut self) -> (&mut Timestamp, &mut Order);

    /// Brings an absurd date into range, and returns whether it had to.
    fn bound_date(&mut self) -> bool {
        let (at, order) = self.stamp();
        let is_absurd = *at > LATEST || *order > HIGHEST_ORDER;
        if is_absurd {
            (*at, *order) = (LATEST.min(*at), LATEST.min(*order));
        }
        is_absurd
    }
}

macro_rules! dated {
    ($($type:ty),*) => {$(
        impl Dated for $type {
            fn stamp(&mut self) -> (&mut Timestamp, &mut Order) {
                (&mut self.at, &mut self.order)
            }
        }
    )*};
}
dated!(GameData, Record, Favorite, OwnPuzzle);

/// Version 1 had only dates to go by.
fn order_by_date(value: &mut impl Dated) {
    value.bound_date();
    let (at, order) = value.stamp();
    *order = *at;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub fn encode<T: Format>(data: &T) -> String {
    json(&Envelope { version: T::VERSION, data })
}

/// # Errors
/// [`Fault::Newer`] or [`Fault::Damaged`].
pub fn decode<T: Format>(text: &str) -> Result<T, Fault> {
    match serde_json::from_str::<Envelope<T>>(text) {
        Ok(Envelope { version, data }) if version == T::VERSION => Ok(data),
        Ok(Envelope { version, mut data }) if (1..T::VERSION).contains(&version) => {
            data.migrate(version);
            Ok(data)
        }
        _ if version_of(text) > Some(T::VERSION) => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// A game is accepted only if every act of its log is possible.
pub fn decode_game(text: &str) -> Result<Game, Fault> {
    decode::<GameData>(text)?.try_into().map_err(|_| Fault::Damaged)
}

/// The version of a value whose other fields may be of any shape.
pub fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str::<Header>(text).ok().map(|header| header.version)
}

/// A short name for a value, the same on every device and in every release.
pub fn fingerprint(value: &impl Serialize) -> String {
    static CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    format!("{:016x}", CHECKSUM.checksum(json(value).as_bytes()))
}

pub fn json(value: &impl Serialize) -> String {
    // Only a map with keys that are not text can fail, and our types have none.
    serde_json::to_string(value).unwrap_or_default()
}
