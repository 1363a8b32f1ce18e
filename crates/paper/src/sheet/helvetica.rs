//! The glyphs of Helvetica, from Adobe's font metrics. Widths are in thousandths of the type size.

/// The widths of the WinAnsi codes from 32 to 255.
#[rustfmt::skip]
pub const WIN_ANSI_WIDTHS: [u16; 224] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584, 350,
    556, 350, 222, 556, 333, 1000, 556, 556, 333, 1000, 667, 333, 1000, 350, 611, 350,
    350, 222, 222, 333, 333, 350, 556, 1000, 333, 1000, 500, 333, 944, 350, 500, 667,
    278, 333, 556, 556, 556, 556, 260, 556, 333, 737, 370, 556, 584, 333, 737, 333,
    400, 584, 333, 333, 333, 556, 537, 278, 333, 333, 365, 556, 834, 834, 834, 611,
    667, 667, 667, 667, 667, 667, 1000, 722, 667, 667, 667, 667, 278, 278, 278, 278,
    722, 722, 778, 778, 778, 778, 778, 584, 778, 722, 722, 722, 722, 667, 667, 611,
    556, 556, 556, 556, 556, 556, 889, 500, 556, 556, 556, 556, 278, 278, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 584, 611, 556, 556, 556, 556, 500, 556, 500,
];

/// The WinAnsi codes from 128 to 159, where it differs from Latin-1. A space is an unused code.
pub const WIN_ANSI_FROM_128: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// The letters that WinAnsi has no code for, each with the name and the width of its glyph.
#[rustfmt::skip]
pub const MORE_LETTERS: [(char, &str, u16); 82] = [
    ('Ā', "Amacron", 667), ('ā', "amacron", 556), ('Ă', "Abreve", 667),
    ('ă', "abreve", 556), ('Ą', "Aogonek", 667), ('ą', "aogonek", 556),
    ('Ć', "Cacute", 722), ('ć', "cacute", 500), ('Č', "Ccaron", 722),
    ('č', "ccaron", 500), ('Ď', "Dcaron", 722), ('ď', "dcaron", 643),
    ('Đ', "Dcroat", 722), ('đ', "dcroat", 556), ('Ē', "Emacron", 667),
    ('ē', "emacron", 556), ('Ė', "Edotaccent", 667), ('ė', "edotaccent", 556),
    ('Ę', "Eogonek", 667), ('ę', "eogonek", 556), ('Ě', "Ecaron", 667),
    ('ě', "ecaron", 556), ('Ğ', "Gbreve", 778), ('ğ', "gbreve", 556),
    ('Ģ', "Gcommaaccent", 778), ('ģ', "gcommaaccent", 556), ('Ī', "Imacron", 278),
    ('ī', "imacron", 278), ('Į', "Iogonek", 278), ('į', "iogonek", 222),
    ('İ', "Idotaccent", 278), ('ı', "dotlessi", 278), ('Ķ', "Kcommaaccent", 667),
    ('ķ', "kcommaaccent", 500), ('Ĺ', "Lacute", 556), ('ĺ', "lacute", 222),
    ('Ļ', "Lcommaaccent", 556), ('ļ', "lcommaaccent", 222), ('Ľ', "Lcaron", 556),
    ('ľ', "lcaron", 299), ('Ł', "Lslash", 556), ('ł', "lslash", 222),
    ('Ń', "Nacute", 722), ('ń', "nacute", 556), ('Ņ', "Ncommaaccent", 722),
    ('ņ', "ncommaaccent", 556), ('Ň', "Ncaron", 722), ('ň', "ncaron", 556),
    ('Ō', "Omacron", 778), ('ō', "omacron", 556), ('Ő', "Ohungarumlaut", 778),
    ('ő', "ohungarumlaut", 556), ('Ŕ', "Racute", 722), ('ŕ', "racute", 333),
    ('Ŗ', "Rcommaaccent", 722), ('ŗ', "rcommaaccent", 333), ('Ř', "Rcaron", 722),
    ('ř', "rcaron", 333), ('Ś', "Sacute", 667), ('ś', "sacute", 500),
    ('Ş', "Scedilla", 667), ('ş', "scedilla", 500), ('Ţ', "Tcommaaccent", 611),
    ('ţ', "tcommaaccent", 278), ('Ť', "Tcaron", 611), ('ť', "tcaron", 317),
    ('Ū', "Umacron", 722), ('ū', "umacron", 556), ('Ů', "Uring", 722),
    ('ů', "uring", 556), ('Ű', "Uhungarumlaut", 722), ('ű', "uhungarumlaut", 556),
    ('Ų', "Uogonek", 722), ('ų', "uogonek", 556), ('Ź', "Zacute", 611),
    ('ź', "zacute", 500), ('Ż', "Zdotaccent", 611), ('ż', "zdotaccent", 500),
    ('Ș', "Scommaaccent", 667), ('ș', "scommaaccent", 500), ('Ț', "Tcommaaccent", 611),
    ('ț', "tcommaaccent", 278),
];
