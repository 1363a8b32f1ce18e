//! Reads a puzzle that is written on one line, among whatever else the line holds.

use super::comments::without_comment;
use super::reading::{Found, Reading, Sides, check_size, is_full, size_of};
use super::rows::is_rule;
use super::scan::{is_gap, named_size, pieces, size_line};
use super::signs::labelled::{self, Labelled};
use super::{ReadErrorKind, link, marks, runs, signs, statement, table};
use crate::{Grid, Rules, Size};

/// The puzzle of a plain line; `None` if it has none, not even a damaged one.
///
/// `above` is a size that the lines before it name.
pub(super) fn read(line: &str, above: Option<Sides>) -> Option<Reading> {
    // The 25 characters of `+---+-x-+…` are no 5×5.
    if signs::drawn::is_between_rows(line) && line.contains(|c| is_gap(c) || c == '+') {
        return None;
    }
    let (body, rules) = (without_comment(line), statement::rules_of(line));
    let body = statement::without_statement(body);
    let stated = named_size(&body).or(above);
    let mut found: Vec<Reading> = link::find(&body).into_iter().map(|it| Ok(it?.into())).collect();
    if !found.is_empty() && found.iter().all(Result::is_err) {
        // Neither its answer nor a piece of it may stand in for a damaged code.
        return found.into_iter().next();
    }
    let (words, labelled) = labelled::split(&link::without_links(&body));
    let (mut rest, mut before) = (words.clone(), None);
    for word in pieces(&words, |c| !c.is_ascii_alphanumeric() && c != ':') {
        found.extend(runs::read_unruly_id(word).map(|id| Ok(id?.into())));
    }
    for word in pieces(&words, is_gap) {
        let size = before.filter(|it: &&str| it.contains(['x', 'X'])).and_then(size_line);
        if let Some(reading) = read_word(word, size.or(stated), rules, &labelled) {
            found.push(reading.and_then(|it| check_size(it, size)));
            rest = rest.replacen(word, "", 1);
        }
        before = Some(word);
    }
    if found.iter().all(is_full) {
        let rest = if found.is_empty() { &rest } else { rest.trim_end_matches(is_gap) };
        found.splice(..0, read_spread_out(rest, stated));
    }
    let mut puzzle = one_puzzle(found)?.and_then(|it| labelled.add_to(it));
    if let Ok(found) = &mut puzzle {
        found.absorb(&found.grid.with_rules(rules));
    }
    Some(if signs::are_listed(&words) { Err(ReadErrorKind::Signs) } else { puzzle })
}

/// Collections put the answer beside the puzzle, and a message may give it in two forms.
fn one_puzzle(mut found: Vec<Reading>) -> Option<Reading> {
    if found.iter().all(is_full) {
        return found.into_iter().next();
    }
    found.retain(|it| !is_full(it));
    let mut sound = found.iter().flatten();
    let Some(mut first) = sound.next().copied() else { return found.into_iter().next() };
    let is_one = sound.all(|other| first.absorb(&other.grid));
    Some(if is_one { Ok(first) } else { Err(ReadErrorKind::SeveralPuzzles) })
}

/// Letter runs, or more cells than a row can have.
fn read_word(word: &str, stated: Option<Sides>, rules: Rules, signs: &Labelled) -> Option<Reading> {
    let cells = marks::cut(word);
    let is_stated = stated.is_some_and(|(width, height)| width * height == cells.len());
    let is_cells = (cells.len() > Size::MAX_SIDE || is_stated) && marks::is_row_like(&cells);
    let as_cells =
        || marks::read(&cells, &signs.on(Grid::empty(size_of(cells.len(), stated)?))?, rules);
    // Dots without a clue are a puzzle only where they cannot be a line of dots.
    let is_dots = signs.is_empty() && word.bytes().all(|it| it == b'.');
    let is_filler = is_rule(word) || (is_dots && as_cells().is_err());
    match runs::read_letter_runs(word, stated) {
        Some(Ok(grid)) => Some(Ok(grid.into())),
        _ if is_cells && !is_filler => Some(as_cells()),
        damaged => damaged.map(|it| it.map(Found::from)),
    }
}

/// Cells with separators, rows with separators, or JSON.
fn read_spread_out(line: &str, stated: Option<Sides>) -> Option<Reading> {
    let grids = table::read(line, stated).into_iter().map(|it| it.reading);
    // A few cells are a row of a larger grid, and a line without clues may be its border.
    let is_whole = |reading: &Reading| match reading {
        Err(ReadErrorKind::CellCount { cells }) => *cells > Size::MAX_SIDE,
        _ => true,
    };
    one_puzzle(grids.filter(|it| is_whole(it) && !is_rule(line)).collect())
}
