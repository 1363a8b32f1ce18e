//! A puzzle that comes with its answer.

use nuleen_engine::share_code;

use super::{SEVERAL, assert_reads, assert_reads_either_way, assert_refused, grid, rows, wrapped};

pub const PUZZLE: &str = "0....00.......1.000.1.......0..0...1";
pub const ANSWER: &str = "010110010011101100001011110100101001";

#[test]
fn an_answer_on_the_same_line_is_dropped() {
    let forms = |line: &str| [line.into(), share_code(&grid(line)), rows(line, ".", "").join("/")];
    let others =
        ["0d00g1a000a1g0b0c1".into(), "6x6u:aeaHbaaBhcDa".into(), PUZZLE.replace('.', "x")];
    for puzzle in forms(PUZZLE).into_iter().chain(others) {
        for answer in forms(ANSWER) {
            for between in [" ", "\t", ",", " | "] {
                assert_reads(&format!("{puzzle}{between}{answer}"), PUZZLE);
            }
        }
    }
    for (blank, between) in [(".", " "), ("", ",")] {
        assert_reads(&format!("{} {ANSWER}", rows(PUZZLE, blank, between).join(between)), PUZZLE);
    }
}

#[test]
fn an_answer_below_the_rows_is_dropped() {
    for heading in ["", "\n", "Solution\n", "\nAnswer:\n\n", "------\n", "6 6\n", "# key\n"] {
        for (blank, between) in [(".", ""), ("x", ""), ("e", ""), ("2", " "), ("", ","), ("", "\t")]
        {
            let [puzzle, answer] = [PUZZLE, ANSWER].map(|it| rows(it, blank, between).join("\n"));
            assert_reads(&format!("{puzzle}\n{heading}{answer}\nGood luck!"), PUZZLE);
            assert_reads(&format!("{puzzle}\n{heading}{ANSWER}"), PUZZLE);
        }
    }
}

#[test]
fn an_answer_may_share_the_marks_and_the_frame_of_its_puzzle() {
    let head = format!("{}|\n{}|\n", "|   ".repeat(6), "|---".repeat(6));
    let [puzzle, answer] = [PUZZLE, ANSWER].map(|it| wrapped(&rows(it, " ", " | "), "| ", " |"));
    assert_reads(&format!("{head}{puzzle}\n{head}{answer}"), PUZZLE);

    let both = [PUZZLE, ANSWER].map(|it| rows(it, ".", "").join("\n")).join("\n\n");
    assert_reads_either_way(&both.replace('0', "🟦").replace('1', "🟧").replace('.', "⬜"), PUZZLE);
    assert_reads(&both.replace('1', "2").replace('0', "1").replace('.', "0"), PUZZLE);
}

#[test]
fn another_grid_is_no_answer() {
    let other: String = ANSWER.chars().rev().collect();
    let [puzzle, other] = [PUZZLE, &other].map(|it| rows(it, ".", "").join("\n"));
    assert_refused(&format!("{puzzle}\n\n{other}"), SEVERAL);
    assert_refused(&format!("{PUZZLE}\n{ANSWER}"), SEVERAL);
    assert_refused(&format!("0d00g1a000a1g0b0c1\n{ANSWER}"), SEVERAL);
}

#[test]
fn an_answer_does_not_stand_in_for_a_damaged_puzzle() {
    let short =
        "the puzzle has 35 cells, which make no square; an oblong needs its size, as in 6x10";
    assert_refused(&format!("d00g1a000a1g0b0c1 {ANSWER}"), short);
    assert_refused(&format!("{} {ANSWER}", &PUZZLE[1..]), short);
    let [puzzle, answer] = [PUZZLE, ANSWER].map(|it| rows(it, ".", "").join("\n"));
    assert_refused(
        &format!("{}\nSolution\n{answer}", &puzzle[1..]),
        "row 1 has 5 cells, the others 6",
    );
    let code = share_code(&grid(PUZZLE));
    assert_refused(
        &format!("{} {ANSWER}", &code[..code.len() - 1]),
        "the code is mistyped or incomplete",
    );
}
