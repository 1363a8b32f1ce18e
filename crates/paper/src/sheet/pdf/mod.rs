//! Writes pages as a PDF file.

mod content;
mod subset;

use std::collections::BTreeMap;

use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

use self::subset::Subset;
use super::canvas::Shape;
use super::fonts::{DamagedFonts, Font, Fonts};
use super::layout::{self, POINT};
use super::{Paper, Wording};

/// The glyphs that the pages use, of each font.
type Subsets = BTreeMap<Font, Subset>;

pub fn write(
    pages: &[Vec<Shape>],
    paper: Paper,
    wording: &Wording,
    fonts: &Fonts,
) -> Result<Vec<u8>, DamagedFonts> {
    let mut file = File { pdf: Pdf::new(), next_id: Ref::new(1) };
    let [catalog, info, tree] = file.ids();
    let whole = layout::whole_page(paper);

    let (mut subsets, mut page_ids) = (Subsets::new(), Vec::new());
    for shapes in pages {
        let contents = file.stream(&content::write(shapes, whole.height, &mut subsets));
        let [page] = file.ids();
        file.pdf.page(page).parent(tree).contents(contents);
        page_ids.push(page);
    }
    let mut font_ids = Vec::new();
    for (font, subset) in subsets {
        font_ids.push((key(font), subset.embed(font, fonts, &mut file)?));
    }

    // The pages inherit their size and their fonts from the tree.
    let [width, height] = [whole.width, whole.height].map(|side| (side / POINT) as f32);
    (file.pdf.pages(tree).kids(page_ids).count(pages.len() as i32))
        .media_box(Rect::new(0.0, 0.0, width, height))
        .resources()
        .fonts()
        .pairs(font_ids);
    file.pdf.catalog(catalog).pages(tree).lang(TextStr(&wording.language));
    file.pdf.document_info(info).title(TextStr(&wording.title));
    Ok(file.pdf.finish())
}

/// What a page calls a font.
fn key(font: Font) -> Name<'static> {
    Name(match font {
        Font::Text => b"T",
        Font::Bold => b"B",
        Font::Code => b"C",
    })
}

struct File {
    pdf: Pdf,
    next_id: Ref,
}

impl File {
    fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next_id.bump())
    }

    fn stream(&mut self, bytes: &[u8]) -> Ref {
        let [id] = self.ids();
        self.pdf.stream(id, &deflated(bytes)).filter(Filter::FlateDecode);
        id
    }
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, CompressionLevel::DefaultLevel as u8)
}
