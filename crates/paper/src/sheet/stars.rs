//! Draws a level as stars, which the fonts do not have.

use nuleen_engine::Level;

use super::canvas::Canvas;
use super::layout::{Length, Point};

/// A star's corners, from its left tip and the baseline of the text beside it.
#[rustfmt::skip]
const STAR: [Point; 10] = [
    [38, -74], [48, -48], [76, -46], [54, -29], [62, -2],
    [38, -17], [14, -2], [22, -29], [0, -46], [28, -48],
];
const PITCH: Length = 96;
const STAR_WIDTH: Length = 80;
const OUTLINE: Length = 5;

/// Draws the stars so that they end at `right`, and gives where they begin.
pub fn draw(
    canvas: &mut Canvas,
    level: Level,
    is_estimate: bool,
    [right, baseline]: Point,
) -> Length {
    let has_plus = level > Level::FIVE;
    let stars = level.min(Level::FIVE).number() as Length;
    let left = right - STAR_WIDTH - (stars - 1 + Length::from(has_plus)) * PITCH;
    for star in 0..stars {
        let corners = STAR.map(|[x, y]| [left + star * PITCH + x, baseline + y]);
        canvas.polygon(&corners, OUTLINE, !is_estimate && !has_plus);
    }
    if has_plus {
        let (x, y, arm) = (right - STAR_WIDTH / 2, baseline - 36, 30);
        canvas.line([x - arm, y], [x + arm, y], 2 * OUTLINE);
        canvas.line([x, y - arm], [x, y + arm], 2 * OUTLINE);
    }
    left
}
