//! Reading the signs between cells.
//!
//! A sign is an [`island`] in the middle of an edge, dark or light, that has a sign's [`form`].
//! Each edge gives a [`guess`], and the grid as a whole decides which of them count.

mod form;
mod guess;
mod island;

use guess::Guess;
use image::GrayImage;
use island::{SIDE, WINDOW};
use nuleen_engine::{Edge, Grid, Size};

use crate::mesh::Mesh;
use crate::picture::{Picture, gray};
use crate::point::Point;

/// With this many blots on its edges, a grid may have signs that are too blurred to read.
const MANY_BLOTS: usize = 3;

pub struct Signs {
    /// The signs alone.
    pub grid: Grid,
    pub unsure: Vec<Edge>,
}

impl Signs {
    /// Those that are not in doubt.
    pub fn clear(&self) -> Grid {
        let mut grid = self.grid;
        self.unsure.iter().for_each(|&edge| grid.set_sign(edge, None));
        grid
    }
}

pub fn read(picture: &Picture, mesh: &Mesh, size: Size) -> Signs {
    let guess = |edge| Some((edge, Guess::best(window(picture, mesh, edge))?));
    let guesses: Vec<(Edge, Guess)> = size.edges().filter_map(guess).collect();
    // Specks and stray strokes can pass for a doubtful sign, so one sign must be clear.
    let has_signs = guesses.iter().any(|(_, guess)| guess.is_clear());
    let blots = guesses.iter().filter(|(_, guess)| guess.is_blot()).count();

    let mut signs = Signs { grid: Grid::empty(size), unsure: Vec::new() };
    if has_signs || blots >= MANY_BLOTS {
        for (edge, guess) in guesses {
            signs.grid.set_sign(edge, guess.likely_sign().filter(|_| has_signs));
            signs.unsure.extend(guess.is_doubtful().then_some(edge));
        }
    }
    signs
}

/// The square round the middle of `edge`, upright as the grid is.
fn window(picture: &Picture, mesh: &Mesh, edge: Edge) -> GrayImage {
    let [first, second] = edge.cells().map(|it| Point::new(it.column() as f32, it.row() as f32));
    let half = Point::new(0.5, 0.5);
    let middle = first.towards(second, 0.5) + half;
    let source = |across, down| mesh.at(middle + (Point::new(across, down) - half) * WINDOW);
    gray(&picture.square(SIDE as u32, source))
}
