//! `nuleen sheet`.

use std::io::Write;

use nuleen_engine::{Size, generate};
use nuleen_paper::sheet::{self, Entry, Layout, Marks, Wording};

use crate::args::{Levels, SheetArgs};
use crate::failure::Failure;
use crate::generate::{goal, random};
use crate::progress::Progress;
use crate::{output, words};

pub fn run(request: &SheetArgs, out: &mut impl Write) -> Result<(), Failure> {
    let layout = Layout {
        paper: request.paper,
        per_page: request.per_page.unwrap_or(usual_per_page(request.size).min(request.count)),
        marks: request.marks,
        answers: !request.no_answers,
    };
    let pdf = sheet::write(&entries(request)?, layout, &wording(request));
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
    let mut random = random(request.seed)?;
    let mut progress = Progress::new("Generating");
    let entry = |index: usize| {
        progress.show(index as u64, Some(request.count as u64));
        let level = match request.level {
            Levels::All(level) => level,
            Levels::Ramp => sheet::ramp(index, request.count),
        };
        let puzzle =
            generate(request.size, goal(request.best_of, level, request.signs), &mut random);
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

fn wording(&SheetArgs { marks, size, signs, .. }: &SheetArgs) -> Wording {
    let (zeros, ones) = match marks {
        Marks::Digits => ("0s", "1s"),
        Marks::Letters => ("Os", "Xs"),
    };
    let balance = match size.is_odd() {
        true => format!("Each row and column has one more of the {ones} than of the {zeros}"),
        false => format!("Each row and column is half {zeros}, half {ones}"),
    };
    let unique = match size.has_room_for_unique_lines() {
        true => "No two rows the same, nor any two columns",
        false => "Rows and columns may repeat",
    };
    let mut rules = vec![
        format!("Fill the grid with {zeros} and {ones}. You never need to guess."),
        "Never three alike together, across or down".into(),
        balance,
    ];
    rules.extend((!signs).then(|| unique.into()));
    Wording {
        language: "en".into(),
        title: "Binary puzzles".into(),
        rules,
        signs: "= joins equal cells, × joins different ones. Rows and columns may repeat".into(),
        answers: "Answers".into(),
        footer: "Stuck? Type the puzzle’s code into Nuleen, under Enter, and ask for a hint."
            .into(),
    }
}
