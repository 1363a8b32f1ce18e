//! Draws a grid.

use nuleen_engine::{Digit, Edge, Grid, Sign};

use super::Marks;
use super::canvas::Canvas;
use super::fonts::Font;
use super::layout::{Area, Length, Point};

/// Draws the signs, the clues in bold and, given a solution, its other digits in light type.
pub fn draw(canvas: &mut Canvas, area: Area, clues: &Grid, solution: Option<&Grid>, marks: Marks) {
    let pitch = area.width / clues.size().columns() as Length;
    draw_lines(canvas, area, pitch);
    for (edge, sign) in clues.signs() {
        draw_sign(canvas, sign, middle(edge, area, pitch), pitch);
    }

    // Nobody writes in an answer, and its cells are small, so its digits fill more of them.
    // Signs need some of that room.
    let percent = if solution.is_some() && !clues.has_signs() { 72 } else { 62 };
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
        let left =
            cell.column() as Length * pitch + (pitch - canvas.fonts.width(mark, font, size)) / 2;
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

fn middle(edge: Edge, area: Area, pitch: Length) -> Point {
    let [one, other] = edge.cells();
    let between = |one: usize, other: usize| (one + other + 1) as Length * pitch / 2;
    [area.left + between(one.column(), other.column()), area.top + between(one.row(), other.row())]
}

/// It stands on a white patch, so that the grid's line does not strike it through.
fn draw_sign(canvas: &mut Canvas, sign: Sign, [x, y]: Point, pitch: Length) {
    // In small cells it takes a larger share, to stay legible.
    let reach = (pitch + 100) / 11;
    let (patch, thickness, gap) = (reach * 8 / 5, reach / 3, reach * 9 / 20);
    canvas.erase(Area { left: x - patch, top: y - patch, width: 2 * patch, height: 2 * patch });
    let arm = reach * 5 / 6;
    let strokes = match sign {
        Sign::Equal => [-gap, gap].map(|down| [[x - reach, y + down], [x + reach, y + down]]),
        Sign::Cross => [-arm, arm].map(|down| [[x - arm, y + down], [x + arm, y - down]]),
    };
    strokes.into_iter().for_each(|[from, to]| canvas.line(from, to, thickness));
}

fn mark(digit: Digit, marks: Marks) -> &'static str {
    match (marks, digit) {
        (Marks::Digits, Digit::Zero) => "0",
        (Marks::Digits, Digit::One) => "1",
        (Marks::Letters, Digit::Zero) => "O",
        (Marks::Letters, Digit::One) => "X",
    }
}
