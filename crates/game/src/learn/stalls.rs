//! The stalls of a solve: the times that the local rules ran out, as the status bar told it.

use nuleen_engine::{Cell, Grid};

use crate::learn::review::{Frame, Moment};
use crate::play::status::{Status, status};
use crate::settings::ShowErrors;

/// How the player got on from a stall. The later ones outweigh the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Escape {
    Unaided,
    /// Without help, but a wrong entry came first.
    AfterSlip,
    /// With a hint or a check.
    Helped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    /// The reading of the game's clock when it began.
    pub at_ms: u32,
    pub held_ms: u32,
    pub escape: Escape,
}

/// The stalls in the order in which they were met, each with the frame at which it began.
///
/// One lasts until a right digit, with no new wrong one, lets the local rules work again. So a trial
/// that fails is part of it, and coming back to it by Undo makes it longer.
pub(super) fn find(frames: &[Frame], solution: &Grid) -> Vec<(usize, Stall)> {
    let mut stalls: Vec<(usize, Stall)> = Vec::new();
    let mut open: Option<usize> = None;
    for (index, frame) in frames.iter().enumerate() {
        let board = &frame.position.all;
        let has_run_out = status(board, ShowErrors::AsIPlay) == Status::LocalRulesRunOut;
        if let Some((first, stall)) = open.map(|number| &mut stalls[number]) {
            stall.held_ms += frame.at_ms.saturating_sub(frames[index - 1].at_ms);
            stall.escape = stall.escape.max(escape_by(frame.moment.as_ref()));
            open.take_if(|_| {
                !has_run_out && has_got_on(&frames[*first].position.all, board, solution)
            });
        } else if has_run_out {
            open = stalls.iter().position(|&(first, _)| frames[first].position.all == *board);
            if open.is_none() {
                open = Some(stalls.len());
                stalls.push((
                    index,
                    Stall { at_ms: frame.at_ms, held_ms: 0, escape: Escape::Unaided },
                ));
            }
        }
    }
    stalls
}

fn escape_by(moment: Option<&Moment>) -> Escape {
    match moment {
        Some(Moment::Hint(_) | Moment::Further(_) | Moment::Check) => Escape::Helped,
        Some(Moment::Mistake(_)) => Escape::AfterSlip,
        _ => Escape::Unaided,
    }
}

fn has_got_on(stalled: &Grid, board: &Grid, solution: &Grid) -> bool {
    let is_new = |&cell: &Cell| board.get(cell).is_some() && board.get(cell) != stalled.get(cell);
    let mut written = board.size().cells().filter(is_new).peekable();
    written.peek().is_some() && written.all(|cell| board.get(cell) == solution.get(cell))
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Placement, Size, Technique, hint};

    use super::Escape::{AfterSlip, Helped, Unaided};
    use super::*;
    use crate::learn::review::Review;
    use crate::play::position::Input;
    use crate::play::session::{Action, Session};
    use crate::testing::game;

    fn after(session: &mut Session, ms: u32, action: Action) {
        session.game.set_time(session.game.data().elapsed_ms + ms, 0);
        session.apply(action);
    }

    fn write(session: &mut Session, ms: u32, (cell, digit): Placement) {
        after(session, ms, Action::Enter(cell, Input::Set(Some(digit))));
    }

    /// Solves a puzzle at a second a cell, but for its first stall, where `act` is given a cell
    /// that can be found. Returns the stalls of the review, and how often the status bar ran out.
    fn solve(
        level: Level,
        seed: u64,
        act: impl Fn(&mut Session, Placement),
    ) -> (Vec<Stall>, usize) {
        let mut session = Session::new(game(Size::EIGHT, level, seed));
        let (mut met, mut was_stalled) = (0, false);
        while let Some(step) = hint(&session.game.position().all, None) {
            let is_stalled = step.tactic().technique() != Technique::Local;
            let begins = is_stalled && !std::mem::replace(&mut was_stalled, is_stalled);
            (met, was_stalled) = (met + usize::from(begins), is_stalled);
            if begins && met == 1 {
                act(&mut session, step.forced()[0]);
            }
            write(&mut session, 1_000, step.forced()[0]);
        }
        assert!(session.game.is_solved());
        (Review::of(&session.game).stalls().map(|(_, stall)| stall).collect(), met)
    }

    #[test]
    fn a_clean_solve_has_a_stall_each_time_that_the_status_bar_ran_out() {
        for (&level, seed) in Level::GENERATED.iter().cycle().zip(0..40) {
            let (stalls, met) = solve(level, seed, |_, _| {});
            assert_eq!((stalls.len(), met == 0), (met, level == Level::ONE), "seed {seed}");
            assert!(stalls.iter().all(|it| it.escape == Unaided && it.held_ms >= 1_000));
        }
    }

    #[test]
    fn a_stall_has_its_own_time_and_its_own_escape() {
        type Act = fn(&mut Session, Placement);
        let wrong_and_back: Act = |session, (cell, digit)| {
            write(session, 4_000, (cell, digit.other()));
            after(session, 5_000, Action::Undo);
        };
        let acts: [(Act, Escape); 6] = [
            (|session, _| after(session, 9_000, Action::CloseHelp), Unaided),
            (|session, _| after(session, 9_000, Action::Hint), Helped),
            (|session, _| after(session, 9_000, Action::Check), Helped),
            (wrong_and_back, AfterSlip),
            (
                |session, (cell, digit)| {
                    after(session, 0, Action::TogglePencil);
                    write(session, 4_000, (cell, digit.other()));
                    after(session, 5_000, Action::DropPencil);
                    after(session, 0, Action::TogglePencil);
                },
                Unaided,
            ),
            (
                |session, right| {
                    write(session, 9_000, right);
                    after(session, 60_000, Action::Undo);
                },
                Unaided,
            ),
        ];
        for (number, (act, escape)) in acts.into_iter().enumerate() {
            let (stalls, met) = solve(Level::TWO, 3, act);
            assert_eq!(
                (stalls.len(), stalls[0].held_ms, stalls[0].escape),
                (met, 10_000, escape),
                "{number}"
            );
            assert!(met > 1 && stalls[1..].iter().all(|it| it.escape == Unaided), "{number}");
        }
    }
}
