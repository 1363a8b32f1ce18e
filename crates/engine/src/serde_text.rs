//! Serde support: grids and tactics as text; levels and transformations as numbers.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Family, Grid, Level, Packed, ParseSizeError, Size, Tactic, Transform};

/// Reads a string without copying it.
struct FromText<T>(&'static str, fn(&str) -> Option<T>);

impl<T> Visitor<'_> for FromText<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.1)(text).ok_or_else(|| E::custom(format_args!("expected {}", self.0)))
    }
}

macro_rules! as_text {
    ($type:ty, $expected:literal, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(FromText($expected, $read))
            }
        }
    };
}

macro_rules! as_number {
    ($type:ty, $expected:literal, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u32($write(*self) as u32)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = u32::deserialize(deserializer)? as usize;
                $read(number).ok_or_else(|| de::Error::custom(concat!("expected ", $expected)))
            }
        }
    };
}

/// Checking that the grid is its family's name would cost more than all the rest of reading.
fn read_family(text: &str) -> Option<Family> {
    text.parse().ok().filter(|it: &Grid| it.is_full() && !it.has_signs()).map(Family::named)
}

as_text!(Grid, "a one-line grid", Grid::to_string, |text| text.parse().ok());
as_text!(Family, "a full one-line grid", |it: &Self| it.name().to_string(), read_family);
as_text!(Packed<Grid>, "a one-line grid", |it: &Self| it.get().to_string(), |text| {
    text.parse::<Grid>().ok().map(Self::from)
});
as_text!(Packed<Family>, "a full one-line grid", |it: &Self| it.get().name().to_string(), |text| {
    read_family(text).map(Self::from)
});
as_text!(Tactic, "the name of a technique", |tactic: &Tactic| tactic.name(), |text| {
    Tactic::ALL.iter().copied().find(|tactic| tactic.name() == text)
});
as_number!(Level, "a level from 1 to 6", Level::number, Level::new);
as_number!(Transform, "a view from 0 to 15", Transform::index, |index| Transform::all().nth(index));

/// A square is its side, and an oblong is a text such as `6x10`.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredSize {
    Side(usize),
    Shape(String),
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.is_square() {
            true => StoredSize::Side(self.rows()).serialize(serializer),
            false => StoredSize::Shape(format!("{self:#}")).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match StoredSize::deserialize(deserializer)? {
            StoredSize::Side(side) => Self::new(side).ok_or(ParseSizeError),
            StoredSize::Shape(shape) => shape.parse(),
        }
        .map_err(de::Error::custom)
    }
}
