//! Tells the empty cells at a grid's edges from the empty space around it.

use std::ops::Range;

use super::block::Row;
use super::layout::SMALLEST_SIDE;
use crate::Axis;
use crate::text::ReadErrorKind;
use crate::text::reading::side_of;

/// Whether an editor may have removed spaces or tabs from the ends of the rows.
pub(super) fn has_trimmed_ends(rows: &[Row]) -> bool {
    !rows.iter().any(|row| row.text.ends_with([' ', '\t', '|', '"', '\'', ',']))
}

/// Gives trimmed rows their empty cells back, if the longest row shows that they make a square.
pub(super) fn restore_trimmed_ends(rows: &mut [Row]) {
    let side = rows.len();
    let longest = rows.iter().map(|row| row.cells.len()).max();
    if side <= 30 && longest == Some(side) && has_trimmed_ends(rows) {
        for row in rows {
            row.cells.resize(side, "");
        }
    }
}

/// Cuts rows of equal length down to a square, where only one is possible.
pub(super) fn crop(rows: &mut Vec<Row>) -> Result<(), ReadErrorKind> {
    let width = rows.first().ok_or(ReadErrorKind::NoPuzzle)?.cells.len();
    if rows.len() > width && rows[0].is_heading {
        rows.remove(0);
    }
    let height = rows.len();
    let side = width.min(height);
    if width == height {
        return if side >= 4 { Ok(()) } else { Err(ReadErrorKind::NoPuzzle) };
    }
    let failure = why_not_square(rows, width);
    if side < SMALLEST_SIDE || side % 2 == 1 {
        return Err(failure);
    }

    if width > height {
        let is_used = |column: usize| rows.iter().any(|row| !row.cells[column].is_empty());
        let kept = window(width, side, &is_used, Axis::Column)?.ok_or(failure)?;
        for row in rows {
            row.cells = row.cells[kept.clone()].to_vec();
        }
    } else if let Some(kept) = window(height, side, &|row| !may_be_spare(&rows[row]), Axis::Row)? {
        rows.truncate(kept.end);
        rows.drain(..kept.start);
    } else {
        rows.retain(|row| !may_be_spare(row));
        if rows.len() != side {
            return Err(failure);
        }
    }
    Ok(())
}

fn why_not_square(rows: &[Row], width: usize) -> ReadErrorKind {
    let height = rows.len();
    let is_stack = height > width
        && height.is_multiple_of(width)
        && width >= SMALLEST_SIDE
        && rows[width].index - rows[width - 1].index > rows[2].index - rows[1].index;
    let could_be_played = |side: usize| side >= SMALLEST_SIDE && side.is_multiple_of(2);
    if is_stack || side_of(width).is_ok_and(|side| side >= SMALLEST_SIDE) {
        ReadErrorKind::SeveralPuzzles
    } else if could_be_played(width) && could_be_played(height) {
        ReadErrorKind::Size { width, height }
    } else {
        ReadErrorKind::NotSquare { rows: height, cells: width }
    }
}

/// Whether an empty row may be a spreadsheet's margin or an underline. One that someone has drawn,
/// with bars or with spaced marks, is meant as a row.
fn may_be_spare(row: &Row) -> bool {
    let line = row.text.trim_ascii();
    let is_unmarked = row.cells.iter().all(|cell| cell.is_empty());
    row.is_border && !(if is_unmarked { line.starts_with('|') } else { line.contains(' ') })
}

/// The one run of `side` lines, out of `lines`, that holds every line in use.
fn window(
    lines: usize,
    side: usize,
    is_used: &dyn Fn(usize) -> bool,
    axis: Axis,
) -> Result<Option<Range<usize>>, ReadErrorKind> {
    let (Some(first), Some(last)) = ((0..lines).position(is_used), (0..lines).rposition(is_used))
    else {
        return Ok(Some(0..side));
    };
    let (earliest, latest) = ((last + 1).saturating_sub(side), first.min(lines - side));
    if earliest < latest {
        return Err(ReadErrorKind::Margins { axis });
    }
    Ok((earliest == latest).then_some(earliest..earliest + side))
}
