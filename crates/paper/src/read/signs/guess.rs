//! Judging the mark on one edge.

use image::{GrayImage, imageops};
use nuleen_engine::Sign;

use super::form::Outline;
use super::island::Island;
use crate::read::vote::Measure;

/// The island's height, in grey levels.
const HEIGHT: Measure = Measure { middling: 25.0, plain: 15.0 };
/// The same as a share of the contrast round it. A bead on a line or a rim has little.
const PROMINENCE: Measure = Measure { middling: 0.45, plain: 0.15 };
/// How far its centre is from the middle of the edge, in cells.
const OFFSET: Measure = Measure { middling: 0.12, plain: -0.04 };
/// Its spread the narrower way, in cells. A dash in a line has none.
const BREADTH: Measure = Measure { middling: 0.023, plain: 0.004 };
/// Its likeness to the nearer sign.
const LIKENESS: Measure = Measure { middling: 0.6, plain: 0.1 };
/// How much less like a blot it is, and like the other sign.
const LEAD: Measure = Measure { middling: 0.0, plain: 0.08 };
/// With this score for its form, a mark is likely a sign even where it runs into a disc or a digit.
const EXACT: f32 = 2.0;

/// What a mark may be. Each score is 1 or more for a plain yes, and -1 or less for a plain no.
#[derive(Clone, Copy)]
pub struct Guess {
    sign: Sign,
    stands_out: f32,
    is_broad: f32,
    has_form: f32,
}

impl Guess {
    /// The likelier of a light mark and a dark one.
    pub fn best(mut window: GrayImage) -> Option<Self> {
        let light = Island::of(&window);
        imageops::invert(&mut window);
        let islands = [light, Island::of(&window)];
        let rank = |guess: &Self| (guess.is_clear() || guess.is_doubtful(), guess.certainty());
        islands
            .iter()
            .flatten()
            .filter_map(Self::of)
            .reduce(|a, b| if rank(&a) < rank(&b) { b } else { a })
    }

    /// `None` for an island that lies in a cell rather than on the edge.
    fn of(island: &Island) -> Option<Self> {
        let is_central = Some(OFFSET.score(island.centre().length())).filter(|&it| it > -1.0)?;
        let (outline, spread) = (Outline::of(island), island.spread());
        let [equal, cross] = Sign::BOTH.map(|sign| outline.likeness(sign));
        let (likeness, rival) =
            (equal.max(cross), equal.min(cross).max(outline.likeness_to_blot()));
        let prominence = island.height / island.contrast;
        Some(Self {
            sign: if equal > cross { Sign::Equal } else { Sign::Cross },
            stands_out: HEIGHT
                .score(island.height)
                .min(PROMINENCE.score(prominence))
                .min(is_central),
            is_broad: BREADTH.score(spread.x.min(spread.y)),
            has_form: LIKENESS.score(likeness).min(LEAD.score(likeness - rival)),
        })
    }

    fn certainty(self) -> f32 {
        let shape = self.is_broad.min(self.has_form);
        if shape >= EXACT { self.stands_out.max(f32::EPSILON) } else { self.stands_out.min(shape) }
    }

    pub fn likely_sign(self) -> Option<Sign> {
        (self.certainty() > 0.0).then_some(self.sign)
    }

    pub fn is_clear(self) -> bool {
        self.certainty() >= 1.0
    }

    /// Whatever stands out there may be a sign, or what a pen has left of one.
    pub fn is_doubtful(self) -> bool {
        !self.is_clear() && (self.certainty() > -1.0 || self.stands_out >= 1.0)
    }

    /// Whether it has the place and the size of a sign, whatever its form.
    pub fn is_blot(self) -> bool {
        self.stands_out.min(self.is_broad) >= 1.0
    }
}
