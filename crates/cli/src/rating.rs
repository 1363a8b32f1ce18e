//! What `nuleen rate` says of one puzzle.

use nuleen_engine::{GaveUp, Grid, NotUnique};
use serde::Serialize;

use crate::{bounded, words};

pub fn in_words(clues: Grid) -> String {
    let verdict = match bounded::solve(clues) {
        Ok(Ok(puzzle)) => {
            format!("{}, family of {}", words::rating(&puzzle), puzzle.family().members().len())
        }
        Ok(Err(NotUnique::NoSolution)) => format!("no solution: {}", words::why_unsolvable(&clues)),
        Ok(Err(NotUnique::Several)) => "several solutions".into(),
        Err(GaveUp) => format!("gave up: {}", words::GAVE_UP),
    };
    format!("{}  {verdict}{}", words::one_line(&clues), words::rules(&clues))
}

/// One line of `rate --json`.
#[derive(Default, Serialize)]
pub struct Record {
    puzzle: String,
    /// 2 stands for two or more.
    solutions: Option<u8>,
    level: Option<usize>,
    technique: Option<&'static str>,
    stalls: Option<usize>,
    solution: Option<String>,
    family_size: Option<usize>,
    family: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
    /// The text said so; neither the flag nor a sign counts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    equal_lines: bool,
}

impl Record {
    pub fn of(clues: Grid, written: &Grid) -> Self {
        let equal_lines = written.rules().allows_equal_lines() && !written.has_signs();
        let unrated = Self { puzzle: words::one_line(&clues), equal_lines, ..Self::default() };
        let puzzle = match bounded::solve(clues) {
            Ok(Ok(puzzle)) => puzzle,
            Ok(Err(NotUnique::NoSolution)) => return Self { solutions: Some(0), ..unrated },
            Ok(Err(NotUnique::Several)) => return Self { solutions: Some(2), ..unrated },
            Err(GaveUp) => return Self { gave_up: true, ..unrated },
        };
        let (rating, stalls, family) = (puzzle.rating(), bounded::stalls(&puzzle), puzzle.family());
        Self {
            solutions: Some(1),
            level: Some(rating.level().number()),
            technique: Some(rating.technique().name()),
            stalls: stalls.unwrap_or_default(),
            solution: Some(puzzle.solution().cells_text()),
            family_size: Some(family.members().len()),
            family: Some(words::one_line(family.name())),
            gave_up: stalls.is_err(),
            ..unrated
        }
    }
}
