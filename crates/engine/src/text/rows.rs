//! Chooses the separator of some lines, cuts them into cells, and tells rows from the rest.

use super::layout::{Line, framed};
use super::marks::{self, is_blank, is_mark};
use super::normalize::BOX_RULE;
use super::reading::Sides;
use super::scan::{is_gap, is_padding, size_line, tally};
use crate::Size;

/// How every line of a table is cut into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// This character stands between cells, and a field with nothing in it is an empty cell.
    Fields(char),
    /// Every cell has a mark, and separators mean nothing.
    Marks,
    /// Every character is a cell, and a space is an empty one.
    Spaces,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    /// A border or an underline.
    Rule,
    Size(Sides),
    /// A title or the like.
    Text,
    /// Cells, with at most one slip.
    Row,
}

#[derive(Clone)]
pub(super) struct Row<'a> {
    /// Its place among the lines of the text.
    pub(super) number: usize,
    pub(super) text: &'a str,
    pub(super) cells: Vec<&'a str>,
    pub(super) kind: Kind,
    /// How many of its cells are foreign to the table.
    pub(super) slips: usize,
}

impl Cut {
    /// The separator that most often stands between single cells, if any does.
    pub(super) fn by_separator(lines: &[Line]) -> Option<Self> {
        let cells_by = |cut: &Self| -> usize {
            let rows = lines.iter().map(|(_, line)| cut.cells(line));
            rows.filter(|cells| marks::is_row_like(cells)).map(|cells| cells.len()).sum()
        };
        let cuts = [':', '|', ';', ',', '\t'].map(Self::Fields).into_iter();
        cuts.max_by_key(cells_by).filter(|cut| cells_by(cut) >= 3 * Size::MIN_SIDE)
    }

    /// Without a separator, spaces are the empty cells if no mark is left over for those.
    pub(super) fn by_character(lines: &[Line]) -> Self {
        let rows = lines.iter().filter(|(_, line)| !is_rule(line) && size_line(line).is_none());
        let rows: Vec<Vec<&str>> = rows.map(|(_, line)| Self::Spaces.cells(line)).collect();
        let rows: Vec<_> = rows.iter().filter(|cells| marks::is_row_like(cells)).collect();
        // A mark counts if it comes in more lines than a title and a footer.
        let in_lines = tally(rows.iter().flat_map(|cells| marks::commonest(cells)).map(|it| it.0));
        let used =
            in_lines.iter().filter(|(mark, lines)| !mark.is_empty() && *lines >= rows.len().min(3));
        let used: Vec<&String> = used.map(|(mark, _)| mark).collect();
        let has_spaces = rows.iter().filter(|cells| cells.contains(&"")).count() * 2 > rows.len();
        let has_blank = used.len() > 2 || used.iter().any(|mark| is_blank(mark));

        if has_spaces && !has_blank { Self::Spaces } else { Self::Marks }
    }

    /// The text of each cell; an empty string where there is none.
    pub(super) fn cells(self, line: &str) -> Vec<&str> {
        let inner = framed(line).unwrap_or(line);
        match self {
            Self::Fields(separator) => (if separator == '|' { inner } else { line })
                .split(separator)
                .map(|field| marks::bare(field.trim_matches(is_padding)))
                .collect(),
            Self::Marks => marks::cut(line),
            Self::Spaces => {
                inner.split_inclusive(|_| true).map(|it| it.trim_matches(' ')).collect()
            }
        }
    }

    /// Whether an editor that trims the ends of lines would remove empty cells.
    pub(super) fn is_invisible(self) -> bool {
        matches!(self, Self::Spaces | Self::Fields('\t'))
    }
}

/// Whether a line could be a border, an underline or an empty line.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|c| is_gap(c) || "-=+_*~#".contains(c)) || line.contains(BOX_RULE)
}

/// Lines that are cut in one way, and the marks that most of them use.
pub(super) struct Rows<'a> {
    pub(super) all: Vec<Row<'a>>,
    pub(super) cut: Cut,
    alphabet: Vec<String>,
}

impl<'a> Rows<'a> {
    pub(super) fn of(lines: &'a [Line], cut: Cut) -> Self {
        let filled = lines.iter().filter(|(_, line)| !is_rule(line)).map(|(_, it)| cut.cells(it));
        let mut cells = filled.filter(|it| marks::is_row_like(it)).flatten().collect::<Vec<_>>();
        cells.retain(|cell| !cell.is_empty());
        let alphabet = marks::commonest(&cells).into_iter().take(3).map(|it| it.0).collect();
        let mut rows = Self { all: Vec::new(), cut, alphabet };
        rows.all = lines.iter().map(|(number, line)| rows.row(*number, line)).collect();

        // A row without clues looks like a rule, but is as wide as the others and has their blank.
        let widths = rows.all.iter().filter(|it| it.kind == Kind::Row).map(|it| it.cells.len());
        let widths: Vec<usize> = widths.collect();
        for row in rows.all.iter_mut().filter(|it| matches!(it.kind, Kind::Rule | Kind::Empty)) {
            let mark = row.cells.iter().copied().find(|cell| !cell.is_empty()).unwrap_or_default();
            let is_usual = mark.is_empty() || rows.alphabet.iter().any(|it| it == mark);
            let fits = widths.is_empty() || (is_usual && widths.contains(&row.cells.len()));
            let is_blank = is_blank(mark) && row.cells.iter().all(|cell| [mark, ""].contains(cell));
            if fits && is_blank && row.cells.len() >= Size::MIN_SIDE {
                row.kind = Kind::Row;
            }
        }
        rows
    }

    pub(super) fn row(&self, number: usize, text: &'a str) -> Row<'a> {
        let cells = self.cut.cells(text);
        let is_known = |cell: &str| {
            is_blank(cell)
                || ["0", "1"].contains(&cell)
                || self.alphabet.contains(&cell.to_lowercase())
        };
        let slips = cells.iter().filter(|cell| !is_known(cell)).count();
        // In a table, a word in the first field or all alone is a caption.
        let is_word = |cell: &str| {
            !is_mark(cell)
                && !cell.starts_with('#')
                && cell.matches(|c| !"01".contains(c)).count() > 1
        };
        let filled: Vec<&str> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let is_caption = cells.first().is_some_and(|it| is_word(it))
            || matches!(filled[..], [it] if is_word(it));
        // Where spaces are cells, `11` may be a row.
        let is_padded = text.len() > "10 10".len() || text.trim() != text;
        let may_be_row = self.cut == Cut::Spaces && slips == 0 && is_padded;
        let kind = match size_line(text) {
            _ if text.trim().is_empty() => Kind::Empty,
            _ if is_rule(text) => Kind::Rule,
            Some(sides) if !may_be_row => Kind::Size(sides),
            _ if is_caption || slips > 1 => Kind::Text,
            _ if cells.len() < Size::MIN_SIDE && (slips > 0 || !self.cut.is_invisible()) => {
                Kind::Text
            }
            _ => Kind::Row,
        };
        Row { number, text, cells, kind, slips }
    }
}
