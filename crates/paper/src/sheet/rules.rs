//! Draws the rules, as a list in two columns.

use super::canvas::Canvas;
use super::fonts::{Font, Fonts};
use super::layout::{Area, Length};
use super::text;

const SIZE: Length = 95;
const SMALLEST_SIZE: Length = 55;
const BULLET_INDENT: Length = 80;
const COLUMN_GAP: Length = 150;
/// Above the line that ends the head.
const PADDING: Length = 30;

struct Line<'a> {
    text: &'a str,
    has_bullet: bool,
}

/// Sets them in the largest type that fits. What the smallest cannot hold is left out.
pub fn draw(canvas: &mut Canvas, area: Area, rules: &[&str]) {
    let pitch = (area.width + COLUMN_GAP) / 2;
    let room = if rules.len() == 1 { area.width } else { pitch - COLUMN_GAP } - BULLET_INDENT;
    let height = (area.height - PADDING).max(0);
    let most_lines = |size| (height / text::leading(size)) as usize;
    let fonts = canvas.fonts;
    let fits = |&size: &Length| longest(&columns(fonts, rules, size, room)) <= most_lines(size);
    let size = (SMALLEST_SIZE..=SIZE).rev().find(fits).unwrap_or(SMALLEST_SIZE);
    let columns = columns(fonts, rules, size, room);

    let count = longest(&columns).min(most_lines(size)).max(1);
    let leading = (height / count as Length).min(size * 7 / 5);
    let top = area.top + (height - count as Length * leading) / 2;
    for (column, left) in columns.into_iter().zip([area.left, area.left + pitch]) {
        for (Line { text, has_bullet }, row) in column.into_iter().take(count).zip(1..) {
            let baseline = top + row * leading - size / 3;
            if has_bullet {
                canvas.text("•", Font::Text, size, [left, baseline]);
            }
            canvas.fitted_text(text, size, [left + BULLET_INDENT, baseline], room);
        }
    }
}

/// Parts the rules where the longer column is shortest.
fn columns<'a>(fonts: &Fonts, rules: &[&'a str], size: Length, room: Length) -> [Vec<Line<'a>>; 2] {
    let lines = |rules: &[&'a str]| {
        let wrapped =
            |rule: &&'a str| text::wrapped(fonts, rule, size, room).into_iter().enumerate();
        let line = |(index, text)| Line { text, has_bullet: index == 0 };
        Vec::from_iter(rules.iter().flat_map(wrapped).map(line))
    };
    let partings = (0..=rules.len()).rev().map(|at| [lines(&rules[..at]), lines(&rules[at..])]);
    partings.min_by_key(longest).unwrap_or_default()
}

fn longest([left, right]: &[Vec<Line>; 2]) -> usize {
    left.len().max(right.len())
}
