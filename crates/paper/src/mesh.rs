//! Where each cell of a grid lies in the picture.

use nuleen_engine::Size;

use crate::point::Point;

/// Keeps a fit solvable when the nearest anchors stand in one line.
const MIN_WEIGHT: f32 = 1e-4;

/// A point whose place on the grid is known.
#[derive(Clone, Copy)]
pub struct Anchor {
    /// In cells from the grid's top left corner.
    pub on_grid: Point,
    pub in_picture: Point,
}

/// The crossings of a grid's lines, which need not be straight.
#[derive(Clone)]
pub struct Mesh {
    columns: usize,
    rows: usize,
    /// Row by row.
    crossings: Vec<Point>,
}

impl Mesh {
    /// `place` takes a point on the grid, in cells, to the picture.
    pub fn new(columns: usize, rows: usize, place: impl Fn(Point) -> Point) -> Self {
        let row = |y| (0..=columns).map(move |x| Point::new(x as f32, y as f32));
        Self { columns, rows, crossings: (0..=rows).flat_map(row).map(place).collect() }
    }

    /// Places each crossing by the anchors near it, which follows both perspective and curl.
    pub fn through(columns: usize, rows: usize, anchors: &[Anchor]) -> Self {
        Self::new(columns, rows, |crossing| fit_locally(anchors, crossing))
    }

    /// The same cells, counted so that the right edge is the top.
    pub fn turned(&self) -> Self {
        Self::new(self.rows, self.columns, |Point { x, y }| {
            self.crossing(x as usize, self.columns - y as usize)
        })
    }

    pub fn with_row_above(&self) -> Self {
        Self::new(self.columns, self.rows + 1, |crossing| self.at(crossing - Point::new(0.0, 1.0)))
    }

    pub fn moved(self, place: impl Fn(Point) -> Point) -> Self {
        Self { crossings: self.crossings.into_iter().map(place).collect(), ..self }
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cells(&self) -> usize {
        self.columns * self.rows
    }

    /// `None` for a shape that is not played.
    pub fn size(&self) -> Option<Size> {
        Size::of(self.columns, self.rows)
    }

    /// `None` for an oblong.
    pub fn side(&self) -> Option<usize> {
        (self.columns == self.rows).then_some(self.rows)
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        [(0, 0), (0, self.columns), (self.rows, self.columns), (self.rows, 0)]
            .map(|(row, column)| self.crossing(row, column))
    }

    pub fn centre(&self) -> Point {
        self.at(Point::new(self.columns as f32, self.rows as f32) * 0.5)
    }

    pub fn area(&self) -> f32 {
        let [origin, right, far, below] = self.corners();
        (far - origin).cross(below - right) / 2.0
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0)
    }

    /// A point given in cells from the top left corner, which may be a little outside the grid.
    pub fn at(&self, on_grid: Point) -> Point {
        let row = (on_grid.y as usize).min(self.rows - 1);
        let column = (on_grid.x as usize).min(self.columns - 1);
        self.in_cell(row, column, on_grid.x - column as f32, on_grid.y - row as f32)
    }

    /// The point at these shares of a cell's width and height.
    pub fn in_cell(&self, row: usize, column: usize, across: f32, down: f32) -> Point {
        let along =
            |row| self.crossing(row, column).towards(self.crossing(row, column + 1), across);
        along(row).towards(along(row + 1), down)
    }

    fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.columns + 1) + column]
    }
}

/// Fits an affine map by least squares, weighing the anchors near `target` most, and applies it.
fn fit_locally(anchors: &[Anchor], target: Point) -> Point {
    let weight = |anchor: &Anchor| {
        let offset = anchor.on_grid - target;
        (1.0 + offset.dot(offset) / 4.0).powi(-4).max(MIN_WEIGHT)
    };
    let weights: Vec<f32> = anchors.iter().map(weight).collect();
    let total: f32 = weights.iter().sum();
    let average = |value: &dyn Fn(&Anchor) -> Point| {
        let terms = anchors.iter().zip(&weights).map(|(anchor, &weight)| value(anchor) * weight);
        terms.fold(Point::default(), |sum, term| sum + term) * total.recip()
    };
    let grid_centre = average(&|anchor| anchor.on_grid);
    let picture_centre = average(&|anchor| anchor.in_picture);
    let offset = |anchor: &Anchor| anchor.on_grid - grid_centre;
    let spread_x = average(&|anchor| offset(anchor) * offset(anchor).x);
    let spread_y = average(&|anchor| offset(anchor) * offset(anchor).y);
    let wanted = target - grid_centre;
    let pull = Point::new(wanted.cross(spread_y), spread_x.cross(wanted))
        * spread_x.cross(spread_y).recip();
    picture_centre
        + average(&|anchor| (anchor.in_picture - picture_centre) * offset(anchor).dot(pull))
}
