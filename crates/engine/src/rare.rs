//! Constructing and storing the families of 2 and 4 members.

use std::ops::ControlFlow;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::board::Board;
use crate::budget::unbounded;
use crate::family::text_order;
use crate::line::Line;
use crate::search::Search;
use crate::{Axis, Cell, Digit, Family, Grid, Random, Size, Transform};

const FORMAT_VERSION: u8 = 1;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Every family of one size that has 2 or 4 members.
///
/// ```
/// use nuleen_engine::{RareFamilies, Size};
///
/// let rare = RareFamilies::construct(Size::SIX).expect("6×6 has a census");
/// assert_eq!((rare.with_members(2).count(), rare.with_members(4).count()), (4, 7));
/// assert_eq!(RareFamilies::from_bytes(&rare.to_bytes()), Some(rare));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RareFamilies {
    size: Size,
    /// Packed names: those with 2 members, then those with 4, each in order.
    names: Vec<u128>,
    with_two_members: usize,
}

impl RareFamilies {
    /// Builds the grids that four or more transformations fix.
    ///
    /// `None` unless the size [has a census](Size::has_census).
    pub fn construct(size: Size) -> Option<Self> {
        if !size.has_census() {
            return None;
        }
        let switched = |transform: Transform| transform.then(Transform::SWITCH);
        // The other groups of four hold a plain mirror, which makes two lines equal, or a switched
        // diagonal mirror, which changes the diagonal itself.
        let groups = [
            [Transform::TURN, Transform::HALF_TURN],
            [switched(Transform::TURN), Transform::HALF_TURN],
            [switched(Transform::MIRROR_LEFT_RIGHT), Transform::HALF_TURN],
            [Transform::MIRROR_DIAGONAL, Transform::HALF_TURN],
        ];
        let mut found = Vec::new();
        for generators in &groups {
            let mut keep_name = |solution: &Board| {
                let solution = solution.grid();
                let family = Family::of(&solution);
                // These four groups are normal, so every name is met in its own right.
                if *family.name() == solution {
                    found.push((family.members().len(), pack(&solution)));
                }
                ControlFlow::Continue(())
            };
            let start = starting_with_zero(size);
            let _ =
                unbounded(|budget| Search::fixed_by(generators, budget).run(start, &mut keep_name));
        }
        found.sort_unstable();
        found.dedup();
        let with_two_members = found.iter().filter(|&&(members, _)| members == 2).count();
        Some(Self {
            size,
            names: found.into_iter().map(|(_, name)| name).collect(),
            with_two_members,
        })
    }

    /// The size of their grids.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The families with exactly this many members, in the order of their names.
    pub fn with_members(&self, members: usize) -> impl ExactSizeIterator<Item = Family> {
        self.names_with(members).iter().map(|&name| Family::named(unpack(name, self.size)))
    }

    /// A form to store: version, side, the count with 2 members, 16 bytes a family, a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![FORMAT_VERSION, self.size.rows() as u8];
        bytes.extend((self.with_two_members as u16).to_le_bytes());
        for name in &self.names {
            bytes.extend(name.to_le_bytes());
        }
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`RareFamilies::to_bytes`] wrote; `None` if it is damaged or of another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, checksum) = bytes.split_last_chunk()?;
        let (&[version, side, low, high], names) = body.split_first_chunk()?;
        let (names, rest) = names.as_chunks();
        let with_two_members = usize::from(u16::from_le_bytes([low, high]));
        let intact = version == FORMAT_VERSION
            && u32::from_le_bytes(*checksum) == CHECKSUM.checksum(body)
            && rest.is_empty()
            && (1..names.len()).contains(&with_two_members);
        let size = Size::new(usize::from(side)).filter(|size| intact && size.has_census())?;
        let names = names.iter().map(|&name| u128::from_le_bytes(name)).collect();
        Some(Self { size, names, with_two_members })
    }

    /// One of the families with 2 or with 4 `members`; every size has both kinds.
    pub(crate) fn pick(&self, members: usize, random: &mut Random) -> Family {
        let names = self.names_with(members);
        Family::named(unpack(names[random.below(names.len())], self.size))
    }

    fn names_with(&self, members: usize) -> &[u128] {
        match members {
            2 => &self.names[..self.with_two_members],
            4 => &self.names[self.with_two_members..],
            _ => &[],
        }
    }
}

/// A board with 0 in its first cell. The switch pairs its solutions with all the others.
pub(crate) fn starting_with_zero(size: Size) -> Board {
    let mut board = Board::new(&Grid::empty(size));
    board.place((Cell::new(0, 0), Digit::Zero));
    board
}

/// A full grid of up to 10×10 as a number that sorts as its text does.
fn pack(grid: &Grid) -> u128 {
    let side = grid.size().rows();
    text_order(grid)[..side].iter().fold(0, |packed, &row| packed << side | u128::from(row))
}

fn unpack(packed: u128, size: Size) -> Grid {
    let span = size.span(Axis::Row);
    Grid::from_rows(size, |row| {
        let ones = (packed >> ((size.rows() - 1 - row.index()) * span.len())) as u32;
        Line::full(ones & span.mask(), span).reversed(span)
    })
}
