//! Draws photos of printed puzzles, with an `expected.tsv` for the `measure` example.
//!
//!     cargo run --release -p nuleen-paper --example draw -- [KIND] FOLDER COUNT SEED [FONT]...
//!
//! `KIND` is `--more-sizes` or `--signs`.
//!
//! The sizes and the fonts take turns; with no font file, DejaVu Sans is used. The first page and
//! every third after it are half solved by hand, and every seventh has O and X.

mod drawing;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use ab_glyph::FontArc;
use drawing::{Chance, Symbols, camera, deal, deal_signs, page};
use nuleen_engine::Size;

const USAGE: &str = "usage: draw [--more-sizes | --signs] FOLDER COUNT SEED [FONT]...";

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1).peekable();
    let kind = args.next_if(|arg| arg.starts_with("--"));
    let (sizes, has_signs) = match kind.as_deref() {
        None => (Size::PLAYED.to_vec(), false),
        Some("--more-sizes") => (Size::MORE.to_vec(), false),
        Some("--signs") => (Size::with_signs().collect(), true),
        Some(_) => return Err(USAGE.into()),
    };
    let deal = if has_signs { deal_signs } else { deal };
    let folder = PathBuf::from(args.next().ok_or(USAGE)?);
    let count: usize = args.next().ok_or(USAGE)?.parse()?;
    let mut chance = Chance::from_seed(args.next().ok_or(USAGE)?.parse()?);
    let mut fonts = Vec::new();
    for path in args {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        fonts.push((name, FontArc::try_from_vec(fs::read(path)?)?));
    }
    if fonts.is_empty() {
        fonts.push(("DejaVu Sans".into(), FontArc::try_from_slice(dejavu::sans::regular())?));
    }

    fs::create_dir_all(&folder)?;
    let mut table = String::from("file\tsymbols\tpuzzle\tposition\tfont\n");
    for index in 0..count {
        let size = sizes[index % sizes.len()];
        let (font_name, font) = &fonts[index / sizes.len() % fonts.len()];
        let (symbols, name) =
            if index % 7 == 6 { (Symbols::Letters, "xo") } else { (Symbols::Digits, "digits") };
        let (puzzle, half_solved) = deal(size, &mut chance);
        let position = if index % 3 == 0 { half_solved } else { puzzle };
        let page = page::print(&puzzle, &position, symbols, font, &mut chance);
        let file = format!("page-{index:03}.jpg");
        fs::write(folder.join(&file), camera::photograph(&page, &mut chance)?.jpeg)?;
        writeln!(table, "{file}\t{name}\t{puzzle}\t{position}\t{font_name}")?;
    }
    Ok(fs::write(folder.join("expected.tsv"), table)?)
}
