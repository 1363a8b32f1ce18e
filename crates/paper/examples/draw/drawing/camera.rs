//! A page as a phone sees it: tilted, curled, in uneven light, blurred, noisy and compressed.

use std::f32::consts::{PI, TAU};

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into_with};
use imageproc::noise::gaussian_noise_mut;

use super::Chance;
use super::page::{Frame, PUZZLE};

const WIDTH: u32 = 1050;
const HEIGHT: u32 = 1400;
const TABLE: Rgb<u8> = Rgb([95, 65, 40]);

pub struct Photo {
    pub jpeg: Vec<u8>,
    /// The puzzle's, clockwise from the top left.
    #[allow(dead_code, reason = "only the tests look at the corners")]
    pub corners: [[f32; 2]; 4],
}

pub fn photograph(
    page: &RgbImage,
    chance: &mut Chance,
) -> Result<Photo, Box<dyn std::error::Error>> {
    let Frame { left, top, width } = PUZZLE;
    let on_page =
        [(left, top), (left + width, top), (left + width, top + width), (left, top + width)];
    let corners = framing(chance);
    let to_page = Projection::from_control_points(corners, on_page).ok_or("a flat view")?;
    let curl = chance.around(0.025 * width);
    let source = |x, y| {
        let (x, y) = to_page * (x, y);
        (x, y + curl * ((x - left) / width * PI).sin())
    };
    let mut photo = RgbImage::new(WIDTH, HEIGHT);
    warp_into_with(page, source, Interpolation::Bilinear, Border::Constant(TABLE), &mut photo);
    light(&mut photo, chance);
    let mut photo = gaussian_blur_f32(&photo, chance.within(0.5..2.0));
    gaussian_noise_mut(&mut photo, 0.0, chance.within(1.0..7.0).into(), chance.seed());

    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, chance.within(45.0..92.0) as u8)
        .encode_image(&photo)?;
    Ok(Photo { jpeg, corners: corners.map(Into::into) })
}

/// Where the puzzle's corners fall in the photo.
fn framing(chance: &mut Chance) -> [(f32, f32); 4] {
    let reach = WIDTH as f32 * chance.within(0.25..0.37);
    let (sine, cosine) = chance.around(12_f32.to_radians()).sin_cos();
    let tilt = (chance.around(0.07), chance.around(0.1));
    let centre = (WIDTH as f32 / 2.0, HEIGHT as f32 / 2.0 + chance.around(120.0));
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
        let scale = reach / (1.0 + tilt.0 * x + tilt.1 * y);
        (centre.0 + (x * cosine - y * sine) * scale, centre.1 + (x * sine + y * cosine) * scale)
    })
}

/// Dims the photo towards one side, and lays the edge of a shadow across it.
fn light(photo: &mut RgbImage, chance: &mut Chance) {
    let exposure = chance.within(0.65..1.0);
    let slope = (chance.around(0.3), chance.around(0.3));
    let (sine, cosine) = chance.within(0.0..TAU).sin_cos();
    let (edge, softness) = (chance.around(0.3), chance.within(0.015..0.15));
    let depth = chance.within(0.0..0.55);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let (x, y) = (x as f32 / WIDTH as f32 - 0.5, y as f32 / HEIGHT as f32 - 0.5);
        let shade = ((x * cosine + y * sine - edge) / softness).clamp(0.0, 1.0);
        let light = exposure * (1.0 + slope.0 * x + slope.1 * y) * (1.0 - depth * shade);
        pixel.0 = pixel.0.map(|level| (f32::from(level) * light) as u8);
    }
}
