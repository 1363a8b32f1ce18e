//! Lifting the strokes in each cell off whatever they are drawn on.

use image::{GrayImage, Luma, imageops};
use imageproc::morphology::{Mask, grayscale_dilate, grayscale_erode};

use super::patch::{Colour, Patch, SIDE, distance, inside};
use crate::statistics::{mean, median, quantile};

/// Anything wider than this many pixels is ground: a shadow, a tile or a disc.
const WIDEST_STROKE: u8 = 17;
/// Ink is a share of its ground's brightness, but noise on a darker ground than this is not.
const DARKEST_GROUND: f32 = 50.0;
/// Cells whose grounds are this close in colour have ink of one polarity.
const SAME_GROUND: f32 = 50.0;
/// Every so many pixels are enough to tell a ground's colour.
const GROUND_STRIDE: usize = 7;
/// Cells on other grounds have this much say in the polarity, which decides at a shadow's edge.
const OTHER_GROUND_SAY: f32 = 0.2;
/// Two shares of a cell that strokes never reach into. Noise sets them about a deviation apart.
const BARE_SHARES: [f32; 2] = [0.08, 0.35];
/// The grid's lines stay within this many pixels of the edge.
const LINE_ZONE: usize = 8;
/// A row or column there is a line as far as all but this share of it is inked.
const LINE_GAPS: f32 = 0.2;

/// How much of the ground is covered at each pixel, from 0 to 1, by row and column.
pub type Ink = [[f32; SIDE]; SIDE];

pub struct Strokes {
    pub ink: Ink,
    /// About the standard deviation of the ink where there is no stroke.
    pub noise: f32,
}

pub fn lift(patches: &[Patch]) -> Vec<Strokes> {
    let tones: Vec<Tone> = patches.iter().map(Tone::of).collect();
    let line = |width: u8, height: u8| {
        let pixels = GrayImage::from_pixel(width.into(), height.into(), Luma([u8::MAX]));
        Mask::from_image(&pixels, width / 2, height / 2)
    };
    let window = [line(WIDEST_STROKE, 1), line(1, WIDEST_STROKE)];
    let lift = |(patch, tone): (&Patch, &Tone)| {
        let say = |other: &Tone| {
            if distance(other.ground, tone.ground) < SAME_GROUND { 1.0 } else { OTHER_GROUND_SAY }
        };
        let mut gray = patch.gray.clone();
        if mean(tones.iter().map(|other| say(other) * other.skew)) > 0.0 {
            imageops::invert(&mut gray);
        }
        without_lines(dark_strokes(&gray, &window))
    };
    patches.iter().zip(&tones).map(lift).collect()
}

struct Tone {
    ground: Colour,
    /// Positive if what stands out from the ground is lighter.
    skew: f32,
}

impl Tone {
    fn of(patch: &Patch) -> Self {
        let levels =
            |margin| inside(margin).map(|(x, y)| f32::from(patch.gray.as_raw()[y * SIDE + x]));
        let sample: Vec<_> = inside(SIDE / 8).step_by(GROUND_STRIDE).collect();
        Self {
            ground: patch.median_colour(&sample),
            skew: mean(levels(SIDE / 4)) - median(levels(SIDE / 8)),
        }
    }
}

/// What a closing fills in. Its square window is given as a row and a column, which is faster.
fn dark_strokes(gray: &GrayImage, [row, column]: &[Mask; 2]) -> Ink {
    let spread = grayscale_dilate(&grayscale_dilate(gray, row), column);
    let ground = grayscale_erode(&grayscale_erode(&spread, row), column);
    let mut ink = [[0.0; SIDE]; SIDE];
    for (ink, (&ground, &level)) in
        ink.as_flattened_mut().iter_mut().zip(ground.iter().zip(gray.iter()))
    {
        *ink = f32::from(ground.saturating_sub(level)) / f32::from(ground).max(DARKEST_GROUND);
    }
    ink
}

/// Takes away the grid's lines, and the even film that noise leaves.
fn without_lines(ink: Ink) -> Strokes {
    let [barest, film] =
        BARE_SHARES.map(|share| quantile(inside(LINE_ZONE / 2).map(|(x, y)| ink[y][x]), share));
    let near_edge = |index: usize| !(LINE_ZONE..SIDE - LINE_ZONE).contains(&index);
    let rows: [f32; SIDE] =
        std::array::from_fn(|y| if near_edge(y) { quantile(ink[y], LINE_GAPS) } else { 0.0 });
    let columns: [f32; SIDE] = std::array::from_fn(|x| {
        if near_edge(x) { quantile(ink.iter().map(|row| row[x]), LINE_GAPS) } else { 0.0 }
    });
    let mut strokes = ink;
    for (x, y) in inside(0) {
        strokes[y][x] = (ink[y][x] - film.max(rows[y]).max(columns[x])).max(0.0);
    }
    Strokes { ink: strokes, noise: film - barest }
}
