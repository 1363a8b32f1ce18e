//! Odd grids, oblongs, the smallest and the largest.

use nuleen_engine::{
    Grid, Level, ListEntry, Random, Size, Transform, generate, read_first, read_grid, share_code,
};

use super::lists::entries;
use super::{SIX, TWELVE, assert_reads, assert_refused, grid, rows, wrapped};

fn puzzles() -> impl Iterator<Item = Grid> {
    let wide = ["10x6", "8x6", "6x8", "5", "20x8"].map(|it| it.parse().expect("a size"));
    Size::MORE.iter().copied().chain(wide).flat_map(|size| {
        (0..6).map(move |seed| *generate(size, Level::TWO, &mut Random::from_seed(seed)).clues())
    })
}

#[test]
fn every_shape_reads_in_every_layout() {
    for puzzle in puzzles() {
        let (line, size) = (puzzle.to_string(), puzzle.size());
        for (blank, between) in
            [(".", ""), ("-", " "), ("x", ""), ("", ","), ("", "\t"), ("2", " ")]
        {
            let table = rows(&line, blank, between).join("\n");
            assert_reads(&table, &line);
            assert_reads(
                &format!("No. 12\n{} {}\n{table}\nGood luck!", size.columns(), size.rows()),
                &line,
            );
        }
        assert_reads(&rows(&line, ".", "").join("/"), &line);
        assert_reads(&wrapped(&rows(&line, " ", " | "), "| ", " |"), &line);
        assert_reads(&format!("[[{}]]", rows(&line, "null", ",").join("],[")), &line);
        for between in [" ", ":", ";", "\n"] {
            assert_reads(&format!("{size:#}{between}{}", puzzle.cells_text()), &line);
        }
        assert!(share_code(&puzzle).starts_with("NL3-"));
    }
}

#[test]
fn a_code_of_version_three_keeps_its_meaning() {
    assert_eq!(share_code(&grid("4x4 11.........0.1..")), "NL3-442Y24EJSN");
    assert_reads("NL3-442Y24EJSN", "4x4 11.........0.1..");
}

#[test]
fn a_named_size_gives_the_cells_their_shape() {
    let tall = grid(&format!("8x18 {TWELVE}"));
    assert_eq!(read_grid(&format!("Monday, 8×18\n{TWELVE}")), Ok(tall));
    let list = entries(&format!("8x18\n{TWELVE}\n{TWELVE}\n{SIX}\n{TWELVE}"));
    assert_eq!(list, [tall, tall, grid(SIX), grid(TWELVE)].map(ListEntry::Puzzle));
    assert_refused(&format!("6x10 {SIX}"), "the text gives the size as 6x10, but the grid is 6x6");
}

#[test]
fn sixteen_cells_are_a_row_unless_their_size_is_named() {
    let line =
        generate(Size::new(16).unwrap(), Level::ONE, &mut Random::from_seed(1)).clues().to_string();
    let in_fours = |row: &String| [0, 4, 8, 12].map(|at| &row[at..at + 4]).join(" ");
    assert_reads(&Vec::from_iter(rows(&line, ".", "").iter().map(in_fours)).join("\n"), &line);
    assert!(read_grid(&line[..16]).is_err());
}

#[test]
fn an_odd_grid_in_letters_is_the_way_round_that_has_one_solution() {
    let in_letters = |grid: &Grid| format!("{grid:#}").replace('0', "O").replace('1', "X");
    let puzzle = *generate(Size::new(9).unwrap(), Level::TWO, &mut Random::from_seed(1)).clues();
    for written in [puzzle, Transform::SWITCH.grid(&puzzle)] {
        let first = read_first(&in_letters(&written)).unwrap();
        assert_eq!((first.grid, first.may_be_swapped), (puzzle, false));
    }
    let open = grid(&format!("{:.<49}", "0.1.0..1"));
    assert!(read_first(&in_letters(&open)).unwrap().may_be_swapped);
    assert!(!read_first(&format!("{open:#}")).unwrap().may_be_swapped);
}

#[test]
fn a_tall_grid_is_not_cut_in_two_and_a_damaged_square_is_not_cropped() {
    let tall = generate(Size::of(8, 12).unwrap(), Level::TWO, &mut Random::from_seed(1));
    let (line, mut lines) = (tall.clues().to_string(), rows(&tall.clues().to_string(), ".", ""));
    lines.insert(6, String::new());
    assert_reads(&lines.join("\n"), &line);
    lines[6] = "continued".into();
    assert_refused(&lines.join("\n"), "\"continued\" after row 6 is neither a row nor a comment");
    let short = rows(&format!(".01{:.>97}", "1"), "", ",")[..9].join("\n");
    assert!(read_grid(&short).is_err());
}

#[test]
fn several_grids_are_all_read() {
    let puzzles: Vec<Grid> = puzzles().step_by(7).collect();
    for between in ["\n\n", "\nNext one\n", "\n\nPuzzle 2\n\n"] {
        let text = Vec::from_iter(puzzles.iter().map(|it| format!("{it:#}"))).join(between);
        assert_eq!(entries(&text), Vec::from_iter(puzzles.iter().copied().map(ListEntry::Puzzle)));
        let first = read_first(&text).unwrap();
        assert_eq!((first.grid, first.has_more), (puzzles[0], true));
    }
    let [sheet, dots] = [("", ","), (".", "")].map(|(blank, between)| rows(SIX, blank, between));
    assert_eq!(entries(&format!("{}\n\n{}", sheet.join("\n"), dots.join("\n"))).len(), 2);
}
