//! A solve as it happened, read from its log.

use nuleen_engine::{Cell, Grid, Placement, Tactic, Transform, hint};

use crate::learn::exhibit::Exhibit;
use crate::learn::stalls::{self, Stall};
use crate::play::game::Game;
use crate::play::hint::{Advice, one_line_step_for, step_for};
use crate::play::log::{Act, Entry, History};
use crate::play::logged_hint::LoggedHint;
use crate::play::position::{CYCLING_MS, Position};

const SHORTEST_PAUSE_MS: u32 = 3_000;

/// Something that is worth another look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moment {
    /// It lasted this many milliseconds.
    LongestPause(u32),
    /// The local rules ran out here.
    Stall(Stall),
    Mistake(Placement),
    /// Older logs do not say what it showed.
    Hint(Option<LoggedHint>),
    /// A hint went on in its line.
    Further(Option<LoggedHint>),
    Check,
}

/// The board after one act, in the puzzle's own orientation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub at_ms: u32,
    pub position: Position,
    pub moment: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The first has the clues alone.
    pub frames: Vec<Frame>,
    /// The way round that the player last had the board.
    pub view: Transform,
    solution: Grid,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let data = game.data();
        let mut history = History::new(data.puzzle.clues);
        let mut frames = vec![Frame { at_ms: 0, position: *history.current(), moment: None }];
        for (index, entry) in data.log.iter().enumerate() {
            history.apply(entry);
            if !data.log.get(index + 1).is_some_and(|next| is_passing(entry, next)) {
                let (before, position) = (frames[frames.len() - 1].position, *history.current());
                let moments = moments(entry, &before, &position, &data.solution);
                let frame = |moment| Frame { at_ms: entry.at_ms, position, moment };
                frames.extend((moments.is_empty() && position != before).then(|| frame(None)));
                frames.extend(moments.into_iter().map(Some).map(frame));
            }
        }
        for (index, stall) in stalls::find(&frames, &data.solution).into_iter().rev() {
            frames.insert(index + 1, Frame { moment: Some(Moment::Stall(stall)), ..frames[index] });
        }
        add_longest_pause(&mut frames);
        Self { frames, view: data.view, solution: data.solution }
    }

    /// The frames that have a moment, with their places.
    pub fn moments(&self) -> impl Iterator<Item = (usize, &Frame, &Moment)> {
        let frames = self.frames.iter().enumerate();
        frames.filter_map(|(index, frame)| Some((index, frame, frame.moment.as_ref()?)))
    }

    /// The stalls in their order, with the places of their frames.
    pub fn stalls(&self) -> impl Iterator<Item = (usize, Stall)> {
        self.moments().filter_map(|(index, _, moment)| match *moment {
            Moment::Stall(stall) => Some((index, stall)),
            _ => None,
        })
    }

    /// Where to begin: at the first mistake or hint, else at the first stall or the longest pause,
    /// else at the end.
    pub fn opening_frame(&self) -> usize {
        let first = self
            .moments()
            .min_by_key(|it| matches!(it.2, Moment::LongestPause(_) | Moment::Stall(_)));
        first.map_or(self.frames.len() - 1, |(index, ..)| index)
    }

    pub fn mistakes_in(&self, frame: &Frame) -> usize {
        frame.position.mistakes(&self.solution).len()
    }

    /// The technique to practise for a frame's moment. It does not look ahead, so it is quick.
    pub fn technique(&self, frame: &Frame) -> Option<Tactic> {
        match frame.moment.as_ref()? {
            &Moment::Mistake((cell, _)) => {
                one_line_step_for(&self.right_entries(frame), cell).map(|step| step.tactic())
            }
            Moment::Hint(shown) | Moment::Further(shown) => shown.as_ref()?.technique(),
            _ => self.advice(frame)?.tactic(),
        }
    }

    /// A frame as the player saw the board, with the reasoning that belongs to its moment.
    pub fn exhibit(&self, index: usize) -> Option<Exhibit> {
        let frame = self.frames.get(index)?;
        let mut exhibit = Exhibit::of(self.frames[0].position.ink, frame.position);
        exhibit.wrong = frame.position.mistakes(&self.solution);
        if let Some(advice) = self.advice(frame) {
            exhibit.explain(self.board_of(frame, &advice), advice);
        } else if let Some(earlier) = index.checked_sub(1) {
            let changes = self.frames[earlier].position.changes_to(&frame.position);
            exhibit.ringed = changes.into_iter().map(|(cell, _)| cell).collect();
        }
        Some(exhibit.transformed(self.view))
    }

    fn advice(&self, frame: &Frame) -> Option<Advice> {
        let (board, mistakes) = (frame.position.ink, frame.position.mistakes(&self.solution));
        match frame.moment.as_ref()? {
            &Moment::Mistake((cell, wrong)) => {
                step_for(&self.right_entries(frame), (cell, wrong.other())).map(Advice::Step)
            }
            Moment::Hint(shown) | Moment::Further(shown) => {
                Advice::from_log(shown.as_ref()?, &board, &self.solution)
            }
            Moment::LongestPause(_) | Moment::Stall(_) if mistakes.is_empty() => {
                hint(&board, None).map(Advice::Step)
            }
            Moment::LongestPause(_) | Moment::Stall(_) | Moment::Check => None,
        }
    }

    /// A step is never drawn from wrong entries.
    fn board_of(&self, frame: &Frame, advice: &Advice) -> Grid {
        if advice.tactic().is_some() { self.right_entries(frame) } else { frame.position.ink }
    }

    fn right_entries(&self, frame: &Frame) -> Grid {
        let mut board = frame.position.ink;
        for cell in frame.position.mistakes(&self.solution) {
            board.set(cell, None);
        }
        board
    }
}

fn is_passing(entry: &Entry, next: &Entry) -> bool {
    next.act == Act::Amend
        && next.cell() == entry.cell()
        && next.at_ms.saturating_sub(entry.at_ms) < CYCLING_MS
}

fn moments(entry: &Entry, before: &Position, after: &Position, solution: &Grid) -> Vec<Moment> {
    let is_new = |&cell: &Cell| before.ink.get(cell) != after.ink.get(cell);
    let mistake = |cell| Some(Moment::Mistake((cell, after.ink.get(cell)?)));
    match entry.act {
        Act::Hint => vec![Moment::Hint(entry.shown.clone())],
        Act::Further => vec![Moment::Further(entry.shown.clone())],
        Act::Check => vec![Moment::Check],
        // They bring back entries that have been counted.
        Act::Undo | Act::Redo => Vec::new(),
        Act::Move | Act::Amend => {
            after.mistakes(solution).into_iter().filter(is_new).filter_map(mistake).collect()
        }
    }
}

fn add_longest_pause(frames: &mut Vec<Frame>) {
    let pause_before = |index: usize| frames[index].at_ms.saturating_sub(frames[index - 1].at_ms);
    let longest = (1..frames.len()).map(|index| (pause_before(index), index)).max();
    // A stall has said how long it took.
    if let Some((ms @ SHORTEST_PAUSE_MS.., index)) = longest
        && !matches!(frames[index - 1].moment, Some(Moment::Stall(_)))
    {
        let moment = Some(Moment::LongestPause(ms));
        frames.insert(index, Frame { moment, ..frames[index - 1] });
    }
}

#[cfg(test)]
mod tests;
