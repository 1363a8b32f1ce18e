//! Solutions that differ only by a transformation.

use std::array;

use crate::{Axis, Grid, LineId, Size, Transform};

/// The images of one solution under the [transformations](Transform::of). It keeps that solution's
/// rules, and ignores its signs.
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
        let solution = solution.without_signs();
        let images = Transform::of(solution.size()).map(|transform| transform.grid(&solution));
        Self(images.min_by_key(|image| (image.size(), text_order(image))).unwrap_or(solution))
    }

    /// The member whose text sorts first; of an oblong, among the upright ones.
    pub const fn name(&self) -> &Grid {
        &self.0
    }

    /// Its up to 16 different members, the name first.
    pub fn members(&self) -> Vec<Grid> {
        let mut members = Vec::new();
        for image in Transform::of(self.0.size()).map(|transform| transform.grid(&self.0)) {
            if !members.contains(&image) {
                members.push(image);
            }
        }
        members
    }

    /// The transformations other than the identity that leave its name unchanged.
    pub fn symmetries(&self) -> Vec<Transform> {
        Transform::of(self.0.size())
            .skip(1)
            .filter(|transform| transform.grid(&self.0) == self.0)
            .collect()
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

/// A key by which full grids sort as their text does.
pub(crate) fn text_order(grid: &Grid) -> [u32; Size::MAX_SIDE] {
    let span = grid.size().span(Axis::Row);
    array::from_fn(|row| grid.line(LineId::new(Axis::Row, row)).reversed(span).ones)
}
