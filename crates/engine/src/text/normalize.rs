//! Undoes what phones, word processors and operating systems do to plain text.

use super::scan::pieces;

/// What every piece of a drawn box becomes, except the upright ones.
pub(super) const BOX_RULE: char = '─';

/// The text with `\n` for line ends, and ASCII for look-alikes. Long dashes stay.
pub(super) fn plain(text: &str) -> String {
    // Byte order marks, soft hyphens, invisible marks, the end of a DOS file, and the selectors
    // that only choose how a character is drawn: as text, emoji or keycap.
    let is_invisible = |c: &char| {
        matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\x1a' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
    };
    let text = text.replace("\r\n", "\n").replace('…', "...");
    text.chars().filter(|c| !is_invisible(c)).map(look_alike).collect()
}

/// The text as it was before a phone joined two hyphens into an em dash.
pub(super) fn with_hyphens(text: &str) -> String {
    text.replace('–', "-").replace('—', "--")
}

/// The first of `read`'s results that `is_sound`, for each thing that long dashes can stand for.
/// Its flag tells whether the dashes leave room for another.
pub(super) fn read_dashes<T: Default + PartialEq>(
    text: &str,
    read: impl Fn(&str) -> T,
    is_sound: impl Fn(&T) -> bool,
) -> (T, bool) {
    if !text.contains(['–', '—']) {
        return (read(text), false);
    }
    let read = |(en, em)| read(&text.replace('–', en).replace('—', em));
    // Joining leaves a hyphen over wherever their number was odd.
    let has_hyphens = text.contains('-');
    let likeliest = read(("-", if has_hyphens { "--" } else { "-" }));
    // Where that finds nothing at all, a longer meaning would only blow a row up into a puzzle.
    if likeliest == T::default() || (is_sound(&likeliest) && (text.contains("—-") || !has_hyphens))
    {
        return (likeliest, false);
    }
    let meanings = [("-", "--"), ("-", "-"), ("--", "--"), ("--", "---")];
    let mut sound = meanings.into_iter().map(read).filter(is_sound);
    let first = sound.next().unwrap_or(likeliest);
    let is_ambiguous = sound.any(|other| other != first);
    (first, is_ambiguous)
}

/// The text without Markdown's `**`, if all its stars are those and none is an empty cell.
pub(super) fn without_bold(text: &str) -> String {
    let is_paired = |line: &str| {
        let stars = pieces(line, |c| c != '*');
        stars.len().is_multiple_of(2) && stars.iter().all(|&run| run == "**")
    };
    let bare = text.replace("****", "");
    let has_other_marks = text.contains(|c: char| !c.is_alphanumeric() && !"*\n".contains(c));
    if has_other_marks && bare.lines().all(is_paired) { text.replace('*', "") } else { text.into() }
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
