//! `rate` and `explain` read every sample file as the engine does.

use std::fs;
use std::path::Path;
use std::process::Command;

use nuleen_engine::{FirstPuzzle, Rules, decode_text, read_first};

/// The status, standard output and standard error of a command.
fn run(command: &str, file: &Path) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_nuleen")).arg(command).arg(file).output();
    let output = output.expect("the command runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn both_commands_give_the_engines_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/tests/forms");
    let table = fs::read_to_string(folder.join("expected.tsv")).expect("the table of samples");
    for name in table.lines().skip(1).filter_map(|line| line.split('\t').next()) {
        let file = folder.join(name);
        let (rated, explained) = (run("rate", &file), run("explain", &file));
        let text = decode_text(&fs::read(&file).expect("a sample")).expect("text");
        match read_first(&text) {
            Ok(first) if first.has_more => {
                assert_eq!((rated.0, rated.1.lines().count()), (Some(0), 2), "{name}");
                assert!(explained.2.contains("more than one grid"), "{name}");
            }
            Ok(FirstPuzzle { grid, .. }) => {
                let clues = grid.with_rules(Rules::CLASSIC).to_string();
                let puzzles: Vec<_> =
                    rated.1.lines().flat_map(|it| it.split("  ").next()).collect();
                assert_eq!((rated.0, puzzles, &*rated.2), (Some(0), vec![&*clues], ""), "{name}");
                let picture = explained.1.split("\n\n").nth(1).expect("a picture of the clues");
                assert_eq!(
                    picture.matches(['0', '1', '.']).collect::<String>(),
                    grid.cells_text(),
                    "{name}"
                );
            }
            Err(error) => {
                let cause = format!(": {error}\n");
                for (status, out, errors) in [rated, explained] {
                    assert_eq!((status, &*out), (Some(1), ""), "{name}");
                    assert!(errors.contains(&cause), "{name}: {errors}");
                }
            }
        }
    }
}
