use nuleen_engine::{Axis, Digit, Level, LineId, Random, Size};

use super::*;
use crate::play::hint::{Hint, HintStage, lookahead_cell};
use crate::play::position::Input;
use crate::play::session::{Action, Session};
use crate::testing::{NEEDS_LOOKAHEAD, empty_cells, entered, game};

/// What the player did and saw, in the puzzle's own orientation.
#[derive(Debug, PartialEq)]
enum Seen {
    Mistake(Placement),
    Hint(Box<Hint>),
    Check,
}

struct Player {
    session: Session,
    now_ms: u32,
    seen: Vec<(u32, Seen)>,
}

impl Player {
    fn of(game: Game) -> Self {
        Self { session: Session::new(game), now_ms: 0, seen: Vec::new() }
    }

    fn after(&mut self, ms: u32, action: Action) {
        self.now_ms += ms;
        self.session.game.set_time(self.now_ms, 0);
        self.session.apply(action);
    }

    /// Taps a cell round to a digit, both in the puzzle's own orientation.
    fn write(&mut self, placement: Placement) {
        let data = self.session.game.data().clone();
        let (cell, digit) = data.view.placement(placement, data.solution.size());
        self.after(CYCLING_MS, Action::Enter(cell, Input::Cycle));
        if digit == Digit::One {
            self.after(200, Action::Enter(cell, Input::Cycle));
        }
        // Passing through 0 in the last cell may have solved the puzzle.
        if data.solution.get(placement.0) != Some(placement.1) && !self.session.game.is_solved() {
            self.seen.push((self.now_ms, Seen::Mistake(placement)));
        }
    }

    fn follow_a_hint(&mut self) {
        self.after(900, Action::Hint);
        if let Some((board, near)) = self.session.lookahead() {
            self.after(0, Action::LookAheadAt(board, lookahead_cell(&board, near).unwrap()));
        }
        let back = self.session.game.data().view.inverse();
        while let Some(hint) = self.session.seen_hint() {
            if hint.stage == HintStage::Where {
                let shown = Hint { stage: HintStage::Why(0), continues: None, ..hint };
                self.seen.push((self.now_ms, Seen::Hint(shown.transformed(back).into())));
            }
            self.after(100, Action::Hint);
        }
    }

    fn act_at_random(&mut self, random: &mut Random) {
        let game = &self.session.game;
        let Some(&cell) = random.pick(&empty_cells(game)) else { return self.follow_a_hint() };
        let right = game.data().solution.get(cell).unwrap();
        match random.pick(&[0, 1, 2, 3, 4, 5, 6, 7]).unwrap() {
            0 => self.write((cell, right.other())),
            1 | 2 => self.write((cell, right)),
            3 => {
                let by = *random.pick(&Vec::from_iter(Transform::all())).unwrap();
                self.after(100, Action::Transform(by));
            }
            4 if !matches!(self.seen.last(), Some((_, Seen::Check))) => {
                self.after(500, Action::Check);
                self.seen.push((self.now_ms, Seen::Check));
            }
            _ => self.follow_a_hint(),
        }
    }

    /// The review of the game as it comes back from storage.
    fn review(&self) -> Review {
        let stored = serde_json::to_string(self.session.game.data()).unwrap();
        let data: crate::play::game::GameData = serde_json::from_str(&stored).unwrap();
        Review::of(&data.try_into().unwrap())
    }
}

fn told_by(review: &Review) -> Vec<(u32, Seen)> {
    let told = |(index, frame, moment): (usize, &Frame, &Moment)| {
        let hint = review.exhibit(index).unwrap().transformed(review.view.inverse()).hint;
        let seen = match *moment {
            Moment::LongestPause(_) | Moment::Stall(_) => return None,
            Moment::Mistake((cell, wrong)) => {
                let says_why =
                    |hint: Hint| hint.advice.placements().contains(&(cell, wrong.other()));
                assert!(hint.is_none_or(says_why));
                Seen::Mistake((cell, wrong))
            }
            Moment::Hint(_) | Moment::Further(_) => {
                assert_eq!(review.technique(frame), hint.as_ref().unwrap().advice.tactic());
                Seen::Hint(hint.unwrap().into())
            }
            Moment::Check => Seen::Check,
        };
        Some((frame.at_ms, seen))
    };
    review.moments().filter_map(told).collect()
}

#[test]
fn the_review_shows_exactly_what_happened() {
    for seed in 0..40 {
        let (size, level) = (Size::PLAYED[seed % 5], Level::GENERATED[seed / 8]);
        let game = if seed < 4 { entered(NEEDS_LOOKAHEAD) } else { game(size, level, seed as u64) };
        let (mut player, mut random) = (Player::of(game), Random::from_seed(seed as u64));
        while !player.session.game.is_solved() {
            player.act_at_random(&mut random);
        }
        let review = player.review();
        let told = told_by(&review);
        told.iter()
            .zip(&player.seen)
            .for_each(|(told, seen)| assert_eq!(told, seen, "seed {seed}"));
        assert_eq!(told.len(), player.seen.len(), "seed {seed}");
        let end = review.exhibit(review.frames.len() - 1).unwrap();
        assert_eq!(end.position, player.session.game.seen(), "seed {seed}");
    }
}

#[test]
fn a_digit_that_stood_for_a_while_was_a_mistake_and_the_hint_is_the_one_given() {
    let mut player = Player::of(entered("0..0.......1..1..1.1.......00.....0."));
    let tap = Action::Enter(Cell::new(4, 2), Input::Cycle);
    player.after(1_000, tap);
    player.after(5_000, tap);
    player.after(1_000, Action::Hint);

    let review = player.review();
    let moments: Vec<_> = review.moments().collect();
    assert_eq!(moments[0].2, &Moment::Mistake((Cell::new(4, 2), Digit::Zero)));
    assert_eq!(moments[1].2, &Moment::LongestPause(5_000));
    let Advice::Step(step) = review.exhibit(moments[2].0).unwrap().hint.unwrap().advice else {
        panic!("{moments:?}")
    };
    assert_eq!((step.tactic(), step.line()), (Tactic::Gap, LineId::new(Axis::Column, 2)));
    assert_eq!(review.technique(moments[0].1), Some(Tactic::Pair));
}

#[test]
fn a_hint_in_an_older_log_is_not_made_up() {
    let mut game = game(Size::SIX, Level::ONE, 1);
    game.take_help(Act::Hint, None);
    let review = Review::of(&game);
    assert_eq!(review.frames[1].moment, Some(Moment::Hint(None)));
    assert_eq!(review.exhibit(1).unwrap().hint, None);
}
