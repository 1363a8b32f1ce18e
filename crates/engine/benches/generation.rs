//! Puzzles a second for each size and level, on one thread, beside Simon Tatham's Unruly.
//!
//! Run with `cargo bench -p nuleen-engine --bench generation`.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use nuleen_engine::{Budget, Level, Puzzle, Random, Size, generate};

const SEED: u64 = 1;
/// The two programs take turns and the median round counts, so a busy moment favours neither.
const ROUNDS: usize = 9;
const UNRULY_SHARE_OF_A_ROUND: usize = 5;

fn puzzles_per_round(size: Size) -> usize {
    match size.area() {
        ..=100 => 1_000,
        101..=256 => 200,
        _ => 50,
    }
}

fn target_ratio(size: Size) -> f64 {
    if Size::PLAYED.contains(&size) { 5.0 } else { 3.0 }
}

fn main() -> Result<(), Box<dyn Error>> {
    let unruly = find_unruly();
    if unruly.is_none() {
        println!(
            "sgt-unruly is not on PATH or in /usr/games, so there is nothing to compare with."
        );
        println!("Debian has it in the package sgt-puzzles.\n");
    }
    println!("Puzzles a second on one thread: seed {SEED}, median of {ROUNDS} rounds");
    println!("size   level    Nuleen   Unruly   ratio  target");
    // Unruly has no odd grids, and no 4×4.
    let more = Size::MORE.iter().filter(|size| !size.is_odd() && size.area() >= 36);
    for &size in Size::PLAYED.iter().chain(more) {
        for &level in Level::GENERATED {
            report(size, level, unruly.as_deref())?;
        }
    }
    Ok(())
}

fn report(size: Size, level: Level, unruly: Option<&Path>) -> Result<(), Box<dyn Error>> {
    // This is the warm-up too.
    let checked = generate_round(size, level);
    for puzzle in &checked {
        let is_right = Puzzle::within(*puzzle.clues(), &mut Budget::of(1_000_000))
            .expect("an answer")
            == Ok(*puzzle)
            && puzzle.rating().level() == level
            && puzzle.clues().filled() >= level.clue_floor(size);
        assert!(is_right, "{size}, {level:?}: {}", puzzle.clues());
    }

    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let puzzles = generate_round(size, level);
        let ours = puzzles_per_round(size) as f64 / start.elapsed().as_secs_f64();
        assert!(puzzles == checked, "{size}, {level:?}: the seed gave other puzzles");
        let theirs = unruly.map(|program| unruly_rate(program, size, level)).transpose()?;
        rounds.push((ours, theirs));
    }
    let merit = |&(ours, theirs): &(f64, Option<f64>)| ours / theirs.unwrap_or(1.0);
    rounds.sort_by(|one, other| merit(one).total_cmp(&merit(other)));

    let (ours, theirs) = rounds[ROUNDS / 2];
    print!("{:<6} {:<6} {ours:>8.0}", size.to_string(), "★".repeat(level.number()));
    if let Some(theirs) = theirs {
        let (ratio, target) = (ours / theirs, target_ratio(size));
        let verdict = if ratio >= target { "met" } else { "MISSED" };
        print!(" {theirs:>8.0} {ratio:>6.1}×  {target}× {verdict}");
    }
    println!();
    Ok(())
}

fn generate_round(size: Size, level: Level) -> Vec<Puzzle> {
    let mut random = Random::from_seed(SEED);
    (0..puzzles_per_round(size)).map(|_| generate(size, level, &mut random)).collect()
}

fn find_unruly() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    folders.map(|folder| folder.join("sgt-unruly")).find(|program| program.is_file())
}

/// A run for one puzzle is taken off, so that Unruly is not charged for starting.
fn unruly_rate(program: &Path, size: Size, level: Level) -> Result<f64, Box<dyn Error>> {
    let count = puzzles_per_round(size) / UNRULY_SHARE_OF_A_ROUND;
    let start_up = time_unruly(program, size, level, 1)?;
    let whole = time_unruly(program, size, level, 1 + count)?;
    Ok(count as f64 / whole.saturating_sub(start_up).as_secs_f64())
}

fn time_unruly(
    program: &Path,
    size: Size,
    level: Level,
    count: usize,
) -> Result<Duration, Box<dyn Error>> {
    // Trivial, Easy, and Normal, which is its hardest. The `u` turns on unique lines.
    let difficulty = match level {
        Level::ONE => 't',
        Level::TWO => 'e',
        _ => 'n',
    };
    let parameters = format!("{size:#}ud{difficulty}#{SEED}");
    let start = Instant::now();
    let output =
        Command::new(program).args(["--generate", &count.to_string(), &parameters]).output()?;
    let elapsed = start.elapsed();
    if !output.status.success() || String::from_utf8(output.stdout)?.lines().count() != count {
        return Err(format!("{} did not make {count} of {parameters}", program.display()).into());
    }
    Ok(elapsed)
}
