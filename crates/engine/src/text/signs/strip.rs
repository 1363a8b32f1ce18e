//! One line of a drawn grid: its cells and its signs, with the columns that they stand in.

use std::ops::Range;

use super::{GROUPS, sign_of};
use crate::Sign;
use crate::text::marks;
use crate::text::normalize::BOX_RULE;
use crate::text::scan::{is_gap, size_line};

const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
const TAB_WIDTH: usize = 8;
/// Editors show no symbol twice as wide as a letter, or all from ☀ on, or only the emoji.
const FIRST_WIDE: [char; 3] = [char::MAX, '\u{2600}', '\u{2b00}'];

/// One guess at how a text is drawn.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How many of the [`GROUPS`] are signs.
    groups: usize,
    /// Whether a separator moves on to the next tab stop, so that fields line up.
    has_fields: bool,
    first_wide: char,
    /// Whether an empty cell is nothing but the room between two walls.
    has_bare_cells: bool,
}

impl Style {
    /// The guesses that make a difference to this text, the one without signs first.
    pub(super) fn all_for(text: &str) -> Vec<Self> {
        let mut walled = text.lines().filter(|line| is_walled(line) && !is_border(line));
        let has_bare_cells = !walled.any(|line| line.contains(['.', '_', '-', '?', '·']));
        let is_used =
            |groups: &usize| *groups == 0 || text.contains(|c| GROUPS[groups - 1].contains(c));
        let fields: &[bool] = if text.contains(SEPARATORS) { &[false, true] } else { &[false] };
        let widths =
            if text.contains(|c| c >= FIRST_WIDE[1]) { &FIRST_WIDE[..] } else { &[char::MAX] };
        let mut styles = Vec::new();
        for groups in (0..=GROUPS.len()).filter(is_used) {
            for &has_fields in fields {
                let style = |&first_wide| Self { groups, has_fields, first_wide, has_bare_cells };
                styles.extend(widths.iter().map(style));
            }
        }
        styles
    }

    pub(super) fn has_signs(self) -> bool {
        self.groups > 0
    }

    fn sign(self, mark: char) -> Option<Sign> {
        sign_of(mark).filter(|_| GROUPS[..self.groups].iter().any(|group| group.contains(mark)))
    }

    fn width(self, mark: char, column: usize) -> usize {
        match self.has_fields && SEPARATORS.contains(&mark) {
            true => TAB_WIDTH - column % TAB_WIDTH,
            false => 1 + usize::from(mark >= self.first_wide),
        }
    }
}

#[derive(Default)]
pub(super) struct Strip<'a> {
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// The columns that each cell takes up.
    pub(super) spans: Vec<Range<usize>>,
    pub(super) signs: Vec<(usize, Sign)>,
}

impl<'a> Strip<'a> {
    pub(super) fn of(text: &'a str, style: Style) -> Self {
        let mut strip = Self { text, ..Self::default() };
        if is_underline(text) {
            return strip;
        }
        let is_border = is_border(text)
            && text.chars().all(|c| sign_of(c).is_none() || style.sign(c).is_some());
        let has_walls = is_walled(text) && !is_border;
        // Where the last wall ended, and how many cells stood before it.
        let (mut column, mut wall) = (0, None);
        for (index, mark) in text.char_indices() {
            let (sign, end) = (style.sign(mark), column + style.width(mark, column));
            strip.signs.extend(sign.map(|sign| (column, sign)));
            if has_walls && (sign.is_some() || mark == '|') {
                if let Some((start, before)) = wall {
                    strip.close_room(start..column, before, style);
                }
                wall = Some((end, strip.cells.len()));
            } else if sign.is_none() && !is_gap(mark) && !is_border {
                strip.cells.push(&text[index..index + mark.len_utf8()]);
                strip.spans.push(column..end);
            }
            column = end;
        }
        strip
    }

    /// A cell that is alone between two walls takes up all the room.
    fn close_room(&mut self, room: Range<usize>, cells_before: usize, style: Style) {
        if self.cells.len() == cells_before && style.has_bare_cells {
            self.cells.push("");
            self.spans.push(room);
        } else if let [alone] = &mut self.spans[cells_before..] {
            *alone = room;
        }
    }

    pub(super) fn is_row(&self) -> bool {
        // `10x10` and `(0,1)x(0,2)` are none.
        marks::is_row_like(&self.cells)
            && size_line(self.text).is_none()
            && !self.text.contains('(')
    }

    /// Which cell takes up this column.
    pub(super) fn cell_at(&self, column: usize) -> Option<usize> {
        self.spans.iter().position(|span| span.contains(&column))
    }

    /// Which cell is the last before this column, if another follows it.
    pub(super) fn cell_before(&self, column: usize) -> Option<usize> {
        self.spans.iter().position(|span| span.start > column)?.checked_sub(1)
    }
}

/// Whether a line is the wall between two rows of a box, with any signs in it.
fn is_border(line: &str) -> bool {
    let is_drawn = |c| is_gap(c) || ['-', '+', BOX_RULE].contains(&c) || sign_of(c).is_some();
    line.chars().all(is_drawn) && (line.contains(['+', BOX_RULE]) || line.contains("--"))
}

/// Whether a line has nothing but signs, with or without a wall.
pub(in crate::text) fn is_between_rows(line: &str) -> bool {
    let is_bare = line.chars().all(|c| is_gap(c) || sign_of(c).is_some());
    (is_bare || is_border(line)) && !is_underline(line) && line.contains(|c| sign_of(c).is_some())
}

fn is_walled(line: &str) -> bool {
    line.trim_start().starts_with('|')
}

/// Whether a line is itself drawn with `=` or `*`.
fn is_underline(line: &str) -> bool {
    line.chars().all(|c| is_gap(c) || "=*+-".contains(c))
        && (line.contains("===") || line.contains("***"))
}
