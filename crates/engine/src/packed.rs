//! A grid in few bytes, for those who keep thousands.

use std::marker::PhantomData;

use crate::{Digit, Family, Grid, Rules, Sign, Size};

/// A cell or an edge has three states, and five of them have fewer than a byte has.
const STATES_PER_BYTE: usize = 5;

/// A [`Grid`] or a [`Family`] in as much memory as its size needs. They themselves always take
/// the room of the largest size.
///
/// ```
/// use nuleen_engine::{Grid, Packed};
///
/// let grid: Grid = "4x4 11.........0.1.. equal-lines".parse()?;
/// assert_eq!(Packed::from(grid).get(), grid);
/// # Ok::<(), nuleen_engine::ParseGridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Packed<T> {
    size: Size,
    rules: Rules,
    /// The cells and then, if there are signs, the edges.
    states: Box<[u8]>,
    kind: PhantomData<T>,
}

impl<T> Packed<T> {
    /// The size of its grid.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether its grid has any sign.
    pub fn has_signs(&self) -> bool {
        self.states.len() > self.size.area().div_ceil(STATES_PER_BYTE)
    }

    fn of(grid: &Grid) -> Self {
        let state = |cell| grid.get(cell).map_or(0, |digit| 1 + digit as u8);
        let mut states: Vec<u8> = grid.size().cells().map(state).collect();
        if grid.has_signs() {
            let state = |edge| grid.sign(edge).map_or(0, |sign| 1 + sign as u8);
            states.extend(grid.size().edges().map(state));
        }
        let byte = |states: &[u8]| states.iter().rev().fold(0, |byte, state| 3 * byte + state);
        let states = states.chunks(STATES_PER_BYTE).map(byte).collect();
        Self { size: grid.size(), rules: grid.rules(), states, kind: PhantomData }
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.size).with_rules(self.rules);
        let mut states =
            self.states.iter().flat_map(|byte| [1, 3, 9, 27, 81].map(|it| byte / it % 3));
        for (cell, state) in self.size.cells().zip(&mut states) {
            grid.set(cell, [None, Some(Digit::Zero), Some(Digit::One)][usize::from(state)]);
        }
        for (edge, state) in self.size.edges().zip(states) {
            grid.set_sign(edge, [None, Some(Sign::Equal), Some(Sign::Cross)][usize::from(state)]);
        }
        grid
    }
}

impl Packed<Grid> {
    /// The grid.
    pub fn get(&self) -> Grid {
        self.grid()
    }
}

impl Packed<Family> {
    /// The family.
    pub fn get(&self) -> Family {
        Family::named(self.grid())
    }
}

impl From<Grid> for Packed<Grid> {
    fn from(grid: Grid) -> Self {
        Self::of(&grid)
    }
}

impl From<Family> for Packed<Family> {
    fn from(family: Family) -> Self {
        Self::of(family.name())
    }
}
