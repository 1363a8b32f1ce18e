//! Draws lines and text on one page.

use pdf_writer::{Content, Name, Str};

use super::font::{Font, Glyph, is_invisible};
use super::layout::{self, Area, Length, POINT};
use super::{Paper, text};

pub struct Canvas {
    content: Content,
    height: Length,
    lost_letters: bool,
}

impl Canvas {
    pub fn new(paper: Paper) -> Self {
        let height = layout::whole_page(paper).height;
        let (mut content, unit) = (Content::new(), 1.0 / POINT as f32);
        content.transform([unit, 0.0, 0.0, unit, 0.0, 0.0]);
        Self { content, height, lost_letters: false }
    }

    pub fn lost_letters(&self) -> bool {
        self.lost_letters
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    pub fn line(&mut self, from: [Length; 2], to: [Length; 2], thickness: Length) {
        self.path(&[from, to], thickness).stroke();
    }

    pub fn polygon(&mut self, corners: &[[Length; 2]], thickness: Length, is_filled: bool) {
        let path = self.path(corners, thickness);
        if is_filled {
            path.close_fill_nonzero_and_stroke();
        } else {
            path.close_and_stroke();
        }
    }

    /// Covers what is drawn in `area` with white.
    pub fn erase(&mut self, area: Area) {
        let [left, bottom, width, height] =
            [area.left, self.height - area.bottom(), area.width, area.height].map(|it| it as f32);
        self.content.save_state().set_fill_gray(1.0);
        self.content.rect(left, bottom, width, height).fill_nonzero().restore_state();
    }

    /// Writes from `left`, in the text font or in bold. It does not look whether the text fits.
    pub fn text(&mut self, text: &str, font: Font, size: Length, [left, baseline]: [Length; 2]) {
        self.begin_text([size, size], [left, baseline]);
        let mut run = Vec::new();
        let mut run_font = font;
        for character in text.chars().filter(|&character| !is_invisible(character)) {
            let glyph = Glyph::of(character);
            self.lost_letters |= glyph.is_none();
            let glyph = glyph.unwrap_or(Glyph::LOST);
            let glyph_font = if glyph.font == Font::Text { font } else { glyph.font };
            if glyph_font != run_font {
                self.show(run_font, &run);
                run.clear();
                run_font = glyph_font;
            }
            run.push(glyph.code);
        }
        self.show(run_font, &run);
        self.content.end_text();
    }

    /// Writes one line within `room`: up to a fifth smaller if need be, and then shortened.
    pub fn fitted_text(&mut self, text: &str, size: Length, start: [Length; 2], room: Length) {
        let smallest = size * 4 / 5;
        let fits = |&size: &Length| text::width(text, size) <= room;
        let size = (smallest..size + 1).rev().find(fits).unwrap_or(smallest);
        self.text(&text::shortened(text, size, room), Font::Text, size, start);
    }

    /// Writes a share code from the left of `area`. A long one is narrowed to fit.
    pub fn code(&mut self, code: &str, size: Length, area: Area, baseline: Length) {
        // Every glyph of Courier is 0.6 of the type size wide.
        let tenths = 6 * code.len().max(1) as Length;
        let narrowed = size.min(area.width * 10 / tenths);
        self.begin_text([narrowed, size], [area.left, baseline]);
        self.show(Font::Code, code.as_bytes());
        self.content.end_text();
    }

    fn path(&mut self, points: &[[Length; 2]], thickness: Length) -> &mut Content {
        self.content.set_line_width(thickness as f32);
        for (index, &[x, y]) in points.iter().enumerate() {
            let go = if index == 0 { Content::move_to } else { Content::line_to };
            go(&mut self.content, x as f32, (self.height - y) as f32);
        }
        &mut self.content
    }

    fn begin_text(&mut self, [across, down]: [Length; 2], [left, baseline]: [Length; 2]) {
        let matrix = [across, 0, 0, down, left, self.height - baseline];
        self.content.begin_text().set_text_matrix(matrix.map(|length| length as f32));
    }

    fn show(&mut self, font: Font, codes: &[u8]) {
        if !codes.is_empty() {
            self.content.set_font(Name(font.key()), 1.0).show(Str(codes));
        }
    }
}
