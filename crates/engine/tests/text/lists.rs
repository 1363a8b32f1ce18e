//! Several puzzles, read line by line.

use nuleen_engine::ListEntry::{self, Bad, Puzzle};
use nuleen_engine::{ListReader, Rules, read_grid, share_code};

use super::answers::{ANSWER, PUZZLE};
use super::{EIGHT, SIX, grid, rows};

fn entries(text: &str) -> Vec<ListEntry> {
    let mut list = ListReader::default();
    let mut entries: Vec<ListEntry> = text.lines().flat_map(|line| list.push(line)).collect();
    entries.extend(list.finish().expect("a list"));
    entries
}

#[test]
fn one_line_entries_stay_separate() {
    assert_eq!(
        entries(&format!("{PUZZLE}\n{ANSWER}")),
        [Puzzle(grid(PUZZLE)), Puzzle(grid(ANSWER))]
    );
    assert_eq!(
        entries(&format!("{PUZZLE} {ANSWER}\n{SIX}")),
        [Puzzle(grid(PUZZLE)), Puzzle(grid(SIX))]
    );
}

#[test]
fn an_answer_below_rows_is_no_entry() {
    let table = rows(PUZZLE, ".", "").join("\n");
    assert_eq!(entries(&format!("{table}\nSolution: {ANSWER}")), [Puzzle(grid(PUZZLE))]);
}

#[test]
fn rows_beside_their_code_are_one_entry_with_its_rules() {
    let puzzle = grid(SIX).with_rules(Rules::EQUAL_LINES);
    let (table, code) = (rows(SIX, ".", "").join("\n"), share_code(&puzzle));
    for text in
        [format!("{table}\n{code}"), format!("{code}\n{table}"), format!("# {code}\n{table}")]
    {
        assert_eq!(entries(&text), [Puzzle(puzzle)], "{text}");
    }
}

#[test]
fn a_code_in_a_comment_counts_only_alone() {
    let comment = format!("# {}", share_code(&grid(SIX)));
    assert_eq!(entries(&comment), [Puzzle(grid(SIX))]);
    assert_eq!(entries(&format!("{comment}\n{EIGHT}\n{comment}")), [Puzzle(grid(EIGHT))]);
    let table = rows(EIGHT, ".", "").join("\n");
    assert_eq!(entries(&table.replacen('\n', &format!(" {comment}\n"), 1)), [Puzzle(grid(EIGHT))]);
}

#[test]
fn a_damaged_code_is_a_bad_entry_but_gives_way_to_rows() {
    let link = "https://example.org/nuleen/#/p/NL1-65E5682AZQ2MC";
    let error = read_grid(link).expect_err("a damaged code");
    assert_eq!(entries(&format!("{SIX}\n{link}")), [Puzzle(grid(SIX)), Bad(2, error)]);
    let table = rows(EIGHT, ".", "").join("\n");
    assert_eq!(entries(&format!("{table}\n{link}")), [Puzzle(grid(EIGHT))]);
}
