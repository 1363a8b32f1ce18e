//! The median opening of a plain dig and of the best of 16, for each size and level.
//!
//! Run with `cargo bench -p nuleen-engine --bench pacing`.

use nuleen_engine::{Goal, Level, Random, Size, generate};

const PUZZLES: usize = 1_001;
/// For 10×10 with four stars.
const TARGET_PERCENT: f64 = 42.0;

fn main() {
    println!("Median opening of {PUZZLES} puzzles");
    println!("size   level   plain  paced  target");
    for &size in Size::PLAYED {
        for &level in &Level::GENERATED[1..] {
            let [plain, paced] = [level.into(), Goal::paced(level)].map(|it| percent(size, it));
            let stars = "★".repeat(level.number());
            print!("{:<6} {stars:<6} {plain:>5.0}% {paced:>5.0}%", size.to_string());
            if (size, level) == (Size::TEN, Level::FOUR) {
                let verdict = if paced <= TARGET_PERCENT { "met" } else { "MISSED" };
                print!("  {TARGET_PERCENT}% {verdict}");
            }
            println!();
        }
    }
}

fn percent(size: Size, goal: Goal) -> f64 {
    let mut random = Random::from_seed(1);
    let mut openings = [(); PUZZLES].map(|()| generate(size, goal, &mut random).opening());
    openings.sort_by(f64::total_cmp);
    100.0 * openings[PUZZLES / 2]
}
