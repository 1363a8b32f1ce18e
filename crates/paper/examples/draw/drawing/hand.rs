//! Figures as a pen or a pencil writes them: slanted, uneven, off centre and not quite closed.

use std::f32::consts::TAU;

use image::{Rgb, RgbImage};

use super::Chance;
use super::page::stain;

const PENS: [Rgb<u8>; 3] = [Rgb([40, 55, 150]), Rgb([50, 50, 55]), Rgb([140, 140, 140])];
/// The dabs of the pen in a stroke.
const DABS: usize = 160;

/// A way through a box from -1 to 1, as its argument goes from 0 to 1.
type Stroke = Box<dyn Fn(f32) -> (f32, f32)>;

/// One writer. Lengths are in cells.
pub struct Hand {
    ink: Rgb<u8>,
    pen_radius: f32,
    height: f32,
    slant: f32,
    flags_ones: bool,
}

impl Hand {
    pub fn new(chance: &mut Chance) -> Self {
        Self {
            ink: PENS[chance.within(0.0..PENS.len() as f32) as usize],
            pen_radius: chance.within(0.014..0.028),
            height: chance.within(0.38..0.6),
            slant: chance.within(-0.05..0.25),
            flags_ones: chance.happens(0.3),
        }
    }

    pub fn write(
        &self,
        page: &mut RgbImage,
        character: char,
        centre: (f32, f32),
        pitch: f32,
        chance: &mut Chance,
    ) {
        let reach = pitch * self.height * chance.within(0.8..1.2) / 2.0;
        let slant = self.slant + chance.around(0.12);
        let (x, y) =
            (centre.0 + chance.around(0.1 * pitch), centre.1 + chance.around(0.08 * pitch));
        let radius = self.pen_radius * pitch * chance.within(0.85..1.15);
        for stroke in self.strokes(character, chance) {
            for step in 0..=DABS {
                let (right, down) = stroke(step as f32 / DABS as f32);
                self.dab(page, (x + (right - slant * down) * reach, y + down * reach), radius);
            }
        }
    }

    fn strokes(&self, character: char, chance: &mut Chance) -> Vec<Stroke> {
        let width = chance.within(0.5..0.9);
        match character {
            '0' | 'O' => vec![oval(width, chance)],
            'X' => vec![
                line((-width, -1.0), (width, 1.0), chance),
                line((width, -1.0), (-width, 1.0), chance),
            ],
            _ => {
                let mut strokes = vec![line((0.0, -1.0), (0.0, 1.0), chance)];
                if self.flags_ones {
                    strokes.push(line(
                        (0.0, -1.0),
                        (-0.7 * width, chance.within(-0.6..-0.1)),
                        chance,
                    ));
                }
                strokes
            }
        }
    }

    fn dab(&self, page: &mut RgbImage, (x, y): (f32, f32), radius: f32) {
        let near = |place: f32| (place - radius) as u32..=(place + radius + 1.0) as u32;
        for (row, column) in near(y).flat_map(|row| near(x).map(move |column| (row, column))) {
            let cover = radius - (column as f32 - x).hypot(row as f32 - y);
            stain(page.get_pixel_mut(column, row), self.ink, cover);
        }
    }
}

fn oval(width: f32, chance: &mut Chance) -> Stroke {
    let (start, turns, drift) = (chance.around(0.7), chance.within(0.92..1.12), chance.around(0.2));
    Box::new(move |along| {
        let (sine, cosine) = (start + along * turns * TAU).sin_cos();
        let radius = 1.0 + drift * (along - 0.5);
        (-sine * width * radius, -cosine * radius)
    })
}

fn line(from: (f32, f32), to: (f32, f32), chance: &mut Chance) -> Stroke {
    let bow = chance.around(0.5);
    Box::new(move |along| {
        let aside = bow * along * (1.0 - along);
        (from.0 + (to.0 - from.0) * along + aside, from.1 + (to.1 - from.1) * along)
    })
}
