//! A finger, or a pressed mouse, on its way over the board.

use nuleen_engine::{Cell, Size};

/// How far past its cell's edge, in cells, a finger may roll and still mean that cell.
const SLACK: f64 = 0.25;
/// A finger this far off the board has changed its mind.
const OFF_THE_BOARD: f64 = 0.75;

/// A place on the board, in cells from its top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub across: f64,
    pub down: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    /// The cell that it is on; `None` while it is off the board.
    pub cell: Option<Cell>,
    /// It has left the cell that it came down on.
    pub has_slid: bool,
}

impl Gesture {
    pub fn on(cell: Cell) -> Self {
        Self { cell: Some(cell), has_slid: false }
    }

    /// Follows the finger, and gives the cells that it has entered on the way, skipping none.
    pub fn move_to(&mut self, point: Point, size: Size) -> Vec<Cell> {
        if self.cell.is_some_and(|cell| point.is_within(SLACK, cell)) {
            return Vec::new();
        }
        let within = |place: f64, lines: usize| (place as usize).min(lines - 1);
        let nearest =
            Cell::new(within(point.down, size.rows()), within(point.across, size.columns()));
        let (from, to) = (self.cell, point.is_within(OFF_THE_BOARD, nearest).then_some(nearest));
        *self = Self { cell: to, has_slid: true };
        match from {
            Some(from) => path(from, nearest),
            None => Vec::from_iter(to),
        }
    }
}

impl Point {
    fn is_within(self, margin: f64, cell: Cell) -> bool {
        let is_near = |place: f64, index: usize| (place - index as f64 - 0.5).abs() <= 0.5 + margin;
        is_near(self.down, cell.row()) && is_near(self.across, cell.column())
    }
}

/// The cells on the straight way after `from`, up to `to`.
fn path(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()));
    let part =
        |from: usize, to: usize, step| (from * (steps - step) + to * step + steps / 2) / steps;
    (1..=steps)
        .map(|step| {
            Cell::new(part(from.row(), to.row(), step), part(from.column(), to.column(), step))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moved(gesture: &mut Gesture, down: f64, across: f64) -> Vec<Cell> {
        gesture.move_to(Point { across, down }, Size::FOURTEEN)
    }

    #[test]
    fn a_finger_that_rolls_over_the_edge_keeps_its_cell() {
        let mut gesture = Gesture::on(Cell::new(3, 3));
        assert_eq!(moved(&mut gesture, 4.2, 2.8), []);
        assert_eq!(gesture, Gesture::on(Cell::new(3, 3)));
        assert_eq!(moved(&mut gesture, 4.3, 3.5), [Cell::new(4, 3)]);
    }

    #[test]
    fn a_quick_stroke_skips_no_cell_even_if_it_overshoots() {
        let mut gesture = Gesture::on(Cell::new(5, 10));
        assert_eq!(moved(&mut gesture, 5.5, 20.0), [11, 12, 13].map(|at| Cell::new(5, at)));
        assert_eq!(gesture.cell, None);
        assert_eq!(moved(&mut gesture, -0.5, 0.5), [Cell::new(0, 0)]);
    }
}
