//! Draws the head and the foot of a page.

use super::canvas::Canvas;
use super::font::Font;
use super::layout::{Area, Length};
use super::text;

const TITLE_SIZE: Length = 190;
const TITLE_BASELINE: Length = TITLE_SIZE * 9 / 10;
const FOOTER_SIZE: Length = 80;
const RULE_SIZE: Length = 100;
const SMALLEST_RULE_SIZE: Length = 65;
const BULLET_INDENT: Length = 90;
const HAIRLINE: Length = 5;
/// Between the title and the rules, and between the footer and the page's number.
const GAP: Length = 200;

/// The title, the rules beside it, and a line under both.
pub fn draw_header(canvas: &mut Canvas, area: Area, title: &str, rules: &[String]) {
    let room = if rules.is_empty() { area.width } else { area.width / 3 - GAP };
    canvas.fitted_text(title, TITLE_SIZE, [area.left, area.top + TITLE_BASELINE], room);
    let left = area.left + area.width / 3;
    let height = area.height - RULE_SIZE / 2;
    draw_rules(canvas, Area { left, width: area.right() - left, height, ..area }, rules);
    canvas.line([area.left, area.bottom()], [area.right(), area.bottom()], HAIRLINE);
}

pub fn draw_footer(canvas: &mut Canvas, area: Area, footer: &str, page: usize, pages: usize) {
    let baseline = area.bottom() - FOOTER_SIZE / 4;
    let number = format!("{page} / {pages}");
    let left = area.right() - text::width(&number, FOOTER_SIZE);
    canvas.fitted_text(footer, FOOTER_SIZE, [area.left, baseline], left - GAP - area.left);
    canvas.text(&number, Font::Text, FOOTER_SIZE, [left, baseline]);
}

struct RuleLine<'a> {
    text: &'a str,
    indent: Length,
    has_bullet: bool,
}

/// Sets the rules in the largest type that fits. What the smallest cannot hold is left out.
fn draw_rules(canvas: &mut Canvas, area: Area, rules: &[String]) {
    let most_lines = |size: Length| (area.height / (size * 6 / 5)) as usize;
    let mut size = RULE_SIZE;
    let mut lines = rule_lines(rules, size, area.width);
    while lines.len() > most_lines(size) && size > SMALLEST_RULE_SIZE {
        size -= 5;
        lines = rule_lines(rules, size, area.width);
    }
    lines.truncate(most_lines(size));

    let leading = (area.height / lines.len().max(1) as Length).min(size * 7 / 5);
    let mut baseline = area.top + if lines.len() == 1 { TITLE_BASELINE } else { size };
    for RuleLine { text, indent, has_bullet } in lines {
        if has_bullet {
            canvas.text("•", Font::Text, size, [area.left, baseline]);
        }
        canvas.fitted_text(text, size, [area.left + indent, baseline], area.width - indent);
        baseline += leading;
    }
}

/// The goal as a paragraph, and the rules as a list.
fn rule_lines(rules: &[String], size: Length, width: Length) -> Vec<RuleLine<'_>> {
    let mut lines = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        let is_goal = index == 0;
        let indent = if is_goal { 0 } else { BULLET_INDENT };
        for (line, text) in text::wrapped(rule, size, width - indent).into_iter().enumerate() {
            lines.push(RuleLine { text, indent, has_bullet: !is_goal && line == 0 });
        }
    }
    lines
}
