//! A set of rows and columns.

use crate::{Axis, LineId, Size};

/// Rows have the low half of the bits, and columns the high half.
const HALF: usize = u64::BITS as usize / 2;

/// Some lines of a grid.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineIds(u64);

impl LineIds {
    pub const fn all(size: Size) -> Self {
        Self((size.span(Axis::Row).mask() as u64) << HALF | size.span(Axis::Column).mask() as u64)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn set(&mut self, id: LineId, is_in: bool) {
        let bit = id.axis() as usize * HALF + id.index();
        self.0 = self.0 & !(1 << bit) | (is_in as u64) << bit;
    }

    pub const fn along(self, axis: Axis) -> Self {
        Self(self.0 & (u32::MAX as u64) << (axis as usize * HALF))
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Removes its first line: the highest row or, failing that, the leftmost column.
    pub fn pop(&mut self) -> Option<LineId> {
        let bit = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(LineId::new(Axis::BOTH[bit / HALF], bit % HALF))
    }
}
