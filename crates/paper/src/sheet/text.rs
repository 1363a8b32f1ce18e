//! Makes text fit.

use super::fonts::{Font, Fonts};
use super::layout::Length;

/// The text, or as much of it as fits with an ellipsis.
pub fn shortened(fonts: &Fonts, text: &str, size: Length, room: Length) -> String {
    let fits = |text: &String| fonts.width(text, Font::Text, size) <= room;
    let starts = text.char_indices().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    Some(text.into()).filter(fits).or_else(|| starts.take_while(fits).last()).unwrap_or_default()
}

/// Breaks text at plain spaces. A word that is too wide has a line to itself.
pub fn wrapped<'a>(fonts: &Fonts, text: &'a str, size: Length, room: Length) -> Vec<&'a str> {
    let mut lines = Vec::new();
    let (mut start, mut end) = (0, 0);
    for word in text.split(' ') {
        // `end` is past the space that follows the last word taken.
        if end > start && fonts.width(&text[start..end + word.len()], Font::Text, size) > room {
            lines.push(&text[start..end - 1]);
            start = end;
        }
        end += word.len() + 1;
    }
    lines.push(&text[start..]);
    lines
}

/// From one baseline to the next.
pub fn leading(size: Length) -> Length {
    size * 6 / 5
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::FONTS;

    #[test]
    fn shortening_goes_by_the_widths_of_the_letters() {
        let fonts = Fonts::parse(FONTS).unwrap();
        // W is 930 wide, i 258 and the ellipsis 791.
        assert_eq!(shortened(&fonts, "iiiiiiiiii", 1000, 2580), "iiiiiiiiii");
        assert_eq!(shortened(&fonts, "iiiiiiiiii", 1000, 2579), "iiiiii…");
        assert_eq!(shortened(&fonts, "W WWWWWWWW", 1000, 2580), "W…");
    }

    #[test]
    fn lines_break_only_at_plain_spaces() {
        let fonts = Fonts::parse(FONTS).unwrap();
        let wrapped = |text| wrapped(&fonts, text, 100, fonts.width("one two", Font::Text, 100));
        assert_eq!(wrapped("one two one two"), ["one two", "one two"]);
        assert_eq!(wrapped("one two\u{202F}! é"), ["one", "two\u{202F}! é"]);
        assert_eq!(wrapped("Donaudampfschiff a"), ["Donaudampfschiff", "a"]);
        assert_eq!(wrapped(""), [""]);
    }
}
