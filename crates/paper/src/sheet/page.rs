//! Draws the head and the foot of a page.

use super::canvas::Canvas;
use super::fonts::Font;
use super::layout::{Area, Length};
use super::{NameLine, text};

const TITLE_SIZE: Length = 180;
const ANSWERS_SIZE: Length = 140;
const LABEL_SIZE: Length = 95;
const FOOTER_SIZE: Length = 80;
const NAME_WIDTH: Length = 1600;
const DATE_WIDTH: Length = 950;
const HAIRLINE: Length = 5;
/// Between the title or the footer, and what stands to its right.
const GAP: Length = 150;

pub fn draw_title(canvas: &mut Canvas, area: Area, title: &str, name_line: Option<&NameLine>) {
    let mut right = area.right();
    if let Some(NameLine { name, date }) = name_line {
        let name_left = right - DATE_WIDTH - NAME_WIDTH;
        draw_blank(canvas, Area { left: name_left, width: NAME_WIDTH - GAP, ..area }, name);
        draw_blank(canvas, Area { left: right - DATE_WIDTH, width: DATE_WIDTH, ..area }, date);
        right = name_left - GAP;
    }
    draw_paragraph(canvas, area.ending_at(right), title, TITLE_SIZE);
}

pub fn draw_title_of_answers(canvas: &mut Canvas, area: Area, title: &str, answers: &str) {
    let left = canvas.text_before(answers, ANSWERS_SIZE, [area.right(), baseline(area)]);
    draw_paragraph(canvas, area.ending_at(left - GAP), title, TITLE_SIZE);
}

/// The line that ends the head.
pub fn draw_divider(canvas: &mut Canvas, above: Area) {
    canvas.line([above.left, above.bottom()], [above.right(), above.bottom()], HAIRLINE);
}

pub fn draw_footer(canvas: &mut Canvas, area: Area, footer: &str, page: usize, pages: usize) {
    let number = format!("{page} / {pages}");
    let left = canvas.text_before(&number, FOOTER_SIZE, [area.right(), baseline(area)]);
    draw_paragraph(canvas, area.ending_at(left - GAP), footer, FOOTER_SIZE);
}

/// A label, and a line to write on.
fn draw_blank(canvas: &mut Canvas, area: Area, label: &str) {
    let baseline = baseline(area);
    canvas.text(label, Font::Text, LABEL_SIZE, [area.left, baseline]);
    let left = area.left + canvas.fonts.width(label, Font::Text, LABEL_SIZE) + LABEL_SIZE / 2;
    canvas.line([left, baseline], [area.right(), baseline], HAIRLINE);
}

/// Sets text on one line, in smaller type if need be, and then on two.
fn draw_paragraph(canvas: &mut Canvas, area: Area, text: &str, largest: Length) {
    let smallest = area.height * 5 / 12;
    let fits = |&size: &Length| canvas.fonts.width(text, Font::Text, size) <= area.width;
    let size = (smallest..=largest).rev().find(fits).unwrap_or(smallest);
    let lines = text::wrapped(canvas.fonts, text, size, area.width);
    let (first, rest) = (lines[0], lines[1..].join(" "));
    let lift = if rest.is_empty() { 0 } else { size * 11 / 10 };
    canvas.fitted_text(first, size, [area.left, baseline(area) - lift], area.width);
    canvas.fitted_text(&rest, size, [area.left, baseline(area)], area.width);
}

/// It leaves room for descenders.
fn baseline(area: Area) -> Length {
    area.bottom() - area.height / 5
}
