//! The forms that signs are drawn in, and how like them a mark is.

use nuleen_engine::Sign;

use super::island::Island;
use crate::point::Point;
use crate::statistics::{correlation, peak};

/// Paths through points `[x, y]`, on a scale where the ink has a spread of about 1 each way.
type Form = &'static [&'static [[f32; 2]]];

const BARS: Form = &[&[[-1.7, -1.0], [1.7, -1.0]], &[[-1.7, 1.0], [1.7, 1.0]]];
const UPRIGHT_BARS: Form = &[&[[-1.0, -1.7], [-1.0, 1.7]], &[[1.0, -1.7], [1.0, 1.7]]];
const CROSS: Form = &[&[[-1.7, -1.7], [1.7, 1.7]], &[[-1.7, 1.7], [1.7, -1.7]]];
const BOLT: Form = &[
    &[[0.8, -2.1], [-1.9, 0.3], [-0.3, 0.3], [-0.8, 2.1]],
    &[[-0.8, 2.1], [1.9, -0.3], [0.3, -0.3], [0.8, -2.1]],
];
/// Half the width of a stroke on that scale: from a fine pen to a bold or blurred one.
const PENS: [f32; 3] = [0.3, 0.5, 0.75];
/// An even disc of this radius has a spread of 1.
const BLOT: f32 = 2.0;
/// A mark is compared as far as this from its centre.
const REACH: f32 = 2.3;

/// A mark, moved and stretched to the scale of the forms. So its size and proportions do not count.
pub struct Outline(Vec<(Point, f32)>);

impl Outline {
    pub fn of(island: &Island) -> Self {
        let (centre, spread) = (island.midpoint(), island.spread());
        let scaled = |Point { x, y }| Point::new(x / spread.x, y / spread.y);
        let pixels = island.pixels().map(|(place, ink)| (scaled(place - centre), ink));
        Self(pixels.filter(|(place, _)| place.x.abs() < REACH && place.y.abs() < REACH).collect())
    }

    /// Up to 1, for the nearest form of `sign`.
    pub fn likeness(&self, sign: Sign) -> f32 {
        let forms = match sign {
            Sign::Equal => [BARS, UPRIGHT_BARS],
            Sign::Cross => [CROSS, BOLT],
        };
        let with_pen = |form, pen| self.likeness_to(|place| ink_of(form, pen, place));
        peak(forms.into_iter().flat_map(|form| PENS.map(|pen| with_pen(form, pen))))
    }

    /// The same for a speck, which has no form.
    pub fn likeness_to_blot(&self) -> f32 {
        self.likeness_to(|place| cover(place.length(), BLOT))
    }

    fn likeness_to(&self, model: impl Fn(Point) -> f32) -> f32 {
        correlation(&Vec::from_iter(self.0.iter().map(|&(place, ink)| [ink, model(place)])))
    }
}

fn ink_of(form: Form, pen: f32, place: Point) -> f32 {
    // A wider pen brings more of the spread itself.
    let scale = (1.0 - pen * pen / 2.0).sqrt();
    peak(form.iter().flat_map(|path| path.windows(2)).map(|stroke| {
        let [start, end] = [stroke[0], stroke[1]].map(|[x, y]| Point::new(x, y) * scale);
        let share = (place - start).dot(end - start) / (end - start).dot(end - start);
        cover((place - start.towards(end, share.clamp(0.0, 1.0))).length(), pen)
    }))
}

/// The ink at `distance` from a point that spreads it, with a soft edge, as far as `radius`.
fn cover(distance: f32, radius: f32) -> f32 {
    (0.5 + (radius - distance) / radius.min(1.0) * 0.75).clamp(0.0, 1.0)
}
