//! The moments of a solve that are worth another look.

use nuleen_engine::{Grid, Placement, Step, Tactic, Transform, simplest_steps};

use super::hint::nearest;
use super::log::{Act, History};
use super::play::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It lasted this many milliseconds.
    LongestPause(u32),
    Mistake(Placement),
    Hint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub kind: Kind,
    pub at_ms: u32,
    /// The player's right entries at the time.
    pub board: Grid,
    /// The simplest step there was; `None` where it took lookahead.
    pub step: Option<Step>,
}

impl Moment {
    pub fn tactic(&self) -> Tactic {
        self.step.as_ref().map_or(Tactic::Lookahead, Step::tactic)
    }

    #[must_use]
    pub fn transformed(self, by: Transform) -> Self {
        let size = self.board.size();
        let kind = match self.kind {
            Kind::Mistake(wrong) => Kind::Mistake(by.placement(wrong, size)),
            other => other,
        };
        let step = self.step.map(|step| step.transformed(by, size));
        Self { kind, board: by.grid(&self.board), step, ..self }
    }
}

/// The longest pause, then each mistake, then each hint.
pub fn moments(game: &Game) -> Vec<Moment> {
    let data = game.data();
    let mut history = History::new(data.puzzle.clues);
    let (mut longest, mut mistakes, mut hints) = (None, Vec::new(), Vec::new());
    let (mut previous_ms, mut longest_ms) = (0, 0);
    let mut settled = *history.current();
    for (index, entry) in data.log.iter().enumerate() {
        let (at_ms, act) = (entry.at_ms, entry.act);
        let before = settled;
        let moment = |kind| {
            let mut board = before.ink;
            for cell in before.mistakes(&data.solution) {
                board.set(cell, None);
            }
            Moment { kind, at_ms, board, step: nearest(simplest_steps(&board), entry.cell()) }
        };
        let pause_ms = at_ms.saturating_sub(previous_ms);
        if pause_ms > longest_ms {
            (longest_ms, longest) = (pause_ms, Some(moment(Kind::LongestPause(pause_ms))));
        }
        previous_ms = at_ms;
        history.apply(entry);
        // Passing through 0 on the way to 1 is no mistake.
        if data.log.get(index + 1).is_some_and(|next| next.act == Act::Amend) {
            continue;
        }
        settled = *history.current();
        let known = before.mistakes(&data.solution);
        let fresh = settled.mistakes(&data.solution).into_iter().find(|cell| !known.contains(cell));
        match (act, fresh.and_then(|cell| Some((cell, settled.ink.get(cell)?)))) {
            (Act::Hint, _) => hints.push(moment(Kind::Hint)),
            // Later wrong entries usually follow from the first.
            (Act::Move | Act::Amend, Some(wrong)) if known.is_empty() => {
                mistakes.push(moment(Kind::Mistake(wrong)));
            }
            _ => {}
        }
    }
    longest.into_iter().chain(mistakes).chain(hints).collect()
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Digit, Level, Size};

    use super::*;
    use crate::game::position::Input;
    use crate::game::testing::{empty_cells, game};

    #[test]
    fn finds_the_pause_the_mistake_and_the_hint() {
        let mut game = game(Size::SIX, Level::ONE, 1);
        let solution = game.data().solution;
        let mut ones = empty_cells(&game);
        ones.retain(|&cell| solution.get(cell) == Some(Digit::One));
        game.set_time(1_000, 0);
        game.enter(ones[0], Input::Cycle, false);
        game.enter(ones[0], Input::Cycle, false);
        let sound = game.position().ink;
        game.set_time(31_000, 0);
        game.enter(ones[1], Input::Cycle, false);
        game.set_time(32_000, 0);
        game.take_help(Act::Hint);

        let found = moments(&game);
        let kinds: Vec<Kind> = found.iter().map(|moment| moment.kind).collect();
        assert_eq!(
            kinds,
            [Kind::LongestPause(30_000), Kind::Mistake((ones[1], Digit::Zero)), Kind::Hint]
        );
        assert!(found.iter().all(|moment| moment.board == sound && moment.step.is_some()));
    }
}
