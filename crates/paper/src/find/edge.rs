//! Telling whether a grid ends at its top edge, by following its lines past it.

use image::GrayImage;

use crate::mesh::Mesh;
use crate::point::Point;
use crate::statistics::{median, peak};

/// How far to each side of its expected place a line is sought, in cells, and in how many steps.
const REACH: f32 = 0.12;
const STEPS: i32 = 8;
/// Where in a cell there is no line, which shows how much contrast grain and print give.
const BETWEEN_LINES: [f32; 3] = [0.27, 0.5, 0.73];
/// A line goes on if it keeps this share of its contrast.
const GOES_ON: f32 = 0.45;
/// With fewer grey levels of contrast than this, there are no lines to follow.
const VISIBLE: f32 = 4.0;
/// How far out the lines are tried, in cells: up to most of the way along another cell.
const DEPTHS: [f32; 4] = [0.2, 0.35, 0.5, 0.7];
/// Any nearer to the edge than this, in cells, may still be the last cell.
const LEAST_DEPTH: f32 = 0.05;
/// A tight crop leaves or takes no more than this share of a cell.
const TIGHT: f32 = 0.1;
/// The room beyond an edge is measured in this many steps to a cell.
const ROOM_STEPS: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// The lines are seen to stop.
    Closed,
    /// There is room for more cells, but no lines to follow.
    Unlined,
    /// The picture ends here too, so nothing shows whether the grid does.
    Flush,
    /// The lines go on, but stop short of another cell.
    Frayed,
    /// The lines go on along another row of cells.
    Open,
    /// The picture ends within a row of cells.
    Cut,
}

pub fn top(mesh: &Mesh, gray: &GrayImage) -> Edge {
    let line = |column: usize| {
        let column = column as f32;
        Line { mesh, gray, column, room: room(mesh, gray, column) }
    };
    let lines: Vec<Line> = (1..mesh.columns()).map(line).collect();
    if lines.iter().all(|line| line.room < -TIGHT) {
        return Edge::Cut;
    }
    let room = median(lines.iter().map(|line| line.room));
    let trials: Vec<bool> = DEPTHS.iter().filter_map(|&depth| go_on(&lines, depth)).collect();
    let has_room = room > 1.0 - TIGHT;
    match trials[..] {
        [] if has_room => Edge::Unlined,
        [] => Edge::Flush,
        _ if room < TIGHT => Edge::Flush,
        _ if !trials.contains(&false) && has_room => Edge::Open,
        _ if !trials.contains(&false) => Edge::Cut,
        [true, true, ..] => Edge::Frayed,
        _ => Edge::Closed,
    }
}

pub fn is_in_picture(point: Point, gray: &GrayImage) -> bool {
    (0.0..gray.width() as f32).contains(&point.x) && (0.0..gray.height() as f32).contains(&point.y)
}

/// How far the picture reaches above the edge, from -1 to 1 cell.
fn room(mesh: &Mesh, gray: &GrayImage, column: f32) -> f32 {
    let depths = (-ROOM_STEPS..=ROOM_STEPS).map(|step| step as f32 / ROOM_STEPS as f32);
    let in_view = |&depth: &f32| is_in_picture(mesh.at(Point::new(column, -depth)), gray);
    depths.take_while(in_view).last().unwrap_or(-1.0)
}

/// Whether the lines are still there at `depth`, or as near to it as the picture reaches.
///
/// They are compared with the same place one cell further in, as the gaps between discs and
/// rounded tiles vary along a cell. `None` if that shows no lines.
fn go_on(lines: &[Line], depth: f32) -> Option<bool> {
    let in_view: Vec<&Line> = lines.iter().filter(|line| line.room >= LEAST_DEPTH).collect();
    let clarity = |cells_in: f32| {
        let contrast = |aside: f32| {
            median(in_view.iter().map(|line| line.contrast(aside, cells_in - depth.min(line.room))))
        };
        contrast(0.0) - BETWEEN_LINES.map(contrast).into_iter().fold(f32::MAX, f32::min)
    };
    let inner = clarity(1.0);
    (in_view.len() > 1 && inner > VISIBLE).then(|| clarity(0.0) > GOES_ON * inner)
}

/// A line between two columns.
struct Line<'a> {
    mesh: &'a Mesh,
    gray: &'a GrayImage,
    column: f32,
    room: f32,
}

impl Line<'_> {
    /// The range of grey levels on a short way across the grid, `aside` cells from the line.
    fn contrast(&self, aside: f32, row: f32) -> f32 {
        let columns =
            (-STEPS..=STEPS).map(|step| self.column + aside + REACH * step as f32 / STEPS as f32);
        let levels: Vec<f32> = columns
            .map(|column| self.mesh.at(Point::new(column, row)))
            .filter(|&point| is_in_picture(point, self.gray))
            .map(|point| f32::from(self.gray.get_pixel(point.x as u32, point.y as u32)[0]))
            .collect();
        let lightest = peak(levels.iter().copied());
        peak(levels.iter().map(|level| lightest - level))
    }
}
