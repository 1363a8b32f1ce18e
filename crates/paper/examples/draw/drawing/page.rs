//! A flat page: a puzzle among text, with a smaller grid and a part of another beside it.

use ab_glyph::{Font, FontArc, PxScale};
use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_rect_mut, draw_text_mut};
use imageproc::rect::Rect;
use nuleen_engine::{Digit, Grid, Size};

use super::hand::Hand;
use super::sign::Style;
use super::{Chance, Symbols};

const WIDTH: u32 = 1400;
const HEIGHT: u32 = 1800;
/// The puzzle's left, top and width on the page.
pub const PUZZLE: Frame = Frame { left: 250.0, top: 420.0, width: 900.0 };
const PROSE: &str = "Fill each row and column with 0 and 1, and never put three alike in a row. \
                     No two lines of the 10 or 12 below may be the same when you have done.";

#[derive(Clone, Copy)]
pub struct Frame {
    pub left: f32,
    pub top: f32,
    pub width: f32,
}

impl Frame {
    fn centre(self, row: usize, column: usize, size: Size) -> (f32, f32) {
        let along = |index: usize| (index as f32 + 0.5) * self.width / size.longest() as f32;
        (self.left + along(column), self.top + along(row))
    }
}

/// Prints `puzzle`, and writes in by hand what `position` adds to it.
pub fn print(
    puzzle: &Grid,
    position: &Grid,
    symbols: Symbols,
    font: &FontArc,
    chance: &mut Chance,
) -> RgbImage {
    let mut press = Press::new(font, chance);
    press.prose();
    let size = puzzle.size();
    press.lines(Frame { left: 250.0, top: 1500.0, width: 260.0 }, size);
    press.lines(Frame { left: 1210.0, ..PUZZLE }, size);
    press.lines(PUZZLE, size);

    if puzzle.has_signs() {
        press.signs(puzzle, chance);
    }

    let pitch = PUZZLE.width / size.longest() as f32;
    let height = pitch * chance.within(0.38..0.62);
    let hand = Hand::new(chance);
    for cell in puzzle.size().cells() {
        let centre = PUZZLE.centre(cell.row(), cell.column(), size);
        if let Some(digit) = puzzle.get(cell) {
            press.symbol(character(digit, symbols), centre, height);
        } else if let Some(digit) = position.get(cell) {
            hand.write(&mut press.page, character(digit, symbols), centre, pitch, chance);
        }
    }
    press.page
}

fn character(digit: Digit, symbols: Symbols) -> char {
    match (symbols, digit) {
        (Symbols::Digits, Digit::Zero) => '0',
        (Symbols::Digits, Digit::One) => '1',
        (Symbols::Letters, Digit::Zero) => 'O',
        (Symbols::Letters, Digit::One) => 'X',
    }
}

struct Press<'a> {
    page: RgbImage,
    font: &'a FontArc,
    paper: Rgb<u8>,
    ink: Rgb<u8>,
    line_ink: Rgb<u8>,
    line_width: f32,
    frame_width: f32,
}

impl<'a> Press<'a> {
    fn new(font: &'a FontArc, chance: &mut Chance) -> Self {
        let paper = Rgb([235.0, 230.0, 215.0].map(|level| (level + chance.around(15.0)) as u8));
        let ink = chance.within(15.0..70.0);
        let line_width = chance.within(2.0..4.5);
        Self {
            page: RgbImage::from_pixel(WIDTH, HEIGHT, paper),
            font,
            paper,
            ink: Rgb([ink as u8; 3]),
            line_ink: Rgb([chance.within(ink..130.0) as u8; 3]),
            line_width,
            frame_width: line_width * chance.within(1.0..3.0),
        }
    }

    fn prose(&mut self) {
        let above = (60..370).step_by(44).map(|top| (40, top));
        let below = (1360..1780).step_by(44).map(|top| (560, top));
        for (line, (left, top)) in above.chain(below).enumerate() {
            draw_text_mut(&mut self.page, self.ink, left, top, 38.0, self.font, &PROSE[line * 4..]);
        }
    }

    fn lines(&mut self, frame: Frame, size: Size) {
        let along = |index: usize| frame.width * index as f32 / size.longest() as f32;
        let stroke = |index: usize, last: usize| {
            let width = if index.is_multiple_of(last) { self.frame_width } else { self.line_width };
            (along(index) - width / 2.0, width.round() as u32)
        };
        let upright = (0..=size.columns()).map(|index| {
            let (offset, width) = stroke(index, size.columns());
            let start = Rect::at((frame.left + offset) as i32, frame.top as i32);
            start.of_size(width, along(size.rows()) as u32)
        });
        let level = (0..=size.rows()).map(|index| {
            let (offset, width) = stroke(index, size.rows());
            let start = Rect::at(frame.left as i32, (frame.top + offset) as i32);
            start.of_size(along(size.columns()) as u32, width)
        });
        for line in Vec::from_iter(upright.chain(level)) {
            draw_filled_rect_mut(&mut self.page, line, self.line_ink);
        }
    }

    /// Prints each sign on a bare patch that interrupts its line.
    fn signs(&mut self, puzzle: &Grid, chance: &mut Chance) {
        let width = chance.within(0.2..0.32);
        let style = Style {
            width,
            stroke: width * chance.within(0.12..0.2),
            plate: width * chance.within(1.4..1.7),
            turns: chance.happens(0.3),
            has_bolts: false,
        };
        let pitch = PUZZLE.width / puzzle.size().longest() as f32;
        for (edge, sign) in puzzle.signs() {
            let [a, b] = edge.cells().map(|it| PUZZLE.centre(it.row(), it.column(), puzzle.size()));
            let centre = (a.0.midpoint(b.0), a.1.midpoint(b.1));
            for (x, y, [plate, strokes]) in style.pixels((sign, edge.axis()), centre, pitch) {
                stain(self.page.get_pixel_mut(x, y), self.paper, plate);
                stain(self.page.get_pixel_mut(x, y), self.ink, strokes);
            }
        }
    }

    /// Sets a character at the size that makes a capital `height` high.
    fn symbol(&mut self, character: char, (x, y): (f32, f32), height: f32) {
        const TRIAL_SCALE: f32 = 100.0;
        let outline = |character, scale| {
            self.font.outline_glyph(self.font.glyph_id(character).with_scale(PxScale::from(scale)))
        };
        let Some(capital) = outline('X', TRIAL_SCALE) else { return };
        let scale = TRIAL_SCALE * height / capital.px_bounds().height();
        let Some(glyph) = outline(character, scale) else { return };
        let bounds = glyph.px_bounds();
        let (left, top) = ((x - bounds.width() / 2.0) as u32, (y - bounds.height() / 2.0) as u32);
        glyph
            .draw(|x, y, cover| stain(self.page.get_pixel_mut(left + x, top + y), self.ink, cover));
    }
}

/// Covers a share of a pixel with ink.
pub fn stain(pixel: &mut Rgb<u8>, ink: Rgb<u8>, cover: f32) {
    let cover = cover.clamp(0.0, 1.0);
    *pixel = imageproc::pixelops::interpolate(ink, *pixel, cover);
}
