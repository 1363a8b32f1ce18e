//! Draws the boards of puzzle apps.

use image::Rgba;
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_text_mut};
use imageproc::pixelops::interpolate;
use imageproc::rect::Rect;
use nuleen_engine::{Digit, Edge, Grid, Sign};
use nuleen_paper::RgbaImage;

use crate::drawing::Chance;
use crate::drawing::sign::Style;

pub const PITCH: u32 = 44;
pub const MARGIN: u32 = 50;

/// Red, green and blue, as in CSS.
type Colour = u32;

/// Each pair of colours is for 0 and for 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    pub ground: Colour,
    pub lines: Option<Colour>,
    pub empty: Colour,
    /// Takes the place of `empty` on every other cell.
    pub chequer: Option<Colour>,
    /// The pixels between cells.
    pub gap: u32,
    pub tiles: Option<[Colour; 2]>,
    pub clue_tile: Option<Colour>,
    pub discs: Option<[Colour; 2]>,
    /// A sun and a moon.
    pub icons: Option<[Colour; 2]>,
    pub digits: Option<[Colour; 2]>,
    pub own_digits: Option<Colour>,
    pub signs: Style,
    pub sign_ink: Colour,
    /// Takes the place of `ground` under a sign.
    pub plate: Option<Colour>,
}

pub fn light() -> Theme {
    Theme { ground: 0xffffff, empty: 0xffffff, lines: Some(0xb0b0b0), gap: 1, ..Theme::default() }
}

pub fn dark_without_lines() -> Theme {
    Theme { ground: 0x15171c, empty: 0x272a31, gap: 4, ..Theme::default() }
}

impl Theme {
    pub fn empty_board(&self, side: usize) -> RgbaImage {
        self.empty_cells(side, side)
    }

    fn empty_cells(&self, columns: usize, rows: usize) -> RgbaImage {
        let (width, height) = (columns as u32 * PITCH, rows as u32 * PITCH);
        let mut screen =
            RgbaImage::from_pixel(width + 2 * MARGIN, height + 4 * MARGIN, pixel(self.ground));
        if let Some(lines) = self.lines {
            let board = Rect::at(MARGIN as i32, MARGIN as i32);
            let board = board.of_size(width + self.gap, height + self.gap);
            draw_filled_rect_mut(&mut screen, board, pixel(lines));
        }
        for (row, column) in (0..columns * rows).map(|index| (index / columns, index % columns)) {
            let fill = self.chequer.filter(|_| (row + column) % 2 == 1).unwrap_or(self.empty);
            draw_filled_rect_mut(&mut screen, self.tile(row, column), pixel(fill));
        }
        screen
    }

    pub fn board(&self, puzzle: &Grid, position: &Grid) -> RgbaImage {
        let mut screen = self.empty_cells(puzzle.size().columns(), puzzle.size().rows());
        for cell in puzzle.size().cells() {
            let Some(digit) = position.get(cell) else { continue };
            let tile = self.tile(cell.row(), cell.column());
            self.mark(&mut screen, tile, digit, puzzle.get(cell).is_some());
        }
        for (edge, sign) in puzzle.signs() {
            self.sign(&mut screen, edge, sign);
        }
        screen
    }

    pub fn sign(&self, screen: &mut RgbaImage, edge: Edge, sign: Sign) {
        let [first, second] = edge.cells().map(|cell| self.tile(cell.row(), cell.column()));
        let middle = |start: i32, end: i32| (start + end + 1) as f32 / 2.0;
        let centre = (middle(first.left(), second.right()), middle(first.top(), second.bottom()));
        let colours = [self.plate.unwrap_or(self.ground), self.sign_ink].map(pixel);
        for (x, y, covers) in self.signs.pixels((sign, edge.axis()), centre, PITCH as f32) {
            for (colour, cover) in colours.into_iter().zip(covers) {
                screen[(x, y)] = interpolate(colour, screen[(x, y)], cover);
            }
        }
    }

    /// A board of any shape, with marks that keep no rule.
    pub fn scattered(&self, columns: usize, rows: usize, chance: &mut Chance) -> RgbaImage {
        let mut screen = self.empty_cells(columns, rows);
        for index in 0..columns * rows {
            let digit = if chance.happens(0.5) { Digit::Zero } else { Digit::One };
            if chance.happens(0.25) {
                self.mark(&mut screen, self.tile(index / columns, index % columns), digit, true);
            }
        }
        screen
    }

    fn mark(&self, screen: &mut RgbaImage, tile: Rect, digit: Digit, is_clue: bool) {
        let of_digit = |pair: [Colour; 2]| pair[usize::from(digit == Digit::One)];
        let (x, y) = ((tile.left() + tile.right()) / 2, (tile.top() + tile.bottom()) / 2);
        if let Some(fill) = self.tiles.map(of_digit).or(self.clue_tile.filter(|_| is_clue)) {
            draw_filled_rect_mut(screen, tile, pixel(fill));
        }
        if let Some(fill) = self.discs.map(of_digit) {
            draw_filled_circle_mut(screen, (x, y), 17, pixel(0));
            draw_filled_circle_mut(screen, (x, y), 15, pixel(fill));
        }
        if let Some(fill) = self.icons.map(of_digit) {
            let ground = screen[(x as u32, y as u32)];
            draw_filled_circle_mut(screen, (x, y), 10, pixel(fill));
            if digit == Digit::One {
                draw_filled_circle_mut(screen, (x - 5, y - 4), 8, ground);
            }
        }
        if let Some(ink) = self.own_digits.filter(|_| !is_clue).or(self.digits.map(of_digit)) {
            let text = digit.to_string();
            draw_text_mut(screen, pixel(ink), x - 8, y - 15, 32.0, &crate::font(), &text);
        }
    }

    fn tile(&self, row: usize, column: usize) -> Rect {
        let start = |index: usize| (MARGIN + self.gap + index as u32 * PITCH) as i32;
        Rect::at(start(column), start(row)).of_size(PITCH - self.gap, PITCH - self.gap)
    }
}

fn pixel(colour: Colour) -> Rgba<u8> {
    let [_, red, green, blue] = colour.to_be_bytes();
    Rgba([red, green, blue, u8::MAX])
}
