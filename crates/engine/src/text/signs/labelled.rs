//! The signs of the one-line text: `across:` and `down:`, each with a mark for every edge.

use super::sign_of;
use crate::text::reading::{Found, Reading};
use crate::text::scan::{is_gap, split_while};
use crate::text::{CompactForm, ReadErrorKind};
use crate::{Axis, Grid, Rules};

const LABELS: [(Axis, &str); 2] = [(Axis::Row, "across:"), (Axis::Column, "down:")];

/// The marks after each label of a text.
pub(in crate::text) struct Labelled(Vec<(Axis, String)>);

/// The text without its labels and their marks, and those.
pub(in crate::text) fn split(text: &str) -> (String, Labelled) {
    let (mut kept, mut found, mut rest) = (String::new(), Vec::new(), text);
    while let Some(next) = rest.chars().next() {
        if let Some((axis, marks, after)) = leading(rest)
            && !kept.ends_with(char::is_alphabetic)
        {
            // In a link, a plus is a space.
            kept.truncate(kept.trim_end_matches([' ', '+']).len());
            found.push((axis, marks.into()));
            rest = after;
        } else {
            kept.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    (kept, Labelled(found))
}

/// Whether a line starts with a label, and so may go on with the line above it.
pub(in crate::text) fn starts(line: &str) -> bool {
    leading(line.trim_start()).is_some()
}

/// The label that a text starts with, its marks, and what follows them.
fn leading(text: &str) -> Option<(Axis, &str, &str)> {
    let (axis, after) = LABELS.into_iter().find_map(|(axis, label)| {
        let (start, after) = text.split_at_checked(label.len())?;
        start.eq_ignore_ascii_case(label).then_some((axis, after))
    })?;
    let is_mark = |c: char| !is_gap(c) && !"\n+&<>!?".contains(c);
    let (marks, rest) = split_while(after.trim_start_matches([' ', '\t']), is_mark);
    // "Write it down: …" may go on with words or cells.
    let is_prose = after.starts_with([' ', '\t'])
        && marks.contains(|c: char| c.is_alphanumeric() && sign_of(c).is_none());
    (!marks.is_empty() && !is_prose).then_some((axis, marks, rest))
}

impl Labelled {
    pub(in crate::text) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(in crate::text) fn has_both(&self) -> bool {
        Axis::BOTH.iter().all(|axis| self.0.iter().any(|it| it.0 == *axis))
    }

    /// The puzzle with these signs. One that has signs of its own must have the same.
    pub(in crate::text) fn add_to(&self, mut found: Found) -> Reading {
        let signed = self.on(found.grid.without_signs())?;
        if found.absorb(&signed) { Ok(found) } else { Err(ReadErrorKind::SeveralPuzzles) }
    }

    /// The grid, which has no signs, with these.
    pub(in crate::text) fn on(&self, mut grid: Grid) -> Result<Grid, ReadErrorKind> {
        if self.is_empty() {
            return Ok(grid);
        }
        for axis in Axis::BOTH {
            let mut given = self.0.iter().filter(|it| it.0 == axis).map(|it| it.1.as_str());
            let marks = given.next().unwrap_or_default();
            if given.any(|other| other != marks) {
                return Err(ReadErrorKind::SeveralPuzzles);
            }
            let is_foreign = |mark| sign_of(mark).is_none() && !".-_".contains(mark);
            if let Some(index) = marks.chars().position(is_foreign) {
                let (form, position) = (CompactForm::Signs, index + 1);
                return Err(ReadErrorKind::Character { form, position });
            }
            let edges = Vec::from_iter(grid.size().edges_along(axis));
            let (found, expected) = (marks.chars().count(), edges.len());
            if found != expected {
                return Err(ReadErrorKind::SignCount { axis, found, expected });
            }
            for (edge, mark) in edges.into_iter().zip(marks.chars()) {
                grid.set_sign(edge, sign_of(mark));
            }
        }
        Ok(grid.with_rules(Rules::EQUAL_LINES))
    }
}
