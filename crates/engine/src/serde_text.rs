//! Serde support: grids and tactics as text; sizes, levels and transformations as numbers.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Family, Grid, Level, Rules, Size, Tactic, Transform};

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

/// A reader that does not know the word refuses the grid, and so cannot take it for a classic one.
fn write_grid(grid: &Grid) -> String {
    match grid.rules().allows_equal_lines() {
        true => format!("{grid} {}", Rules::EQUAL_LINES_WORD),
        false => grid.to_string(),
    }
}

fn read_grid(text: &str) -> Option<Grid> {
    match text.split_once(' ') {
        Some((cells, Rules::EQUAL_LINES_WORD)) => {
            Some(cells.parse::<Grid>().ok()?.with_rules(Rules::EQUAL_LINES))
        }
        _ => text.parse().ok(),
    }
}

as_text!(Grid, "a one-line grid", write_grid, read_grid);
// Checking that the grid is its family's name would cost more than all the rest of reading.
as_text!(Family, "a full one-line grid", |family: &Family| write_grid(family.name()), |text| {
    read_grid(text).filter(Grid::is_full).map(Family::named)
});
as_text!(Tactic, "the name of a technique", |tactic: &Tactic| tactic.name(), |text| {
    Tactic::ALL.iter().copied().find(|tactic| tactic.name() == text)
});
as_number!(Size, "a size of 6, 8, 10, 12 or 14", Size::side, Size::new);
as_number!(Level, "a level from 1 to 6", Level::number, Level::new);
as_number!(Transform, "a view from 0 to 15", Transform::index, |index| Transform::all().nth(index));
