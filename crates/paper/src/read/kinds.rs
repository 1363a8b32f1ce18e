//! Telling the figures of a binary puzzle from those of a Sudoku, which are of many kinds.

use super::glyph::Glyph;
use super::print::Figure;
use super::stamp::Stamp;

/// Shapes that are less alike than this are different characters.
const RELATED: f32 = 0.9;
/// Both digits, in the typeface of the clues and in that of the player.
const MAX_KINDS: usize = 4;
/// Shapes that are at least this alike are one character, even when blurred.
const SAME: f32 = 0.96;
/// The most figures that are neither plainly round nor plainly straight, as a share of all.
const MAX_UNCLEAR: f32 = 0.15;

/// `is_unclear` tells the cells whose figure could be either digit.
pub fn are_many(figures: &[Figure], glyphs: &[Glyph], is_unclear: impl Fn(usize) -> bool) -> bool {
    let stamps = |wanted: &dyn Fn(&Figure) -> bool| -> Vec<Stamp> {
        let chosen = figures.iter().filter(|figure| wanted(figure));
        chosen.map(|figure| Stamp::of(&glyphs[figure.cell])).collect()
    };
    let printed = stamps(&|figure| figure.twins().count() > 1);
    let unclear = stamps(&|figure| is_unclear(figure.cell));
    // One unclear shape may be a digit all the same, such as a slashed 0.
    let excused = if kinds(&printed) > MAX_KINDS { 0 } else { commonest(&unclear) };
    (unclear.len() - excused) as f32 > MAX_UNCLEAR * figures.len() as f32
}

fn kinds(stamps: &[Stamp]) -> usize {
    let mut kinds: Vec<&Stamp> = Vec::new();
    for stamp in stamps {
        if kinds.iter().all(|kind| kind.likeness(stamp) < RELATED) {
            kinds.push(stamp);
        }
    }
    kinds.len()
}

/// How often the commonest shape comes.
fn commonest(stamps: &[Stamp]) -> usize {
    let copies =
        |stamp: &Stamp| stamps.iter().filter(|other| stamp.likeness(other) >= SAME).count();
    stamps.iter().map(copies).max().unwrap_or(0)
}
