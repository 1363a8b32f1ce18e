//! Poppler's tools, as a reader that shares no code with the writer.

use std::path::Path;
use std::process::Command;

use image::GrayImage;

use crate::printed;

pub const DOTS_PER_INCH: u32 = 150;

pub fn is_missing() -> bool {
    crate::is_missing("pdftoppm", "poppler-utils")
}

/// A word and its box, in points from the top left.
#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

pub fn text(pdf: &Path) -> String {
    run(Command::new("pdftotext").arg("-raw").arg(pdf).arg("-"))
}

/// The words of each page.
pub fn words(pdf: &Path) -> Vec<Vec<Word>> {
    let html = run(Command::new("pdftotext").arg("-bbox").arg(pdf).arg("-"));
    let word = |line: &str| {
        let (tag, text) =
            line.trim().strip_prefix("<word ")?.strip_suffix("</word>")?.split_once('>')?;
        let mut edges = tag.split('"').filter_map(|part| part.parse().ok());
        let (left, top, right, bottom) =
            (edges.next()?, edges.next()?, edges.next()?, edges.next()?);
        Some(Word { text: text.into(), left, top, right, bottom })
    };
    html.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
}

/// The picture of a page, counted from 1.
pub fn render(pdf: &Path, page: usize) -> GrayImage {
    let stem = pdf.with_file_name("page");
    let options = format!("-png -gray -singlefile -r {DOTS_PER_INCH} -f {page} -l {page}");
    run(Command::new("pdftoppm").args(options.split(' ')).arg(pdf).arg(&stem));
    image::open(stem.with_extension("png")).expect("a picture").into_luma8()
}

/// Poppler mends a damaged file, and only complains of it.
fn run(command: &mut Command) -> String {
    let output = command.output().expect("the tool runs");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    printed(output)
}
