//! Measures the reader on a folder of pictures.
//!
//!     cargo run --release -p nuleen-paper --features decode --example measure -- FOLDER
//!
//! The folder's `expected.tsv` has a header and a row for each picture. Its columns are `file`, and
//! either `puzzle` and `position`, or `corners` and `filled`; see `docs/pictures.md`.

use std::collections::HashMap;
use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

use nuleen_engine::{Cell, Edge, Grid, Transform};
use nuleen_paper::{Reading, Scan, decode, scan};

/// How far a corner may be from its label, as a share of the grid's width.
const CORNER_TOLERANCE: f32 = 0.04;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Row<'a> = HashMap<&'a str, &'a str>;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: measure FOLDER")?);
    let table = fs::read_to_string(folder.join("expected.tsv"))?;
    let mut lines = table.lines();
    let header = lines.next().ok_or("expected.tsv is empty")?;
    let mut tally = Tally::default();
    for line in lines {
        let row: Row = header.split('\t').zip(line.split('\t')).collect();
        let file = field(&row, "file")?;
        let picture = decode(&fs::read(folder.join(file))?)?;
        let start = Instant::now();
        let found = scan(&picture).ok();
        tally.times.push(start.elapsed());
        let fault = if row.contains_key("position") {
            tally.judge_cells(&row, found.as_ref())?
        } else {
            tally.judge_outline(&row, found.as_ref())?
        };
        if let Some(fault) = fault {
            println!("{file}: {fault}");
        }
    }
    tally.print();
    Ok(())
}

#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    outlines: usize,
    right_outlines: usize,
    taken_for_puzzles: usize,
    puzzles: usize,
    right_positions: usize,
    right_positions_and_clues: usize,
    /// The cells of the grids that were found with the right side.
    cells: usize,
    unsure_cells: usize,
    unmarked_errors: usize,
    /// The edges of the same grids.
    edges: usize,
    signs: usize,
    wrong_edges: usize,
    unsure_edges: usize,
    unmarked_edges: usize,
}

impl Tally {
    /// Counts a picture of a puzzle, and says what was wrong.
    fn judge_cells(&mut self, row: &Row, found: Option<&Scan>) -> Result<Option<String>> {
        self.puzzles += 1;
        let mut position: Grid = field(row, "position")?.parse()?;
        let mut puzzle: Grid = field(row, "puzzle")?.parse()?;
        let reading = found.and_then(|scan| scan.reading.as_ref());
        let Some(reading) = reading.filter(|read| read.position.size() == position.size()) else {
            return Ok(Some(missed(found)));
        };
        let errors = |expected: &Grid| differences(expected, &reading.position);
        let may_swap = !matches!(row.get("symbols"), Some(&("digits" | "xo")));
        if may_swap && errors(&swapped(position)).len() < errors(&position).len() {
            (position, puzzle) = (swapped(position), swapped(puzzle));
        }
        let wrong = errors(&position);
        let unmarked = wrong.iter().filter(|cell| !reading.unsure.contains(cell)).count();
        let wrong_clues = differences(&puzzle, &reading.puzzle).len();
        let wrong_signs = self.judge_signs(&position, reading);
        let is_right = wrong.is_empty() && wrong_signs == 0;
        let is_exact = is_right && wrong_clues == 0;
        self.cells += position.size().area();
        self.unsure_cells += reading.unsure.len();
        self.unmarked_errors += unmarked;
        self.right_positions += usize::from(is_right);
        self.right_positions_and_clues += usize::from(is_exact);
        Ok((!is_exact).then(|| {
            let cells = format!("{} wrong, {unmarked} of them unmarked", wrong.len());
            format!("{cells}; {wrong_clues} in the clues; {wrong_signs} in the signs")
        }))
    }

    /// Counts the edges of a grid, and gives the number of wrong ones.
    fn judge_signs(&mut self, expected: &Grid, reading: &Reading) -> usize {
        let edges = || expected.size().edges();
        let wrong: Vec<Edge> =
            edges().filter(|&edge| expected.sign(edge) != reading.position.sign(edge)).collect();
        self.edges += edges().count();
        self.signs += expected.signs().count();
        self.wrong_edges += wrong.len();
        self.unsure_edges += reading.unsure_signs.len();
        self.unmarked_edges += wrong.iter().filter(|it| !reading.unsure_signs.contains(it)).count();
        wrong.len()
    }

    /// Counts a picture of any grid, and says what was wrong.
    fn judge_outline(&mut self, row: &Row, found: Option<&Scan>) -> Result<Option<String>> {
        self.outlines += 1;
        let side = field(row, "filled")?.len().isqrt();
        let numbers = field(row, "corners")?.split([' ', ',']).map(str::parse);
        let numbers = numbers.collect::<std::result::Result<Vec<f32>, _>>()?;
        let corners: &[[f32; 2]; 4] = numbers.as_chunks().0.try_into()?;
        let Some(scan) = found.filter(|scan| scan.side() == Some(side)) else {
            return Ok(Some(missed(found)));
        };
        self.taken_for_puzzles += usize::from(scan.reading.is_some());
        let distance = |a: [f32; 2], b: [f32; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        let misses = corners.iter().zip(scan.corners).map(|(&label, seen)| distance(label, seen));
        let miss = misses.fold(0.0, f32::max) / distance(corners[0], corners[1]);
        self.right_outlines += usize::from(miss <= CORNER_TOLERANCE);
        Ok((miss > CORNER_TOLERANCE).then(|| format!("a corner is {:.1}% off", 100.0 * miss)))
    }

    fn print(mut self) {
        if self.outlines > 0 {
            println!("Side and corners right: {} of {}", self.right_outlines, self.outlines);
            println!("Taken for a binary puzzle: {}", self.taken_for_puzzles);
        }
        if self.puzzles > 0 {
            println!("Position right: {} of {}", self.right_positions, self.puzzles);
            println!("Clues right too: {} of {}", self.right_positions_and_clues, self.puzzles);
            println!("Wrong and not unsure: {} of {} cells", self.unmarked_errors, self.cells);
            println!("Unsure: {} of {} cells", self.unsure_cells, self.cells);
            println!(
                "Of {} edges with {} signs: {} wrong, {} of them not unsure; {} unsure",
                self.edges, self.signs, self.wrong_edges, self.unmarked_edges, self.unsure_edges
            );
        }
        self.times.sort();
        if let Some(slowest) = self.times.last() {
            let median = self.times[self.times.len() / 2];
            println!("Time without decoding: median {median:.0?}, slowest {slowest:.0?}");
        }
    }
}

fn field<'a>(row: &Row<'a>, name: &str) -> Result<&'a str> {
    Ok(row.get(name).ok_or_else(|| format!("expected.tsv has a row without `{name}`"))?)
}

fn missed(found: Option<&Scan>) -> String {
    found.map_or("no whole grid".into(), |scan| {
        format!("{}x{} at {:.0?}", scan.columns, scan.rows, scan.corners)
    })
}

fn differences(a: &Grid, b: &Grid) -> Vec<Cell> {
    a.size().cells().filter(|&cell| a.get(cell) != b.get(cell)).collect()
}

fn swapped(grid: Grid) -> Grid {
    Transform::SWITCH.grid(&grid)
}
