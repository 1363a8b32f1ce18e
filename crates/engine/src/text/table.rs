//! Finds the grids among lines that are no puzzles by themselves: the runs of equal rows.

use std::ops::Range;

use super::block::Block;
use super::layout::{self, Line};
use super::reading::{Reading, Sides, check_size, is_puzzle};
use super::rows::{Cut, Kind, Row, Rows, is_rule};
use super::scan::{most_common, named_size};
use super::{ReadErrorKind, marks, signs, statement};
use crate::{Rules, Size};

/// A grid, or what is wrong with it, and the lines that it takes up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Placed {
    pub(super) lines: Range<usize>,
    pub(super) reading: Reading,
}

impl Placed {
    /// Takes in what follows it, if that is its answer or the same puzzle in another form.
    pub(super) fn takes_in(&mut self, next: &Self) -> bool {
        let (Ok(found), Ok(other)) = (&mut self.reading, &next.reading) else { return false };
        let [is_rows, next_is_rows] = [&self.lines, &next.lines].map(|lines| lines.len() > 1);
        let is_taken = (is_rows && found.is_answered_by(&other.grid))
            || (is_rows != next_is_rows && found.absorb(&other.grid));
        if is_taken {
            self.lines.end = next.lines.end;
        }
        is_taken
    }
}

/// The grids of a plain text. `stated` is a size that came before it.
pub(super) fn read(text: &str, stated: Option<Sides>) -> Vec<Placed> {
    let (rules, stated) = (statement::rules_of(text), stated.or(text.lines().find_map(named_size)));
    let lines = layout::lines(text);
    let unsigned = read_lines(&lines, rules, stated);
    let signed = signs::drawn::read(text, &unsigned);
    if signed.is_empty() { unsigned } else { with_others(signed, &lines, rules, stated) }
}

fn read_lines(lines: &[Line], rules: Rules, stated: Option<Sides>) -> Vec<Placed> {
    let read = |cut| Table { rows: Rows::of(lines, cut), rules, stated }.grids();
    let by_fields = Cut::by_separator(lines).map(read).filter(|grids| !grids.is_empty());
    with_others(by_fields.unwrap_or_else(|| read(Cut::by_character(lines))), lines, rules, stated)
}

/// The lines that `grids` leave may hold a grid that is written in another way.
fn with_others(
    mut grids: Vec<Placed>,
    lines: &[Line],
    rules: Rules,
    stated: Option<Sides>,
) -> Vec<Placed> {
    let is_left = |(number, _): &Line| !grids.iter().any(|it| it.lines.contains(number));
    let left = lines.split(|line| !is_left(line)).filter(|it| it.len() < lines.len());
    let others =
        left.filter(|it| it.len() >= Size::MIN_SIDE).flat_map(|it| read_lines(it, rules, stated));
    grids.extend(Vec::from_iter(others));
    grids.sort_by_key(|it| it.lines.start);
    grids
}

struct Table<'a> {
    rows: Rows<'a>,
    rules: Rules,
    stated: Option<Sides>,
}

/// The places of some rows among all lines.
type Run = Vec<usize>;

impl<'a> Table<'a> {
    fn grids(mut self) -> Vec<Placed> {
        self.restore_trimmed_rows();
        let mut runs = self.runs();
        let is_grid = |run: &Run| run.len() >= Size::MIN_SIDE - 1;
        if runs.iter().any(is_grid) {
            runs.retain(is_grid);
        }
        runs.into_iter().filter_map(|run| self.grid(run)).collect()
    }

    /// Where empty cells are invisible and were trimmed, an empty line among the rows is a row.
    fn restore_trimmed_rows(&mut self) {
        let run = self.every_row();
        let rows = || run.iter().map(|&it| &self.rows.all[it]);
        let is_trimmed = self.rows.cut.is_invisible()
            && rows().any(|row| row.cells.len() != self.width(&run))
            && !rows().any(|row| row.text.ends_with([' ', '\t', '|', '"', '\'', ',']));
        if let [first, .., last] = run[..]
            && is_trimmed
        {
            let is_spaced_out = run.windows(2).all(|pair| pair[1] > pair[0] + 1);
            let width = rows().map(|row| row.cells.len()).max().unwrap_or_default();
            for row in &mut self.rows.all[first..=last] {
                let is_row = matches!(row.kind, Kind::Size(_)) && row.slips == 0;
                if is_row || row.kind == Kind::Row || (row.kind == Kind::Empty && !is_spaced_out) {
                    row.kind = Kind::Row;
                    row.cells.resize(width, "");
                }
            }
        }
    }

    fn every_row(&self) -> Run {
        (0..self.rows.all.len()).filter(|&it| self.rows.all[it].kind == Kind::Row).collect()
    }

    fn width(&self, run: &[usize]) -> usize {
        most_common(run.iter().map(|&it| self.rows.all[it].cells.len())).unwrap_or_default()
    }

    /// Splits the rows at words, and wherever they stand further apart than usual.
    fn runs(&self) -> Vec<Run> {
        let rows = self.every_row();
        let count = |above: usize, below: usize, test: fn(Kind) -> bool| {
            self.rows.all[above + 1..below].iter().filter(|row| test(row.kind)).count()
        };
        let usual = |test| most_common(rows.windows(2).map(|it| count(it[0], it[1], test)));
        let is_empty: fn(Kind) -> bool = |kind| kind == Kind::Empty;
        let (empty, any) = (usual(is_empty), usual(|_| true));
        let mut runs: Vec<Run> = Vec::new();
        for piece in rows.chunk_by(|&above, &below| {
            count(above, below, |kind| matches!(kind, Kind::Text | Kind::Size(_))) == 0
                && Some(count(above, below, is_empty)) <= empty
        }) {
            // A rule ends a grid only between squares; elsewhere it is decoration.
            let parts = piece.chunk_by(|&above, &below| Some(below - above - 1) <= any);
            let is_stack = parts.clone().all(|part| part.len() == self.width(part));
            for piece in if is_stack { parts.collect() } else { vec![piece] } {
                match runs.last_mut().filter(|run| self.are_one(run, piece)) {
                    Some(run) => run.extend(piece),
                    None => runs.push(piece.into()),
                }
            }
        }
        runs
    }

    /// Whether two runs are pieces of one grid: of a square, or of one that neither is by itself.
    fn are_one(&self, upper: &[usize], lower: &[usize]) -> bool {
        let (width, both) = (self.width(upper), [upper, lower]);
        let has_clues = |run: &[usize]| !run.iter().all(|&it| is_rule(self.rows.all[it].text));
        let reading = |run: &[usize]| self.grid(run.into()).map(|it| it.reading);
        let is_sure = |run: &[usize]| reading(run).is_some_and(|it| is_puzzle(&it, self.rules));
        let are_apart =
            || both.iter().all(|run| run.len() == width) || both.into_iter().any(is_sure);
        let is_better = |joined: Reading| joined.is_err() || is_puzzle(&joined, self.rules);
        width == self.width(lower)
            && (upper.len() + lower.len() <= width
                || both.iter().any(|run| run.len() < Size::MIN_SIDE && has_clues(run))
                || (!are_apart() && reading(&both.concat()).is_some_and(is_better)))
    }

    fn grid(&self, mut run: Run) -> Option<Placed> {
        let (all, width) = (&self.rows.all, self.width(&run));
        // A date or a number may have passed for a row at either end.
        let is_title = |index: &usize| {
            let Row { cells, slips, text, .. } = &all[*index];
            let is_varied = *slips > 0 || marks::commonest(cells).len() > 3;
            let is_short = cells.len() < Size::MIN_SIDE && !text.is_empty();
            is_short || (is_varied && cells.len().abs_diff(width) > 1)
        };
        let start = run.iter().position(|it| !is_title(it))?;
        run = run[start..=run.iter().rposition(|it| !is_title(it))?].into();
        let (mut first, last) = (run[0], run[run.len() - 1]);
        let mut rows: Vec<Row> = all[first..=last].into();
        if let Some(row) = self.after_words(&all[first], width).filter(|_| run.len() > 1) {
            rows[0] = row;
        } else if Size::of(width, run.len()).is_none()
            && let Some(above) = all[..first].iter().rposition(|row| row.kind != Kind::Empty)
            && !matches!(all[above].kind, Kind::Rule | Kind::Size(_))
            && (all[above].kind == Kind::Text || is_title(&above))
            && let Some(row) = self.after_words(&all[above], width)
        {
            rows.insert(0, row);
            first = above;
        }
        // Where spaces are cells, a row with nothing but signs does not look like one.
        let has_signs =
            |row: &Row| row.text.contains('=') && signs::drawn::is_between_rows(row.text);
        let is_signed = self.rows.cut == Cut::Spaces && all.iter().any(has_signs);
        let heading =
            all[..first].iter().rfind(|row| !matches!(row.kind, Kind::Empty | Kind::Rule));
        let size =
            heading.and_then(|row| if let Kind::Size(it) = row.kind { Some(it) } else { None });
        let block =
            Block { rows, cut: self.rows.cut, rules: self.rules, stated: size.or(self.stated) };
        let reading = block.read()?.and_then(|found| check_size(found, size));
        let reading = if is_signed { Err(ReadErrorKind::Signs) } else { reading };
        Some(Placed { lines: all[first].number..all[last].number + 1, reading })
    }

    /// The row that a line ends in, if words stand before it.
    fn after_words(&self, line: &Row<'a>, width: usize) -> Option<Row<'a>> {
        let is_sound = line.kind == Kind::Row && line.cells.len() == width && line.slips == 0;
        // No row is longer, and the limit keeps a long line of words quick.
        const MOST_BYTES: usize = 1000;
        let gaps = line.text.match_indices([' ', ':']);
        gaps.filter(|(index, _)| line.text.len() - index <= MOST_BYTES).find_map(|(index, _)| {
            let word = line.text[..=index].split_whitespace().next_back()?;
            let row = self.rows.row(line.number, &line.text[index + 1..]);
            let is_word = word.len() > 1 && (!is_sound || word.ends_with([')', '.', ':']));
            let fits = is_word && row.cells.len() == width && row.slips == 0;
            fits.then_some(Row { kind: Kind::Row, ..row })
        })
    }
}
