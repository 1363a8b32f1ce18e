//! A drill needs its tactic, and its answers are right.

use nuleen_engine::{Random, Size, Tactic, drill, forced_by};

use crate::{brute_force, plain_signs};

#[test]
fn a_drill_needs_its_tactic_and_every_answer_is_right() {
    for &size in Size::PLAYED {
        for &tactic in
            Tactic::ALL.iter().filter(|it| !it.needs_signs() || size.is_made_with_signs())
        {
            for seed in 0..if size.has_census() { 8 } else { 2 } {
                assert_sound_drill(size, tactic, seed);
            }
        }
    }
}

fn assert_sound_drill(size: Size, tactic: Tactic, seed: u64) {
    let puzzle = drill(size, tactic, &mut Random::from_seed(seed)).unwrap();
    let position = puzzle.clues();
    let context = format!("{size}, {tactic:?}, seed {seed}: {position}");
    assert_eq!(position.size(), size, "{context}");
    let solve = if tactic.needs_signs() { plain_signs::solutions } else { brute_force::solutions };
    let solutions = solve(&position.to_string(), 2);
    assert_eq!(solutions, [puzzle.solution().cells_text()], "{context}");

    for &simpler in Tactic::ALL.iter().filter(|other| other.technique() < tactic.technique()) {
        assert_eq!(forced_by(position, simpler).filled(), 0, "{simpler:?} in {context}");
    }

    let answers = forced_by(position, tactic);
    assert!(answers.filled() > 0 && answers.is_part_of(puzzle.solution()), "{context}");
    let repeats_a_clue = |cell| answers.get(cell).is_some() && position.get(cell).is_some();
    assert!(!size.cells().any(repeats_a_clue), "{context}");
}
