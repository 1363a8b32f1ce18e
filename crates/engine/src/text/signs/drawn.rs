//! Grids with signs between their cells and rows, or in the walls of a box.
//!
//! An `x` may be a sign or a cell, and a tab or an emoji has no certain width. So the text is read
//! in each [`Style`], and the one that fits its lines best is believed.

use std::cmp::Reverse;
use std::ops::Range;

use super::sign_of;
pub(in crate::text) use super::strip::is_between_rows;
use super::strip::{Strip, Style};
use crate::text::comments::without_comment;
use crate::text::error::excerpt;
use crate::text::reading::{Reading, check_size, has_one_solution, is_puzzle, size_of_rows};
use crate::text::scan::{most_common, size_line};
use crate::text::table::Placed;
use crate::text::{ReadErrorKind, layout, marks};
use crate::{Axis, Cell, Edge, Grid, Rules, Sign, Size};

/// The grids of a plain text that have signs, sound or damaged.
///
/// `unsigned` is what it reads as without any, which only a neat drawing overrules.
pub(in crate::text) fn read(text: &str, unsigned: &[Placed]) -> Vec<Placed> {
    let lines = layout::without_row_labels(text.lines().map(without_comment));
    let styles = Style::all_for(&lines.join("\n"));
    if lines.len() < Size::MIN_SIDE || !styles.iter().any(|it| it.has_signs()) {
        return Vec::new();
    }
    let mut drawings = vec![with_dots_in_sheets(&lines), lines];
    drawings.dedup();
    let mut guesses = Vec::new();
    for lines in drawings.iter().rev() {
        for &style in &styles {
            let page = Page(lines.iter().map(|line| Strip::of(line, style)).collect());
            guesses.extend(page.grids().iter().filter_map(|rows| page.guess(rows)));
        }
    }
    guesses.retain(|guess| guess.is_neat() || !unsigned.iter().any(|it| guess.is_covered_by(it)));
    guesses.sort_by_key(|it| Reverse(it.fit));
    let mut grids = Vec::new();
    while let Some(best) = guesses.first().cloned() {
        let overlaps =
            |it: &mut Guess| it.lines.start < best.lines.end && best.lines.start < it.lines.end;
        let rivals: Vec<Guess> = guesses.extract_if(.., overlaps).collect();
        grids.extend(best.against(&rivals));
    }
    grids
}

/// A spreadsheet has a field for each cell and for each edge. This marks its empty cells.
fn with_dots_in_sheets(lines: &[String]) -> Vec<String> {
    let is_separator = |c| "\t,;".contains(c);
    let is_in_sheet = |line: &str| line.matches(is_separator).count() >= 2 * (Size::MIN_SIDE - 1);
    let dotted = |line: &str| {
        let mut fields =
            Vec::from_iter(line.split(is_separator).map(|it| it.trim_matches([' ', '"'])));
        fields.iter_mut().step_by(2).filter(|cell| cell.is_empty()).for_each(|cell| *cell = ".");
        fields.join("\t")
    };
    let mut lines = lines.to_vec();
    for sheet in lines.chunk_by_mut(|above, below| is_in_sheet(above) && is_in_sheet(below)) {
        for row in sheet.iter_mut().step_by(2).filter(|line| is_in_sheet(line)) {
            *row = dotted(row);
        }
    }
    lines
}

/// What some lines are in one style.
#[derive(Clone)]
struct Guess {
    lines: Range<usize>,
    reading: Reading,
    /// The row of its first sign, from 1, if it has any.
    first_sign: Option<usize>,
    fit: Fit,
}

/// How well a style suits some lines. The weightiest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// They have signs, and exactly one solution.
    is_proven: bool,
    is_grid: bool,
    flawless_rows: usize,
    has_even_columns: bool,
}

impl Guess {
    fn is_neat(&self) -> bool {
        self.fit.is_grid && self.fit.has_even_columns
    }

    /// Whether a sound grid has its lines, but for one that may be a title.
    fn is_covered_by(&self, grid: &Placed) -> bool {
        grid.reading.is_ok()
            && self.lines.clone().filter(|it| !grid.lines.contains(it)).count() <= 1
    }

    /// Its grid, unless it has no signs. It is refused if a rival that fits as well has others.
    fn against(self, rivals: &[Self]) -> Option<Placed> {
        let row = self.first_sign?;
        let differs =
            |it: &Self| it.fit == self.fit && it.first_sign.is_some() && it.reading != self.reading;
        let is_unclear = self.fit.is_grid && rivals.iter().any(differs);
        let reading = if is_unclear { Err(ReadErrorKind::SignPlace { row }) } else { self.reading };
        Some(Placed { lines: self.lines, reading })
    }
}

/// Every line of a text, in one style. A grid is given by the places of its rows among them.
struct Page<'a>(Vec<Strip<'a>>);

impl Page<'_> {
    fn grids(&self) -> Vec<Vec<usize>> {
        let rows: Vec<usize> = (0..self.0.len()).filter(|&it| self.0[it].is_row()).collect();
        let usual = most_common(rows.windows(2).map(|pair| pair[1] - pair[0])).unwrap_or_default();
        let are_close = |&above: &usize, &below: &usize| {
            let between = &self.0[above + 1..below];
            let is_apart = below - above > usual || self.width(&[above]) != self.width(&[below]);
            between.iter().all(|it| it.cells.is_empty())
                && !(is_apart && between.iter().any(|it| it.text.trim().is_empty()))
        };
        let mut runs: Vec<Vec<usize>> = Vec::new();
        for piece in rows.chunk_by(are_close) {
            match runs.last_mut().filter(|run| self.are_one(run, piece)) {
                Some(run) => run.extend(piece),
                None => runs.push(piece.into()),
            }
        }
        runs.iter().flat_map(|run| self.unstacked(self.without_titles(run))).collect()
    }

    fn width(&self, rows: &[usize]) -> usize {
        most_common(rows.iter().map(|&it| self.0[it].cells.len())).unwrap_or_default()
    }

    /// Whether two runs are too short to be two grids.
    fn are_one(&self, upper: &[usize], lower: &[usize]) -> bool {
        let width = self.width(upper);
        upper.len().min(lower.len()) < Size::MIN_SIDE
            || (width == self.width(lower) && upper.len() + lower.len() <= width)
    }

    /// A short word or a date may have passed for a row at either end.
    fn without_titles<'r>(&self, rows: &'r [usize]) -> &'r [usize] {
        let used = marks::commonest(&self.cells(rows));
        let is_used = |cell: &&&str| {
            cell.contains(|c| sign_of(c).is_some())
                || used.iter().take(3).any(|it| it.0 == cell.to_lowercase())
        };
        let is_row = |&row: &usize| {
            let cells = &self.0[row].cells;
            cells.iter().filter(is_used).count() * 4 >= cells.len() * 3
        };
        let end = rows.iter().rposition(is_row).map_or(0, |last| last + 1);
        &rows[rows.iter().position(is_row).unwrap_or(end)..end]
    }

    /// Only an empty line parts two squares, as it may part two rows. So they must prove themselves.
    fn unstacked(&self, rows: &[usize]) -> Vec<Vec<usize>> {
        let is_sure = |rows: &[usize]| {
            self.guess(rows).is_some_and(|it| is_puzzle(&it.reading, Rules::CLASSIC))
        };
        let side = self.width(rows).max(Size::MIN_SIDE);
        let is_stack = rows.len() >= side + Size::MIN_SIDE
            && !is_sure(rows)
            && rows.chunks_exact(side).any(is_sure);
        if is_stack { rows.chunks(side).map(Vec::from).collect() } else { vec![rows.into()] }
    }

    fn cells(&self, rows: &[usize]) -> Vec<&str> {
        rows.iter().flat_map(|&it| &self.0[it].cells).copied().collect()
    }

    /// `None` if these are no rows in this style.
    fn guess(&self, rows: &[usize]) -> Option<Guess> {
        let (first, last, width) = (*rows.first()?, *rows.last()?, self.width(rows));
        let across: Vec<_> = (0..rows.len()).map(|row| self.across(rows, row, width)).collect();
        if rows.len() < 3 || across.iter().flatten().count() * 3 < rows.len() * 2 {
            return None;
        }
        let with_down = |(row, across): (usize, Result<Vec<_>, _>)| {
            Ok([across?, self.down(rows, row)?].concat())
        };
        let signs: Vec<Result<_, ReadErrorKind>> =
            across.into_iter().enumerate().map(with_down).collect();
        let flawless_rows = signs.iter().flatten().count();
        let reading = signs
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
            .and_then(|it| self.grid(rows, &it.concat()));
        let signed = (first..=last).find(|&it| !self.0[it].signs.is_empty());
        let first_sign = signed.map(|line| rows.partition_point(|&it| it <= line));
        let spans = &self.0[first].spans;
        let has_even_columns = rows.iter().all(|&it| self.0[it].spans == *spans)
            && spans.windows(3).all(|it| it[0].start + it[2].start == 2 * it[1].start);
        let is_proven = first_sign.is_some() && is_puzzle(&reading, Rules::CLASSIC);
        let fit = Fit { is_proven, is_grid: reading.is_ok(), flawless_rows, has_even_columns };
        Some(Guess { lines: first..last + 1, reading, first_sign, fit })
    }

    /// The signs in a row, which must have `width` cells.
    fn across(&self, rows: &[usize], row: usize, width: usize) -> Signs {
        let strip = &self.0[rows[row]];
        if strip.cells.len() != width {
            return Err(ReadErrorKind::RowLength {
                row: row + 1,
                cells: strip.cells.len(),
                usual: width,
            });
        }
        placed(&strip.signs, row, Axis::Row, |column| strip.cell_before(column))
    }

    /// The signs below a row. Each must stand in the column of a cell above it and of that below.
    fn down(&self, rows: &[usize], row: usize) -> Signs {
        let [above, below, ..] = rows[row..] else { return Ok(Vec::new()) };
        let between = &self.0[above + 1..below];
        if let Some(words) = between.iter().find(|it| !it.cells.is_empty()) {
            return Err(ReadErrorKind::TextAmongRows {
                text: excerpt(words.text.trim()),
                row: row + 1,
            });
        }
        let signs = Vec::from_iter(between.iter().flat_map(|it| &it.signs).copied());
        placed(&signs, row, Axis::Column, |column| {
            self.0[above].cell_at(column).filter(|&it| self.0[below].cell_at(column) == Some(it))
        })
    }

    fn grid(&self, rows: &[usize], signs: &[(Edge, Sign)]) -> Reading {
        let mut frame = Grid::empty(size_of_rows(self.width(rows), rows.len())?);
        signs.iter().for_each(|&(edge, sign)| frame.set_sign(edge, Some(sign)));
        let (above, below) = (&self.0[..rows[0]], &self.0[rows[rows.len() - 1] + 1..]);
        // A sign at the rim has lost its row.
        for (row, rim) in [(1, above.last()), (rows.len(), below.first())] {
            if frame.has_signs() && rim.is_some_and(|it| is_between_rows(it.text)) {
                return Err(ReadErrorKind::SignPlace { row });
            }
        }
        let heading = above.iter().rfind(|it| !it.cells.is_empty());
        let found = marks::read(&self.cells(rows), &frame, Rules::CLASSIC)?;
        if let Some(row) = self.unindented(rows, &found.grid) {
            return Err(ReadErrorKind::SignPlace { row });
        }
        check_size(found, heading.and_then(|it| size_line(it.text)))
    }

    /// The row above the first line of signs, if those lines have lost their spaces, as they do in
    /// a chat: all start with a sign, and that gives no puzzle.
    fn unindented(&self, rows: &[usize], grid: &Grid) -> Option<usize> {
        let lines = (rows[0]..rows[rows.len() - 1]).filter(|&it| is_between_rows(self.0[it].text));
        let lines = Vec::from_iter(lines);
        let is_flush = |&line: &usize| self.0[line].text.starts_with(|c| sign_of(c).is_some());
        (!lines.is_empty() && lines.iter().all(is_flush) && !has_one_solution(grid))
            .then(|| rows.partition_point(|&it| it < lines[0]))
    }
}

type Signs = Result<Vec<(Edge, Sign)>, ReadErrorKind>;

/// Puts each sign after the cell of `row` that `cell_of` gives for its column of the text.
fn placed(
    signs: &[(usize, Sign)],
    row: usize,
    axis: Axis,
    cell_of: impl Fn(usize) -> Option<usize>,
) -> Signs {
    let mut placed: Vec<(Edge, Sign)> = Vec::new();
    for &(column, sign) in signs {
        let edge = cell_of(column).map(|cell| Edge::after(Cell::new(row, cell), axis));
        let free = edge.filter(|edge| placed.iter().all(|it| it.0 != *edge));
        placed.push((free.ok_or(ReadErrorKind::SignPlace { row: row + 1 })?, sign));
    }
    Ok(placed)
}
