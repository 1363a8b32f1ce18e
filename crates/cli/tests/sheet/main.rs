//! Sheets, read back as a PDF reader shows them.

mod command;
mod links;
mod lists;
mod poppler;
mod words;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use nuleen_engine::{Grid, read_grid};

/// Whether a test must be skipped, which it says. With `CI` set, that is a failure.
fn is_missing(tool: &str, package: &str) -> bool {
    let is_missing = Command::new(tool).arg("--help").output().is_err();
    if is_missing {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing; install {package}");
        // The test harness would hide what `eprintln!` writes.
        writeln!(io::stderr(), "Skipped a test of the sheets: {tool} is missing").expect("stderr");
    }
    is_missing
}

/// An empty folder for one test.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sheet").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).expect("the last run's folder is removed");
    }
    fs::create_dir_all(&folder).expect("the folder is made");
    folder
}

fn nuleen(folder: &Path, args: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nuleen"));
    command.current_dir(folder).args(args.split(' ')).output().expect("the command runs")
}

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).expect("UTF-8")
}

/// A long code goes on in the lines below it.
fn puzzles_of_codes(pdf: &Path) -> Vec<Grid> {
    let is_code = |line: &&str| line.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    let read = |rest: &str| {
        let code = format!("NL{}", String::from_iter(rest.lines().take_while(is_code)));
        read_grid(&code).expect("the code reads")
    };
    poppler::text(pdf).split("\nNL").skip(1).map(read).collect()
}
