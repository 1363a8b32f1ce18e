//! Ways to cut a picture into patches. A mask is 0 on the cuts.

use image::GrayImage;
use imageproc::filter::box_filter;

/// A line is compared with the mean of the pixels within this distance.
const SURROUNDINGS: u32 = 4;
/// How much darker than its surroundings a faint and a bold line are, in thousandths.
const FAINT_LINE: i32 = 8;
const BOLD_LINE: i32 = 150;
/// The steps in grey level at a faint and at a bold edge.
const FAINT_EDGE: u8 = 4;
const BOLD_EDGE: u8 = 20;
/// A faint line is averaged over this distance each way along itself, to lift it out of noise.
const ALONG_LINE: u32 = 2;
/// Cuts that grow by this distance close the gaps between a sign and the ends of its line.
const SIGN_GAP: u32 = 5;
/// A broken line is whole if this many 255ths of it show, within this distance each way.
const SHOWN: u8 = 115;
const ALONG_BROKEN_LINE: u32 = 40;

pub fn all(gray: &GrayImage) -> [GrayImage; 5] {
    let surroundings = box_filter(gray, SURROUNDINGS, SURROUNDINGS);
    let along = [box_filter(gray, ALONG_LINE, 0), box_filter(gray, 0, ALONG_LINE)];
    let darkest = combine(&along[0], &along[1], u8::min);
    let lightest = combine(&along[0], &along[1], u8::max);
    let steps = steps(gray);
    [
        combine(&darkest, &surroundings, |level, mean| keep(!darker(level, mean, FAINT_LINE))),
        combine(gray, &surroundings, |level, mean| keep(!darker(level, mean, BOLD_LINE))),
        combine(&lightest, &surroundings, |level, mean| keep(!darker(!level, !mean, FAINT_LINE))),
        below(&steps, FAINT_EDGE),
        below(&steps, BOLD_EDGE),
    ]
}

/// More masks from [`all`], for lines that signs interrupt.
pub fn bridged([faint_lines, .., bold_edges]: &[GrayImage; 5]) -> [GrayImage; 2] {
    // Mending also rules a mesh over small print, which thickening fills in.
    [thickened(&mended(faint_lines)), thickened(bold_edges)]
}

/// Only the long level and upright cuts, carried on where they fade beside signs and shaded cells.
fn mended(mask: &GrayImage) -> GrayImage {
    let cuts = cuts(mask);
    let along = [box_filter(&cuts, ALONG_BROKEN_LINE, 0), box_filter(&cuts, 0, ALONG_BROKEN_LINE)];
    combine(&along[0], &along[1], |across, down| keep(across.max(down) < SHOWN))
}

fn thickened(mask: &GrayImage) -> GrayImage {
    below(&box_filter(&cuts(mask), SIGN_GAP, SIGN_GAP), 1)
}

/// White where `mask` is cut.
fn cuts(mask: &GrayImage) -> GrayImage {
    combine(mask, mask, |kept, _| if kept == 0 { u8::MAX } else { 0 })
}

fn darker(level: u8, mean: u8, thousandths: i32) -> bool {
    (i32::from(mean) - i32::from(level)) * 1000 > i32::from(mean) * thousandths
}

fn keep(kept: bool) -> u8 {
    u8::from(kept)
}

fn combine(first: &GrayImage, second: &GrayImage, rule: impl Fn(u8, u8) -> u8) -> GrayImage {
    let mut combined = first.clone();
    for (level, &other) in combined.iter_mut().zip(second.iter()) {
        *level = rule(*level, other);
    }
    combined
}

fn below(levels: &GrayImage, limit: u8) -> GrayImage {
    combine(levels, levels, |level, _| keep(level < limit))
}

/// The greatest difference between each pixel and the four beside it.
fn steps(gray: &GrayImage) -> GrayImage {
    let mut image = GrayImage::new(gray.width(), gray.height());
    let (levels, steps): (&[u8], &mut [u8]) = (gray, &mut image);
    for stride in [1, gray.width() as usize] {
        for index in stride..levels.len() {
            let step = levels[index].abs_diff(levels[index - stride]);
            steps[index] = steps[index].max(step);
            steps[index - stride] = steps[index - stride].max(step);
        }
    }
    image
}
