//! Reading and writing puzzle text.

mod answers;
mod codes;
mod forms;
mod kinds;
mod lists;
mod marks;
mod positions;
mod properties;
mod refusals;
mod samples;
mod shapes;
mod signs;
mod statements;

use nuleen_engine::{Grid, Transform, read_grid};

/// Has clues on all four edges.
const SIX: &str = "...1.1.....1..0...1.......0..111.1..";
/// Ends in an empty row.
const EMPTY_BELOW: &str = "0.10.1.11.......00...1.1............";
const EIGHT: &str = ".1..1.11...1..1...0.......1..0..0....01..1.....0...1.....1...11.";
const TEN: &str = "11......0.1.............00..0..........1....0.0.1...1.....00..10..10..1..0...........0.....0...0.0..";
const TWELVE: &str = "1..0.10..0...00.0..0.0...01..0.1....1..11....0.0....0..0.0..............11.0..0.1...........1.10.011..0...0.0.1.0.10...........0.1........0....0";
const FOURTEEN: &str = "0....0.1....0..1.0....1.0.......0.1....1.01.0....0.1.......1.0....1.0..1....0.1....1..1.0....0.1..1....1.0....1..0.1....0.1.......1.0....0.10.1....1.0.......0.1....0.1..0....1.0....0..0.1....1.0.1";
const NINE: &str =
    ".......1.0....1.1..0..0......0...0.0.1.0..0...001...0....0.....001.11...1.1.....0";
/// Has both signs in its rows and in its columns, and one solution only with them.
const SIGNED: &str = "..........1.0...........0........... across:....x..........x............=. down:.......x...........=..........";
const PUZZLES: [&str; 7] = [SIX, EMPTY_BELOW, EIGHT, NINE, TEN, TWELVE, FOURTEEN];

const SEVERAL: &str = "the text holds more than one grid";

fn grid(line: &str) -> Grid {
    line.parse().expect("a one-line grid")
}

/// A one-line grid as rows, with this mark for an empty cell and this text between cells.
fn rows(line: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |&byte: &u8| if byte == b'.' { blank.into() } else { char::from(byte).to_string() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(between);
    let (width, cells) = match line.split_once(' ') {
        Some((_, cells)) => (grid(line).size().columns(), cells),
        None => (line.len().isqrt(), line),
    };
    cells.as_bytes().chunks(width).map(row).collect()
}

/// Each row between two texts, and a line end after it.
fn wrapped(rows: &[String], before: &str, after: &str) -> String {
    rows.iter().map(|row| format!("{before}{row}{after}\n")).collect()
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(read_grid(text).map_err(|error| error.to_string()), Ok(grid(expected)), "\n{text}");
}

/// For marks that have no order, so that 0 and 1 may be swapped.
#[track_caller]
fn assert_reads_either_way(text: &str, expected: &str) {
    let swapped = Transform::SWITCH.grid(&grid(expected)).to_string();
    assert_reads(text, if read_grid(text) == Ok(grid(&swapped)) { &swapped } else { expected });
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    match read_grid(text) {
        Ok(grid) => panic!("read {grid} from\n{text}"),
        Err(error) => assert_eq!(error.to_string(), cause, "\n{text}"),
    }
}
