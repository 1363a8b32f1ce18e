//! `nuleen sheet`.

use std::io::Write;

use nuleen_engine::{Goal, Size, generate};
use nuleen_paper::sheet::{self, Entry, Layout};

use crate::args::{Levels, SheetArgs};
use crate::failure::Failure;
use crate::progress::Progress;
use crate::{output, words};

pub fn run(request: &SheetArgs, out: &mut impl Write) -> Result<(), Failure> {
    let layout = Layout {
        paper: request.paper,
        per_page: request.per_page.unwrap_or(usual_per_page(request.size).min(request.count)),
        marks: request.marks,
        answers: !request.no_answers,
    };
    let pdf = sheet::write(&entries(request)?, layout, &words::sheet(request.marks, request.size));
    if request.output.as_os_str() == "-" {
        out.write_all(&pdf.bytes)?;
        return Ok(out.flush()?);
    }
    output::write_whole(&request.output, &pdf.bytes)
        .map_err(|error| Failure::OutputFile { name: request.output.display().to_string(), error })
}

/// Keeps the cells at about 7 mm or more.
fn usual_per_page(size: Size) -> usize {
    match size.longest() {
        ..=6 => 6,
        7..=10 => 4,
        _ if !size.is_square() && size.columns() <= 10 => 4,
        11..=16 => 2,
        _ => 1,
    }
}

fn entries(request: &SheetArgs) -> Result<Vec<Entry>, Failure> {
    let mut random = crate::generate::random(request.seed)?;
    let mut progress = Progress::new("Generating");
    let entry = |index: usize| {
        progress.show(index as u64, Some(request.count as u64));
        let level = match request.level {
            Levels::All(level) => level,
            Levels::Ramp => sheet::ramp(index, request.count),
        };
        let puzzle = generate(request.size, Goal::best_of(request.best_of, level), &mut random);
        let level = puzzle.rating().level();
        Entry {
            clues: *puzzle.clues(),
            solution: *puzzle.solution(),
            level,
            is_estimate: false,
            name: words::level_name(level).into(),
            note: String::new(),
        }
    };
    Ok((0..request.count).map(entry).collect())
}
