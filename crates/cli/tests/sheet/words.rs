//! Names and translated words, which only the app puts on a sheet.

use std::fs;
use std::path::PathBuf;

use nuleen_engine::{Level, Random, Rules, Size, generate};
use nuleen_paper::sheet::{
    self, DamagedFonts, Entry, FONTS, Layout, Marks, NameLine, Paper, Pdf, Wording,
};

use crate::poppler::{self, Word};
use crate::{puzzles_of_codes, scratch};

const ONE_A_PAGE: Layout =
    Layout { paper: Paper::A4, per_page: 1, marks: Marks::Digits, answers: false };

fn write(entries: &[Entry], layout: Layout, wording: &Wording) -> Pdf {
    sheet::write(entries, layout, wording, FONTS).expect("the fonts read")
}

fn entry(size: Size, name: &str) -> Entry {
    let puzzle = generate(size, Level::ONE, &mut Random::from_seed(1));
    Entry {
        clues: *puzzle.clues(),
        solution: *puzzle.solution(),
        level: Level::ONE,
        is_estimate: false,
        name: name.into(),
        note: String::new(),
    }
}

fn long_wording() -> Wording {
    let rules = [
        "Fülle das Gitter mit Nullen und Einsen. Raten ist nie nötig, auch nicht bei „schweren“ Rätseln im Format 14×14.",
        "Nie drei gleiche Zeichen direkt neben- oder untereinander",
        "Chaque ligne et chaque colonne contient autant de «\u{202F}0\u{202F}» que de «\u{A0}1\u{A0}», d’un coup d’œil…",
        "Keine zwei Zeilen sind gleich, und keine zwei Spalten, so groß das Gitter auch ist",
    ];
    Wording {
        language: "de".into(),
        title: "Binärrätsel für die Klasse 5b der Gesamtschule am Stadtpark, ".repeat(3),
        name_line: Some(NameLine { name: "Name".into(), date: "Datum".into() }),
        address: Some("https://example.org/".into()),
        rules: rules.map(String::from).into(),
        signs: "Felder mit = sind gleich, Felder mit × verschieden. Gleiche Reihen sind erlaubt"
            .into(),
        answers: "Lösungen".into(),
        footer: "Du kommst nicht weiter? Tippe den Code des Rätsels in Nuleen ein. ".repeat(4),
    }
}

fn saved(name: &str, pdf: &Pdf) -> PathBuf {
    let path = scratch(name).join("out.pdf");
    fs::write(&path, &pdf.bytes).expect("the file is written");
    path
}

#[test]
fn names_stay_text_with_their_accents() {
    if poppler::is_missing() {
        return;
    }
    let names = [
        "Zoë’s crème brûlée, Straße",
        "Łódź, Győr, Třebíč, Ağrı, Iași",
        r"a) \ (b \) Tj ET (",
        "é) \\ (€ ‚ƒ„…†‡ˆ‰Š‹ŒŽ",
        "‘’“”•–—˜™š›œžŸ",
        "ĀāĂăĄąĆćČčĎďĐđĒēĖėĘęĚěĞğĢģĪīĮį",
        "İıĶķĹĺĻļĽľŁłŃńŅņŇňŌōŐőŔŕŖŗŘř",
        "Γρίφος της Δευτέρας, ΐ Ώ",
        "Пазл для Ёжика, їжак, ђак, Қазақ",
        "Nguyễn Thị Hương, Đặng Ỷ, ŵ ħ",
        "ŚśŞşŢţŤťŪūŮůŰűŲųŹźŻżȘșȚț",
    ];
    let pdf = write(&names.map(|name| entry(Size::TEN, name)), ONE_A_PAGE, &Wording::default());
    assert!(!pdf.lost_letters);
    let text = poppler::text(&saved("names", &pdf));
    for name in names {
        assert!(text.contains(name), "{name} in {text}");
    }
}

#[test]
fn what_cannot_be_drawn_is_a_question_mark_and_is_reported() {
    if poppler::is_missing() {
        return;
    }
    for (name, shown, is_lost) in [
        ("Да 数 🙂!", "Да ? ?!", true),
        ("a\0b\u{7F}c\u{81}d", "a?b?c?d", true),
        ("Why?\tsoft\u{AD}ly\nso\u{200D}", "Why? softly so", false),
    ] {
        let pdf = write(&[entry(Size::SIX, name)], ONE_A_PAGE, &Wording::default());
        assert_eq!(pdf.lost_letters, is_lost, "{name:?}");
        let text = poppler::text(&saved("lost", &pdf));
        assert!(text.contains(shown), "{shown} in {text}");
    }
}

#[test]
fn long_rules_are_wrapped_and_lose_no_word() {
    if poppler::is_missing() {
        return;
    }
    let wording = long_wording();
    let pdf = write(&[], ONE_A_PAGE, &wording);
    assert_eq!((pdf.pages, pdf.lost_letters), (1, false));
    let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = spaced(&poppler::text(&saved("rules", &pdf)));
    for rule in &wording.rules {
        assert!(text.contains(&spaced(rule)), "{rule} in {text}");
    }
}

#[test]
fn damaged_fonts_are_refused() {
    for fonts in [b"<!doctype html>", &FONTS[..FONTS.len() / 2]] {
        assert_eq!(sheet::write(&[], ONE_A_PAGE, &long_wording(), fonts), Err(DamagedFonts));
    }
}

fn overlap(one: &Word, other: &Word) -> bool {
    one.left.max(other.left) < one.right.min(other.right)
        && one.top.max(other.top) < one.bottom.min(other.bottom)
}

#[test]
fn the_longest_words_and_codes_keep_apart_and_within_the_margins() {
    if poppler::is_missing() {
        return;
    }
    let name = "Wałęsa’s Überraschung für Ångström, à côté de Győr — Œuvre numéro 1";
    let crowded = |size| {
        let plain = entry(size, name);
        let clues = plain.solution.with_rules(Rules::EQUAL_LINES);
        Entry { clues, level: Level::LOOKAHEAD, note: name.repeat(2), ..plain }
    };
    for (paper, [width, height]) in [(Paper::A4, [595.0, 842.0]), (Paper::Letter, [612.0, 792.0])] {
        for sizes in [[Size::TEN; 6], [6, 14, 8, 12, 14, 10].map(|side| Size::new(side).unwrap())] {
            let entries = sizes.map(crowded);
            let layout = Layout { paper, per_page: 6, marks: Marks::Letters, answers: true };
            let pdf = write(&entries, layout, &long_wording());
            let file = saved("crowded", &pdf);
            let pages = poppler::words(&file);
            assert_eq!(pages.len(), pdf.pages);
            for words in &pages {
                for (index, word) in words.iter().enumerate() {
                    let margins = [word.left, word.top, width - word.right, height - word.bottom];
                    assert!(margins.iter().all(|&margin| margin >= 36.0), "{word:?}");
                    let met = words[..index].iter().find(|other| overlap(word, other));
                    assert!(met.is_none(), "{word:?} and {met:?}");
                }
            }
            assert_eq!(puzzles_of_codes(&file), entries.each_ref().map(|entry| entry.clues));
            let shortened = pages.iter().flatten().filter(|word| word.text.ends_with('…'));
            assert!(shortened.count() >= 2 * entries.len());
        }
    }
}
