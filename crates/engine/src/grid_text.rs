//! A grid's own text, strictly. The forms that people write are read in [`crate::text`].

use std::fmt;
use std::str::FromStr;

use crate::line::Line;
use crate::{Axis, Cell, Edge, Grid, LineId, Rules, Sign, Size};

/// What stands before the signs in the rows, and before those in the columns.
const SIGN_LABELS: [(Axis, &str); 2] = [(Axis::Row, " across:"), (Axis::Column, " down:")];
const SIGN_MARKS: [(char, Option<Sign>); 3] =
    [('.', None), ('=', Some(Sign::Equal)), ('x', Some(Sign::Cross))];

/// The size of a one-line text that has this many cells and names no shape.
pub(crate) fn implied_size(cells: usize) -> Option<Size> {
    Size::new(cells.isqrt()).filter(|size| size.area() == cells && cells > Size::MAX_SIDE)
}

impl fmt::Display for Grid {
    /// One line. With `{:#}`, a line for each row, and any signs between the cells and the rows.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return f.write_str(&self.text_rows().join("\n"));
        }
        if implied_size(self.size().area()) != Some(self.size()) {
            write!(f, "{:#} ", self.size())?;
        }
        f.write_str(&self.cells_text())?;
        if self.has_signs() {
            let mark = |edge| SIGN_MARKS.iter().find(|it| it.1 == self.sign(edge)).map(|it| it.0);
            for (axis, label) in SIGN_LABELS {
                let marks: String = self.size().edges_along(axis).filter_map(mark).collect();
                write!(f, "{label}{marks}")?;
            }
        } else if self.rules().allows_equal_lines() {
            write!(f, " {}", Rules::EQUAL_LINES_WORD)?;
        }
        Ok(())
    }
}

impl Grid {
    fn text_rows(&self) -> Vec<String> {
        let digit = |cell| self.get(cell).map_or(".".to_owned(), |digit| digit.to_string());
        let sign = |cell, axis| {
            self.sign(Edge::after(cell, axis)).map_or(" ".to_owned(), |sign| sign.to_string())
        };
        let text = |row: LineId, part: &dyn Fn(Cell) -> String| {
            row.cells(self.size()).map(part).collect::<String>().trim_end().to_owned()
        };
        let mut lines = Vec::new();
        for row in self.size().lines_along(Axis::Row) {
            if self.has_signs() {
                lines.push(text(row, &|cell| digit(cell) + &sign(cell, Axis::Row)));
                lines.push(text(row, &|cell| sign(cell, Axis::Column) + " "));
            } else {
                lines.push(text(row, &digit));
            }
        }
        lines.pop_if(|last| last.is_empty());
        lines
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Why a text is not a one-line grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many cells, which do not make its shape.
    #[error("{0} cells make neither the shape that is given nor a square from 5x5 to 20x20")]
    Length(usize),
    /// The cell at this place, from 1, is not `0`, `1` or `.`.
    #[error("character {0} is not 0, 1 or a dot")]
    Character(usize),
    /// Its signs are not one mark for each edge.
    #[error("across: and down: each need one of =, x and a dot for every pair of neighbours")]
    Signs,
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Reads what `Display` writes on one line.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [(_, across), (_, down)] = SIGN_LABELS;
        let relaxed =
            text.strip_suffix(Rules::EQUAL_LINES_WORD).and_then(|it| it.strip_suffix(' '));
        let rules = if relaxed.is_some() { Rules::EQUAL_LINES } else { Rules::CLASSIC };
        let text = relaxed.unwrap_or(text);
        let Some((cells, signs)) = text.split_once(across) else {
            return Ok(parse_cells(text)?.with_rules(rules));
        };
        let mut grid = parse_cells(cells)?.with_rules(Rules::EQUAL_LINES);
        let (in_rows, in_columns) = signs.split_once(down).ok_or(ParseGridError::Signs)?;
        for (axis, marks) in [(Axis::Row, in_rows), (Axis::Column, in_columns)] {
            if marks.len() != grid.size().edges_along(axis).count() {
                return Err(ParseGridError::Signs);
            }
            for (edge, mark) in grid.size().edges_along(axis).zip(marks.chars()) {
                let known = SIGN_MARKS.iter().find(|it| it.0 == mark);
                grid.set_sign(edge, known.ok_or(ParseGridError::Signs)?.1);
            }
        }
        Ok(grid)
    }
}

/// `[COLUMNSxROWS] CELLS`.
fn parse_cells(text: &str) -> Result<Grid, ParseGridError> {
    let (size, cells) = match text.split_once(' ') {
        Some((shape, cells)) => (shape.parse().ok(), cells),
        None => (implied_size(text.len()), text),
    };
    let size = size.filter(|size| size.area() == cells.len());
    let size = size.ok_or_else(|| ParseGridError::Length(cells.chars().count()))?;
    let mut rows = [Line::EMPTY; Size::MAX_SIDE];
    for (index, row) in cells.as_bytes().chunks(size.columns()).enumerate() {
        let (line, mut dots) = (&mut rows[index], 0);
        // Without branches: the app reads tens of thousands of stored grids at once.
        for (column, &byte) in row.iter().enumerate() {
            line.zeros |= u32::from(byte == b'0') << column;
            line.ones |= u32::from(byte == b'1') << column;
            dots |= u32::from(byte == b'.') << column;
        }
        let strays = line.vacant(size.span(Axis::Row)) & !dots;
        if strays != 0 {
            let column = strays.trailing_zeros() as usize;
            return Err(ParseGridError::Character(index * size.columns() + column + 1));
        }
    }
    Ok(Grid::from_rows(size, |row| rows[row.index()]))
}
