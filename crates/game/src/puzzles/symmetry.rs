//! The kinds of symmetry that the rare families have.

use nuleen_engine::{Cell, Digit, Family, Grid, Size, Transform};

/// Every rare grid is the same after a half turn; this is what it has beyond that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// All three of the others, which leaves 2 members.
    Full,
    QuarterTurn,
    Mirrors,
    Diagonals,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::Full, Self::QuarterTurn, Self::Mirrors, Self::Diagonals];

    /// Of a rare family.
    pub fn of(family: &Family) -> Self {
        let name = family.name();
        let keeps = |by: Transform| {
            [by, by.then(Transform::SWITCH)].iter().any(|by| by.grid(name) == *name)
        };
        match (keeps(Transform::TURN), keeps(Transform::MIRROR_DIAGONAL)) {
            (true, true) => Self::Full,
            (true, false) => Self::QuarterTurn,
            (false, true) => Self::Diagonals,
            (false, false) => Self::Mirrors,
        }
    }

    /// A pattern with this symmetry. It is no solution, so it gives none away.
    pub fn motif(self) -> Grid {
        let swapping_mirror = Transform::MIRROR_LEFT_RIGHT.then(Transform::SWITCH);
        let (cells, by): (&[(usize, usize)], &[Transform]) = match self {
            Self::Full => {
                (&[(0, 0), (0, 1), (1, 1), (2, 2)], &[Transform::MIRROR_DIAGONAL, swapping_mirror])
            }
            Self::QuarterTurn => (
                &[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)],
                &[Transform::TURN.then(Transform::SWITCH)],
            ),
            Self::Mirrors => (&[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)], &[swapping_mirror]),
            Self::Diagonals => {
                (&[(0, 0), (0, 1), (1, 1), (2, 2), (1, 4)], &[Transform::MIRROR_DIAGONAL])
            }
        };
        let mut motif = Grid::empty(Size::SIX);
        for &(row, column) in cells {
            motif.set(
                Cell::new(row, column),
                Some(if column < 3 { Digit::Zero } else { Digit::One }),
            );
        }
        for by in by.iter().chain(&[Transform::HALF_TURN]) {
            let image = by.grid(&motif);
            Size::SIX.cells().for_each(|cell| motif.set(cell, motif.get(cell).or(image.get(cell))));
        }
        motif
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::RareFamilies;

    use super::*;

    #[test]
    fn just_the_families_of_two_have_every_symmetry() {
        let rare = RareFamilies::construct(Size::EIGHT).unwrap();
        assert!(rare.with_members(2).all(|family| Symmetry::of(&family) == Symmetry::Full));
        assert!(rare.with_members(4).all(|family| Symmetry::of(&family) != Symmetry::Full));
    }

    #[test]
    fn each_motif_has_its_own_symmetry() {
        for kind in Symmetry::ALL {
            assert_eq!(Symmetry::of(&Family::of(&kind.motif())), kind);
        }
    }
}
