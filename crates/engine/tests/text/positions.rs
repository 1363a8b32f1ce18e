//! A code with the player's digits in it.

use nuleen_engine::{
    Goal, Level, Random, Size, generate, position_code, read_grid, read_link, read_position,
    share_code,
};

#[test]
fn every_position_reads_back_with_its_clues() {
    let plain = Size::PLAYED.iter().chain(Size::MORE).map(|&size| (size, Level::ONE.into()));
    let signed = Size::with_signs().map(|size| (size, Goal::from(Level::TWO).with_signs()));
    for (size, goal) in plain.chain(signed) {
        let puzzle = generate(size, goal, &mut Random::from_seed(1));
        let (clues, mut position) = (*puzzle.clues(), *puzzle.clues());
        assert_eq!(position_code(&clues, &position), share_code(&clues));
        for step in puzzle.steps().step_by(3) {
            step.apply(&mut position);
            let code = position_code(&clues, &position);
            assert!(code.starts_with("NL3-"), "{code}");
            let link = format!("https://example.org/#/p/{}.", code.to_lowercase());
            assert_eq!(read_link(&link), Ok(clues));
            assert_eq!(read_position(&link, &clues), position);
            assert!(read_grid(&code[..code.len() - 1]).is_err(), "{code}");
        }
    }
}

#[test]
fn the_digits_of_other_clues_are_not_taken() {
    let [one, other] =
        [1, 2].map(|seed| generate(Size::SIX, Level::ONE, &mut Random::from_seed(seed)));
    let code = position_code(one.clues(), one.solution());
    assert_eq!(read_position(&code, other.clues()), *other.clues());
}
