//! The picture at the size that it is read at.

use std::borrow::Cow;

use image::{GrayImage, Rgba, RgbaImage, imageops};

use crate::WORKING_SIDE;
use crate::point::Point;

/// The most samples, each way, that are averaged into one pixel of a square.
const MAX_SAMPLES: u32 = 3;

/// An opaque picture of at least one pixel, with no side above [`WORKING_SIDE`].
pub struct Picture<'a> {
    pixels: Cow<'a, RgbaImage>,
    /// The original's pixels to each of these.
    scale: Point,
}

impl<'a> Picture<'a> {
    pub fn new(original: &'a RgbaImage) -> Option<Self> {
        let (width, height) = original.dimensions();
        if width == 0 || height == 0 {
            return None;
        }
        let mut pixels = Cow::Borrowed(original);
        if width.max(height) > WORKING_SIDE {
            let (width, height) = fit((width, height), WORKING_SIDE);
            pixels = Cow::Owned(imageops::thumbnail(original, width, height));
        }
        if pixels.as_chunks().0.iter().any(|&[_, _, _, alpha]| alpha < u8::MAX) {
            pixels.to_mut().pixels_mut().for_each(lay_on_white);
        }
        let scale = Point::new(
            width as f32 / pixels.width() as f32,
            height as f32 / pixels.height() as f32,
        );
        Some(Self { pixels, scale })
    }

    pub fn to_original(&self, point: Point) -> [f32; 2] {
        [point.x * self.scale.x, point.y * self.scale.y]
    }

    pub fn to_working(&self, [x, y]: [f32; 2]) -> Point {
        Point::new(x / self.scale.x, y / self.scale.y)
    }

    pub fn gray(&self) -> GrayImage {
        gray(&self.pixels)
    }

    /// Draws a square of `side` pixels. `source` takes shares of its width and height to a point.
    pub fn square(&self, side: u32, source: impl Fn(f32, f32) -> Point) -> RgbaImage {
        // One sample to a pixel would step over thin strokes when the square is the smaller.
        let length = (source(1.0, 0.5) - source(0.0, 0.5)).length();
        let samples = ((length / side as f32).round() as u32).clamp(1, MAX_SAMPLES);
        let share = |index: u32| (index as f32 + 0.5) / (side * samples) as f32;
        RgbaImage::from_fn(side, side, |x, y| {
            let mut sum = [0.0; 3];
            for down in y * samples..(y + 1) * samples {
                for across in x * samples..(x + 1) * samples {
                    self.add_colour(source(share(across), share(down)), &mut sum);
                }
            }
            let [red, green, blue] = sum.map(|sum| (sum / (samples * samples) as f32 + 0.5) as u8);
            Rgba([red, green, blue, u8::MAX])
        })
    }

    /// Adds the colour at `point` to `sum`. Beyond its edges the picture repeats its last pixels.
    fn add_colour(&self, point: Point, sum: &mut [f32; 3]) {
        let neighbours = |place: f32, length: u32| {
            let place = (place - 0.5).clamp(0.0, (length - 1) as f32);
            let before = place as u32;
            let share = place - before as f32;
            [(before, 1.0 - share), ((before + 1).min(length - 1), share)]
        };
        let columns = neighbours(point.x, self.pixels.width());
        for (y, row_weight) in neighbours(point.y, self.pixels.height()) {
            for (x, column_weight) in columns {
                let [red, green, blue, _] = self.pixels.get_pixel(x, y).0;
                let weight = row_weight * column_weight;
                sum[0] += f32::from(red) * weight;
                sum[1] += f32::from(green) * weight;
                sum[2] += f32::from(blue) * weight;
            }
        }
    }
}

/// The dimensions in the same proportion whose longer one is `longest`.
fn fit((width, height): (u32, u32), longest: u32) -> (u32, u32) {
    let scale = f64::from(longest) / f64::from(width.max(height));
    let scaled = |length| ((f64::from(length) * scale).round() as u32).max(1);
    (scaled(width), scaled(height))
}

/// Weighs the channels almost equally, so that blue on black and yellow on white both show.
pub fn gray(pixels: &RgbaImage) -> GrayImage {
    let mut gray = GrayImage::new(pixels.width(), pixels.height());
    for (level, &[red, green, blue, _]) in gray.iter_mut().zip(pixels.as_chunks().0) {
        *level = ((u16::from(red) + 2 * u16::from(green) + u16::from(blue)) / 4) as u8;
    }
    gray
}

fn lay_on_white(pixel: &mut Rgba<u8>) {
    let alpha = u16::from(pixel[3]);
    pixel.0 = pixel.0.map(|level| !((u16::from(!level) * alpha / 255) as u8));
    pixel[3] = u8::MAX;
}
