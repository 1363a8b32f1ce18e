//! Solutions that differ only by a transformation.

use crate::line::Line;
use crate::{Axis, Grid, LineId, Size, Transform};

/// The images of one solution under the 16 transformations.
///
/// ```
/// use nuleen_engine::{Family, Grid};
///
/// let solution: Grid = "100101001011010110101001110100011010".parse()?;
/// let family = Family::of(&solution);
/// assert_eq!(family.members().len(), 8);
/// assert_eq!(family.name().to_string(), "001011100110010101101010110100011001");
/// # Ok::<(), nuleen_engine::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Family(Grid);

impl Family {
    /// The family of a solution.
    pub fn of(solution: &Grid) -> Self {
        let images = Transform::all().map(|transform| transform.grid(solution));
        Self(images.min_by_key(pack).unwrap_or(*solution))
    }

    /// The member whose text sorts first.
    pub const fn name(&self) -> &Grid {
        &self.0
    }

    /// Its 16, 8, 4 or 2 different members, the name first.
    pub fn members(&self) -> Vec<Grid> {
        let mut members = Vec::new();
        for image in Transform::all().map(|transform| transform.grid(&self.0)) {
            if !members.contains(&image) {
                members.push(image);
            }
        }
        members
    }

    /// The transformations other than the identity that leave its name unchanged.
    pub fn symmetries(&self) -> Vec<Transform> {
        Transform::all().skip(1).filter(|transform| transform.grid(&self.0) == self.0).collect()
    }

    /// Whether it has only 2 or 4 members.
    pub fn is_rare(&self) -> bool {
        self.members().len() <= 4
    }

    /// The family whose name is known to be `name`.
    pub(crate) const fn named(name: Grid) -> Self {
        Self(name)
    }
}

/// A full grid as a number that sorts as its text does.
pub(crate) fn pack(grid: &Grid) -> u128 {
    let size = grid.size();
    (0..size.side()).fold(0, |packed, index| {
        let row = grid.line(LineId::new(Axis::Row, index));
        packed << size.side() | u128::from(row.reversed(size).ones)
    })
}

/// The inverse of [`pack`].
pub(crate) fn unpack(packed: u128, size: Size) -> Grid {
    Grid::from_rows(size, |index| {
        let row = (packed >> ((size.side() - 1 - index) * size.side())) as u16;
        Line::full(row & size.mask(), size).reversed(size)
    })
}
