//! The QR codes, read from the rendered page by ZBar.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use image::imageops;
use nuleen_engine::{Grid, share_code};
use serde_json::Value;

use crate::{is_missing, nuleen, poppler, printed, scratch};

const ADDRESS: &str = "https://someone.example.org/nuleen/";

/// Prints the puzzles, and gives the links of the first page.
fn links(folder: &Path, options: &str) -> BTreeSet<String> {
    printed(nuleen(folder, &format!("sheet {options} --no-answers --output out.pdf")));
    let page = poppler::render(&folder.join("out.pdf"), 1);
    // Among six codes ZBar sometimes mixes up their corners, so it gets each side of the page alone.
    let (fifth, sides) = (page.width() / 5, ["left.png", "right.png"]);
    for (name, left) in sides.into_iter().zip([0, 2 * fifth]) {
        let side = imageops::crop_imm(&page, left, 0, 3 * fifth, page.height());
        side.to_image().save(folder.join(name)).expect("the picture is saved");
    }
    let options = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"];
    let output = Command::new("zbarimg").current_dir(folder).args(options).args(sides).output();
    String::from_utf8_lossy(&output.expect("it runs").stdout).lines().map(String::from).collect()
}

fn generated(folder: &Path, puzzles: &str) -> Vec<Grid> {
    let lines = printed(nuleen(folder, &format!("generate {puzzles}")));
    lines.lines().map(|line| line.parse().expect("a grid")).collect()
}

fn assert_each_opens_its_puzzle(
    folder: &Path,
    puzzles: &str,
    count: usize,
    paper: &str,
    address: &str,
) {
    let puzzles = format!("{puzzles} --level 1 --count {count} --seed {count}");
    let link = |clues: &Grid| format!("{address}#/p/{}", share_code(clues));
    let expected: BTreeSet<String> = generated(folder, &puzzles).iter().map(link).collect();
    let options = format!("{puzzles} --per-page {count} --paper {paper} --link {address}");
    assert_eq!(links(folder, &options), expected, "{options}");
}

#[test]
fn each_qr_code_opens_its_puzzle_however_many_share_the_page() {
    if poppler::is_missing() || is_missing("zbarimg", "zbar-tools") {
        return;
    }
    let folder = scratch("qr-counts");
    for count in 1..=6 {
        assert_each_opens_its_puzzle(&folder, "--size 6", count, "a4", ADDRESS);
        assert_each_opens_its_puzzle(&folder, "--size 10 --signs", count, "letter", ADDRESS);
    }
}

#[test]
fn long_codes_and_long_addresses_read_too() {
    if poppler::is_missing() || is_missing("zbarimg", "zbar-tools") {
        return;
    }
    let folder = scratch("qr-long");
    let longest = format!("{ADDRESS}{}/", "x".repeat(199 - ADDRESS.len()));
    for (size, count) in [("14", 4), ("16", 2), ("20", 1), ("10x14", 4), ("10", 6)] {
        assert_each_opens_its_puzzle(&folder, &format!("--size {size}"), count, "a4", ADDRESS);
        assert_each_opens_its_puzzle(&folder, &format!("--size {size}"), count, "letter", &longest);
    }
}

#[test]
fn any_link_to_the_app_gives_its_address_and_none_gives_no_qr_codes() {
    if poppler::is_missing() || is_missing("zbarimg", "zbar-tools") {
        return;
    }
    let (folder, puzzle) = (scratch("qr-addresses"), "--size 6 --level 1 --count 1 --seed 1");
    let code = share_code(&generated(&folder, puzzle)[0]);
    assert_eq!(links(&folder, puzzle), BTreeSet::new());
    for (link, address) in [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/nuleen", "https://example.org/nuleen/"),
        ("HTTPS://Example.org/Nuleen/index.html#/daily", "https://example.org/Nuleen/"),
        ("http://localhost:8080/?from=mail#/p/NL1-65E5682AZQ2MCH", "http://localhost:8080/"),
        ("https://example.org/école/game.html", "https://example.org/%C3%A9cole/game.html"),
    ] {
        let read = links(&folder, &format!("{puzzle} --link {link}"));
        assert_eq!(read, [format!("{address}#/p/{code}")].into());
        let text = poppler::text(&folder.join("out.pdf"));
        assert!(text.contains(&format!("open {address} and")) && text.contains(&code), "{text}");
    }
}

#[test]
fn scan_reads_the_grids_of_a_whole_page_and_takes_no_qr_code_for_one() {
    if poppler::is_missing() {
        return;
    }
    let folder = scratch("qr-scan");
    for (size, count) in [(6, 1), (12, 2), (8, 3), (14, 4), (10, 6)] {
        let puzzles = format!("--size {size} --level 1 --count {count} --seed 1");
        let options = format!("--per-page {count} --link {ADDRESS} --output out.pdf");
        printed(nuleen(&folder, &format!("sheet {puzzles} {options}")));
        poppler::render(&folder.join("out.pdf"), 1);
        let found = printed(nuleen(&folder, "scan --json page.png"));
        let found: Value = serde_json::from_str(&found).unwrap();
        assert_eq!(found["grids"], count, "{puzzles}");
        let read: Grid = found["puzzle"].as_str().unwrap().parse().unwrap();
        assert!(generated(&folder, &puzzles).contains(&read), "{puzzles}");
    }
}
