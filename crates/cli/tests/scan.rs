//! `nuleen scan`, run as a user runs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use image::{GrayImage, Luma, imageops};
use serde_json::{Value, json};

const EASY: &str = ".......0.1..0...10.0.0.0........0.11";
const PITCH: u32 = 40;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn saved(name: &str, pixels: &GrayImage) -> PathBuf {
    pixels.save(scratch(name)).expect("the picture is saved");
    scratch(name)
}

fn picture(name: &str, cells: &str) -> PathBuf {
    saved(name, &drawn(cells))
}

/// A ruled grid of rings and bars, with a margin of one cell.
fn drawn(cells: &str) -> GrayImage {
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
    GrayImage::from_fn(width, width, |x, y| Luma([if is_inked(x, y) { 0 } else { 255 }]))
}

/// Draws on a white patch, round the middle of the edge to the right of a cell.
fn mark(pixels: &mut GrayImage, [row, column]: [u32; 2], is_inked: fn(u32, u32) -> bool) {
    let level = |x: u32, y: u32| if is_inked(x.abs_diff(8), y.abs_diff(8)) { 0 } else { 255 };
    let patch = GrayImage::from_fn(17, 17, |x, y| Luma([level(x, y)]));
    let (x, y) = ((column + 2) * PITCH, (row + 1) * PITCH + PITCH / 2);
    imageops::replace(pixels, &patch, (x - 8).into(), (y - 8).into());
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
    let rest = json!({
        "side": 6, "columns": 6, "rows": 6, "grids": 1,
        "corners": null, "puzzle": EASY, "position": EASY, "unsure": [], "unsure_signs": [],
    });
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
fn signs_reach_rate_and_a_doubtful_one_is_named() {
    let mut pixels = drawn(EASY);
    mark(&mut pixels, [0, 0], |right, down| right < 6 && right.abs_diff(down) < 2 && down < 6);
    mark(&mut pixels, [4, 2], |right, down| right * right + down * down < 25);
    let file = saved("signs.png", &pixels);
    let puzzle = format!("{EASY} across:x{} down:{}", ".".repeat(29), ".".repeat(30));
    let record = record(&file);
    let values = ["puzzle", "position", "unsure_signs"].map(|key| &record[key]);
    assert_eq!(json!(values), json!([puzzle, puzzle, [[[5, 3], [5, 4]]]]));

    let text = String::from_utf8(nuleen(&["scan"], &file).stdout).unwrap();
    assert!(text.ends_with("# Unsure sign: between row 5, column 3 and row 5, column 4\n"));
    fs::write(scratch("signs.txt"), text).unwrap();
    let rating = nuleen(&["rate", "--json"], &scratch("signs.txt")).stdout;
    assert_eq!(serde_json::from_slice::<Value>(&rating).unwrap()["puzzle"], puzzle);
}

#[test]
fn a_sudoku_has_only_a_side_and_corners() {
    let mut record = record(&picture("sudoku.png", &".".repeat(81)));
    assert!(record["corners"].take().is_array());
    let rest = json!({
        "side": 9, "columns": 9, "rows": 9, "grids": 1,
        "corners": null, "puzzle": null, "position": null, "unsure": null, "unsure_signs": null,
    });
    assert_eq!(record, rest);
}

#[test]
fn an_oblong_has_columns_and_rows_but_no_side() {
    let mut pixels = drawn(&".".repeat(64));
    let paper = GrayImage::from_pixel(10 * PITCH, 3 * PITCH, Luma([255]));
    imageops::replace(&mut pixels, &paper, 0, (7 * PITCH + 1).into());
    let file = saved("oblong.png", &pixels);
    let record = record(&file);
    let values = ["side", "columns", "rows", "position"].map(|key| &record[key]);
    assert_eq!(json!(values), json!([null, 8, 6, null]));
    assert!(nuleen(&["scan"], &file).stdout.starts_with(b"# A 8x6 grid that holds no binary"));
}

#[test]
fn of_several_grids_the_largest_is_read_and_all_are_counted() {
    let larger = format!("{EASY}{}", ".".repeat(28));
    let mut page = GrayImage::from_pixel(18 * PITCH, 10 * PITCH, Luma([255]));
    imageops::replace(&mut page, &drawn(EASY), 0, 0);
    imageops::replace(&mut page, &drawn(&larger), (8 * PITCH).into(), 0);
    let file = saved("two.png", &page);
    let record = record(&file);
    assert_eq!(json!([record["grids"], record["position"]]), json!([2, larger]));
    let text = String::from_utf8(nuleen(&["scan"], &file).stdout).unwrap();
    assert!(text.lines().last().unwrap().starts_with("# The picture has 2 grids"), "{text}");
}

#[test]
fn each_failure_names_its_cause() {
    let eight = drawn(&".".repeat(64));
    let part = imageops::crop_imm(&eight, 0, 0, 15 * PITCH / 2, 15 * PITCH / 2).to_image();
    fs::write(scratch("words.png"), EASY).unwrap();
    for (file, cause) in [
        (picture("blank.png", ""), "no whole grid"),
        (saved("part.png", &part), "the grid is cut off"),
        (scratch("words.png"), "not a PNG, JPEG or WebP"),
        (scratch("absent.png"), "cannot read"),
    ] {
        let output = nuleen(&["scan"], &file);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
