//! Grids to test on, and short ways to write them.

use nuleen_engine::{
    Axis, Budget, Cell, Digit, Grid, Level, LineId, NotUnique, Puzzle, Rules, Size, Step,
    count_solutions_within, hint, lookahead_hint, open_cells_within,
};

/// A row of a table of puzzles that a separate implementation of the rules has rated.
pub struct Case {
    pub clues: Grid,
    /// 2 stands for two or more.
    pub solutions: u64,
    /// The names and values of its further columns; `-` where there is none.
    pub facts: Vec<(&'static str, &'static str)>,
}

pub fn rated_cases() -> Vec<Case> {
    let mut cases = read(include_str!("ratings.tsv"), "");
    cases.extend(read(include_str!("ratings-large.tsv"), ""));
    cases.extend(read(include_str!("ratings-equal-lines.tsv"), " equal-lines"));
    cases.extend(read(include_str!("ratings-shapes.tsv"), ""));
    cases
}

pub fn cases_with_signs() -> Vec<Case> {
    read(include_str!("ratings-signs.tsv"), "")
}

/// Puzzles with one solution that one-step lookahead cannot finish.
pub fn cases_beyond_lookahead() -> Vec<Case> {
    read(include_str!("beyond-lookahead.tsv"), "")
}

fn read(table: &'static str, rules: &str) -> Vec<Case> {
    let case = |row: &'static str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let (clues, solutions) =
            (format!("{}{rules}", fields[0]).parse().unwrap(), fields[1].parse().unwrap());
        let names = table.lines().next().unwrap().split('\t');
        Case { clues, solutions, facts: names.zip(fields).skip(2).collect() }
    };
    table.lines().skip(1).map(case).collect()
}

/// A few puzzles of each size, level and set of rules, lookahead too.
pub fn rated_puzzles() -> Vec<Puzzle> {
    let unique = rated_cases().into_iter().filter(|case| case.solutions == 1);
    unique.map(|case| solve(case.clues).unwrap()).collect()
}

/// Each position on the way through a puzzle, up to the last step.
pub fn positions(puzzle: &Puzzle) -> Vec<Grid> {
    let mut grid = *puzzle.clues();
    let before_step = puzzle.steps().map(|step| {
        let before = grid;
        step.apply(&mut grid);
        before
    });
    before_step.collect()
}

/// Each position on the way through a puzzle by hints, with its hint.
pub fn hints(puzzle: &Puzzle) -> Vec<(Grid, Step)> {
    let (mut grid, mut near, mut hints) = (*puzzle.clues(), None, Vec::new());
    while let Some(step) = hint(&grid, near).or_else(|| lookahead_hint(&grid, near)) {
        hints.push((grid, step.clone()));
        step.apply(&mut grid);
        near = Some(step.forced()[0].0);
    }
    assert_eq!(&grid, puzzle.solution());
    hints
}

pub fn sizes_and_levels() -> impl Iterator<Item = (Size, Level)> {
    let shapes = ["4", "7", "9", "6x10", "16x8"].map(|shape| shape.parse().unwrap());
    let sizes = Size::PLAYED.iter().copied().chain(shapes);
    sizes.flat_map(|size| Level::of(size).iter().map(move |&level| (size, level)))
}

/// A grid that starts with these rows and is otherwise empty.
pub fn grid(rows: &[&str]) -> Grid {
    let area = rows[0].len().pow(2);
    format!("{:.<area$}", rows.concat()).parse().unwrap()
}

/// A grid without digits, with the size and rules of `grid`.
pub fn cleared(grid: &Grid) -> Grid {
    Grid::empty(grid.size()).with_rules(grid.rules())
}

pub fn row(index: usize) -> LineId {
    LineId::new(Axis::Row, index)
}

pub fn column(index: usize) -> LineId {
    LineId::new(Axis::Column, index)
}

pub fn line_text(grid: &Grid, id: LineId) -> String {
    id.cells(grid.size()).map(|cell| grid.get(cell).map_or('.', mark)).collect()
}

pub fn digits_text(digits: &[Digit]) -> String {
    digits.iter().copied().map(mark).collect()
}

fn mark(digit: Digit) -> char {
    if digit == Digit::Zero { '0' } else { '1' }
}

/// More than any case here needs.
fn ample() -> Budget {
    Budget::of(100_000_000)
}

pub fn solve(clues: Grid) -> Result<Puzzle, NotUnique> {
    Puzzle::within(clues, &mut ample()).unwrap()
}

pub fn count_solutions(clues: &Grid, limit: u64) -> u64 {
    count_solutions_within(clues, limit, &mut ample()).unwrap()
}

pub fn solvable_with_equal_lines(clues: &Grid) -> bool {
    count_solutions(&clues.with_rules(Rules::EQUAL_LINES), 1) == 1
}

pub fn open_cells(clues: &Grid) -> Vec<Cell> {
    let open = open_cells_within(clues, &mut ample());
    assert!(open.are_all);
    open.cells
}

pub fn stalls(puzzle: &Puzzle) -> Option<usize> {
    puzzle.stalls_within(&mut ample()).unwrap()
}
