//! Makes a square of the block of rows between a title and a footer, or says what is wrong.

use super::layout::SMALLEST_SIDE;
use super::line::{Line, Look, SIGNS, is_border};
use super::margins;
use super::split::Split;
use crate::text::ReadErrorKind;
use crate::text::error::excerpt;
use crate::text::normalize::BOX_RULE;
use crate::text::notation::{Alphabet, Notation, is_gap, only_character};
use crate::text::reading::{Reading, side_of};
use crate::text::scan::{count, most_common, pieces};

/// A line of the text, cut into cells.
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
    /// Its place among the lines.
    pub(super) index: usize,
    /// It could be a border, an underline or an empty line.
    pub(super) is_border: bool,
    /// It may be the empty heading that a Markdown table must have.
    pub(super) is_heading: bool,
    /// It is more than a border or a row of empty cells.
    has_content: bool,
    has_clue: bool,
    look: Look,
}

impl<'a> Row<'a> {
    fn new(line: &'a Line, index: usize, split: Split) -> Self {
        let Line { text, alphabet, look } = line;
        let (cells, is_border) = (split.cells(text), is_border(text));
        let is_clue = |cell: &&str| only_character(cell).is_some_and(|c| alphabet.is_clue(c));
        let is_foreign = |cell: &&str| !alphabet.is_blank(cell) && !is_clue(cell);
        let has_clue = cells.iter().any(is_clue);
        let has_content = !is_border && (has_clue || cells.iter().any(is_foreign));
        // One word among fields is a slip, but in the first field it is a caption.
        let has_slip = matches!(split, Split::Fields(_))
            && has_clue
            && cells.len() >= SMALLEST_SIDE
            && cells.iter().copied().filter(is_foreign).count() == 1
            && !is_foreign(&cells[0]);
        let look = if has_slip && line.is_prose() { Look::Damaged } else { *look };
        Self { text, cells, index, is_border, is_heading: false, has_content, has_clue, look }
    }
}

pub(super) fn read(lines: &[Line], split: Split) -> Reading {
    let alphabet = lines.first().map_or(Alphabet::USUAL, |line| line.alphabet);
    let mut rows = Vec::new();
    let (mut size, mut has_started) = (None, false);
    for (index, line) in lines.iter().enumerate() {
        let mut row = Row::new(line, index, split);
        let may_be_row =
            has_started || (split.has_space_cells() && line.text.len() >= SMALLEST_SIDE);
        if !may_be_row && let Some(stated) = stated_size(line) {
            (size, row.look) = (Some(stated), Look::Prose);
        }
        has_started |= row.look == Look::Clean && row.has_content;
        rows.push(row);
    }
    let width = keep_block(&mut rows)?;
    let has_cells = rows.iter().any(|row| !row.is_border);
    let marked: Vec<&str> = cells_of(rows.iter().filter(|row| !row.is_border || !has_cells));
    let notation = Notation::of(&marked, alphabet);
    let may_be_trimmed = notation.blank == Some("") && split.is_invisible();
    let mut rows = without_borders(rows, width, &notation, may_be_trimmed)?;
    if let [Row { cells, .. }] = &mut rows[..] {
        // All cells are on one line, which may end in a separator.
        if side_of(cells.len().saturating_sub(1)).is_ok() {
            cells.pop_if(|cell| cell.is_empty());
        }
    } else {
        if may_be_trimmed {
            margins::restore_trimmed_ends(&mut rows);
        }
        check_lengths(&rows, &notation)?;
        margins::crop(&mut rows)?;
    }
    let grid = notation.grid(&cells_of(&rows))?;
    let side = grid.size().side();
    match size {
        Some((width, height)) if (width, height) != (side, side) => {
            Err(ReadErrorKind::StatedSize { width, height, side })
        }
        _ => Ok(grid),
    }
}

fn cells_of<'a: 'b, 'b>(rows: impl IntoIterator<Item = &'b Row<'a>>) -> Vec<&'a str> {
    rows.into_iter().flat_map(|row| &row.cells).copied().collect()
}

/// Reads `10`, `10 10` or `10x10`.
pub(super) fn stated_size(line: &Line) -> Option<(usize, usize)> {
    let is_list_number = line.text.contains(')') && !line.text.contains('(');
    let marks = count(&line.text, |c| !is_gap(c));
    match pieces(&line.text, |c| is_gap(c) || matches!(c, 'x' | 'X'))[..] {
        [only] if marks == only.len() && !is_list_number => {
            stated_side(only).zip(stated_side(only))
        }
        [width, height] if marks <= 5 => stated_side(width).zip(stated_side(height)),
        _ => None,
    }
}

pub(super) fn stated_side(text: &str) -> Option<usize> {
    text.parse().ok().filter(|side| (4..=30).contains(side) && !text.starts_with(['0', '+']))
}

/// Drops titles and footers, with all that lies beyond them. Gives the usual length of a row.
fn keep_block(rows: &mut Vec<Row>) -> Result<usize, ReadErrorKind> {
    // The block runs from the first to the last of the rows that are most surely rows.
    const RULES_ALONE: u8 = 1;
    let sureness = |row: &Row| match (row.look, row.cells.len()) {
        (Look::Clean, _) if row.has_content => Some(4),
        (Look::Damaged, SMALLEST_SIDE..) => Some(3),
        (Look::Clean, 4..) if !row.is_border => Some(2),
        (Look::Clean, SMALLEST_SIDE..) if !row.text.contains(['+', BOX_RULE]) => Some(RULES_ALONE),
        _ => None,
    };
    let best = rows.iter().filter_map(sureness).max().ok_or(ReadErrorKind::NoPuzzle)?;
    let sure: Vec<&Row> = rows.iter().filter(|row| sureness(row) == Some(best)).collect();
    let width = most_common(sure.iter().map(|row| row.cells.len())).unwrap_or_default();
    let is_whole_grid = sure.len() >= SMALLEST_SIDE || side_of(width).unwrap_or(0) >= SMALLEST_SIDE;
    if best == RULES_ALONE && !is_whole_grid {
        return Err(ReadErrorKind::NoPuzzle);
    }

    let is_text = |row: &Row| {
        row.look == Look::Prose
            || (row.look == Look::Damaged && row.cells.len() + 2 <= width.min(12))
    };
    let (first, last) = (sure[0].index, sure[sure.len() - 1].index);
    if let Some(footer) = rows[last + 1..].iter().position(is_text) {
        rows.truncate(last + 1 + footer);
    }
    if let Some(title) = rows[..first].iter().rposition(is_text) {
        rows.drain(..=title);
    }
    Ok(width)
}

/// Keeps the rows of a block, among them those that are empty but look like borders.
fn without_borders<'a>(
    rows: Vec<Row<'a>>,
    width: usize,
    notation: &Notation,
    may_be_trimmed: bool,
) -> Result<Vec<Row<'a>>, ReadErrorKind> {
    let is_trimmed = may_be_trimmed && margins::has_trimmed_ends(&rows);
    let last = rows.iter().rfind(|row| row.has_content).map_or(0, |row| row.index);
    // Signs need borders between the rows, and a Markdown table has just one.
    let is_drawn = |row: &&Row| row.is_border && row.text.contains(['-', BOX_RULE]);
    let is_ruled = rows.iter().filter(is_drawn).count() > 1;
    let mut kept: Vec<Row> = Vec::new();
    for row in rows {
        let is_inside = !kept.is_empty() && row.index < last;
        let may_be_row = (row.cells.len() == width && row.has_clue)
            || row.text.chars().all(|c| Alphabet::USUAL.is_clue(c));
        if row.look == Look::Prose && !may_be_row {
            let text = excerpt(row.text.trim_ascii());
            let is_grid_done = kept.len() >= width || width >= SMALLEST_SIDE * SMALLEST_SIDE;
            let among_rows = ReadErrorKind::TextAmongRows { text, row: kept.len() };
            return Err(if is_grid_done { ReadErrorKind::SeveralPuzzles } else { among_rows });
        }
        let is_empty_row =
            row.cells.len() == width && row.cells.iter().all(|cell| notation.is_usual_blank(cell));
        if !row.is_border || is_empty_row || (is_trimmed && is_inside && row.text.is_empty()) {
            kept.push(row);
        } else if is_inside && is_ruled && has_sign(row.text) {
            return Err(ReadErrorKind::Signs);
        } else if let [only] = &mut kept[..] {
            only.is_heading |= !only.has_content && count(row.text, |c| c == '|') + 1 >= width;
        }
    }
    Ok(kept)
}

/// Whether a drawn border has a sign here and there, and is not itself drawn with them.
fn has_sign(border: &str) -> bool {
    let signs = count(border, |c| SIGNS.contains(&c));
    let has_caption = border.contains(|c: char| c.is_alphanumeric() && !SIGNS.contains(&c));
    signs > 0 && !has_caption && signs * 2 < count(border, |c| matches!(c, '-' | BOX_RULE))
}

fn check_lengths(rows: &[Row], notation: &Notation) -> Result<(), ReadErrorKind> {
    let usual = most_common(rows.iter().map(|row| row.cells.len())).unwrap_or_default();
    let Some((row, odd)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != usual) else {
        return Ok(());
    };
    // A foreign character is the likelier cause, and the more exact place.
    for (column, cell) in (1..).zip(&odd.cells) {
        notation.digit(cell, row, column)?;
    }
    Err(ReadErrorKind::RowLength { row, cells: odd.cells.len(), usual })
}
