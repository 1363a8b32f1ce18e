//! `nuleen generate`.

use std::io::Write;

use nuleen_engine::{Goal, Level, Random, RareFamilies, generate, generate_rare};

use crate::args::GenerateArgs;
use crate::failure::Failure;
use crate::progress::Progress;

pub fn run(request: &GenerateArgs, out: &mut impl Write) -> Result<(), Failure> {
    let mut random = random(request.seed)?;
    let mut progress = Progress::new("Generating");
    let families = request.rare.then(|| RareFamilies::construct(request.size)).flatten();
    let goal = goal(request.best_of, request.level, request.signs);
    for done in 0..request.count {
        progress.show(done, Some(request.count));
        let puzzle = match &families {
            Some(families) => generate_rare(families, goal, &mut random),
            None => generate(request.size, goal, &mut random),
        };
        progress.print(|| writeln!(out, "{}", puzzle.clues()))?;
    }
    Ok(())
}

pub fn goal(best_of: usize, level: Level, has_signs: bool) -> Goal {
    let goal = Goal::best_of(best_of, level);
    if has_signs { goal.with_signs() } else { goal }
}

/// Without a seed, the system gives one.
pub fn random(seed: Option<u64>) -> Result<Random, Failure> {
    seed.map_or_else(getrandom::u64, Ok).map(Random::from_seed).map_err(Failure::NoSeed)
}
