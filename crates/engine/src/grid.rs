//! A grid of digits, empty cells and signs.

use crate::line::{Line, positions};
use crate::sign::LineSigns;
use crate::{Axis, Cell, Digit, Edge, LineId, Rules, Sign, Size};

/// Digits and signs in a shape, under some [`Rules`]: clues, a position or a solution.
///
/// As text it is one line, `[COLUMNSxROWS] CELLS [across:SIGNS down:SIGNS] [equal-lines]`. The
/// cells are `0`, `1` and `.`, row by row. The shape is left out for a square, except 4×4, whose 16
/// cells could be a row. The signs are `=`, `x` and `.`, in the order of [`Size::edges`].
///
/// ```
/// use nuleen_engine::{Cell, Digit, Grid, Size};
///
/// let mut grid = Grid::empty(Size::SIX);
/// grid.set(Cell::new(0, 1), Some(Digit::One));
/// assert!(grid.to_string().starts_with(".1...."));
/// assert_eq!(grid.to_string().parse(), Ok(grid));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    rules: Rules,
    rows: [Line; Size::MAX_SIDE],
    /// Those in each row, and in each column.
    signs: [[LineSigns; Size::MAX_SIDE]; 2],
}

impl Grid {
    /// A grid without digits or signs, under the classic rules.
    pub const fn empty(size: Size) -> Self {
        Self {
            size,
            rules: Rules::CLASSIC,
            rows: [Line::EMPTY; _],
            signs: [[LineSigns::NONE; _]; _],
        }
    }

    /// Its size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rules that it is played by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The same grid under other rules. One with a sign always allows equal lines.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        if self.has_signs() { self } else { Self { rules, ..self } }
    }

    /// Whether `cell` lies on this grid.
    pub const fn has(&self, cell: Cell) -> bool {
        cell.row() < self.size.rows() && cell.column() < self.size.columns()
    }

    fn has_edge(&self, edge: Edge) -> bool {
        edge.cells().into_iter().all(|cell| self.has(cell))
    }

    /// The digit in `cell`; `None` if the cell is empty or off the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        if self.has(cell) { self.rows[cell.row()].get(cell.column()) } else { None }
    }

    /// Fills or empties `cell`. A cell off the grid is ignored.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.has(cell) {
            let (row, bit) = (&mut self.rows[cell.row()], 1 << cell.column());
            *row = row.within(!bit) | digit.map_or(Line::EMPTY, |digit| Line::of(digit, bit));
        }
    }

    /// The sign on `edge`; `None` if there is none, or the edge is off the grid.
    pub fn sign(&self, edge: Edge) -> Option<Sign> {
        self.has_edge(edge).then(|| self.signs_in(edge.line()).get(edge.position()))?
    }

    /// Sets or removes a sign. An edge off the grid is ignored.
    ///
    /// From its first sign on, the grid allows equal lines.
    pub fn set_sign(&mut self, edge: Edge, sign: Option<Sign>) {
        if self.has_edge(edge) {
            self.signs[edge.axis() as usize][edge.line().index()].set(edge.position(), sign);
            if sign.is_some() {
                self.rules = Rules::EQUAL_LINES;
            }
        }
    }

    /// Its signs: those in the rows, then those in the columns.
    pub fn signs(&self) -> impl Iterator<Item = (Edge, Sign)> {
        self.size.lines().flat_map(|id| {
            let signs = self.signs_in(id);
            positions(signs.edges()).filter_map(move |at| Some((id.edge(at), signs.get(at)?)))
        })
    }

    /// Whether it has any sign.
    pub fn has_signs(&self) -> bool {
        self.rules.allows_equal_lines() && self.signs != [[LineSigns::NONE; _]; _]
    }

    /// Its digits and rules alone.
    #[must_use]
    pub const fn without_signs(self) -> Self {
        Self { signs: [[LineSigns::NONE; _]; _], ..self }
    }

    /// Its digits, with the signs and rules of `other`, which has the same size.
    #[must_use]
    pub fn with_signs_of(self, other: &Self) -> Self {
        if self.size == other.size { Self { rows: self.rows, ..*other } } else { self }
    }

    /// How many digits and signs it has together.
    pub fn clue_count(&self) -> usize {
        self.filled() + self.signs().count()
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        self.rows.iter().map(|row| row.filled().count_ones() as usize).sum()
    }

    /// Whether every cell holds a digit.
    pub fn is_full(&self) -> bool {
        self.filled() == self.size.area()
    }

    /// How often `digit` stands in a line.
    pub fn count(&self, line: LineId, digit: Digit) -> usize {
        line.cells(self.size).filter(|&cell| self.get(cell) == Some(digit)).count()
    }

    /// Whether `other` has the same size and rules, and every digit and sign of this grid.
    pub fn is_part_of(&self, other: &Self) -> bool {
        (self.size, self.rules) == (other.size, other.rules)
            && self.rows.iter().zip(other.rows).all(|(&mine, theirs)| mine | theirs == theirs)
            && self.signs().all(|(edge, sign)| other.sign(edge) == Some(sign))
    }

    /// Its cells alone, as `0`, `1` and `.`.
    pub fn cells_text(&self) -> String {
        let mark = |cell| self.get(cell).map_or('.', |digit| ['0', '1'][digit as usize]);
        self.size.cells().map(mark).collect()
    }

    pub(crate) fn from_rows(size: Size, row: impl Fn(LineId) -> Line) -> Self {
        let mut grid = Self::empty(size);
        for id in size.lines_along(Axis::Row) {
            grid.rows[id.index()] = row(id);
        }
        grid
    }

    pub(crate) fn signs_in(&self, id: LineId) -> LineSigns {
        self.signs[id.axis() as usize].get(id.index()).copied().unwrap_or_default()
    }

    /// A line off the grid is empty.
    pub(crate) fn line(&self, id: LineId) -> Line {
        if !self.has(id.cell(0)) {
            return Line::EMPTY;
        } else if id.axis() == Axis::Row {
            return self.rows[id.index()];
        }
        let bit = |mask: u32, row: usize| (mask >> id.index() & 1) << row;
        self.rows[..self.size.rows()].iter().enumerate().fold(
            Line::EMPTY,
            |column, (index, row)| {
                column | Line { zeros: bit(row.zeros, index), ones: bit(row.ones, index) }
            },
        )
    }
}
