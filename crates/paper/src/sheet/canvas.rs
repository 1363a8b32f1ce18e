//! Collects what stands on one page, for the PDF and for its preview alike.

use super::fonts::{Font, Fonts, Glyph};
use super::layout::{Area, Length, Point};
use super::text;

pub enum Shape {
    Line {
        ends: [Point; 2],
        thickness: Length,
    },
    Polygon {
        corners: Vec<Point>,
        thickness: Length,
        is_filled: bool,
    },
    /// Filled as one, so that no seam shows where they meet.
    Patches {
        areas: Vec<Area>,
        is_white: bool,
    },
    Text(Run),
}

/// Glyphs side by side.
pub struct Run {
    pub font: Font,
    pub glyphs: Vec<Glyph>,
    /// The type size, across and down.
    pub size: [Length; 2],
    /// The left end of the baseline.
    pub start: Point,
}

pub struct Canvas<'a> {
    pub fonts: &'a Fonts<'a>,
    shapes: Vec<Shape>,
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: &'a Fonts<'a>) -> Self {
        Self { fonts, shapes: Vec::new() }
    }

    pub fn finish(self) -> Vec<Shape> {
        self.shapes
    }

    pub fn line(&mut self, from: Point, to: Point, thickness: Length) {
        self.shapes.push(Shape::Line { ends: [from, to], thickness });
    }

    pub fn polygon(&mut self, corners: &[Point], thickness: Length, is_filled: bool) {
        self.shapes.push(Shape::Polygon { corners: corners.to_vec(), thickness, is_filled });
    }

    pub fn fill(&mut self, areas: Vec<Area>) {
        self.shapes.push(Shape::Patches { areas, is_white: false });
    }

    /// Covers what is drawn in `area` with white.
    pub fn erase(&mut self, area: Area) {
        self.shapes.push(Shape::Patches { areas: vec![area], is_white: true });
    }

    /// It does not look whether the text fits.
    pub fn text(&mut self, text: &str, font: Font, size: Length, start: Point) {
        self.run(text, font, [size, size], start);
    }

    /// Writes a text that ends at `right`, and gives where it begins.
    pub fn text_before(&mut self, text: &str, size: Length, [right, baseline]: Point) -> Length {
        let left = right - self.fonts.width(text, Font::Text, size);
        self.text(text, Font::Text, size, [left, baseline]);
        left
    }

    /// Writes one line within `room`: up to a fifth smaller if need be, and then shortened.
    pub fn fitted_text(&mut self, text: &str, size: Length, start: Point, room: Length) {
        let smallest = size * 4 / 5;
        let fits = |&size: &Length| self.fonts.width(text, Font::Text, size) <= room;
        let size = (smallest..=size).rev().find(fits).unwrap_or(smallest);
        self.text(&text::shortened(self.fonts, text, size, room), Font::Text, size, start);
    }

    /// Writes a line of a share code. A long one is narrowed to fit `room`.
    pub fn code(&mut self, code: &str, size: Length, start: Point, room: Length) {
        let width = self.fonts.width(code, Font::Code, size).max(room);
        self.run(code, Font::Code, [size * room / width, size], start);
    }

    fn run(&mut self, text: &str, font: Font, size: [Length; 2], start: Point) {
        let glyphs: Vec<Glyph> = self.fonts.glyphs(text, font).collect();
        if !glyphs.is_empty() {
            self.shapes.push(Shape::Text(Run { font, glyphs, size, start }));
        }
    }
}

impl Shape {
    pub fn has_lost_letters(&self) -> bool {
        matches!(self, Self::Text(run) if run.glyphs.iter().any(|glyph| glyph.is_stand_in))
    }
}
