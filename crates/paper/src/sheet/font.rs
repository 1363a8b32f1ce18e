//! The standard fonts, which every PDF reader has, and the glyph for a character.

use super::helvetica::{MORE_LETTERS, WIN_ANSI_FROM_128, WIN_ANSI_WIDTHS};

/// The first code of a font that is not a control character.
pub const FIRST_CODE: u8 = b' ';
/// The code of the first of the [`MORE_LETTERS`]. Readers take code 32 for a space in any font.
pub const FIRST_MORE_LETTER: u8 = FIRST_CODE + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Text,
    /// The same typeface, with other codes, since a font has only 256.
    MoreLetters,
    /// Only for digits, O and X, which are as wide as in [`Font::Text`].
    Bold,
    Code,
}

impl Font {
    pub const ALL: [Self; 4] = [Self::Text, Self::MoreLetters, Self::Bold, Self::Code];

    /// What a page calls it.
    pub fn key(self) -> &'static [u8] {
        match self {
            Self::Text => b"T",
            Self::MoreLetters => b"M",
            Self::Bold => b"B",
            Self::Code => b"C",
        }
    }

    pub fn typeface(self) -> &'static [u8] {
        match self {
            Self::Text | Self::MoreLetters => b"Helvetica",
            Self::Bold => b"Helvetica-Bold",
            Self::Code => b"Courier-Bold",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub font: Font,
    pub code: u8,
    /// In thousandths of the type size.
    pub width: u16,
}

impl Glyph {
    /// What stands for a character that the fonts lack.
    pub const LOST: Self = Self::win_ansi(b'?');

    pub fn of(character: char) -> Option<Self> {
        let code = match character {
            _ if character.is_whitespace() => b' ',
            '\u{2010}'..='\u{2012}' | '−' => b'-',
            '!'..='~' | '¡'..='ÿ' => character as u8,
            _ => match WIN_ANSI_FROM_128.chars().position(|known| known == character) {
                Some(index) => 128 + index as u8,
                None => return Self::more_letter(character),
            },
        };
        Some(Self::win_ansi(code))
    }

    const fn win_ansi(code: u8) -> Self {
        Self { font: Font::Text, code, width: WIN_ANSI_WIDTHS[(code - FIRST_CODE) as usize] }
    }

    fn more_letter(character: char) -> Option<Self> {
        let index = MORE_LETTERS.iter().position(|&(known, ..)| known == character)?;
        let (.., width) = MORE_LETTERS[index];
        Some(Self { font: Font::MoreLetters, code: FIRST_MORE_LETTER + index as u8, width })
    }
}

/// Soft hyphens, joiners, marks of direction and the like, which show nothing on a screen either.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{2069}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
    )
}
