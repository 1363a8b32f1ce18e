//! Finds links and codes, also inside a message.

use super::normalize::{plain, with_hyphens};
use super::reading::{check_size, size_of};
use super::scan::{pieces, size_line, split_while};
use super::{ReadErrorKind, code, marks, signs};
use crate::{Grid, Rules};

const ROUTE: &str = "#/p/";

/// What each link and each code of a text reads as.
pub(super) fn find(text: &str) -> Vec<Result<Grid, ReadErrorKind>> {
    let mut found = Vec::new();
    for word in pieces(&code::closed_up(text), |c| c.is_ascii_whitespace()) {
        let word = code::closed_up(&percent_decoded(word));
        match word.split_once(ROUTE) {
            Some((_, targets)) => found.extend(targets.split(ROUTE).map(read_target)),
            None => found.extend(codes_in(&word).map(code::read)),
        }
    }
    found
}

/// The text with each code as one word, and without the targets of its links. No other reader
/// should guess at those.
pub(super) fn without_links(text: &str) -> String {
    let text = code::closed_up(text);
    let mut parts = text.split(ROUTE);
    let start = parts.next().unwrap_or_default();
    parts.fold(start.into(), |kept, part| kept + split_while(part, |c| !c.is_ascii_whitespace()).1)
}

pub(super) fn codes_in(text: &str) -> impl Iterator<Item = &str> {
    let words = pieces(text, |c| !c.is_ascii_alphanumeric() && c != '-');
    words.into_iter().map(|word| word.trim_matches('-')).filter(|word| code::is_code(word))
}

/// Reads what follows the route, up to the punctuation of the message around it.
fn read_target(target: &str) -> Result<Grid, ReadErrorKind> {
    let (rest, labelled) = signs::labelled::split(target);
    if signs::are_listed(&rest) {
        return Err(ReadErrorKind::Signs);
    }
    let (target, _) = split_while(&rest, |c| !"?&/()[]<>\"'`,;:!".contains(c));
    if let Some(code) = codes_in(target).next() {
        return Ok(labelled.add_to(code::read(code)?.into())?.grid);
    }
    if target.is_empty() {
        return Err(ReadErrorKind::EmptyLink);
    }
    let shaped = target.split_once([' ', '+']).filter(|(shape, _)| shape.contains('x'));
    let shaped = shaped.and_then(|(shape, cells)| Some((Some(size_line(shape)?), cells)));
    let (stated, target) = shaped.unwrap_or((None, target));
    let read = |cells: &str| {
        let cells = marks::cut(cells);
        let frame = labelled.on(Grid::empty(size_of(cells.len(), stated)?))?;
        Ok(check_size(marks::read(&cells, &frame, Rules::CLASSIC)?, stated)?.grid)
    };
    // A full stop after the link may be the end of its sentence.
    read(target).or_else(|cause| {
        let without = |end| read(target.strip_suffix(end)?).ok();
        let is_cells = target.contains(['0', '1', '.']) && marks::is_row_like(&marks::cut(target));
        let cause = if is_cells { cause } else { ReadErrorKind::DamagedCode };
        without(".").or_else(|| without("...")).ok_or(cause)
    })
}

/// A browser encodes the ellipses and dashes that a phone has put into a link.
pub(super) fn percent_decoded(word: &str) -> String {
    with_hyphens(&plain(&percent_encoding::percent_decode_str(word).decode_utf8_lossy()))
}
