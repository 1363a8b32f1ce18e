//! The part of a large board that is in view. Places are shares of the board's width and height.

use nuleen_engine::{Cell, Size};

/// Cells of fewer points than this are too small for a finger.
const SMALLEST_CELL: f64 = 24.0;
/// Nothing is gained by cells of more points than this.
const LARGEST_CELL: f64 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// How many times larger the board is drawn than its frame.
    pub scale: f64,
    /// The place on the board that is in the frame's top left corner.
    pub origin: [f64; 2],
}

impl Viewport {
    pub const WHOLE: Self = Self { scale: 1.0, origin: [0.0; 2] };

    pub fn is_zoomed(self) -> bool {
        self.scale > 1.0
    }

    /// Follows two fingers or a wheel: what was at `from` in the frame comes to `to`, larger by
    /// `factor`. `cell` is the width of a cell, in points, when the whole board is in view.
    #[must_use]
    pub fn moved(self, from: [f64; 2], to: [f64; 2], factor: f64, cell: f64) -> Self {
        let most = if cell < SMALLEST_CELL { LARGEST_CELL / cell.max(1.0) } else { 1.0 };
        let scale = (self.scale * factor).min(most).max(1.0);
        let origin = |axis: usize| self.origin[axis] + from[axis] / self.scale - to[axis] / scale;
        Self::within(scale, [0, 1].map(origin))
    }

    /// Panned no further than it takes to have all of a cell in view.
    #[must_use]
    pub fn showing(self, cell: Cell, size: Size) -> Self {
        let places = [(cell.column(), size.columns()), (cell.row(), size.rows())];
        let origin = |axis: usize| {
            let (index, lines) = (places[axis].0 as f64, places[axis].1 as f64);
            self.origin[axis].max((index + 1.0) / lines - 1.0 / self.scale).min(index / lines)
        };
        Self::within(self.scale, [0, 1].map(origin))
    }

    fn within(scale: f64, origin: [f64; 2]) -> Self {
        Self { scale, origin: origin.map(|place| place.min(1.0 - 1.0 / scale).max(0.0)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIDDLE: [f64; 2] = [0.5; 2];

    #[test]
    fn what_is_under_the_fingers_stays_there_and_the_board_fills_its_frame() {
        let zoomed = Viewport::WHOLE.moved(MIDDLE, MIDDLE, 2.0, 16.0);
        assert_eq!(zoomed, Viewport { scale: 2.0, origin: [0.25; 2] });
        assert_eq!(zoomed.moved(MIDDLE, [0.75, 0.5], 1.0, 16.0).origin, [0.125, 0.25]);
        assert_eq!(zoomed.moved(MIDDLE, [9.0, -9.0], 1.0, 16.0).origin, [0.0, 0.5]);
        assert_eq!(zoomed.moved(MIDDLE, MIDDLE, 0.1, 16.0), Viewport::WHOLE);
        assert_eq!(zoomed.moved(MIDDLE, MIDDLE, 9.0, 16.0).scale, 3.0);
    }

    #[test]
    fn cells_that_take_a_finger_do_not_zoom() {
        assert_eq!(Viewport::WHOLE.moved(MIDDLE, MIDDLE, 2.0, 24.0), Viewport::WHOLE);
    }

    #[test]
    fn a_cell_is_brought_into_view_by_the_shortest_way() {
        let (zoomed, size) = (Viewport { scale: 2.0, origin: [0.25; 2] }, Size::new(16).unwrap());
        assert_eq!(zoomed.showing(Cell::new(8, 8), size), zoomed);
        assert_eq!(zoomed.showing(Cell::new(13, 2), size).origin, [0.125, 0.375]);
    }
}
