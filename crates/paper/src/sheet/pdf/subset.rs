//! Embeds the part of a font that the pages use.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::Face;

use super::{File, deflated};
use crate::sheet::fonts::{DamagedFonts, Font, Fonts, Glyph};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A descriptor must give the thickness of stems, which only a reader without the font would use.
const STEM: f32 = 90.0;

#[derive(Default)]
pub struct Subset {
    remapper: GlyphRemapper,
    /// By their codes, which count from 1.
    glyphs: BTreeMap<u16, Glyph>,
}

impl Subset {
    /// Gives the code by which a page shows the glyph.
    pub fn add(&mut self, glyph: Glyph) -> u16 {
        let code = self.remapper.remap(glyph.id.0);
        self.glyphs.insert(code, glyph);
        code
    }

    pub fn embed(&self, font: Font, fonts: &Fonts, file: &mut File) -> Result<Ref, DamagedFonts> {
        let program = subsetter::subset(fonts.collection, font as u32, &self.remapper);
        let program = program.or(Err(DamagedFonts))?;
        let name = self.name(font);
        let name = Name(name.as_bytes());
        let descriptor = describe(fonts.face(font), name, &program, file);
        let characters = file.stream(&self.characters());
        let [whole, glyphs] = file.ids();
        (file.pdf.type0_font(whole).base_font(name))
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);
        (file.pdf.cid_font(glyphs).subtype(CidFontType::Type2).base_font(name))
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(1, self.glyphs.values().map(|glyph| glyph.width as f32));
        Ok(whole)
    }

    /// Six capitals tell one subset from another, where several sheets are joined into one file.
    fn name(&self, font: Font) -> String {
        let ids = self.remapper.remapped_gids();
        let hash = ids.fold(0_u32, |hash, id| hash.wrapping_mul(31).wrapping_add(id.into()));
        let capital = |place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8);
        let typeface = match font {
            Font::Text => "NotoSans-Regular",
            Font::Bold => "NotoSans-Bold",
            Font::Code => "NotoSansMono-Bold",
        };
        format!("{}+{typeface}", String::from_iter((0..6).map(capital)))
    }

    /// Tells a reader which characters to copy.
    fn characters(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        for (&code, glyph) in &self.glyphs {
            map.pair(code, glyph.character);
        }
        map.finish().into_vec()
    }
}

fn describe(face: &Face, name: Name, program: &[u8], file: &mut File) -> Ref {
    let [descriptor, stream] = file.ids();
    (file.pdf.stream(stream, &deflated(program)).filter(Filter::FlateDecode))
        .pair(Name(b"Length1"), program.len() as i32);
    let thousandths = |units: i16| f32::from(units) * 1000.0 / f32::from(face.units_per_em());
    let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
    let [left, bottom, right, top] = [x_min, y_min, x_max, y_max].map(thousandths);
    // A PDF's ascent leaves out the accents, for which the font's own keeps room.
    let capitals = thousandths(face.capital_height().unwrap_or(face.ascender()));
    (file.pdf.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC))
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(capitals)
        .descent(thousandths(face.descender()))
        .cap_height(capitals)
        .stem_v(STEM)
        .font_file2(stream);
    descriptor
}
