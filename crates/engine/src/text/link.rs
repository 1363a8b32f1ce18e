//! Finds links and codes, also inside a message.

use super::{ReadErrorKind, Reading, code, pieces, same_puzzle, split_while, table};

const ROUTE: &str = "#/p/";

/// The puzzle that the text's links and codes share; `None` if it has none.
pub(super) fn find(text: &str) -> Option<Reading> {
    let mut found = None;
    for word in pieces(text, |c| c.is_ascii_whitespace()) {
        let word = percent_decoded(word);
        let mut parts = word.split(ROUTE);
        let before_route = parts.next().unwrap_or_default();
        let mut is_link = false;
        for target in parts {
            is_link = true;
            found = same_puzzle(found, read_target(target));
        }
        if !is_link {
            for code in codes_in(before_route) {
                found = same_puzzle(found, code::read(code));
            }
        }
    }
    found
}

fn codes_in(text: &str) -> Vec<&str> {
    let mut words = pieces(text, |c| !c.is_ascii_alphanumeric() && c != '-');
    for word in &mut words {
        *word = super::trim(word, |c| c == '-');
    }
    words.retain(|word| code::is_code(word));
    words
}

/// Reads what follows the route, up to the punctuation of the message around it.
fn read_target(target: &str) -> Reading {
    let (target, _) = split_while(target, |c| !"?&/()[]<>\"'`,;:!".contains(c));
    if let Some(code) = codes_in(target).first() {
        return code::read(code);
    }
    if target.is_empty() {
        return Err(ReadErrorKind::EmptyLink);
    }
    table::read_one_line(target).or_else(|cause| {
        let without = |end| table::read_one_line(target.strip_suffix(end)?).ok();
        let cause =
            if cause == ReadErrorKind::NoPuzzle { ReadErrorKind::DamagedCode } else { cause };
        without(".").or_else(|| without("...")).ok_or(cause)
    })
}

fn percent_decoded(word: &str) -> String {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = word.as_bytes();
    while let [first, tail @ ..] = rest {
        if let [b'%', high, low, tail @ ..] = rest
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            bytes.push((high << 4 | low) as u8);
            rest = tail;
        } else {
            bytes.push(*first);
            rest = tail;
        }
    }
    // A browser encodes the ellipses and dashes that a phone has put into a link.
    super::normalize::plain(&String::from_utf8_lossy(&bytes), ("-", "--"))
}
