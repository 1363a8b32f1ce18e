//! Makes a grid of one run of rows, or says what is wrong with it.

use std::ops::Range;

use super::ReadErrorKind;
use super::error::excerpt;
use super::marks::{self, Marks, is_blank};
use super::reading::{Reading, Sides, is_full, is_puzzle, size_of, size_of_rows};
use super::rows::{Cut, Kind, Row, is_rule};
use super::scan::most_common;
use super::signs::drawn::is_between_rows;
use crate::{Axis, Grid, Rules, Size};

/// The lines from the first row of a grid to its last.
pub(super) struct Block<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) cut: Cut,
    pub(super) rules: Rules,
    /// A size that the text names.
    pub(super) stated: Option<Sides>,
}

impl Block<'_> {
    /// `None` if it is no grid at all, not even a damaged one.
    pub(super) fn read(mut self) -> Option<Reading> {
        // A short word or a number passes for a row, so a line or two must be plainly cells.
        let is_plain = |row: &Row| {
            let is_usual = |cell: &&str| is_blank(cell) || ["0", "1"].contains(cell);
            row.cells.len() > Size::MAX_SIDE
                || (row.cells.len() > Size::MIN_SIDE && row.cells.iter().all(is_usual))
        };
        let has_clues = self
            .rows
            .iter()
            .any(|row| !is_rule(row.text) && (self.rows.len() > 2 || is_plain(row)));
        let is_underline = matches!(&self.rows[..], [it] if it.cells.len() == it.text.trim().len());
        let reading = self.keep_rows().and_then(|()| self.grid());
        (has_clues || (reading.is_ok() && !is_underline)).then_some(reading)
    }

    /// Drops the borders between the rows, and the padding between the cells.
    fn keep_rows(&mut self) -> Result<(), ReadErrorKind> {
        let width = self.width();
        // Those that could be read have been.
        if self.rows.iter().any(|row| row.kind != Kind::Row && is_between_rows(row.text)) {
            return Err(ReadErrorKind::Signs);
        }
        let has_heading = matches!(&self.rows[..], [head, rule, ..]
            if is_rule(head.text) && rule.kind == Kind::Rule && rule.text.contains('|'));
        self.rows.retain(|row| !matches!(row.kind, Kind::Empty | Kind::Rule));
        // One with a clue and the right length is a row with several slips.
        let is_text =
            |row: &Row| row.kind != Kind::Row && (row.cells.len() != width || is_caption(row));
        if let Some(row) = self.rows.iter().position(is_text) {
            let text = excerpt(self.rows[row].text.trim_ascii());
            return Err(ReadErrorKind::TextAmongRows { text, row });
        }
        if has_heading && Size::of(width, self.rows.len()).is_none() {
            self.rows.remove(0);
        }
        if self.cut == Cut::Spaces {
            self.drop_spacing();
        }
        // Where empty cells have a mark, an empty field is padding.
        let mut marked: Vec<Row> = self.rows.clone();
        marked.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        marked.retain(|row| !row.cells.is_empty());
        let used = marks::commonest(&cells_of(&marked));
        let has_blank = used.len() > 2 || used.iter().any(|(mark, _)| is_blank(mark));
        let is_even = marked.iter().all(|row| row.cells.len() == marked[0].cells.len());
        if has_blank && is_even && cells_of(&marked).len() * 2 >= cells_of(&self.rows).len() {
            self.rows = marked;
        }
        Ok(())
    }

    /// Drops the columns of spaces that only keep the cells apart.
    fn drop_spacing(&mut self) {
        let longest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or_default();
        let filled = |column: usize| {
            self.rows
                .iter()
                .filter(|it| it.cells.get(column).is_some_and(|it| !it.is_empty()))
                .count()
        };
        let filled: Vec<usize> = (0..longest).map(filled).collect();
        let is_full = self.rows.len() > 1 && filled.iter().all(|&it| it % self.rows.len() == 0);
        let first = filled.iter().position(|&it| it > 0).unwrap_or_default();
        let is_pitch =
            |pitch: &usize| (first..longest).all(|it| (it - first) % pitch == 0 || filled[it] == 0);
        let pitch = [3, 2].into_iter().find(is_pitch).unwrap_or(1);
        for row in &mut self.rows {
            let is_cell = |&(column, _): &(usize, &str)| {
                if is_full { filled[column] > 0 } else { column % pitch == first % pitch }
            };
            row.cells =
                row.cells.iter().copied().enumerate().filter(is_cell).map(|it| it.1).collect();
        }
    }

    fn width(&self) -> usize {
        let rows = self.rows.iter().filter(|row| row.kind == Kind::Row);
        most_common(rows.map(|row| row.cells.len())).unwrap_or_default()
    }

    fn grid(&self) -> Reading {
        let (width, height) = (self.width(), self.rows.len());
        if let [Row { cells, .. }] = &self.rows[..] {
            // All cells are on one line, which may end in a separator.
            let read = |cells: &[&str]| {
                marks::read(cells, &Grid::empty(size_of(cells.len(), self.stated)?), self.rules)
            };
            return read(cells).or_else(|cause| read(cells.strip_suffix(&[""]).ok_or(cause)?));
        }
        if let Some((row, odd)) = (1..).zip(&self.rows).find(|(_, it)| it.cells.len() != width) {
            // A foreign character is the likelier cause, and the more exact place.
            Marks::of(&cells_of(&self.rows)).check_row(row, &odd.cells)?;
            return Err(ReadErrorKind::RowLength { row, cells: odd.cells.len(), usual: width });
        }
        let whole = self.part(0..width, 0..height);
        if width == height || self.stated == Some((width, height)) {
            return whole;
        }
        // Its answer may follow right below it.
        let [upper, lower] = [0..height / 2, height / 2..height].map(|it| self.part(0..width, it));
        match (&upper, &lower) {
            (Ok(puzzle), Ok(answer)) if puzzle.is_answered_by(&answer.grid) => return upper,
            _ if height == 2 * width && is_full(&lower) && !is_full(&upper) => {
                return Err(ReadErrorKind::SeveralPuzzles);
            }
            _ => {}
        }
        // Spare empty lines may surround a usual square. Any other guess must prove itself.
        let is_puzzle = |reading: &Reading| is_puzzle(reading, self.rules);
        let (side, even) = (width.min(height), |side: usize| side - side % 2);
        let is_usual = Size::new(side).is_some_and(|size| Size::PLAYED.contains(&size));
        let is_trimmed = self.rows.iter().any(|it| it.cells.len() > self.cut.cells(it.text).len());
        let proven = || {
            let crops = [(side, side), (width, height), (even(width), even(height))];
            crops
                .into_iter()
                .filter_map(|(width, height)| self.cropped(width, height))
                .find(is_puzzle)
        };
        let unproven = || match self.cropped(side, side).filter(|_| is_usual) {
            None if is_trimmed => Err(ReadErrorKind::NotSquare { rows: height, cells: width }),
            square => square.unwrap_or(whole),
        };
        proven().unwrap_or_else(unproven)
    }

    /// The grid of this size that holds every clue; `None` if there is no room for one.
    fn cropped(&self, width: usize, height: usize) -> Option<Reading> {
        Size::of(width, height)?;
        let is_used = |column: usize| self.rows.iter().any(|row| !row.cells[column].is_empty());
        let columns = window(self.width(), width, is_used, Axis::Column)?;
        let rows =
            window(self.rows.len(), height, |row| !may_be_spare(&self.rows[row]), Axis::Row)?;
        Some(columns.and_then(|columns| self.part(columns, rows?)))
    }

    fn part(&self, columns: Range<usize>, rows: Range<usize>) -> Reading {
        let frame = Grid::empty(size_of_rows(columns.len(), rows.len())?);
        let cells = self.rows[rows].iter().flat_map(|row| &row.cells[columns.clone()]);
        marks::read(&Vec::from_iter(cells.copied()), &frame, self.rules)
    }
}

fn cells_of<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    rows.iter().flat_map(|row| &row.cells).copied().collect()
}

fn is_caption(row: &Row) -> bool {
    row.cells.iter().skip(1).all(|cell| cell.is_empty())
}

/// Whether an empty row may be a spreadsheet's margin or an underline. One that someone has drawn,
/// with bars or with spaced marks, is meant as a row.
fn may_be_spare(row: &Row) -> bool {
    let line = row.text.trim_ascii();
    let is_unmarked = row.cells.iter().all(|cell| cell.is_empty());
    is_rule(line) && !(if is_unmarked { line.starts_with('|') } else { line.contains(' ') })
}

/// The one run of `side` lines, out of `lines`, that holds every line in use.
fn window(
    lines: usize,
    side: usize,
    is_used: impl Fn(usize) -> bool,
    axis: Axis,
) -> Option<Result<Range<usize>, ReadErrorKind>> {
    let (first, last) = ((0..lines).position(&is_used)?, (0..lines).rposition(&is_used)?);
    let (earliest, latest) = ((last + 1).saturating_sub(side), first.min(lines - side));
    let only = if earliest < latest {
        Err(ReadErrorKind::Margins { axis })
    } else {
        Ok(earliest..earliest + side)
    };
    (earliest <= latest).then_some(only)
}
