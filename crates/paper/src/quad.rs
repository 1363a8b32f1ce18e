//! A square seen in perspective.

use imageproc::geometric_transformations::Projection;

use crate::mesh::Mesh;
use crate::point::Point;

/// A convex quadrilateral, as a view of the unit square.
pub struct Quad(Projection);

impl Quad {
    /// `None` unless the corners run clockwise round a convex shape.
    pub fn new(corners: [Point; 4]) -> Option<Self> {
        let edge = |from: usize| corners[(from + 1) % 4] - corners[from % 4];
        let turns_clockwise = |at| (1.0..f32::MAX).contains(&edge(at).cross(edge(at + 1)));
        if !(0..4).all(turns_clockwise) {
            return None;
        }
        // Heckbert's closed form. `Projection::from_control_points` iterates without a bound.
        let [origin, right, far, below] = corners;
        let skew = origin - right + far - below;
        let span = (right - far).cross(below - far);
        let (tilt_x, tilt_y) = (skew.cross(below - far) / span, (right - far).cross(skew) / span);
        let across = right - origin + right * tilt_x;
        let down = below - origin + below * tilt_y;
        let rows = [across.x, down.x, origin.x, across.y, down.y, origin.y, tilt_x, tilt_y, 1.0];
        Projection::from_matrix(rows).map(Self)
    }

    /// The point at these shares of the square's width and height.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let (x, y) = self.0 * (across, down);
        Point::new(x, y)
    }

    /// The reverse of [`Self::at`].
    pub fn shares_of(&self, point: Point) -> Point {
        let (across, down) = self.0.invert() * (point.x, point.y);
        Point::new(across, down)
    }

    /// A grid of even cells.
    pub fn divided(&self, columns: usize, rows: usize) -> Mesh {
        Mesh::new(columns, rows, |Point { x, y }| self.at(x / columns as f32, y / rows as f32))
    }

    pub fn area(&self) -> f32 {
        self.divided(1, 1).area()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(corners: [(f32, f32); 4]) -> [Point; 4] {
        corners.map(|(x, y)| Point::new(x, y))
    }

    #[test]
    fn the_square_lands_on_the_corners() {
        let corners = points([(30.0, 10.0), (200.0, 40.0), (260.0, 220.0), (5.0, 180.0)]);
        let quad = Quad::new(corners).unwrap();
        let square = points([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]);
        for (unit, corner) in square.into_iter().zip(corners) {
            assert!((quad.at(unit.x, unit.y) - corner).length() < 0.01);
        }
    }

    #[test]
    fn crossed_flat_and_endless_shapes_are_refused() {
        for corners in [
            [(0.0, 0.0), (9.0, 9.0), (9.0, 0.0), (0.0, 9.0)],
            [(0.0, 0.0), (3.0, 3.0), (6.0, 6.0), (9.0, 9.0)],
            [(0.0, 0.0), (f32::INFINITY, 0.0), (9.0, 9.0), (0.0, f32::NAN)],
        ] {
            assert!(Quad::new(points(corners)).is_none());
        }
    }
}
