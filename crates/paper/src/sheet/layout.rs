//! Lengths, areas and the frame of a page.
//!
//! Lengths are whole tenths of a point, from the top left corner.

use super::Paper;

pub type Length = i32;
pub type Point = [Length; 2];

pub const POINT: Length = 10;

/// A little over the half inch that some printers cannot reach.
const MARGIN: Length = 380;
const TITLE: Length = 240;
const RULES: Length = 380;
const HEADER_GAP: Length = 50;
const FOOTER: Length = 170;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: Length,
    pub top: Length,
    pub width: Length,
    pub height: Length,
}

impl Area {
    pub fn right(self) -> Length {
        self.left + self.width
    }

    pub fn bottom(self) -> Length {
        self.top + self.height
    }

    /// The area of the same width that follows this one.
    pub fn below(self, height: Length) -> Self {
        Self { top: self.bottom(), height, ..self }
    }

    pub fn ending_at(self, right: Length) -> Self {
        Self { width: right - self.left, ..self }
    }
}

pub fn whole_page(paper: Paper) -> Area {
    let (width, height) = match paper {
        Paper::A4 => (595, 842),
        Paper::Letter => (612, 792),
    };
    Area { left: 0, top: 0, width: width * POINT, height: height * POINT }
}

pub fn millimetres(length: Length) -> u32 {
    const TEN_INCHES: u32 = 720 * POINT as u32;
    (length.unsigned_abs() * 254 + TEN_INCHES / 2) / TEN_INCHES
}

/// The parts of a page, within its margins.
pub struct Frame {
    pub title: Area,
    /// It has no height on a page without rules.
    pub rules: Area,
    pub body: Area,
    pub footer: Area,
}

impl Frame {
    pub fn new(paper: Paper, has_rules: bool) -> Self {
        let page = whole_page(paper);
        let title =
            Area { left: MARGIN, top: MARGIN, width: page.width - 2 * MARGIN, height: TITLE };
        let rules = title.below(if has_rules { RULES } else { 0 });
        let footer = Area { top: page.height - MARGIN - FOOTER, height: FOOTER, ..title };
        let top = rules.bottom() + HEADER_GAP;
        Self { title, rules, body: Area { top, height: footer.top - top, ..title }, footer }
    }
}
