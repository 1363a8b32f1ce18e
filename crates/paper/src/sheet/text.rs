//! Measures text, and makes it fit.

use super::font::{Glyph, is_invisible};
use super::layout::Length;

const ELLIPSIS: char = '…';

/// Rounded up, so that text which is said to fit does.
pub fn width(text: &str, size: Length) -> Length {
    let thousandths: u64 = text.chars().map(thousandths).sum();
    Length::try_from((thousandths * size as u64).div_ceil(1000)).unwrap_or(Length::MAX)
}

fn thousandths(character: char) -> u64 {
    if is_invisible(character) {
        return 0;
    }
    Glyph::of(character).unwrap_or(Glyph::LOST).width.into()
}

/// The text, or as much of it as fits with an ellipsis.
pub fn shortened(text: &str, size: Length, room: Length) -> String {
    if width(text, size) <= room {
        return text.into();
    }
    let mut kept = String::new();
    let mut used = thousandths(ELLIPSIS);
    for character in text.chars() {
        used += thousandths(character);
        if used * size as u64 > room.max(0) as u64 * 1000 {
            break;
        }
        kept.push(character);
    }
    kept.truncate(kept.trim_end().len());
    kept.push(ELLIPSIS);
    kept
}

/// Breaks text at plain spaces. A word that is too wide has a line to itself.
pub fn wrapped(text: &str, size: Length, room: Length) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut end) = (0, 0);
    for word in text.split(' ') {
        // `end` is past the space that follows the last word taken.
        if end > start && width(&text[start..end + word.len()], size) > room {
            lines.push(&text[start..end - 1]);
            start = end;
        }
        end += word.len() + 1;
    }
    lines.push(&text[start..]);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortening_goes_by_the_widths_of_the_letters() {
        // W is 944 wide, i 222 and the ellipsis 1000.
        assert_eq!(shortened("iiiiiiiiii", 1000, 2220), "iiiiiiiiii");
        assert_eq!(shortened("iiiiiiiiii", 1000, 2219), "iiiii…");
        assert_eq!(shortened("W WWWWWWWW", 1000, 2300), "W…");
    }

    #[test]
    fn lines_break_only_at_plain_spaces() {
        let room = width("one two", 100);
        assert_eq!(wrapped("one two one two", 100, room), ["one two", "one two"]);
        assert_eq!(wrapped("one two\u{202F}! é", 100, room), ["one", "two\u{202F}! é"]);
        assert_eq!(wrapped("Donaudampfschiff a", 100, room), ["Donaudampfschiff", "a"]);
        assert_eq!(wrapped("", 100, room), [""]);
    }
}
