use nuleen_engine::{Digit, Level, Size, Step, Tactic, simplest_steps, steps_by};

use super::*;
use crate::play::hint::lookahead_cell;
use crate::testing::{NEEDS_LOOKAHEAD, empty_cells, entered, game};

fn start() -> (Session, Action) {
    let session = Session::new(game(Size::SIX, Level::ONE, 1));
    let tap = Action::Enter(empty_cells(&session.game)[0], Input::Cycle);
    (session, tap)
}

#[test]
fn a_remark_lasts_until_the_position_changes() {
    let (mut session, tap) = start();
    session.apply(Action::Restart);
    assert_eq!(session.remark(), None, "there was nothing to clear");
    session.apply(Action::Check);
    session.apply(Action::Transform(Transform::SWITCH));
    assert_eq!(session.remark(), Some(Remark::Checked { mistakes: 0, has_pencil: false }));
    session.apply(tap);
    assert_eq!(session.remark(), None);
    session.apply(Action::Restart);
    assert_eq!(session.remark(), Some(Remark::Restarted));
    session.apply(Action::Undo);
    assert_eq!(session.remark(), None);
}

#[test]
fn pausing_closes_the_hint_and_refuses_everything_else() {
    let (mut session, tap) = start();
    session.apply(Action::Hint);
    session.apply(Action::Pause);
    assert_eq!(session.seen_hint(), None);
    let paused = session.clone();
    let turn = Action::Transform(Transform::TURN);
    for action in [tap, turn, Action::TogglePencil, Action::Hint, Action::Check, Action::Reveal] {
        session.apply(action);
        assert_eq!(session, paused, "{action:?}");
    }
}

#[test]
fn a_late_answer_of_the_worker_costs_no_hint() {
    let mut session = Session::new(entered(NEEDS_LOOKAHEAD));
    while session.lookahead().is_none() {
        session.apply(Action::Hint);
    }
    let (board, near) = session.lookahead().unwrap();
    let answer = Action::LookAheadAt(board, lookahead_cell(&board, near).unwrap());
    let (hints, mut paused) = (session.game.hints(), session.clone());
    [Action::Pause, Action::Continue, answer].into_iter().for_each(|it| _ = paused.apply(it));
    session.apply(answer);
    assert_eq!([paused.game.hints(), session.game.hints()], [hints, hints + 1]);
}

#[test]
fn an_action_says_what_it_changed() {
    use Change::{Cells, End, Help, HelpTaken, Mode, View};
    let mut session = Session::new(game(Size::SIX, Level::ONE, 1));
    let view = Transform::TURN.then(Transform::SWITCH);
    let cell = view.cell(empty_cells(&session.game)[0], Size::SIX);
    let tap = Action::Enter(cell, Input::Cycle);
    let steps = [
        (Action::Undo, vec![]),
        (Action::Transform(view), vec![View(view)]),
        (tap, vec![Cells(vec![(cell, Mark::Ink(Digit::Zero))])]),
        (Action::Check, vec![HelpTaken, Help]),
        (Action::Check, vec![Help]),
        (Action::Undo, vec![Cells(vec![(cell, Mark::Empty)]), Help]),
        (Action::CloseHelp, vec![]),
        (Action::Pause, vec![Mode]),
        (tap, vec![]),
        (Action::Continue, vec![Mode]),
        (Action::Reveal, vec![End]),
        (Action::Reveal, vec![]),
    ];
    for (action, changes) in steps {
        assert_eq!(session.apply(action), changes, "{action:?}");
    }
}

#[test]
fn a_hint_finishes_its_line_and_counts_once() {
    let mut sequels = 0;
    for (&level, seed) in Level::GENERATED.iter().cycle().zip(0..40) {
        let (mut session, mut opened) = (Session::new(game(Size::TEN, level, seed)), 0);
        while !session.game.is_solved() {
            session.apply(Action::Hint);
            opened += 1;
            let Some(Advice::Step(first)) = session.seen_hint().map(|it| it.advice) else {
                panic!()
            };
            while let Some(Hint { advice: Advice::Step(step), continues, .. }) = session.seen_hint()
            {
                assert!(
                    step.line() == first.line()
                        && step.tactic().technique() <= level.technique(false)
                );
                sequels += usize::from(continues.is_some());
                session.apply(Action::Hint);
            }
            let board = session.game.position().ink;
            let has_more = |step: &Step| step.line() == first.line();
            if first.tactic() >= Tactic::Enumeration {
                assert!(!steps_by(&board, first.tactic()).iter().any(has_more), "seed {seed}");
                assert!(!simplest_steps(&board).iter().any(has_more), "seed {seed}");
            }
        }
        assert_eq!(session.game.hints(), opened, "seed {seed}");
    }
    assert!(sequels > 100, "{sequels}");
}

#[test]
fn every_shape_is_solved_in_every_view_that_it_has() {
    for size in ["7", "6x10"].map(|size| size.parse::<Size>().unwrap()) {
        for view in Transform::all() {
            let mut session = Session::new(game(size, Level::ONE, 1));
            session.apply(Action::Transform(view));
            let seen = if view.applies_to(size) { view } else { Transform::IDENTITY };
            let solution = seen.grid(&session.game.data().solution);
            for cell in solution.size().cells() {
                session.apply(Action::Enter(cell, Input::Set(solution.get(cell))));
            }
            let stored = Game::try_from(session.game.data().clone()).unwrap();
            assert!(stored.is_solved() && stored.seen().all == solution, "{size}, {view:?}");
        }
    }
}
