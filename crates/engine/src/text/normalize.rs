//! Undoes what phones, word processors and operating systems do to plain text.

use super::reading::{Reading, agreed};
use super::{MAX_TEXT_BYTES, ReadErrorKind};

/// What every piece of a drawn box becomes, except the upright ones.
pub(super) const BOX_RULE: char = '─';

/// What an en dash and an em dash stand for.
pub(super) type Dashes = (&'static str, &'static str);

/// A phone joins two hyphens into an em dash.
pub(super) const PHONE_DASHES: Dashes = ("-", "--");
const SINGLE_DASHES: Dashes = ("-", "-");
const ALL_DASHES: [Dashes; 4] = [PHONE_DASHES, SINGLE_DASHES, ("--", "--"), ("--", "---")];

/// Reads the plain form of a text. A long dash may be one mark, or hyphens that were joined.
pub(super) fn read_as_plain(text: &str, read: &dyn Fn(&str) -> Reading) -> Reading {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadErrorKind::TooLong);
    }
    let read_with = |dashes| read(&plain(text, dashes));
    if !text.contains(['–', '—']) {
        return read_with(SINGLE_DASHES);
    }
    let readings = ALL_DASHES.map(read_with);
    match &readings {
        // Joining leaves a hyphen over wherever their number was odd.
        [Ok(joined), ..] if text.contains("—-") => Ok(*joined),
        [_, Ok(single), ..] if !text.contains('-') => Ok(*single),
        _ => agreed(readings),
    }
}

/// The text with `\n` for line ends, and ASCII for look-alikes.
pub(super) fn plain(text: &str, (en_dash, em_dash): Dashes) -> String {
    let mut plain = String::new();
    let mut previous = '\0';
    for c in text.chars() {
        match c {
            '\n' if previous == '\r' => {}
            // Byte order marks, soft hyphens, invisible marks and the end of a DOS file.
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\x1a' => {}
            // These only choose how the character before them is drawn: as text, emoji or keycap.
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            '…' => plain.push_str("..."),
            '–' => plain.push_str(en_dash),
            '—' => plain.push_str(em_dash),
            _ => plain.push(look_alike(c)),
        }
        previous = c;
    }
    plain
}

fn look_alike(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2012}' | '−' => '-',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => BOX_RULE,
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    }
}
