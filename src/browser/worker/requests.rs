//! What the page can ask of the worker, each with the type of its answer.

use nuleen_app::jobs::{Job, Reply};
use nuleen_engine::{Cell, Family, Grid, RareFamilies, Size, Tactic};
use nuleen_game::editor::verdict::{Removals, Verdict};
use nuleen_game::learn::drill::Drill;
use nuleen_game::learn::pace::Pace;
use nuleen_game::play::game::Game;
use nuleen_game::puzzles::deal::GeneratedPuzzle;
use nuleen_game::scores::bests::Category;

use super::lane::{Failure, Lane};
use crate::browser::random_seed;

macro_rules! ask {
    ($lane:ident, $request:expr, $reply:ident) => {
        match Lane::$lane.ask($request).await? {
            Reply::$reply(answer) => Ok(answer),
            _ => Err(Failure::Broken),
        }
    };
}

/// Where Rare lacks the `rare` families, the worker constructs them.
pub async fn make(
    category: Category,
    rare: Option<RareFamilies>,
) -> Result<GeneratedPuzzle, Failure> {
    let stored = rare.map_or(Vec::new(), |rare| rare.to_bytes());
    ask!(Puzzles, Job::Generate(category, random_seed(), stored), Puzzle)
}

/// A puzzle that is not for the play screen, and so does not overtake one that is.
pub async fn make_aside(category: Category) -> Result<GeneratedPuzzle, Failure> {
    ask!(Analysis, Job::Generate(category, random_seed(), Vec::new()), Puzzle)
}

pub async fn dig(category: Category, family: Family) -> Result<GeneratedPuzzle, Failure> {
    ask!(Puzzles, Job::Dig(category, random_seed(), family), Puzzle)
}

/// The verdict on clues that the player asked to play. It overtakes a puzzle being made.
pub async fn solve(clues: Grid) -> Result<Verdict, Failure> {
    ask!(Puzzles, Job::Verdict(clues), Verdict)
}

pub async fn verdict(clues: Grid) -> Result<Verdict, Failure> {
    ask!(Analysis, Job::Verdict(clues), Verdict)
}

pub async fn removals(clues: Grid) -> Result<Removals, Failure> {
    ask!(Analysis, Job::Removals(clues), Removals)
}

pub async fn lookahead_cell(board: Grid, near: Option<Cell>) -> Result<Cell, Failure> {
    let near = near.map(|cell| board.size().index(cell));
    cells(board.size(), Job::Lookahead(board, near)).await?.pop().ok_or(Failure::Broken)
}

pub async fn lookahead_cells(clues: Grid, solution: Grid) -> Result<Vec<Cell>, Failure> {
    cells(clues.size(), Job::Walk(clues, solution)).await
}

async fn cells(size: Size, request: Job) -> Result<Vec<Cell>, Failure> {
    let indices: Vec<usize> = ask!(Analysis, request, Cells)?;
    Ok(indices.into_iter().map(|index| size.cell(index)).collect())
}

pub async fn drill(size: Size, tactic: Tactic, seed: u64) -> Result<Drill, Failure> {
    ask!(Analysis, Job::Drill(size, tactic, seed), Drill)
}

pub async fn paces(games: &[Game]) -> Result<Vec<Pace>, Failure> {
    ask!(Analysis, Job::Paces(games.iter().map(Game::data).cloned().collect()), Paces)
}

/// A 6×6 solution whose family has this many members.
pub async fn specimen(members: usize, seed: u64) -> Result<Grid, Failure> {
    ask!(Analysis, Job::Specimen(members, seed), Puzzle).map(|puzzle| puzzle.solution)
}

pub async fn construct_rare(size: Size) -> Result<RareFamilies, Failure> {
    let bytes = ask!(Background, Job::ConstructRare(size), RareFamilies)?;
    RareFamilies::from_bytes(&bytes).ok_or(Failure::Broken)
}

/// Frees the worker that constructs the rare families.
pub fn end_background_work() {
    Lane::Background.end_worker();
}
