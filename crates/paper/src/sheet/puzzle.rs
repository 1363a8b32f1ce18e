//! Draws a puzzle or its answer, with the words that belong to it.

use nuleen_engine::share_code;

use super::arrangement::Place;
use super::canvas::Canvas;
use super::fonts::Font;
use super::layout::{Area, Length};
use super::{Entry, Marks, grid, stars};

const NUMBER_SIZE: Length = 120;
const ANSWER_NUMBER_SIZE: Length = 100;
const CODE_SIZE: Length = 90;
const NARROWEST_SYMBOL: Length = 36;
const NOTE_SIZE: Length = 80;
/// From one baseline to the next, under the grid.
const LINE: Length = 105;
/// Between the caption's baseline and the grid.
const CAPTION_LIFT: Length = 55;
/// Between the parts of the caption.
const SPACE: Length = 60;

pub fn draw(canvas: &mut Canvas, place: &Place, number: usize, entry: &Entry, marks: Marks) {
    let caption = place.caption;
    let end = [caption.right(), caption.bottom() - CAPTION_LIFT];
    let stars_left = stars::draw(canvas, entry.level, entry.is_estimate, end);
    let beside_stars = caption.ending_at(stars_left - SPACE);
    draw_caption(canvas, beside_stars, number, &entry.name, NUMBER_SIZE);

    grid::draw(canvas, place.grid, &entry.clues, None, marks);
    draw_code_and_note(canvas, place.words, entry);
}

/// A code that would be too narrow to read takes more lines, as far as the note leaves any.
fn draw_code_and_note(canvas: &mut Canvas, area: Area, entry: &Entry) {
    let code = share_code(&entry.clues);
    let wanted = code.len().div_ceil((area.width / NARROWEST_SYMBOL).max(1) as usize);
    let free = (area.height / LINE) as usize - usize::from(!entry.note.is_empty());
    let per_line = code.len().div_ceil(wanted.min(free));
    let mut baseline = area.top + LINE;
    for start in (0..code.len()).step_by(per_line) {
        let line = &code[start..code.len().min(start + per_line)];
        canvas.code(line, CODE_SIZE, [area.left, baseline], area.width);
        baseline += LINE;
    }
    canvas.fitted_text(&entry.note, NOTE_SIZE, [area.left, baseline], area.width);
}

pub fn draw_answer(canvas: &mut Canvas, place: &Place, number: usize, entry: &Entry, marks: Marks) {
    draw_caption(canvas, place.caption, number, &entry.name, ANSWER_NUMBER_SIZE);
    grid::draw(canvas, place.grid, &entry.clues, Some(&entry.solution), marks);
}

fn draw_caption(canvas: &mut Canvas, area: Area, number: usize, name: &str, size: Length) {
    let baseline = area.bottom() - CAPTION_LIFT;
    let number = number.to_string();
    canvas.text(&number, Font::Bold, size, [area.left, baseline]);
    let left = area.left + canvas.fonts.width(&number, Font::Bold, size) + SPACE;
    canvas.fitted_text(name, size * 5 / 6, [left, baseline], area.right() - left);
}
