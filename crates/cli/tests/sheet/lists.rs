//! `nuleen sheet FILE`.

use std::fs;

use nuleen_engine::{Grid, share_code};

use crate::{nuleen, poppler, printed, puzzles_of_codes, scratch};

const CODE: &str = "NL1-65E5682AZQ2MCH";

#[test]
fn a_list_is_printed_in_its_order_with_the_rules_of_all_its_puzzles() {
    if poppler::is_missing() {
        return;
    }
    let folder = scratch("list");
    let generate = |options| -> Grid {
        let line = printed(nuleen(&folder, &format!("generate {options} --level 1 --seed 1")));
        line.trim().parse().unwrap()
    };
    let grids @ [even, signs, odd] = ["--size 8", "--size 6 --signs", "--size 7"].map(generate);
    let list = format!("# Week 1\n{}\n{signs}\n\n{odd:#}\n", share_code(&even));
    fs::write(folder.join("list.txt"), list).unwrap();
    printed(nuleen(&folder, "sheet list.txt --output out.pdf"));
    assert_eq!(puzzles_of_codes(&folder.join("out.pdf")), grids);
    let text = poppler::text(&folder.join("out.pdf")).replace('\n', " ");
    for rule in ["half 0s", "an odd side", "No two rows", "joins equal cells", "2 / 2"] {
        assert!(text.contains(rule), "{rule} in {text}");
    }
}

#[test]
fn each_fault_of_a_list_is_named_and_nothing_is_written() {
    let folder = scratch("bad-lists");
    let open = ".".repeat(36).parse::<Grid>().unwrap();
    let broken = format!("000{}", ".".repeat(33));
    for (list, causes) in [
        (
            format!("{CODE}\n{open}\n\n{broken}\nNL1-65E5682AZQ2MCJ\n{open}\n{CODE}"),
            &["line 2: several solutions", "line 4: no solution", "line 5: ", "line 6: several"][..],
        ),
        (format!("{CODE}\n\n{open:#}"), &["puzzle 2: several solutions"]),
        (format!("{CODE}\n").repeat(121), &["up to 120 puzzles"]),
        (String::new(), &["nuleen: "]),
    ] {
        fs::write(folder.join("list.txt"), &list).unwrap();
        let output = nuleen(&folder, "sheet list.txt --output out.pdf");
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{list}");
        assert!(causes.iter().all(|cause| message.contains(cause)), "{message}");
        assert!(!folder.join("out.pdf").exists());
    }
}
