//! The player's choices.

use nuleen_engine::{Level, Size};
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::scores::bests::{Category, Kind};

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

/// Declares each setting once, with its default, for both [`Settings`] and [`Choices`].
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr,)*) => {
        /// The settings in force.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)*
        }

        /// The settings that the player has set. Choosing the default is a choice too.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Choices {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $name: Option<$type>,)*
        }

        impl Choices {
            pub fn settings(&self) -> Settings {
                Settings { $($name: self.$name.unwrap_or($default),)* }
            }

            /// Takes `other`'s choice wherever the player has made none here.
            pub fn merge(&mut self, other: &Self) {
                $(self.$name = self.$name.or(other.$name);)*
            }

            pub fn forget_defaults(&mut self) {
                $(self.$name.take_if(|chosen| *chosen == $default);)*
            }
        }
    };
}

settings! {
    language: Language = Language::Device,
    theme: Theme = Theme::System,
    symbols: Symbols = Symbols::Digits,
    show_errors: ShowErrors = ShowErrors::AsIPlay,
    /// Pick a digit and then tap, instead of cycling.
    pick_digit: bool = false,
    show_counts: bool = false,
    show_clock: bool = true,
    /// With `level`, `rare` and `signs`, the last choice under New puzzle.
    size: Size = Size::SIX,
    level: Level = Level::ONE,
    rare: bool = false,
    signs: bool = false,
    /// The size that the rare collection shows.
    collection_size: Size = Size::SIX,
    /// The player has not yet asked for a puzzle, by a link or otherwise.
    is_newcomer: bool = true,
    offer_tutorial: bool = true,
    /// The tutorial was followed to its end.
    had_tutorial: bool = false,
    offer_install: bool = true,
    /// No game has explained the signs yet.
    explain_signs: bool = true,
}

impl Settings {
    pub fn choice(&self) -> Category {
        Category::new(self.size, self.level.nearest_in(self.size), Kind::of(self.signs, self.rare))
    }
}

impl Choices {
    pub fn choose_kind(&mut self, kind: Kind) {
        (self.rare, self.signs) = (Some(kind == Kind::Rare), Some(kind == Kind::Signs));
    }
}
