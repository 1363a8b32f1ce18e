//! Tells the empty cells at a grid's edges from the empty space around it.

use std::ops::Range;

use super::ReadErrorKind;
use super::notation::Notation;
use super::split::Split;
use super::square::Row;
use crate::Axis;

/// Whether an editor has removed the spaces or tabs at the ends of the rows.
pub(super) fn has_trimmed_ends(rows: &[Row], notation: &Notation, split: Split) -> bool {
    let ends_in_clue = |row: &Row| !row.line.ends_with([' ', '\t', '|', '"', '\'', ',']);
    split.is_invisible() && notation.has_unmarked_blanks() && rows.iter().all(ends_in_clue)
}

/// Gives trimmed rows their empty cells back, if the longest row shows that they make a square.
pub(super) fn restore_trimmed_ends(rows: &mut [Row], notation: &Notation, split: Split) {
    let side = rows.len();
    let longest = rows.iter().map(|row| row.cells.len()).max();
    if side <= 30 && longest == Some(side) && has_trimmed_ends(rows, notation, split) {
        rows.iter_mut().for_each(|row| row.cells.resize(side, ""));
    }
}

/// Cuts rows of equal length down to a square, where only one is possible, and gives its side.
pub(super) fn crop(rows: &mut Vec<Row>) -> Result<usize, ReadErrorKind> {
    let width = rows.first().ok_or(ReadErrorKind::NoPuzzle)?.cells.len();
    if rows.len() > width && rows[0].is_heading {
        rows.remove(0);
    }
    let height = rows.len();
    let side = width.min(height);
    let failure = match height {
        _ if width >= 36 && super::side_of(width).is_some() => ReadErrorKind::SeveralPuzzles,
        _ if width >= 6 && height > width && height.is_multiple_of(width) => {
            ReadErrorKind::SeveralPuzzles
        }
        _ => ReadErrorKind::NotSquare { rows: height, cells: width },
    };
    if width == height {
        return if side >= 4 { Ok(side) } else { Err(ReadErrorKind::NoPuzzle) };
    }
    if side < 6 || side % 2 == 1 {
        return Err(failure);
    }

    if width > height {
        let is_used = |column: usize| rows.iter().any(|row| !row.cells[column].is_empty());
        let kept = window(width, side, &is_used, Axis::Column)?.ok_or(failure)?;
        rows.iter_mut().for_each(|row| row.cells = row.cells[kept.clone()].to_vec());
    } else if let Some(kept) = window(height, side, &|row| !may_be_spare(&rows[row]), Axis::Row)? {
        rows.truncate(kept.end);
        rows.drain(..kept.start);
    } else {
        rows.retain(|row| !may_be_spare(row));
        if rows.len() != side {
            return Err(failure);
        }
    }
    Ok(side)
}

/// Whether an empty row may be a spreadsheet's margin or an underline. One that someone has drawn,
/// with bars or with spaced marks, is meant as a row.
fn may_be_spare(row: &Row) -> bool {
    let line = row.line.trim_ascii();
    let is_unmarked = row.cells.iter().all(|cell| cell.is_empty());
    row.is_decoration() && !(if is_unmarked { line.starts_with('|') } else { line.contains(' ') })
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
