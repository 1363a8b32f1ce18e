//! The player's choices.

use nuleen_engine::{Level, Size};
use serde::{Deserialize, Serialize};

use super::scores::Category;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symbols {
    Digits,
    Shapes,
    Letters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShowErrors {
    AsIPlay,
    WhenFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub symbols: Symbols,
    pub show_errors: ShowErrors,
    /// Pick a digit and then tap, instead of cycling.
    pub pick_digit: bool,
    pub show_counts: bool,
    pub show_clock: bool,
    /// The last choice under New puzzle.
    pub size: Size,
    pub level: Level,
    pub rare: bool,
    pub offer_tutorial: bool,
    pub offer_install: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            symbols: Symbols::Digits,
            show_errors: ShowErrors::AsIPlay,
            pick_digit: false,
            show_counts: false,
            show_clock: true,
            size: Size::SIX,
            level: Level::ONE,
            rare: false,
            offer_tutorial: true,
            offer_install: true,
        }
    }
}

impl Settings {
    pub fn choice(&self) -> Category {
        Category { size: self.size, level: self.level.min(Level::FIVE), rare: self.rare }
    }

    /// Takes `other`'s value wherever the player has not changed ours.
    pub fn merge(&mut self, other: &Self) {
        let default = Self::default();
        macro_rules! fill_in {
            ($($field:ident),*) => {
                *self = Self { $($field: if self.$field == default.$field { other.$field } else { self.$field }),* }
            };
        }
        fill_in!(
            theme,
            symbols,
            show_errors,
            pick_digit,
            show_counts,
            show_clock,
            size,
            level,
            rare,
            offer_tutorial,
            offer_install
        );
    }
}
