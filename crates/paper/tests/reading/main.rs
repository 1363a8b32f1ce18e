//! The reader, on pictures that are drawn here from a seed.

#[path = "../../examples/draw/drawing/mod.rs"]
mod drawing;
mod marked;
mod odd;
mod parts;
mod photos;
mod screen;
mod screenshots;
mod signs;
mod swapping;

use ab_glyph::FontArc;

fn font() -> FontArc {
    FontArc::try_from_slice(dejavu::sans::regular()).expect("a font")
}
