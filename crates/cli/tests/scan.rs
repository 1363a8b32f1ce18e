//! `nuleen scan`, run as a user runs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use image::{GrayImage, Luma};
use serde_json::{Value, json};

const EASY: &str = ".......0.1..0...10.0.0.0........0.11";
const PITCH: u32 = 40;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Saves a ruled grid of rings and bars, with a margin of one cell.
fn picture(name: &str, cells: &str) -> PathBuf {
    let side = cells.len().isqrt() as u32;
    let is_inked = |x: u32, y: u32| {
        let board = PITCH..=(side + 1) * PITCH;
        if !board.contains(&x) || !board.contains(&y) {
            return false;
        }
        if x.is_multiple_of(PITCH) || y.is_multiple_of(PITCH) {
            return true;
        }
        let [right, down] = [x, y].map(|place| (place % PITCH).abs_diff(PITCH / 2) as f32);
        match cells.as_bytes()[((y / PITCH - 1) * side + x / PITCH - 1) as usize] {
            b'0' => (8.0..12.0).contains(&(1.4 * right).hypot(down)),
            b'1' => right < 2.0 && down < 12.0,
            _ => false,
        }
    };
    let width = (side + 2) * PITCH;
    let pixels =
        GrayImage::from_fn(width, width, |x, y| Luma([if is_inked(x, y) { 0 } else { 255 }]));
    pixels.save(scratch(name)).expect("the picture is saved");
    scratch(name)
}

fn nuleen(args: &[&str], file: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nuleen"));
    command.args(args).arg(file).output().expect("the command runs")
}

fn record(file: &Path) -> Value {
    let output = nuleen(&["scan", "--json"], file);
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).expect("JSON")
}

#[test]
fn json_gives_the_grid_and_its_corners() {
    let mut record = record(&picture("easy.png", EASY));
    let corners: [[f32; 2]; 4] = serde_json::from_value(record["corners"].take()).unwrap();
    let in_cells = corners.map(|corner| corner.map(|place| (place / PITCH as f32).round() as u32));
    assert_eq!(in_cells, [[1, 1], [7, 1], [7, 7], [1, 7]]);
    let rest = json!({"side": 6, "corners": null, "puzzle": EASY, "position": EASY, "unsure": []});
    assert_eq!(record, rest);
}

#[test]
fn the_text_can_be_given_to_hint() {
    let text = nuleen(&["scan"], &picture("text.png", EASY)).stdout;
    assert_eq!(text, b"......\n.0.1..\n0...10\n.0.0.0\n......\n..0.11\n");
    let comments = format!("# Printed clues: {EASY}\n# Unsure: row 1, column 2\n");
    fs::write(scratch("scanned.txt"), [&text, comments.as_bytes()].concat()).unwrap();
    assert!(nuleen(&["hint"], &scratch("scanned.txt")).status.success());
}

#[test]
fn a_sudoku_has_only_a_side_and_corners() {
    let mut record = record(&picture("sudoku.png", &".".repeat(81)));
    assert!(record["corners"].take().is_array());
    let rest =
        json!({"side": 9, "corners": null, "puzzle": null, "position": null, "unsure": null});
    assert_eq!(record, rest);
}

#[test]
fn each_failure_names_its_cause() {
    fs::write(scratch("words.png"), EASY).unwrap();
    for (file, cause) in [
        (picture("blank.png", ""), "no whole grid"),
        (scratch("words.png"), "not a PNG or JPEG"),
        (scratch("absent.png"), "cannot read"),
    ] {
        let output = nuleen(&["scan"], &file);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
