//! The worker's end. It keeps no state, so it can be ended and restarted at any moment.

use nuleen_engine::{
    Family, Grid, Level, Puzzle, Random, RareFamilies, Size, Tactic, dig_solution, generate,
    generate_rare,
};
use nuleen_game::editor::verdict::{Removals, Verdict};
use nuleen_game::learn::drill::Drill;
use nuleen_game::learn::pace::{Pace, paces};
use nuleen_game::learn::walkthrough::lookahead_cells;
use nuleen_game::play::game::{Game, GameData};
use nuleen_game::play::hint::lookahead_cell;
use nuleen_game::puzzles::deal::GeneratedPuzzle;
use nuleen_game::scores::bests::{Category, Kind};
use serde::{Deserialize, Serialize};

type Seed = u64;
/// A cell's place, counting row by row.
type CellIndex = usize;

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    /// With the stored rare families. Where Rare gets no valid ones, they are constructed first.
    Generate(Category, Seed, Vec<u8>),
    /// New clues on a family's solution, at the level asked for or the next lower one that it has.
    Dig(Category, Seed, Family),
    /// A 6×6 puzzle whose family has this many members.
    Specimen(usize, Seed),
    ConstructRare(Size),
    Verdict(Grid),
    Removals(Grid),
    /// The board and the last move.
    Lookahead(Grid, Option<CellIndex>),
    /// The clues and the solution.
    Walk(Grid, Grid),
    Drill(Size, Tactic, Seed),
    /// Solved games, the oldest first.
    Paces(Vec<GameData>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Puzzle(GeneratedPuzzle),
    RareFamilies(Vec<u8>),
    Verdict(Verdict),
    Removals(Removals),
    Cells(Vec<CellIndex>),
    Drill(Drill),
    Paces(Vec<Pace>),
}

/// Answers one request; `None` if it cannot be read or has no answer.
pub fn answer(request: &str) -> Option<String> {
    serde_json::to_string(&handle(serde_json::from_str(request).ok()?)?).ok()
}

fn handle(request: Job) -> Option<Reply> {
    let random = Random::from_seed;
    let made = |puzzle: Puzzle| Reply::Puzzle(puzzle.into());
    let cells =
        |size: Size, cells: &[_]| Reply::Cells(cells.iter().map(|&at| size.index(at)).collect());
    Some(match request {
        Job::Generate(category @ Category { kind: Kind::Rare, size, .. }, seed, stored) => {
            let families =
                RareFamilies::from_bytes(&stored).or_else(|| RareFamilies::construct(size))?;
            made(generate_rare(&families, category.goal(), &mut random(seed)))
        }
        Job::Generate(category, seed, _) => {
            made(generate(category.size, category.goal(), &mut random(seed)))
        }
        Job::Dig(category, seed, family) => {
            made(dig_solution(family.name(), category.goal(), &mut random(seed))?)
        }
        Job::Specimen(members @ (2 | 4 | 8 | 16), seed) => {
            let mut random = random(seed);
            let mut puzzles =
                std::iter::repeat_with(|| generate(Size::SIX, Level::ONE, &mut random));
            made(puzzles.find(|puzzle| puzzle.family().members().len() == members)?)
        }
        Job::Specimen(..) => return None,
        Job::ConstructRare(size) => Reply::RareFamilies(RareFamilies::construct(size)?.to_bytes()),
        Job::Verdict(clues) => Reply::Verdict(Verdict::of(&clues)),
        Job::Removals(clues) => Reply::Removals(Removals::of(&clues)),
        Job::Lookahead(board, near) => {
            let near = near.map(|index| board.size().cell(index));
            cells(board.size(), lookahead_cell(&board, near).as_slice())
        }
        Job::Walk(clues, solution) => cells(clues.size(), &lookahead_cells(clues, &solution)),
        Job::Drill(size, tactic, seed) => Reply::Drill(Drill::make(size, tactic, seed)?),
        Job::Paces(stored) => {
            let games = stored.into_iter().map(Game::try_from).collect::<Result<Vec<_>, _>>();
            Reply::Paces(paces(&games.ok()?))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn made(request: &Job) -> GeneratedPuzzle {
        let reply = answer(&serde_json::to_string(request).unwrap()).unwrap();
        let Reply::Puzzle(made) = serde_json::from_str(&reply).unwrap() else { panic!("{reply}") };
        made
    }

    #[test]
    fn rare_gives_the_same_puzzle_with_stored_missing_or_damaged_families() {
        let rare = Category::new(Size::EIGHT, Level::TWO, Kind::Rare);
        let with = |stored| made(&Job::Generate(rare, 7, stored));
        let expected = with(RareFamilies::construct(Size::EIGHT).unwrap().to_bytes());
        assert!(Family::of(&expected.solution).is_rare());
        assert_eq!([with(Vec::new()), with(vec![1, 8, 3])], [expected; 2]);
    }

    #[test]
    fn a_specimen_has_the_members_asked_for() {
        for members in [2, 4, 8, 16] {
            assert_eq!(
                Family::of(&made(&Job::Specimen(members, 1)).solution).members().len(),
                members
            );
        }
        assert_eq!(handle(Job::Specimen(3, 1)), None);
    }
}
