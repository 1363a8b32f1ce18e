//! The JSON that the page gets.

use serde_json::{Value, json};

use super::{Corners, read};

const EASY: &str = ".......0.1..0...10.0.0.0........0.11";
const OTHER: &str = "1..0....00.1.00..1......00.1...1..00";
const PITCH: usize = 40;

/// Grids of rings and bars, side by side with a margin of one cell, in a picture of so many cells.
struct Picture {
    width: usize,
    bytes: Vec<u8>,
}

impl Picture {
    fn new([width, height]: [f32; 2], side: usize, grids: &[&str]) -> Self {
        let is_inked = |x: usize, y: usize| {
            let (cells, x) = (grids.get(x / ((side + 2) * PITCH)), x % ((side + 2) * PITCH));
            let board = PITCH..=(side + 1) * PITCH;
            let Some(cells) = cells.filter(|_| board.contains(&x) && board.contains(&y)) else {
                return false;
            };
            if x.is_multiple_of(PITCH) || y.is_multiple_of(PITCH) {
                return true;
            }
            let [right, down] = [x, y].map(|place| (place % PITCH).abs_diff(PITCH / 2) as f32);
            match cells.as_bytes().get((y / PITCH - 1) * side + x / PITCH - 1) {
                Some(b'0') => (8.0..12.0).contains(&(1.4 * right).hypot(down)),
                Some(b'1') => right < 2.0 && down < 12.0,
                _ => false,
            }
        };
        let [width, height] = [width, height].map(|cells| (cells * PITCH as f32) as usize);
        let pixel = |index| match is_inked(index % width, index / width) {
            true => [0, 0, 0, 255],
            false => [255; 4],
        };
        Self { width, bytes: (0..width * height).flat_map(pixel).collect() }
    }

    /// Draws on a white patch, round the middle of the edge to the right of a cell.
    fn mark(&mut self, [row, column]: [usize; 2], is_inked: fn(usize, usize) -> bool) {
        let (x, y) = ((column + 2) * PITCH, (row + 1) * PITCH + PITCH / 2);
        for (right, down) in (x - 8..=x + 8).flat_map(|x| (y - 8..=y + 8).map(move |y| (x, y))) {
            let level = if is_inked(right.abs_diff(x), down.abs_diff(y)) { 0 } else { 255 };
            self.bytes[4 * (down * self.width + right)..][..3].fill(level);
        }
    }

    fn found(&self, corners: &[f32], side: usize) -> Value {
        let answer = read(self.width as u32, self.bytes.clone(), corners, &side.to_string());
        let found: Value = serde_json::from_str(&answer.found).expect("JSON");
        assert_eq!(answer.straightened.is_empty(), found.get("read").is_none());
        found
    }
}

fn corners_of(found: &Value) -> Corners {
    serde_json::from_value(found["corners"].clone()).expect("corners")
}

#[test]
fn each_of_several_grids_reads_as_it_does_alone() {
    let picture = Picture::new([16.0, 8.0], 6, &[EASY, OTHER]);
    let found = picture.found(&[], 0);
    let choices = found["several"].as_array().unwrap();
    assert_eq!(choices.len(), 2);
    for (choice, cells) in choices.iter().zip([EASY, OTHER]) {
        assert_eq!(choice["size"], 6);
        let mut picked = picture.found(corners_of(choice).as_flattened(), 6);
        let mut alone = Picture::new([8.0, 8.0], 6, &[cells]).found(&[], 0);
        assert_eq!(picked["read"]["corners"].take(), choice["corners"]);
        assert!(alone["read"]["corners"].take().is_array());
        assert_eq!(picked, alone);
        let grid = cells.parse::<nuleen_engine::Grid>().unwrap();
        let read = json!({
            "corners": null, "puzzle": grid, "position": grid,
            "unsure": [], "unsure_signs": [], "may_be_swapped": false,
        });
        assert_eq!(picked, json!({"read": read}));
    }
}

#[test]
fn signs_are_in_both_grids_and_a_doubtful_one_is_named_by_its_cells() {
    let mut picture = Picture::new([8.0, 8.0], 6, &[EASY]);
    picture.mark([0, 0], |right, down| right < 6 && (2..4).contains(&down));
    picture.mark([4, 2], |right, down| right * right + down * down < 25);
    let text = format!("{EASY} across:={} down:{}", ".".repeat(29), ".".repeat(30));
    let grid = text.parse::<nuleen_engine::Grid>().unwrap();
    let read = &picture.found(&[], 0)["read"];
    let values = ["puzzle", "position", "unsure_signs"].map(|key| &read[key]);
    assert_eq!(json!(values), json!([grid, grid, [[[4, 2], [4, 3]]]]));
}

#[test]
fn each_refusal_has_its_name() {
    let marks = [0.125, 0.125, 0.875, 0.125, 0.875, 0.875, 0.125, 0.875];
    let blank = Picture::new([8.0, 8.0], 6, &[]);
    assert_eq!(blank.found(&[], 0), json!("no-grid"));
    assert_eq!(blank.found(&marks, 6), json!("no-puzzle"));
    assert_eq!(Picture::new([7.4, 7.4], 8, &[EASY]).found(&[], 0), json!("cut-off"));
    let six = Picture::new([8.0, 8.0], 6, &[EASY]);
    assert_eq!(six.found(&marks, 8), json!({"other-size": {"size": 6}}));
}

#[test]
fn a_grid_that_holds_no_puzzle_is_named_by_search_and_between_corners() {
    let nine = Picture::new([11.0, 11.0], 9, &[&"0".repeat(40)]);
    let found = nine.found(&[], 0);
    let corners = &found["not-played"]["corners"];
    assert_eq!(found, json!({"not-played": {"columns": 9, "rows": 9, "corners": corners}}));
    assert_eq!(nine.found(corners_of(&found["not-played"]).as_flattened(), 10), found);
}
