//! The time for one dig of a puzzle with signs, and for the best of 16, on one thread.
//!
//! Run with `cargo bench -p nuleen-engine --bench signs`.

use std::hint::black_box;
use std::time::Instant;

use nuleen_engine::{Goal, Level, Random, Size, generate};

const PUZZLES: u32 = 300;

fn main() {
    println!(
        "Mean milliseconds over {PUZZLES} puzzles with signs, from ★ to ★★★★★, and their mean"
    );
    for (name, count) in [("one dig", 1), ("paced", 16)] {
        for size in Size::with_signs() {
            let goals = Level::GENERATED.iter().map(|&it| Goal::best_of(count, it).with_signs());
            let times: Vec<f64> = goals.map(|goal| milliseconds(size, goal)).collect();
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            println!("{name:<8} {:<6} {times:6.2?} {mean:6.2}", size.to_string());
        }
    }
}

fn milliseconds(size: Size, goal: Goal) -> f64 {
    let (mut random, start) = (Random::from_seed(1), Instant::now());
    for _ in 0..PUZZLES {
        black_box(generate(size, goal, &mut random));
    }
    (start.elapsed() / PUZZLES).as_secs_f64() * 1e3
}
