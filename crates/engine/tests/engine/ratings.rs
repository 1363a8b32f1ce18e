//! Ratings, against those of a separate implementation.

use nuleen_engine::{Level, NotUnique, Puzzle, Size};

use crate::fixtures::{
    cases_beyond_lookahead, cases_with_signs, count_solutions, rated_cases, solve, stalls,
};

#[test]
fn every_case_gets_its_recorded_rating() {
    for case in rated_cases().into_iter().chain(cases_beyond_lookahead()).chain(cases_with_signs())
    {
        let clues = case.clues;
        assert_eq!(count_solutions(&clues, 2), case.solutions, "{clues}");
        match solve(clues) {
            Ok(puzzle) => {
                for (name, value) in case.facts {
                    assert_eq!(fact(&puzzle, name), value, "{name} of {clues}");
                }
            }
            Err(NotUnique::NoSolution) => assert_eq!(case.solutions, 0, "{clues}"),
            Err(NotUnique::Several) => assert_eq!(case.solutions, 2, "{clues}"),
        }
    }
}

#[test]
fn clue_floors_round_up() {
    let floors =
        |&level: &Level| Size::PLAYED.iter().map(|&s| level.clue_floor(s)).collect::<Vec<_>>();
    assert_eq!(
        Level::GENERATED.iter().map(floors).collect::<Vec<_>>(),
        [
            [11, 20, 30, 44, 59],
            [9, 16, 25, 36, 49],
            [10, 18, 27, 39, 53],
            [9, 16, 25, 36, 49],
            [8, 13, 20, 29, 40]
        ]
    );
}

fn fact(puzzle: &Puzzle, name: &str) -> String {
    match name {
        "level" => puzzle.rating().level().number().to_string(),
        "technique" => puzzle.rating().technique().name().to_owned(),
        "stalls" => stalls(puzzle).map_or("-".to_owned(), |stalls| stalls.to_string()),
        "solution" => puzzle.solution().cells_text(),
        "family_size" => puzzle.family().members().len().to_string(),
        _ => puzzle.family().name().cells_text(),
    }
}
