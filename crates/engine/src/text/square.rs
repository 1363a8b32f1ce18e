//! Makes a square of the rows of a text, or says what is wrong with them.

use super::error::excerpt;
use super::marks::{Look, is_blank, is_clue, is_gap, is_rule, look};
use super::normalize::BOX_RULE;
use super::notation::{Notation, most_common};
use super::split::Split;
use super::{ReadErrorKind, Reading, count, grid_of, leading_number, margins, pieces, side_of};

/// A line of the text, cut into cells.
pub(super) struct Row<'a> {
    pub(super) line: &'a str,
    pub(super) cells: Vec<&'a str>,
    look: Look,
    /// It may be the empty heading that a Markdown table must have.
    pub(super) is_heading: bool,
}

impl Row<'_> {
    /// Whether it is more than a border, an empty line or a row of empty cells.
    pub(super) fn has_content(&self) -> bool {
        let is_mark = |cell: &&str| !is_blank(cell) || cell.eq_ignore_ascii_case("x");
        !self.is_decoration() && self.cells.iter().any(is_mark)
    }

    /// Whether one word, such as `#N/A`, stands among cells. In the first cell it is a caption.
    fn has_one_typo(&self) -> bool {
        let is_foreign = |cell: &&&str| !is_blank(cell) && !is_clue_cell(cell);
        self.cells.len() >= 6
            && self.cells.iter().filter(is_foreign).count() == 1
            && !is_foreign(&&self.cells[0])
            && self.cells.iter().any(is_clue_cell)
    }

    /// Whether it could be a border, an underline or an empty line.
    pub(super) fn is_decoration(&self) -> bool {
        self.line.chars().all(is_rule) || self.line.contains(BOX_RULE)
    }
}

fn is_clue_cell(cell: &&str) -> bool {
    cell.len() == 1 && cell.starts_with(is_clue)
}

pub(super) fn read(lines: &[String], split: Split) -> Reading {
    let mut rows = Vec::new();
    let mut stated_size = None;
    let mut has_started = false;
    for line in lines {
        let mut row = Row { line, cells: split.cells(line), look: look(line), is_heading: false };
        if let Some(size) = size_header(line, split).filter(|_| !has_started) {
            stated_size = Some(size);
            row.look = Look::Prose;
        } else if row.look == Look::Prose && matches!(split, Split::Fields(_)) && row.has_one_typo()
        {
            row.look = Look::Damaged;
        }
        has_started |= row.look == Look::Clean && row.has_content();
        rows.push(row);
    }
    let width = keep_block(&mut rows)?;
    let notation = Notation::of(&rows);
    let mut rows = without_decoration(rows, width, &notation, split)?;
    let side = if let [only] = &mut rows[..] {
        one_line_side(&mut only.cells)?
    } else {
        margins::restore_trimmed_ends(&mut rows, &notation, split);
        check_lengths(&rows, &notation)?;
        margins::crop(&mut rows)?
    };
    let grid = grid_of(&notation.digits(&rows, side)?)?;
    match stated_size {
        Some((width, height)) if (width, height) != (side, side) => {
            Err(ReadErrorKind::StatedSize { width, height, side })
        }
        _ => Ok(grid),
    }
}

/// Reads `10`, `10 10` or `10x10`.
fn size_header(line: &str, split: Split) -> Option<(usize, usize)> {
    let may_be_row = !matches!(split, Split::Marks | Split::Fields(_)) && line.len() >= 6;
    let side = |text: &str| match leading_number(text) {
        Some((side @ 4..=30, "")) if !text.starts_with('0') && !may_be_row => Some(side),
        _ => None,
    };
    let is_between = |c| is_gap(c) || matches!(c, 'x' | 'X');
    match pieces(line, is_between)[..] {
        [only] if count(line, |c| matches!(c, 'x' | 'X')) == 0 => side(only).zip(side(only)),
        [width, height] if count(line, |c| !is_gap(c)) <= 5 => side(width).zip(side(height)),
        _ => None,
    }
}

/// Drops titles and footers, with all that lies beyond them. Gives the usual length of a row.
fn keep_block(rows: &mut Vec<Row>) -> Result<usize, ReadErrorKind> {
    let tests: [fn(&Row) -> bool; 4] = [
        |row| row.look == Look::Clean && row.has_content(),
        |row| row.look == Look::Damaged && row.cells.len() >= 6,
        |row| row.look == Look::Clean && !row.is_decoration() && row.cells.len() >= 4,
        |row| {
            row.look == Look::Clean && row.cells.len() >= 6 && !row.line.contains(['+', BOX_RULE])
        },
    ];
    let tier =
        tests.iter().position(|test| rows.iter().any(test)).ok_or(ReadErrorKind::NoPuzzle)?;
    let is_anchor = tests[tier];
    let lengths: Vec<usize> = rows.iter().filter(|r| is_anchor(r)).map(|r| r.cells.len()).collect();
    let width = most_common(&lengths).unwrap_or_default();
    // Rules alone are a puzzle only if they make a whole empty grid.
    if tier == tests.len() - 1 && lengths.len() < 6 && side_of(width).is_none_or(|side| side < 6) {
        return Err(ReadErrorKind::NoPuzzle);
    }

    let is_text = |row: &Row| {
        row.look == Look::Prose
            || (row.look == Look::Damaged && row.cells.len() + 2 <= width.min(12))
    };
    let first = rows.iter().position(is_anchor).unwrap_or_default();
    let last = rows.iter().rposition(is_anchor).unwrap_or_default();
    if let Some(footer) = rows[last + 1..].iter().position(is_text) {
        rows.truncate(last + 1 + footer);
    }
    if let Some(title) = rows[..first].iter().rposition(is_text) {
        rows.drain(..=title);
    }
    Ok(width)
}

fn without_decoration<'a>(
    rows: Vec<Row<'a>>,
    width: usize,
    notation: &Notation,
    split: Split,
) -> Result<Vec<Row<'a>>, ReadErrorKind> {
    let is_trimmed = margins::has_trimmed_ends(&rows, notation, split);
    let last = rows.iter().rposition(Row::has_content).unwrap_or_default();
    let mut kept: Vec<Row> = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let may_be_row = (row.cells.len() == width && row.cells.iter().any(is_clue_cell))
            || row.line.chars().all(is_clue);
        if row.look == Look::Prose && !may_be_row {
            return Err(if kept.len() >= width || width >= 36 {
                ReadErrorKind::SeveralPuzzles
            } else {
                ReadErrorKind::TextAmongRows {
                    text: excerpt(row.line.trim_ascii()),
                    row: kept.len(),
                }
            });
        }
        let is_empty_row =
            row.cells.len() == width && row.cells.iter().all(|cell| notation.is_usual_blank(cell));
        let was_empty_row = is_trimmed && row.line.is_empty() && !kept.is_empty() && index < last;
        if !row.is_decoration() || is_empty_row || was_empty_row {
            kept.push(row);
        } else if is_markdown_heading(&kept, &row, width) {
            kept[0].is_heading = true;
        }
    }
    Ok(kept)
}

/// Whether the only row so far is empty and stands above a `|---|---|`.
fn is_markdown_heading(kept: &[Row], rule: &Row, width: usize) -> bool {
    count(rule.line, |c| c == '|') + 1 >= width && matches!(kept, [only] if !only.has_content())
}

fn one_line_side(cells: &mut Vec<&str>) -> Result<usize, ReadErrorKind> {
    if cells.last() == Some(&"") && side_of(cells.len() - 1).is_some() {
        cells.pop();
    }
    side_of(cells.len()).ok_or(ReadErrorKind::CellCount { cells: cells.len() })
}

fn check_lengths(rows: &[Row], notation: &Notation) -> Result<(), ReadErrorKind> {
    let lengths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let usual = most_common(&lengths).unwrap_or_default();
    let Some(odd) = lengths.iter().position(|&length| length != usual) else {
        return Ok(());
    };
    // A foreign character is the likelier cause, and the more exact place.
    notation.check_strays(&rows[odd], odd)?;
    Err(ReadErrorKind::RowLength { row: odd + 1, cells: lengths[odd], usual })
}
