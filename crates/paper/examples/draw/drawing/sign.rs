//! Signs, in the forms that publishers give them.

use nuleen_engine::{Axis, Sign};

type Stroke = [(f32, f32); 2];

const BARS: &[Stroke] = &[[(-0.85, -0.45), (0.85, -0.45)], [(-0.85, 0.45), (0.85, 0.45)]];
const UPRIGHT_BARS: &[Stroke] = &[[(-0.45, -0.85), (-0.45, 0.85)], [(0.45, -0.85), (0.45, 0.85)]];
const CROSS: &[Stroke] = &[[(-0.75, -0.75), (0.75, 0.75)], [(-0.75, 0.75), (0.75, -0.75)]];
const BOLT: &[Stroke] =
    &[[(0.3, -1.0), (-0.5, 0.1)], [(-0.5, 0.1), (0.5, -0.1)], [(0.5, -0.1), (-0.3, 1.0)]];

/// How a publisher draws signs. The lengths are shares of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub width: f32,
    pub stroke: f32,
    /// The width of the round plate under it.
    pub plate: f32,
    /// Whether `=` stands upright between two rows.
    pub turns: bool,
    /// Whether `×` is a lightning bolt.
    pub has_bolts: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { width: 0.3, stroke: 0.045, plate: 0.42, turns: false, has_bolts: false }
    }
}

impl Style {
    /// The pixels round `centre`, each with how far the plate and the strokes cover it.
    pub fn pixels(
        self,
        (sign, axis): (Sign, Axis),
        centre: (f32, f32),
        pitch: f32,
    ) -> impl Iterator<Item = (u32, u32, [f32; 2])> {
        let strokes = match sign {
            Sign::Equal if self.turns && axis == Axis::Column => UPRIGHT_BARS,
            Sign::Equal => BARS,
            Sign::Cross if self.has_bolts => BOLT,
            Sign::Cross => CROSS,
        };
        let [reach, pen, plate] = [self.width, self.stroke, self.plate].map(|it| it * pitch / 2.0);
        let span = move |middle: f32| (middle - pitch / 2.0) as u32..(middle + pitch / 2.0) as u32;
        let pixel = move |x: u32, y: u32| {
            let (right, down) = (x as f32 + 0.5 - centre.0, y as f32 + 0.5 - centre.1);
            let distances = strokes.iter().map(|&it| distance((right / reach, down / reach), it));
            let depths =
                [plate - right.hypot(down), pen - reach * distances.fold(f32::MAX, f32::min)];
            (x, y, depths.map(|depth| (depth + 0.5).clamp(0.0, 1.0)))
        };
        span(centre.1).flat_map(move |y| span(centre.0).map(move |x| pixel(x, y)))
    }
}

fn distance(point: (f32, f32), [start, end]: Stroke) -> f32 {
    let (x, y) = (point.0 - start.0, point.1 - start.1);
    let (across, down) = (end.0 - start.0, end.1 - start.1);
    let share = ((x * across + y * down) / (across * across + down * down)).clamp(0.0, 1.0);
    (x - share * across).hypot(y - share * down)
}
