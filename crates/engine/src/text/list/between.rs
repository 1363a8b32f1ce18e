//! What stands between two puzzles of a list: statements of rules, signs, titles and footers.

use super::{ListEntry, ListReader};
use crate::text::comments::without_comment;
use crate::text::normalize::with_hyphens;
use crate::text::scan::named_size;
use crate::text::table::Placed;
use crate::text::{ReadError, ReadErrorKind, link, signs, statement};
use crate::{Grid, Rules};

impl ListReader {
    /// Moves on past `lines`, which start at line `first` and hold no puzzle, to the `next` one.
    pub(super) fn advance(
        &mut self,
        lines: &[String],
        first: usize,
        mut next: Option<Placed>,
    ) -> Vec<ListEntry> {
        if let (Some(previous), Some(same)) = (&mut self.previous, &next)
            && previous.takes_in(same)
        {
            next = None;
        }
        let mut notes = Vec::new();
        let has_several = self.has_several || (self.previous.is_some() && next.is_some());
        let heading =
            self.heading.take().filter(|&(_, is_set_apart)| is_set_apart || lines.is_empty());
        let is_empty = |line: &String| line.trim().is_empty();
        let gaps = (lines.iter().position(is_empty), lines.iter().rposition(is_empty));
        for (index, line) in lines.iter().enumerate() {
            let sides = (gaps.0.is_none_or(|it| it >= index), gaps.1.is_none_or(|it| it < index));
            let note = match statement::is_free(line) {
                true => self.give_rules(line, first + index, sides, &mut next, has_several),
                false => self.skip(line, first + index, sides.0 && sides.1, &mut next),
            };
            notes.extend(note);
        }
        let is_classic =
            |it: &Placed| it.reading.as_ref().is_ok_and(|it| it.grid.rules() == Rules::CLASSIC);
        if next.as_ref().is_some_and(is_classic) {
            notes.extend(heading.map(|(line, _)| ListEntry::UnclearRules(line + 1)));
        }
        if next.is_none() && notes.is_empty() {
            return notes;
        }
        let entries = [self.flush(), notes].concat();
        if next.is_some() {
            (self.previous, self.is_waiting, self.has_several) = (next, true, has_several);
        }
        entries
    }

    /// Applies a statement that has a line to itself. `sides` tells whether no empty line parts it
    /// from what is above, and from what is below.
    fn give_rules(
        &mut self,
        line: &str,
        number: usize,
        sides: (bool, bool),
        next: &mut Option<Placed>,
        has_several: bool,
    ) -> Option<ListEntry> {
        let (above, below) = (sides.0 && self.previous.is_some(), sides.1 && next.is_some());
        // Right below the rows is where the app writes it.
        let is_footer =
            self.previous.as_ref().is_some_and(|it| it.lines.len() > 1 && it.lines.end == number);
        let goes_down = match (above, below) {
            (_, true) if line.trim_end().ends_with(':') => Some(true),
            _ if is_footer => Some(false),
            (false, false) if !has_several => Some(next.is_some()),
            _ => (above != below).then_some(below),
        };
        let is_heading = !above && (!below || next.as_ref().is_some_and(|it| it.lines.len() == 1));
        let owner = match goes_down {
            Some(true) => next.as_mut(),
            Some(false) => self.previous.as_mut(),
            None => None,
        };
        let is_in_time = self.is_waiting || goes_down == Some(true);
        match owner.map(|it| &mut it.reading) {
            Some(Ok(found)) if is_in_time || found.grid.rules().allows_equal_lines() => {
                found.grid = found.grid.with_rules(Rules::EQUAL_LINES);
                self.heading = (goes_down == Some(true) && is_heading).then_some((number, !below));
                None
            }
            _ => Some(ListEntry::UnclearRules(number + 1)),
        }
    }

    /// Passes a line that is no puzzle. `is_close` if no empty line sets it apart.
    fn skip(
        &mut self,
        line: &str,
        number: usize,
        is_close: bool,
        next: &mut Option<Placed>,
    ) -> Option<ListEntry> {
        let is_below_entry = self.previous.as_ref().is_some_and(|it| it.lines.len() == 1);
        let has_next = next.as_ref().map(|it| it.lines.len() == 1);
        let previous = self.previous.as_mut().filter(|_| self.is_waiting);
        let mut beside = previous.into_iter().chain(next).map(|it| &mut it.reading);
        let body = without_comment(line);
        if signs::are_listed(body) {
            let Some(reading) = beside.next() else {
                return Some(ListEntry::Bad(number + 1, ReadError(ReadErrorKind::Signs)));
            };
            *reading = Err(ReadErrorKind::Signs);
            return None;
        }
        // Even in a comment, a code knows the rules of its own clues.
        let codes: Vec<Grid> = link::find(&with_hyphens(line)).into_iter().flatten().collect();
        beside.flatten().for_each(|found| _ = codes.iter().any(|code| found.absorb(code)));
        let letters: String = body.chars().filter(|c| c.is_alphabetic()).collect();
        if !body.contains(char::is_alphanumeric) || named_size(body).is_some() {
            return None;
        }
        let is_title = body.trim_end().ends_with(':') || self.title.as_ref() == Some(&letters);
        if is_title || !is_close || !is_below_entry || has_next == Some(false) {
            self.title = Some(letters);
            return None;
        }
        Some(match has_next {
            Some(_) => ListEntry::Bad(number + 1, ReadError(ReadErrorKind::NoPuzzle)),
            None => ListEntry::Footer(number + 1),
        })
    }
}
