//! Undoes what phones, word processors and operating systems do to plain text.

/// What every piece of a drawn box becomes, except the upright ones.
pub(super) const BOX_RULE: char = '─';

/// What an en dash and an em dash stand for.
pub(super) type Dashes = (&'static str, &'static str);

/// The meanings to try: a long dash may be one mark, or hyphens that a keyboard has joined.
pub(super) fn dash_widths(text: &str) -> &'static [Dashes] {
    const ALL: &[Dashes] = &[("-", "--"), ("-", "-"), ("--", "--"), ("--", "---")];
    if super::count(text, |c| matches!(c, '–' | '—')) > 0 { ALL } else { &ALL[..1] }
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
            '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\x1a' => {}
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
