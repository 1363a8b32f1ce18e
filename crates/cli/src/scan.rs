//! `nuleen scan`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use nuleen_engine::{Cell, Edge, Size};
use nuleen_paper::{Corners, MAX_MEGAPIXELS, Reading, Scan, decode, scan};
use serde::Serialize;

use crate::failure::Failure;

/// Four bytes to a pixel of the largest picture. Reading stops there, as a file may have no end.
const MAX_FILE_BYTES: u64 = MAX_MEGAPIXELS as u64 * 4_000_000;

#[derive(Serialize)]
struct Record {
    side: Option<usize>,
    columns: usize,
    rows: usize,
    grids: usize,
    corners: Corners,
    puzzle: Option<String>,
    position: Option<String>,
    unsure: Option<Vec<[usize; 2]>>,
    unsure_signs: Option<Vec<[[usize; 2]; 2]>>,
}

pub fn run(picture: &Path, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let bytes = read(picture)
        .map_err(|error| Failure::Input { name: picture.display().to_string(), error })?;
    let found = scan(&decode(&bytes)?)?;
    if json {
        serde_json::to_writer(&mut *out, &record(&found)).map_err(io::Error::from)?;
        writeln!(out)?;
    } else if let Some(reading) = &found.reading {
        write_reading(reading, out)?;
        if !found.several.is_empty() {
            let count = found.several.len();
            writeln!(
                out,
                "# The picture has {count} grids; this is the largest. Crop it to read another"
            )?;
        }
    } else {
        let Scan { columns, rows, .. } = found;
        let cause = match Size::of(columns, rows) {
            Some(_) => " that holds no binary puzzle",
            None if columns.max(rows) > Size::MAX_SIDE => "; Nuleen plays up to 20x20",
            None => "; Nuleen plays squares, and oblongs with even sides",
        };
        writeln!(out, "# A {columns}x{rows} grid{cause}")?;
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn record(found: &Scan) -> Record {
    let reading = found.reading.as_ref();
    Record {
        side: found.side(),
        columns: found.columns,
        rows: found.rows,
        grids: found.several.len().max(1),
        corners: found.corners.map(|corner| corner.map(|place| (place * 10.0).round() / 10.0)),
        puzzle: reading.map(|reading| reading.puzzle.to_string()),
        position: reading.map(|reading| reading.position.to_string()),
        unsure: reading.map(|reading| reading.unsure.iter().map(from_one).collect()),
        unsure_signs: reading.map(|reading| reading.unsure_signs.iter().map(ends).collect()),
    }
}

/// Writes the position, and the rest as comments, so that `nuleen hint` can read it all.
fn write_reading(reading: &Reading, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{:#}", reading.position)?;
    if reading.puzzle != reading.position {
        writeln!(out, "# Printed clues: {}", reading.puzzle)?;
    }
    if reading.may_be_swapped {
        writeln!(out, "# The grid is odd, and 0 and 1 may have to be swapped")?;
    }
    for [row, column] in reading.unsure.iter().map(from_one) {
        writeln!(out, "# Unsure: row {row}, column {column}")?;
    }
    for cells in reading.unsure_signs.iter().map(ends) {
        let [first, second] = cells.map(|[row, column]| format!("row {row}, column {column}"));
        writeln!(out, "# Unsure sign: between {first} and {second}")?;
    }
    Ok(())
}

fn ends(edge: &Edge) -> [[usize; 2]; 2] {
    edge.cells().each_ref().map(from_one)
}

fn from_one(cell: &Cell) -> [usize; 2] {
    [cell.row() + 1, cell.column() + 1]
}
