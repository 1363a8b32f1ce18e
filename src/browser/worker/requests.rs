//! What the page can ask of the worker, each with the type of its answer.

use nuleen_app::jobs::{Job, Reply};
use nuleen_engine::{Cell, Grid, Level, RareFamilies, Size, Tactic};
use nuleen_game::editor::verdict::{Removals, Verdict};
use nuleen_game::learn::drill::Drill;
use nuleen_game::learn::pace::Pace;
use nuleen_game::play::game::Game;
use nuleen_game::puzzles::deal::GeneratedPuzzle;
use nuleen_game::scores::bests::{Category, Kind};

use super::lane::{Failure, Lane};

macro_rules! ask {
    ($lane:ident, $request:expr, $reply:ident) => {
        match Lane::$lane.ask($request).await? {
            Reply::$reply(answer) => Ok(answer),
            _ => Err(Failure::Broken),
        }
    };
}

/// The ways to get a puzzle.
pub enum Recipe {
    Random(Size, Level),
    Signs(Size, Level),
    Rare(Size, Level, Option<RareFamilies>),
    /// New clues for this solution's family, at this level or the next lower one that it has.
    Dig(Grid, Level),
}

impl Recipe {
    /// Without the rare families at hand, the worker constructs them.
    pub fn of(Category { size, level, kind }: Category, rare: Option<RareFamilies>) -> Self {
        match kind {
            Kind::Random => Self::Random(size, level),
            Kind::Rare => Self::Rare(size, level, rare),
            Kind::Signs => Self::Signs(size, level),
        }
    }
}

pub async fn make(recipe: Recipe, seed: u64) -> Result<GeneratedPuzzle, Failure> {
    ask!(Puzzles, job(recipe, seed), Puzzle)
}

/// A puzzle that is not for the play screen, and so does not overtake one that is.
pub async fn make_aside(category: Category, seed: u64) -> Result<GeneratedPuzzle, Failure> {
    ask!(Analysis, job(Recipe::of(category, None), seed), Puzzle)
}

fn job(recipe: Recipe, seed: u64) -> Job {
    match recipe {
        Recipe::Random(size, level) => Job::Generate(size, level, seed),
        Recipe::Signs(size, level) => Job::GenerateSigns(size, level, seed),
        Recipe::Rare(size, level, known) => {
            Job::GenerateRare(size, level, seed, known.map_or(Vec::new(), |rare| rare.to_bytes()))
        }
        Recipe::Dig(solution, level) => Job::Dig(solution, level, seed),
    }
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
