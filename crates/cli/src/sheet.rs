//! `nuleen sheet`.

mod list;
mod wording;

use std::io::Write;

use nuleen_engine::{Puzzle, Size, generate};
use nuleen_paper::sheet::{self, Entry, FONTS, Layout, Levels, most_per_page};

use crate::args::SheetArgs;
use crate::failure::{Failure, report};
use crate::generate::{goal, random};
use crate::progress::Progress;
use crate::{output, words};

pub fn run(request: &SheetArgs, out: &mut impl Write) -> Result<(), Failure> {
    let mut entries: Vec<Entry> = match (&request.file, request.size.zip(request.level)) {
        (None, Some((size, levels))) => generated(request, size, levels)?,
        (file, _) => list::read(file.as_deref())?.iter().map(|it| entry(it, true)).collect(),
    };
    wording::note_exceptions(&mut entries);
    let wording = wording::of(request, &entries);
    let pdf = sheet::write(&entries, layout(request, &entries), &wording, FONTS)?;
    if pdf.lost_letters {
        report(&"the fonts lack some characters of the title, which are printed as ?");
    }
    if request.output.as_os_str() == "-" {
        out.write_all(&pdf.bytes)?;
        return Ok(out.flush()?);
    }
    output::write_whole(&request.output, &pdf.bytes)
        .map_err(|error| Failure::OutputFile { name: request.output.display().to_string(), error })
}

fn layout(request: &SheetArgs, entries: &[Entry]) -> Layout {
    let sizes = || entries.iter().map(|entry| entry.clues.size());
    let usual = sizes().map(usual_per_page).fold(entries.len(), usize::min);
    let per_page = request.per_page.unwrap_or(usual);
    let most = sizes().map(|size| most_per_page(size, request.paper)).fold(per_page, usize::min);
    if request.per_page.is_some() && most < per_page {
        report(&format_args!("a page holds only {most} of these with cells big enough for a pen"));
    }
    Layout { paper: request.paper, per_page, marks: request.marks, answers: !request.no_answers }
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

fn generated(request: &SheetArgs, size: Size, levels: Levels) -> Result<Vec<Entry>, Failure> {
    let mut random = random(request.seed)?;
    let mut progress = Progress::new("Generating");
    let make = |(level, done)| {
        progress.show(done, Some(request.count as u64));
        entry(&generate(size, goal(request.best_of, level, request.signs), &mut random), false)
    };
    Ok(levels.spread(size, request.count).into_iter().zip(0..).map(make).collect())
}

/// The stars of a puzzle that was not made here are an estimate.
fn entry(puzzle: &Puzzle, is_estimate: bool) -> Entry {
    let level = puzzle.rating().level();
    Entry {
        clues: *puzzle.clues(),
        solution: *puzzle.solution(),
        level,
        is_estimate,
        name: words::level_name(level).into(),
        note: String::new(),
    }
}
