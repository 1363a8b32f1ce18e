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

pub fn all(gray: &GrayImage) -> [GrayImage; 6] {
    let surroundings = box_filter(gray, SURROUNDINGS, SURROUNDINGS);
    let along = [box_filter(gray, ALONG_LINE, 0), box_filter(gray, 0, ALONG_LINE)];
    let darkest = combine(&along[0], &along[1], u8::min);
    let lightest = combine(&along[0], &along[1], u8::max);
    let steps = steps(gray);
    let bold_edges = below(&steps, BOLD_EDGE);
    [
        combine(&darkest, &surroundings, |level, mean| keep(!darker(level, mean, FAINT_LINE))),
        combine(gray, &surroundings, |level, mean| keep(!darker(level, mean, BOLD_LINE))),
        combine(&lightest, &surroundings, |level, mean| keep(!darker(!level, !mean, FAINT_LINE))),
        below(&steps, FAINT_EDGE),
        thickened(&bold_edges),
        bold_edges,
    ]
}

fn thickened(mask: &GrayImage) -> GrayImage {
    let cuts = combine(mask, mask, |kept, _| if kept == 0 { u8::MAX } else { 0 });
    below(&box_filter(&cuts, SIGN_GAP, SIGN_GAP), 1)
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
