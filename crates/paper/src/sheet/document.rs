//! The objects of the PDF file: pages, fonts and the catalog.

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{FIRST_MORE_LETTER, Font};
use super::helvetica::MORE_LETTERS;
use super::layout::{self, POINT};
use super::{Paper, Wording};

const CATALOG: Ref = Ref::new(1);
const INFO: Ref = Ref::new(2);
const PAGE_TREE: Ref = Ref::new(3);
const TO_UNICODE: Ref = Ref::new(4);
const FIRST_FONT: i32 = 5;
/// Each page takes two numbers: its own, then that of its content.
const FIRST_PAGE: i32 = FIRST_FONT + Font::ALL.len() as i32;

pub struct Document {
    pdf: Pdf,
    paper: Paper,
    pages: i32,
}

impl Document {
    pub fn new(paper: Paper) -> Self {
        Self { pdf: Pdf::new(), paper, pages: 0 }
    }

    pub fn add_page(&mut self, content: &[u8]) {
        let page = page_id(self.pages);
        self.pdf.page(page).parent(PAGE_TREE).contents(page.next());
        self.pdf.stream(page.next(), content);
        self.pages += 1;
    }

    pub fn finish(mut self, wording: &Wording) -> Vec<u8> {
        self.write_page_tree();
        self.write_fonts();
        self.write_to_unicode();
        self.pdf.catalog(CATALOG).pages(PAGE_TREE).lang(TextStr(&wording.language));
        self.pdf.document_info(INFO).title(TextStr(&wording.title));
        self.pdf.finish()
    }

    /// The pages inherit their size and their fonts from it.
    fn write_page_tree(&mut self) {
        let page = layout::whole_page(self.paper);
        let mut tree = self.pdf.pages(PAGE_TREE);
        tree.kids((0..self.pages).map(page_id)).count(self.pages);
        let [width, height] = [page.width, page.height].map(|side| (side / POINT) as f32);
        tree.media_box(Rect::new(0.0, 0.0, width, height));
        tree.resources().fonts().pairs(Font::ALL.map(|font| (Name(font.key()), font_id(font))));
    }

    fn write_fonts(&mut self) {
        for font in Font::ALL {
            let mut writer = self.pdf.type1_font(font_id(font));
            writer.base_font(Name(font.typeface()));
            if font == Font::MoreLetters {
                let names = MORE_LETTERS.iter().map(|(_, name, _)| Name(name.as_bytes()));
                writer.to_unicode(TO_UNICODE);
                writer.encoding_custom().differences().consecutive(FIRST_MORE_LETTER, names);
            } else {
                writer.encoding_predefined(Name(b"WinAnsiEncoding"));
            }
        }
    }

    /// Tells a reader which characters to copy for the letters beyond WinAnsi.
    fn write_to_unicode(&mut self) {
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut map = UnicodeCmap::<u8>::new(Name(b"MoreLetters"), system);
        for (code, &(letter, ..)) in (FIRST_MORE_LETTER..).zip(&MORE_LETTERS) {
            map.pair(code, letter);
        }
        self.pdf.stream(TO_UNICODE, &map.finish());
    }
}

fn page_id(index: i32) -> Ref {
    Ref::new(FIRST_PAGE + 2 * index)
}

fn font_id(font: Font) -> Ref {
    Ref::new(FIRST_FONT + font as i32)
}
