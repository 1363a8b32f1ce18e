//! Levels, results and families.

use nuleen_engine::{Level, Technique, Transform};

use super::{count, time};
use crate::game::deal::Origin;
use crate::game::records::Record;

pub fn stars(level: Level, outline: bool) -> String {
    let stars = if outline { "☆" } else { "★" }.repeat(level.number().min(5));
    if level > Level::FIVE { stars + "+" } else { stars }
}

pub fn stars_name(level: Level, outline: bool) -> String {
    let stars = if level > Level::FIVE {
        "more than 5 stars".to_owned()
    } else {
        count(level.number(), "star")
    };
    if outline { stars + ", estimated" } else { stars }
}

/// What a level needs, in one line.
pub fn level_needs(level: Level) -> &'static str {
    match level.number() {
        1 => "Pairs, gaps and counting",
        2 => "Don’t copy a finished line",
        3 => "List a line’s options, up to 3 times",
        4 => "List a line’s options, up to 4 times",
        5 => "List options and drop the copies",
        _ => "Try a cell and follow it through",
    }
}

pub fn technique_name(technique: Technique) -> &'static str {
    match technique {
        Technique::Local => "the local rules",
        Technique::Duplicate => "duplicate avoidance",
        Technique::Enumeration => "line enumeration",
        Technique::Combined => "combined enumeration",
        _ => "lookahead",
    }
}

pub fn hints(hints: u32) -> String {
    if hints == 0 { "no hints".to_owned() } else { count(hints as usize, "hint") }
}

/// `4:07`, or `4:07 with 2 hints`.
pub fn result(record: &Record) -> String {
    let time = time(record.ms.into());
    if record.hints == 0 { time } else { format!("{time} with {}", hints(record.hints)) }
}

/// The mark of a puzzle that was not simply generated.
pub fn origin(origin: Origin) -> Option<&'static str> {
    match origin {
        Origin::Generated => None,
        Origin::Daily(_) => Some("Daily"),
        Origin::Replay => Some("Replay"),
        Origin::NewClues => Some("New clues"),
        Origin::Entered => Some("Entered"),
        Origin::Shared => Some("Shared"),
    }
}

pub fn transform_name(transform: Transform) -> String {
    let moves = [
        "original",
        "left-right mirror",
        "top-bottom mirror",
        "half turn",
        "diagonal mirror",
        "quarter turn right",
        "quarter turn left",
        "other diagonal mirror",
    ];
    let name = moves[transform.index() % moves.len()];
    if transform.switches() { format!("{name} with colours swapped") } else { name.to_owned() }
}
