//! Digging a puzzle with signs out of a solution.
//!
//! Digits and signs lie in places that a half turn or a mirror leaves unchanged, and no sign
//! touches a given digit.

use crate::board::Board;
use crate::puzzle::is_within;
use crate::stalls::StallCounter;
use crate::{Cell, Edge, Grid, Level, Puzzle, Random, Sign, Transform};

const LAYOUTS: [Transform; 4] = [
    Transform::HALF_TURN,
    Transform::HALF_TURN,
    Transform::MIRROR_LEFT_RIGHT,
    Transform::MIRROR_TOP_BOTTOM,
];
/// At most one sign for this many cells, so that the board stays calm.
const CELLS_PER_SIGN: usize = 3;

/// One dig; `None` if it has too few signs or is easier than `level`.
pub(super) fn clues(solution: &Grid, level: Level, random: &mut Random) -> Option<Grid> {
    let (size, layout) = (solution.size(), *random.pick(&LAYOUTS)?);
    let fewest = size.longest() - 2;
    let wanted = fewest + random.below((size.area() / CELLS_PER_SIGN).saturating_sub(fewest) + 1);
    let solves = |clues: &Grid, stalls: &mut _| is_within(Board::new(clues), level, true, stalls);
    let mut clues = *solution;

    let mut edges: Vec<Edge> = size.edges().filter(|&it| it <= layout.edge(it, size)).collect();
    random.shuffle(&mut edges);
    for edge in edges {
        if clues.signs().count() >= wanted {
            break;
        }
        let signed = with_signs(clues, [edge, layout.edge(edge, size)], solution);
        if signed.clue_count() >= level.clue_floor(size)
            && solves(&signed, &mut StallCounter::default())
        {
            clues = signed;
        }
    }
    if clues.signs().count() < fewest {
        return None;
    }

    let mut cells: Vec<Cell> = size.cells().filter(|&it| it <= layout.cell(it, size)).collect();
    cells.retain(|&cell| clues.get(cell).is_some());
    random.shuffle(&mut cells);
    let stalls = &mut StallCounter::default();
    for cell in cells {
        let mut fewer = clues;
        fewer.set(cell, None);
        fewer.set(layout.cell(cell, size), None);
        if fewer.clue_count() >= level.clue_floor(size) && solves(&fewer, stalls) {
            clues = fewer;
        }
    }
    let puzzle = Puzzle { clues, solution: solution.with_signs_of(&clues) };
    (puzzle.rating().level() == level).then_some(clues)
}

/// The clues with the solution's signs on `edges`, in place of the digits beside them.
fn with_signs(mut clues: Grid, edges: [Edge; 2], solution: &Grid) -> Grid {
    for edge in edges {
        let [one, other] = edge.cells().map(|cell| solution.get(cell));
        clues.set_sign(edge, one.zip(other).map(|(one, other)| Sign::between(one, other)));
        edge.cells().into_iter().for_each(|cell| clues.set(cell, None));
    }
    clues
}
