//! Every generated puzzle keeps the promise of its stars.

use std::collections::HashSet;

use nuleen_engine::{
    Family, Goal, Grid, Level, Puzzle, Random, RareFamilies, Size, Technique, dig_solution,
    generate, generate_rare,
};

use crate::brute_force;
use crate::fixtures::{sizes_and_levels, stalls};

const SEEDS: u64 = 20;

/// An 8×8 family of 4 members that gives neither two nor five stars.
const AWKWARD: &str = "0010101100110101110010100100110110110010010100111010110011010100";

#[test]
fn random_puzzles_are_unique_and_rate_as_asked() {
    for (size, level) in sizes_and_levels() {
        for seed in 0..if size.has_census() { SEEDS } else { 3 } {
            assert_as_asked(
                &generate(size, level, &mut Random::from_seed(seed)),
                size,
                level,
                seed,
            );
        }
    }
}

#[test]
fn every_shape_gives_the_levels_that_it_lists_and_no_other() {
    for size in Size::all().filter(|size| size.area() <= 100) {
        for &level in Level::GENERATED {
            let puzzle = generate(size, level, &mut Random::from_seed(1));
            let nearest = Level::of(size).iter().rfind(|&&it| it <= level);
            assert_as_asked(&puzzle, size, *nearest.unwrap(), 1);
        }
    }
}

#[test]
fn the_largest_puzzles_are_unique_and_rate_as_asked() {
    for (side, level) in
        [(15, Level::FIVE), (16, Level::FOUR), (20, Level::TWO), (20, Level::THREE)]
    {
        let size = Size::new(side).unwrap();
        assert_as_asked(&generate(size, level, &mut Random::from_seed(1)), size, level, 1);
    }
}

#[test]
fn every_shape_has_puzzles() {
    for size in Size::all() {
        let puzzle = generate(size, Level::ONE, &mut Random::from_seed(1));
        assert!(puzzle.solution().is_solution() && puzzle.solution().size() == size, "{size}");
        assert_eq!(puzzle.clues().to_string().parse(), Ok(*puzzle.clues()));
    }
}

#[test]
fn rare_puzzles_are_unique_and_rate_as_asked() {
    for size in Size::with_census() {
        let rare = RareFamilies::construct(size).unwrap();
        for &level in Level::GENERATED {
            for seed in 0..SEEDS {
                let puzzle = generate_rare(&rare, level, &mut Random::from_seed(seed));
                assert_as_asked(&puzzle, size, level, seed);
                assert!(puzzle.family().is_rare(), "{size}, {level:?}, seed {seed}");
            }
        }
    }
}

fn assert_as_asked(puzzle: &Puzzle, size: Size, level: Level, seed: u64) {
    let clues = puzzle.clues();
    let context = format!("{size}, {level:?}, seed {seed}: {clues}");
    let solutions = brute_force::solutions(&clues.to_string(), 2);
    assert_eq!(solutions, [puzzle.solution().cells_text()], "{context}");
    assert_eq!((clues.size(), puzzle.rating().level()), (size, level), "{context}");
    assert!(clues.filled() >= level.clue_floor(size), "{context}");

    // Rating and stepping run the techniques in different orders, so each checks the other.
    let hardest = puzzle.steps().map(|step| step.tactic().technique()).max();
    assert_eq!(hardest, Some(level.technique(false)), "{context}");
    match level {
        Level::THREE => assert!(matches!(stalls(puzzle), Some(1..=3)), "{context}"),
        Level::FOUR => assert_eq!(stalls(puzzle), Some(4), "{context}"),
        _ => assert_eq!(stalls(puzzle), None, "{context}"),
    }
}

/// `generate_rare` keeps the number of members that it drew, so this is what makes it end.
#[test]
fn each_kind_of_rare_family_gives_every_level() {
    for size in Size::with_census() {
        let rare = RareFamilies::construct(size).unwrap();
        for members in [2, 4] {
            for &level in Level::GENERATED {
                let mut random = Random::from_seed(1);
                let gives_level = |family: Family| {
                    let puzzle = dig_solution(family.name(), level, &mut random).unwrap();
                    puzzle.rating().level() == level
                };
                let given = rare.with_members(members).any(gives_level);
                assert!(given, "{size}, {members} members, {level:?}");
            }
        }
    }
}

#[test]
fn two_and_four_members_come_at_even_odds() {
    let rare = RareFamilies::construct(Size::EIGHT).unwrap();
    let mut random = Random::from_seed(1);
    let families = (0..1_000).map(|_| generate_rare(&rare, Level::TWO, &mut random).family());
    let with_two = families.filter(|family| family.members().len() == 2).count();
    assert!((440..=560).contains(&with_two), "{with_two} of 1,000");
}

#[test]
fn a_chosen_family_falls_to_the_next_lower_level() {
    let solution: Grid = AWKWARD.parse().unwrap();
    for seed in 0..3 {
        for (&asked, given) in Level::GENERATED.iter().zip([1, 1, 3, 4, 4]) {
            let puzzle = dig_solution(&solution, asked, &mut Random::from_seed(seed)).unwrap();
            assert_as_asked(&puzzle, Size::EIGHT, Level::new(given).unwrap(), seed);
            assert_eq!(puzzle.family(), Family::of(&solution), "seed {seed}");
        }
    }
}

#[test]
fn pacing_keeps_the_level_and_the_solution_and_never_lengthens_the_opening() {
    let rare = RareFamilies::construct(Size::EIGHT).unwrap();
    let awkward: Grid = AWKWARD.parse().unwrap();
    for ((size, level), seed) in sizes_and_levels().zip(0..) {
        let [plain, paced] = [level.into(), Goal::paced(level)].map(|goal| {
            let random = || Random::from_seed(seed);
            [
                generate(size, goal, &mut random()),
                generate_rare(&rare, goal, &mut random()),
                dig_solution(&awkward, goal, &mut random()).unwrap(),
            ]
        });
        for (plain, paced) in plain.iter().zip(&paced) {
            assert_as_asked(paced, plain.clues().size(), plain.rating().level(), seed);
            assert_eq!(paced.solution(), plain.solution(), "seed {seed}");
            assert!(paced.opening() <= plain.opening(), "seed {seed}");
            assert!(level > Level::ONE || paced == plain, "seed {seed}");
        }
    }
}

#[test]
fn the_opening_is_what_the_local_steps_fill_and_pacing_shortens_it() {
    let median = |goal: Goal| {
        let mut random = Random::from_seed(1);
        let opening = |_| {
            let puzzle = generate(Size::TEN, goal, &mut random);
            let local = puzzle.steps().take_while(|it| it.tactic().technique() == Technique::Local);
            let filled: usize = local.map(|step| step.forced().len()).sum();
            assert_eq!(puzzle.opening(), filled as f64 / (100 - puzzle.clues().filled()) as f64);
            puzzle.opening()
        };
        let mut openings: Vec<f64> = (0..101).map(opening).collect();
        openings.sort_by(f64::total_cmp);
        openings[50]
    };
    assert!(median(Level::FOUR.into()) > 0.55 && median(Goal::paced(Level::FOUR)) <= 0.42);
}

#[test]
fn only_a_solution_can_be_dug() {
    for text in [AWKWARD.replacen('0', ".", 1), AWKWARD.replacen('0', "1", 1)] {
        let dug = dig_solution(&text.parse().unwrap(), Level::ONE, &mut Random::from_seed(1));
        assert_eq!(dug, None, "{text}");
    }
}

#[test]
fn asking_for_lookahead_gives_five_stars() {
    let puzzle = generate(Size::SIX, Level::LOOKAHEAD, &mut Random::from_seed(1));
    assert_eq!(puzzle.rating().technique(), Technique::Combined);
}

#[test]
fn every_solution_of_six_by_six_is_reached() {
    let mut random = Random::from_seed(1);
    let mut reached = HashSet::new();
    let all_reached = (0..200_000).any(|_| {
        reached.insert(*generate(Size::SIX, Level::ONE, &mut random).solution());
        reached.len() == 4_140
    });
    assert!(all_reached, "only {}", reached.len());
}

/// `nuleen generate --seed` promises this.
#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let random = || Random::from_seed(2_024);
    let puzzles = [
        generate(Size::SIX, Level::FOUR, &mut random()),
        generate(Size::TEN, Level::FIVE, &mut random()),
        generate_rare(&RareFamilies::construct(Size::EIGHT).unwrap(), Level::TWO, &mut random()),
    ];
    assert_eq!(
        puzzles.map(|puzzle| puzzle.clues().to_string()),
        [
            ".0...01............0....01.10....1..",
            "..1...0.0.10.0...........10..0....0.0....0.....1.0......0...1..11..1....0.....00......0....0........",
            "0............11...00.1....10...........1.0..00.0..1........0...0"
        ]
    );
}
