//! How long the player takes over the positions that need each technique.

use nuleen_engine::{Grid, Placement, Step, Tactic, Technique, simplest_steps};
use serde::{Deserialize, Serialize};

use crate::learn::review::Review;
use crate::play::game::Game;

/// The most solves to go by, and the most acts in them. Older ones say little about today.
pub const MOST_GAMES: usize = 200;
const MOST_ACTS: usize = 6_000;
/// With less than this, nothing is said.
const FEWEST_GAMES: usize = 3;
const FEWEST_POSITIONS: usize = 8;
/// A smaller change, in percent, may well be chance.
const STEADY_WITHIN: u64 = 15;
/// And a smaller one than this would not show in the figures.
const SMALLEST_CHANGE_MS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub technique: Tactic,
    pub positions: usize,
    /// The median. Where there is a trend, that of the later half of the positions.
    pub usual_ms: u32,
    /// The median of the earlier half, if each half is enough to go by.
    pub earlier_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Faster,
    Steady,
    Slower,
}

impl Pace {
    pub fn trend(&self) -> Option<Trend> {
        let (now, before) = (100 * u64::from(self.usual_ms), u64::from(self.earlier_ms?));
        Some(match now {
            _ if self.usual_ms.abs_diff(self.earlier_ms?) < SMALLEST_CHANGE_MS => Trend::Steady,
            _ if now < before * (100 - STEADY_WITHIN) => Trend::Faster,
            _ if now > before * (100 + STEADY_WITHIN) => Trend::Slower,
            _ => Trend::Steady,
        })
    }
}

/// The latest of `games`, which come oldest first, that can be worked through in a moment.
pub fn latest(games: &[Game]) -> &[Game] {
    let mut acts = 0;
    let fitting = games.iter().rev().take_while(|game| {
        acts += game.data().log.len();
        acts <= MOST_ACTS
    });
    &games[games.len() - fitting.count()..]
}

/// The pace for each technique that `games`, oldest first, say enough about.
pub fn paces(games: &[Game]) -> Vec<Pace> {
    let timed: Vec<(Tactic, u32)> = games.iter().flat_map(timed_positions).collect();
    let pace = |&technique: &Tactic| {
        let times: Vec<u32> = timed.iter().filter(|it| it.0 == technique).map(|it| it.1).collect();
        let positions = times.len();
        let has_trend = positions >= 2 * FEWEST_POSITIONS;
        let (earlier, later) = times.split_at(if has_trend { positions / 2 } else { 0 });
        let pace =
            Pace { technique, positions, usual_ms: median(later)?, earlier_ms: median(earlier) };
        (games.len() >= FEWEST_GAMES && positions >= FEWEST_POSITIONS).then_some(pace)
    };
    Tactic::ALL.iter().filter_map(pace).collect()
}

/// The technique that would save most time if it came as quickly as the player's quickest.
pub fn drill_to_take(paces: &[Pace]) -> Option<Pace> {
    let quickest = paces.iter().map(|pace| pace.usual_ms).min()?;
    let to_gain = |pace: &Pace| u64::from(pace.usual_ms - quickest) * pace.positions as u64;
    paces.iter().copied().filter(|pace| to_gain(pace) > 0).max_by_key(to_gain)
}

pub fn median(times: &[u32]) -> Option<u32> {
    let mut times = times.to_vec();
    times.sort_unstable();
    let upper = *times.get(times.len() / 2)?;
    Some(upper.midpoint(times[(times.len() - 1) / 2]))
}

/// For each position without a mistake that the player got on from: what it needed, and the time.
fn timed_positions(game: &Game) -> Vec<(Tactic, u32)> {
    let mut frames = Review::of(game).frames;
    frames.dedup_by_key(|frame| frame.position.ink);
    // The further cells of one step are only tapped in, and take no finding.
    let mut already_seen: Vec<Placement> = Vec::new();
    let timed = frames.array_windows().filter_map(|[before, after]| {
        let (from, to) = (&before.position.ink, &after.position.ink);
        if !from.is_part_of(to) || !to.is_part_of(&game.data().solution) {
            return None;
        }
        let is_written = |&(cell, _): &Placement| from.get(cell) != to.get(cell);
        if already_seen.iter().any(is_written) {
            return None;
        }
        let (needed, taken) = needed(from, is_written);
        already_seen = taken.map(|step| step.forced().to_vec()).unwrap_or_default();
        Some((needed?, after.at_ms.saturating_sub(before.at_ms)))
    });
    timed.collect()
}

/// The technique that a board needs, and its step that the player took, if they took one.
fn needed(board: &Grid, is_written: impl Fn(&Placement) -> bool) -> (Option<Tactic>, Option<Step>) {
    let steps = simplest_steps(board);
    let simplest = steps.first().map_or(Tactic::Lookahead, Step::tactic);
    let taken = steps.into_iter().find(|step| step.forced().iter().any(&is_written));
    // The local rules are equals, so only the cell tells which one it was.
    let is_local = simplest.technique() == Technique::Local;
    (if is_local { taken.as_ref().map(Step::tactic) } else { Some(simplest) }, taken)
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Size};

    use super::*;
    use crate::play::position::Input;
    use crate::testing::game;

    /// Solved cell by cell, with this long a think before each step.
    fn solved(seed: u64, thinking_ms: impl Fn(Tactic) -> u32) -> Game {
        let (mut game, mut now_ms) = (game(Size::EIGHT, Level::FOUR, seed), 0);
        while let Some(step) = simplest_steps(&game.position().ink).into_iter().next() {
            now_ms += thinking_ms(step.tactic());
            for &(cell, digit) in step.forced() {
                game.set_time(now_ms, 0);
                game.enter(cell, Input::Set(Some(digit)), false);
            }
        }
        game
    }

    #[test]
    fn finds_the_time_the_trend_and_the_drill() {
        let thinking = |seed| {
            move |tactic| match tactic {
                Tactic::Enumeration => 30_000,
                Tactic::Pair if seed < 6 => 4_000,
                _ => 2_000,
            }
        };
        let games: Vec<Game> = (0..12).map(|seed| solved(seed, thinking(seed))).collect();
        let paces = paces(&games);
        let of = |technique| *paces.iter().find(|pace| pace.technique == technique).unwrap();
        let told = |pace: Pace| (pace.usual_ms, pace.trend());
        assert_eq!(told(of(Tactic::Pair)), (2_000, Some(Trend::Faster)));
        assert_eq!(told(of(Tactic::Gap)), (2_000, Some(Trend::Steady)));
        assert_eq!(of(Tactic::Enumeration).usual_ms, 30_000);
        assert_eq!(drill_to_take(&paces), Some(of(Tactic::Enumeration)));
        assert!(paces.iter().all(|pace| pace.technique < Tactic::Combined));
    }

    #[test]
    fn says_nothing_of_two_games_and_goes_by_the_latest() {
        let games: Vec<Game> = (0..150).map(|seed| solved(seed % 3, |_| 1_000)).collect();
        assert_eq!(paces(&games[..2]), []);
        assert_eq!(drill_to_take(&paces(&games[..9])), None);
        assert!(latest(&games).len() < games.len() && games.ends_with(latest(&games)));
    }
}
