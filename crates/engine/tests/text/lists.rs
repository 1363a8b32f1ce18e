//! Several puzzles, read line by line.

use nuleen_engine::ListEntry::{self, Bad, Puzzle};
use nuleen_engine::{ListReader, Rules, read_grid, share_code};

use super::answers::{ANSWER, PUZZLE};
use super::{EIGHT, SIX, grid, rows};

pub fn entries(text: &str) -> Vec<ListEntry> {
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

#[test]
fn codes_in_groups_or_wrapped_are_entries() {
    let text = "NL1-65E5 682A ZQ2M CH Monday\nNL1-8EVSTK256A\n7M2JS89JKVN\nNL1-\n65E5682\nAZQ2MCH\n\
        NL1 65E5 682A ZQ3M CH\nnl1 8evs tk25 6a7m 2js8 9jkv n";
    let damaged = read_grid("NL1-65E5682AZQ3MCH").expect_err("a damaged code");
    let [six, eight] = [SIX, EIGHT].map(|it| Puzzle(grid(it)));
    assert_eq!(entries(text), [six.clone(), eight.clone(), six, Bad(7, damaged), eight]);
}
