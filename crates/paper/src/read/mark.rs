//! What one cell was read as.

use nuleen_engine::{Digit, Grid, LineId, Size};

/// What a broken rule costs a reading, in cells read.
const BREACH_COST: i32 = 4;

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub digit: Option<Digit>,
    pub is_clue: bool,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy)]
pub struct Doubt {
    /// The next best reading.
    pub otherwise: Option<Digit>,
    /// From 0 for a toss-up to 1 for almost clear.
    pub confidence: f32,
}

impl Doubt {
    /// No doubt if `confidence` is 1 or more.
    pub fn unless_clear(otherwise: Option<Digit>, confidence: f32) -> Option<Self> {
        (confidence < 1.0).then_some(Self { otherwise, confidence })
    }
}

impl Mark {
    pub fn is_clear_digit(&self) -> bool {
        self.digit.is_some() && self.doubt.is_none()
    }

    pub fn swap_digits(&mut self) {
        self.digit = self.digit.map(Digit::other);
        if let Some(doubt) = &mut self.doubt {
            doubt.otherwise = doubt.otherwise.map(Digit::other);
        }
    }
}

/// `blank`, with the marks that are `wanted`.
pub fn grid_of(blank: &Grid, marks: &[Mark], wanted: fn(&Mark) -> bool) -> Grid {
    let mut grid = *blank;
    for (cell, mark) in blank.size().cells().zip(marks) {
        grid.set(cell, mark.digit.filter(|_| wanted(mark)));
    }
    grid
}

/// How much a reading looks like a binary puzzle: many of both digits, and few rules broken.
pub fn plausibility(size: Size, marks: &[Mark]) -> i32 {
    let count = |digit| marks.iter().filter(|mark| mark.digit == Some(digit)).count() as i32;
    let (zeros, ones) = (count(Digit::Zero), count(Digit::One));
    (zeros + ones).min(3 * zeros.min(ones)) - BREACH_COST * breaches(size, marks)
}

/// The same for a puzzle with signs, whose few digits may be of one kind: many that are clear.
pub fn clarity(size: Size, marks: &[Mark]) -> i32 {
    let clear = marks.iter().filter(|mark| mark.is_clear_digit()).count() as i32;
    clear - BREACH_COST * breaches(size, marks)
}

/// The runs of three, and the digits beyond the quota of a line.
pub fn breaches(size: Size, marks: &[Mark]) -> i32 {
    let grid = grid_of(&Grid::empty(size), marks, |_| true);
    let in_line = |line: LineId| {
        let digits: Vec<_> = line.cells(size).map(|cell| grid.get(cell)).collect();
        let runs = digits.windows(3).filter(|run| run[0].is_some() && run[..2] == run[1..]);
        let excess = Digit::BOTH
            .map(|digit| grid.count(line, digit).saturating_sub(size.quota(line.axis(), digit)));
        runs.count() + excess[0] + excess[1]
    };
    size.lines().map(in_line).sum::<usize>() as i32
}
