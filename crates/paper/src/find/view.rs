//! The part of a picture round marked corners, straightened.

use image::{GrayImage, Luma};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use crate::point::Point;

/// A view of `width` by `height` pixels. `place` takes its points to the picture.
pub fn of(
    gray: &GrayImage,
    [width, height]: [u32; 2],
    border: Border<Luma<u8>>,
    place: impl Fn(Point) -> Point + Sync + Send,
) -> GrayImage {
    let mut view = GrayImage::new(width, height);
    let source = |x: f32, y: f32| {
        let point = place(Point::new(x + 0.5, y + 0.5));
        // Past the horizon the point is anywhere, or no number.
        let within = |place: f32, length: u32| (place - 0.5).max(-1.0).min(length as f32);
        (within(point.x, gray.width()), within(point.y, gray.height()))
    };
    warp_into_with(gray, source, Interpolation::Bilinear, border, &mut view);
    view
}
