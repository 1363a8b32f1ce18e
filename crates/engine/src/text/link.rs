//! Finds links and codes, also inside a message.

use super::normalize::{plain, with_hyphens};
use super::reading::size_of;
use super::scan::{pieces, split_while};
use super::{ReadErrorKind, code, marks};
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

/// The text without the targets of its links, which no other reader should guess at.
pub(super) fn without_links(text: &str) -> String {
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
    let (target, _) = split_while(target, |c| !"?&/()[]<>\"'`,;:!".contains(c));
    if let Some(code) = codes_in(target).next() {
        return code::read(code);
    }
    if target.is_empty() {
        return Err(ReadErrorKind::EmptyLink);
    }
    let read = |cells: &str| {
        let cells = marks::cut(cells);
        Ok(marks::read(&cells, size_of(cells.len(), None)?, Rules::CLASSIC)?.grid)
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
