//! Signs on one line, between cells and rows, and in the walls of a box.

use nuleen_engine::ListEntry::{Bad, Puzzle};
use nuleen_engine::{
    Axis, Budget, Cell, Edge, Goal, Grid, Level, MAX_TEXT_BYTES, Random, Sign, Size, Transform,
    count_solutions_within, generate, read_grid, read_link, share_code,
};

use super::lists::entries;
use super::{
    SEVERAL, SIGNED, SIX, assert_reads, assert_reads_either_way, assert_refused, grid, rows,
    wrapped,
};

pub const NOT_READ: &str =
    "the puzzle has signs, in a form that is not read; write them between its cells and rows";

fn made(size: Size, seed: u64) -> Grid {
    *generate(size, Goal::from(Level::TWO).with_signs(), &mut Random::from_seed(seed)).clues()
}

fn puzzles() -> Vec<Grid> {
    let made = Size::with_signs().flat_map(|size| (0..4).map(move |seed| made(size, seed)));
    made.chain([grid(SIGNED)]).collect()
}

fn parts() -> [&'static str; 3] {
    Vec::from_iter(SIGNED.split(' ')).try_into().expect("cells, across and down")
}

/// Draws a grid by two patterns. In `row`, `C` is a cell, `S` its sign and the rest a frame; a bare
/// edge is `bare[0]` there, and `bare[1]` in the line below.
fn drawn(
    grid: &Grid,
    [start, row]: [&str; 2],
    [corner, below]: [&str; 2],
    bare: [&str; 2],
) -> String {
    let sign = |cell, axis: Axis| {
        grid.sign(Edge::after(cell, axis)).map_or(bare[axis as usize].into(), |it| it.to_string())
    };
    let digit = |cell| grid.get(cell).map_or(".".into(), |it| it.to_string());
    let mut text = String::new();
    for line in grid.size().lines_along(Axis::Row) {
        let cells = || line.cells(grid.size());
        let upper =
            |cell: Cell| row.replace('C', &digit(cell)).replace('S', &sign(cell, Axis::Row));
        let lower = |cell: Cell| below.replace('S', &sign(cell, Axis::Column));
        let [upper, lower]: [String; 2] =
            [cells().map(upper).collect(), cells().map(lower).collect()];
        text += &format!("{start}{upper}\n{corner}{lower}\n");
    }
    text
}

fn boxed(grid: &Grid) -> String {
    let top = "+---".repeat(grid.size().columns());
    format!("{top}+\n{}", drawn(grid, ["|", " C S"], ["+", "-S-+"], ["|", "-"]))
}

fn fields(grid: &Grid, separator: &str) -> String {
    drawn(grid, ["", "C;S;"], ["", "S;;"], ["", ""]).replace(";;\n", "\n").replace(';', separator)
}

fn layouts(grid: &Grid) -> Vec<String> {
    let (own, in_box) = (format!("{grid:#}"), boxed(grid));
    let labelled = own.lines().enumerate().map(|(index, line)| match index % 2 {
        0 => format!("{:>2}  {line}\n", index / 2 + 1),
        _ => format!("    {line}\n"),
    });
    vec![
        own.replace(' ', "\t"),
        own.replace("\n\n", "\n"),
        own.replace('.', "_"),
        own.replace('.', "-"),
        own.replace('.', "*"),
        own.replace('0', "O").replace('1', "X"),
        labelled.collect(),
        drawn(grid, ["  ", "C S "], ["  ", "S   "], [" ", " "]),
        drawn(grid, ["", "C\tS\t"], ["", "S\t\t"], [" ", " "]),
        drawn(grid, ["|", " C | S |"], ["|", " S |   |"], [" ", " "]),
        fields(grid, "\t"),
        fields(grid, ","),
        fields(grid, ",").replace('.', ""),
        fields(grid, "\t").replace('.', ""),
        in_box.replace('.', " "),
        in_box.replace('-', "─").replace('+', "┼").replace('|', "│"),
        in_box.replace("-=-", " = ").replace("-×-", " × "),
        own,
        in_box,
    ]
}

#[test]
fn every_layout_gives_its_signs() {
    for puzzle in puzzles() {
        for text in layouts(&puzzle) {
            assert_reads(&text, &puzzle.to_string());
            let message = format!("Easy\n=====\n{text}\n= is equal, × is opposite\n");
            assert_reads(&message.replace('\n', "\r\n"), &puzzle.to_string());
        }
    }
}

#[test]
fn a_cross_has_many_spellings() {
    for puzzle in puzzles() {
        for text in [format!("{puzzle:#}"), boxed(&puzzle), puzzle.to_string().replace('x', "×")] {
            for cross in ["x", "X", "*", "≠", "✕"] {
                assert_reads(&text.replace('×', cross), &puzzle.to_string());
            }
        }
    }
}

#[test]
fn suns_and_moons_line_up_by_count_or_by_width() {
    for puzzle in puzzles() {
        let emoji = |text: &str| text.replace('0', "☀️").replace('1', "🌙");
        let wide = drawn(&puzzle, ["", "C S"], ["", "S  "], [" ", " "]);
        for text in [
            boxed(&puzzle).replace('0', "S").replace('1', "M"),
            emoji(&format!("{puzzle:#}")),
            emoji(&boxed(&puzzle)),
            emoji(&wide.replace("0 ", "0").replace("1 ", "1")),
            emoji(&wide.replace("0 ", "0").replace("1 ", "1").replace(". ", "⬜")),
        ] {
            assert_reads_either_way(&text, &puzzle.to_string());
        }
    }
}

#[test]
fn one_sun_may_be_the_only_digit() {
    let puzzle = grid(&SIGNED.replace('0', "."));
    assert_reads_either_way(&boxed(&puzzle).replace('1', "S"), &puzzle.to_string());
}

#[test]
fn signs_within_rows_need_no_columns() {
    let puzzle = format!("{SIX} across:=....x{} down:{}", ".".repeat(24), ".".repeat(30));
    assert_reads(".=..1.1\n.x....1\n..0...\n1.....\n..0..1\n11.1..", &puzzle);
    assert_reads(
        ". = . . 1 . 1\n. x . . . . 1\n. . 0 . . .\n1 . . . . .\n. . 0 . . 1\n1 1 . 1 . .",
        &puzzle,
    );
}

#[test]
fn the_signs_count_in_choosing_the_way_round() {
    // Four digits of an odd grid have many solutions either way round, but for the signs.
    let odd = Size::new(7).expect("a size");
    let solution = *generate(odd, Level::ONE, &mut Random::from_seed(1)).solution();
    let mut puzzle = Grid::empty(odd);
    for edge in odd.edges() {
        let [one, other] = edge.cells().map(|cell| solution.get(cell).expect("a digit"));
        puzzle.set_sign(edge, Some(Sign::between(one, other)));
    }
    odd.cells().take(4).for_each(|cell| puzzle.set(cell, solution.get(cell)));
    let swapped = Transform::SWITCH.grid(&puzzle);
    for text in [format!("{swapped:#}"), swapped.to_string()] {
        assert_reads(&text.replace('0', "B").replace('1', "W"), &puzzle.to_string());
    }
}

#[test]
fn the_one_line_text_may_be_reordered_or_wrapped() {
    let [cells, across, down] = parts();
    for text in [
        format!("{cells} {down} {across}"),
        format!("{cells}\t{across}\t{down}\t1\t5"),
        format!("{cells}\n{across}\n{down}"),
        format!("{cells} {across}\n  {down} # hard"),
        format!("Monday\n{cells}\n\n{down} {across}\nGood luck!"),
        format!("{{\"puzzle\":\"{SIGNED}\",\"level\":5}}"),
        format!("Write it down: {SIGNED} equal-lines"),
        format!("{cells} {}", format!("{across} {down}").to_uppercase().replace(':', ": ")),
        SIGNED.replace("...", "…"),
        format!("{}\n{}", rows(cells, ".", "").join("\n"), share_code(&grid(SIGNED))),
    ] {
        assert_reads(&text, SIGNED);
    }
}

#[test]
fn a_link_keeps_the_signs_of_its_one_line_text() {
    let oblong =
        format!("4x6 1{} across:={} down:{}x", ".".repeat(23), ".".repeat(17), ".".repeat(19));
    let encoded = |text: &str| text.replace(' ', "%20").replace(':', "%3A").replace('=', "%3D");
    let [cells, across, down] = parts();
    for (puzzle, target) in [
        (SIGNED, SIGNED.into()),
        (SIGNED, SIGNED.replace(' ', "%20")),
        (SIGNED, SIGNED.replace(' ', "+")),
        (SIGNED, encoded(SIGNED)),
        (SIGNED, format!("{cells}?{across}&{down}")),
        (&oblong, encoded(&oblong)),
    ] {
        let link = format!("https://example.org/#/p/{target}");
        assert_eq!(read_link(&link), Ok(grid(puzzle)), "{link}");
        assert_reads(&link, puzzle);
    }
    for rest in [format!("%20{across}"), format!(" {down}"), ",15=16".into(), "?across=..x".into()]
    {
        let link = format!("#/p/{cells}{rest}");
        assert!(read_link(&link).is_err() && read_grid(&link).is_err(), "{link}");
    }
}

#[test]
fn a_list_gives_each_puzzle_its_own_signs() {
    let mut puzzles = puzzles();
    puzzles.insert(2, grid(SIX));
    let forms: [fn(&Grid) -> String; 4] =
        [Grid::to_string, |it| it.to_string().replace(' ', "\n"), |it| format!("{it:#}"), boxed];
    for form in forms {
        for between in ["\n\n", "\n\n\n", "\n\nNext:\n"] {
            let text = Vec::from_iter(puzzles.iter().map(form)).join(between);
            assert_eq!(
                entries(&text),
                Vec::from_iter(puzzles.iter().copied().map(Puzzle)),
                "{text}"
            );
        }
    }
    let [cells, across, _] = parts();
    let text = format!("{SIX}\n{cells}\n{across}\n{SIGNED}");
    assert!(matches!(entries(&text)[..], [Puzzle(_), Bad(2, _), Puzzle(_)]));
}

#[test]
fn a_long_list_is_not_cut_inside_a_grid() {
    let puzzles = Vec::from_iter((0..7).map(|seed| made(Size::SIX, seed)).cycle().take(1500));
    let text = Vec::from_iter(puzzles.iter().map(|it| format!("{it:#}\n"))).join("\n");
    assert!(text.len() > 2 * MAX_TEXT_BYTES);
    assert!(entries(&text).into_iter().eq(puzzles.into_iter().map(Puzzle)));
}

#[test]
fn an_answer_is_dropped_with_or_without_its_signs() {
    let puzzle =
        generate(Size::SIX, Goal::from(Level::ONE).with_signs(), &mut Random::from_seed(2));
    let (clues, solution) = (puzzle.clues(), puzzle.solution());
    for answer in [*solution, solution.without_signs()] {
        assert_reads(&format!("{clues:#}\n\nAnswer:\n{answer:#}"), &clues.to_string());
    }
    assert_reads(&format!("{clues}\t{}", solution.cells_text()), &clues.to_string());
}

#[test]
fn damaged_labels_are_named() {
    let [cells, across, down] = parts();
    assert_refused(
        &format!("{cells} {across}"),
        "down: needs 30 marks, each =, x or a dot, but has 0",
    );
    for between in [" ", "\n"] {
        let long = format!("{cells}{between}{across}.{between}{down}");
        assert_refused(&long, "across: needs 30 marks, each =, x or a dot, but has 31");
    }
    assert_refused(&SIGNED.replacen('x', "o", 1), "character 5 of the signs does not belong there");
    assert_refused(&format!("{SIGNED} {}", down.replace('x', "=")), SEVERAL);
}

#[test]
fn a_damaged_drawing_is_named() {
    let text = format!("{:#}", grid(SIGNED));
    let unclear = |row| {
        format!(
            "a sign at row {row} does not stand clearly between two cells; line it up with them"
        )
    };
    assert_refused(&text.replace("\n  ×\n", "\n   ×\n"), &unclear(2));
    assert_refused(&text.replacen(".×.", ". .×", 1), &unclear(1));
    assert_refused(&text.replacen(".×.", ".×=.", 1), &unclear(1));
    assert_refused(&format!("{text}\n  ="), &unclear(6));
    assert_refused(&text.replace("1 .", "1"), "row 2 has 5 cells, the others 6");
    assert_refused(
        &text.replace("\n  ×\n", "\n  o\n"),
        "\"o\" after row 2 is neither a row nor a comment",
    );
}

#[test]
fn a_slip_never_gives_a_part_of_the_grid() {
    for puzzle in [grid(SIGNED), made(Size::SIX, 0), made(Size::SIX, 1)] {
        let text = format!("{puzzle:#}");
        for (index, _) in text.char_indices() {
            let slipped = format!("{}q{}", &text[..index], &text[index..]);
            assert_eq!(read_grid(&slipped).unwrap_or(puzzle), puzzle, "{slipped}");
        }
    }
}

#[test]
fn signs_that_have_lost_their_indent_are_named() {
    let text = "0 . . . . .\n  =\n. . . . . .\n    =\n. . . . . .\n\n. . . . . .";
    assert_eq!(read_grid(text).map(|it| it.signs().count()), Ok(2));
    let flush = Vec::from_iter(text.lines().map(str::trim)).join("\n");
    assert_refused(
        &flush,
        "a sign at row 1 does not stand clearly between two cells; line it up with them",
    );
}

#[test]
fn a_puzzle_that_a_chat_has_unindented_is_never_read_as_a_draft() {
    for seed in 0..40 {
        let goal = Goal::from(Level::TWO).with_signs();
        let clues = *generate(Size::EIGHT, goal, &mut Random::from_seed(seed)).clues();
        let flush = Vec::from_iter(format!("{clues:#}").lines().map(str::trim)).join("\n");
        let read = read_grid(&flush).unwrap_or(clues);
        assert_eq!(count_solutions_within(&read, 2, &mut Budget::of(10_000)), Ok(1), "{flush}");
    }
}

#[test]
fn signs_in_other_forms_are_not_dropped() {
    let [_, across, down] = parts();
    let table = rows(SIX, ".", "").join("\n");
    for signs in [
        "r1c1 = r1c2",
        "R1C1 X R2C1",
        "(0,1)x(0,2)",
        "3=4, 7=13",
        "2,3 x 2,4",
        "= 4 1 5 1",
        "opposite: (1,2)-(1,3)",
        "\"constraints\": [[0, 1, \"eq\"]]",
    ] {
        assert_refused(&format!("{table}\n\n{signs}"), NOT_READ);
        assert_refused(&format!("{SIX} {signs}"), NOT_READ);
        assert_refused(&format!("{:#}\n\n{signs}", grid(SIGNED)), NOT_READ);
    }
    assert_refused(&format!("{table}\n{across}\n{down}"), NOT_READ);
    assert_refused(&format!("  =   \n{}", wrapped(&rows(SIX, " ", ""), "", "")), NOT_READ);
}

#[test]
fn decoration_is_no_sign() {
    let rows = rows(SIX, ".", " ");
    let [upper, lower] = [&rows[..3], &rows[3..]].map(|half| half.join("\n"));
    assert_reads(&format!("6 x 6, 0 = sun\n===\n{upper}\n===========\n{lower}\n* * *"), SIX);
    assert_reads(&format!("x\n{upper}\n{lower}"), SIX);
}
