//! Draws a puzzle or its answer, with the words that belong to it.

use nuleen_engine::share_code;

use super::canvas::Canvas;
use super::font::Font;
use super::layout::{Area, Length, Place};
use super::{Entry, Marks, grid, stars, text};

const NUMBER_SIZE: Length = 120;
const ANSWER_NUMBER_SIZE: Length = 100;
const CODE_SIZE: Length = 90;
const NARROWEST_SYMBOL: Length = 36;
const NOTE_SIZE: Length = 85;
/// Between the caption's baseline and the grid.
const CAPTION_LIFT: Length = 55;
/// Between the parts of the caption.
const SPACE: Length = 60;

pub fn draw(canvas: &mut Canvas, place: &Place, number: usize, entry: &Entry, marks: Marks) {
    let Place { caption, code, note, .. } = *place;
    let end = [caption.right(), caption.bottom() - CAPTION_LIFT];
    let stars_left = stars::draw(canvas, entry.level, entry.is_estimate, end);
    let beside_stars = Area { width: stars_left - SPACE - caption.left, ..caption };
    draw_caption(canvas, beside_stars, number, &entry.name, NUMBER_SIZE);

    grid::draw(canvas, place.grid, &entry.clues, None, marks);
    let whole = share_code(&entry.clues);
    // A code that would be too narrow to read takes the note's line too, if that is free.
    let is_long = whole.len() as Length * NARROWEST_SYMBOL > code.width && entry.note.is_empty();
    let (first, second) =
        whole.split_at(if is_long { whole.len().div_ceil(2) } else { whole.len() });
    canvas.code(first, CODE_SIZE, code, code.bottom() - CODE_SIZE / 4);
    let start = [note.left, note.bottom() - NOTE_SIZE / 4];
    if is_long {
        canvas.code(second, CODE_SIZE, note, start[1]);
    }
    canvas.fitted_text(&entry.note, NOTE_SIZE, start, note.width);
}

pub fn draw_answer(canvas: &mut Canvas, place: &Place, number: usize, entry: &Entry, marks: Marks) {
    draw_caption(canvas, place.caption, number, &entry.name, ANSWER_NUMBER_SIZE);
    grid::draw(canvas, place.grid, &entry.clues, Some(&entry.solution), marks);
}

fn draw_caption(canvas: &mut Canvas, area: Area, number: usize, name: &str, size: Length) {
    let baseline = area.bottom() - CAPTION_LIFT;
    let number = number.to_string();
    canvas.text(&number, Font::Bold, size, [area.left, baseline]);
    let left = area.left + text::width(&number, size) + SPACE;
    canvas.fitted_text(name, size * 5 / 6, [left, baseline], area.right() - left);
}
