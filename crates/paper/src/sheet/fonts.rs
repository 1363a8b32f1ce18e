//! The fonts, and the glyphs for a text.

use ttf_parser::{Face, GlyphId};

use super::layout::Length;

/// Parts of Noto Sans, as a TrueType collection. A program that leaves this unused does not carry
/// it, and can load `fonts/paper-fonts.ttc` when it needs to.
pub const FONTS: &[u8] = include_bytes!("../../fonts/paper-fonts.ttc");

/// The bytes that were given as fonts are not those of [`FONTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the fonts are damaged")]
pub struct DamagedFonts;

/// In the order of the collection.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Text,
    /// It has only digits, O and X.
    Bold,
    /// It has only the symbols of share codes.
    Code,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub id: GlyphId,
    pub character: char,
    /// In thousandths of the type size.
    pub width: u32,
    /// It stands for a character that the font lacks.
    pub is_stand_in: bool,
}

pub struct Fonts<'a> {
    pub collection: &'a [u8],
    faces: [Face<'a>; 3],
}

impl<'a> Fonts<'a> {
    pub fn parse(collection: &'a [u8]) -> Result<Self, DamagedFonts> {
        let face = |font| Face::parse(collection, font as u32).or(Err(DamagedFonts));
        Ok(Self { collection, faces: [face(Font::Text)?, face(Font::Bold)?, face(Font::Code)?] })
    }

    pub fn face(&self, font: Font) -> &Face<'a> {
        &self.faces[font as usize]
    }

    pub fn glyphs(&self, text: &str, font: Font) -> impl Iterator<Item = Glyph> {
        let face = self.face(font);
        text.chars().filter(|&character| !is_invisible(character)).map(move |character| {
            let character = if character.is_whitespace() { ' ' } else { character };
            let is_stand_in = face.glyph_index(character).is_none();
            let character = if is_stand_in { '?' } else { character };
            let id = face.glyph_index(character).unwrap_or_default();
            let advance = u32::from(face.glyph_hor_advance(id).unwrap_or(0));
            let width = advance * 1000 / u32::from(face.units_per_em());
            Glyph { id, character, width, is_stand_in }
        })
    }

    /// Rounded up, so that text which is said to fit does.
    pub fn width(&self, text: &str, font: Font, size: Length) -> Length {
        let thousandths: u64 = self.glyphs(text, font).map(|glyph| u64::from(glyph.width)).sum();
        Length::try_from((thousandths * size as u64).div_ceil(1000)).unwrap_or(Length::MAX)
    }
}

/// Soft hyphens, joiners, marks of direction and the like, which show nothing on a screen either.
fn is_invisible(character: char) -> bool {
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
