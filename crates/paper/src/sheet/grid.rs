//! Draws a grid.

use nuleen_engine::{Digit, Grid};

use super::canvas::Canvas;
use super::font::Font;
use super::layout::{Area, Length};
use super::{Marks, text};

/// Draws the clues in bold and, given a solution, its other digits in light type.
pub fn draw(canvas: &mut Canvas, area: Area, clues: &Grid, solution: Option<&Grid>, marks: Marks) {
    let pitch = area.width / clues.size().columns() as Length;
    draw_lines(canvas, area, pitch);

    // Nobody writes in an answer, and its cells are small, so its digits fill more of them.
    let percent = if solution.is_some() { 72 } else { 62 };
    let size = pitch * percent / 100;
    // Digits and capitals are 0.7 of the type size high.
    let baseline = (pitch + size * 7 / 10) / 2;
    for cell in clues.size().cells() {
        let (digit, font) = match clues.get(cell) {
            Some(clue) => (Some(clue), Font::Bold),
            None => (solution.and_then(|solution| solution.get(cell)), Font::Text),
        };
        let Some(digit) = digit else { continue };
        let mark = mark(digit, marks);
        let left = cell.column() as Length * pitch + (pitch - text::width(mark, size)) / 2;
        let down = cell.row() as Length * pitch + baseline;
        canvas.text(mark, font, size, [area.left + left, area.top + down]);
    }
}

fn draw_lines(canvas: &mut Canvas, area: Area, pitch: Length) {
    let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
    let thickness = (pitch / 40).clamp(3, 7);
    for offset in (1..area.width / pitch).map(|line| line * pitch) {
        canvas.line([left + offset, top], [left + offset, bottom], thickness);
    }
    for offset in (1..area.height / pitch).map(|line| line * pitch) {
        canvas.line([left, top + offset], [right, top + offset], thickness);
    }
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
    canvas.polygon(&corners, 3 * thickness, false);
}

fn mark(digit: Digit, marks: Marks) -> &'static str {
    match (marks, digit) {
        (Marks::Digits, Digit::Zero) => "0",
        (Marks::Digits, Digit::One) => "1",
        (Marks::Letters, Digit::Zero) => "O",
        (Marks::Letters, Digit::One) => "X",
    }
}
