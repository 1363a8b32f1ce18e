//! `nuleen sheet`, run as a user runs it.

use std::fs;
use std::path::Path;

use image::{GrayImage, imageops};
use nuleen_engine::{Budget, Edge, Grid, Puzzle, Sign};
use serde_json::Value;

use crate::{nuleen, poppler, printed, puzzles_of_codes, scratch};

/// Left, top, right and bottom, in pixels.
type Edges = [u32; 4];

/// The grids of a page in reading order: its blots of ink that are square and over an inch wide.
fn grids_on(page: &GrayImage) -> Vec<Edges> {
    let mut unseen: Vec<bool> = page.pixels().map(|pixel| pixel[0] < 128).collect();
    let width = page.width() as usize;
    let mut grids = Vec::new();
    for start in 0..unseen.len() {
        if !unseen[start] {
            continue;
        }
        let [mut left, mut top, mut right, mut bottom] = [u32::MAX, u32::MAX, 0, 0];
        let mut waiting = vec![start];
        while let Some(pixel) = waiting.pop() {
            if std::mem::take(&mut unseen[pixel]) {
                let (x, y) = ((pixel % width) as u32, (pixel / width) as u32);
                [left, top, right, bottom] = [left.min(x), top.min(y), right.max(x), bottom.max(y)];
                waiting.extend([pixel - 1, pixel + 1, pixel - width, pixel + width]);
            }
        }
        if right - left > poppler::DOTS_PER_INCH && (right - left).abs_diff(bottom - top) < 3 {
            grids.push([left, top, right, bottom]);
        }
    }
    grids
}

/// What `nuleen scan` reads in each grid of a page, cropped with a little of what surrounds it.
fn scanned(folder: &Path, page: usize) -> Vec<Value> {
    const BORDER: u32 = 20;
    let page = poppler::render(&folder.join("out.pdf"), page);
    let scan = |[left, top, right, bottom]: Edges| {
        let (width, height) = (right - left + 2 * BORDER, bottom - top + 2 * BORDER);
        let crop = imageops::crop_imm(&page, left - BORDER, top - BORDER, width, height);
        crop.to_image().save(folder.join("grid.png")).expect("the picture is saved");
        serde_json::from_str(&printed(nuleen(folder, "scan --json grid.png"))).expect("JSON")
    };
    grids_on(&page).into_iter().map(scan).collect()
}

/// Prints a page of puzzles and one of answers, and compares both with what `generate` makes.
fn assert_reads_back(name: &str, puzzles: &str, layout: &str) {
    if poppler::is_missing() {
        return;
    }
    let folder = scratch(name);
    printed(nuleen(
        &folder,
        &format!("sheet {puzzles} {layout} --link https://example.org --output out.pdf"),
    ));
    let generated = printed(nuleen(&folder, &format!("generate {puzzles}")));
    let clues: Vec<Grid> = generated.lines().map(|line| line.parse().expect("a grid")).collect();
    let solve = |clues: &Grid| {
        *Puzzle::within(*clues, &mut Budget::of(1_000_000))
            .expect("an answer")
            .expect("one solution")
            .solution()
    };
    let read = |page, key: &str| -> Vec<Grid> {
        let grid = |record: &Value| record[key].as_str().expect("cells").parse().expect("a grid");
        scanned(&folder, page).iter().map(grid).collect()
    };
    assert_eq!(puzzles_of_codes(&folder.join("out.pdf")), clues);
    assert_eq!(read(1, "puzzle"), clues);
    assert_eq!(read(2, "position"), clues.iter().map(solve).collect::<Vec<_>>());
}

#[test]
fn digits_read_back() {
    assert_reads_back("digits", "--size 10 --level 3 --count 6 --seed 1", "--per-page 6");
}

#[test]
fn letters_read_back() {
    assert_reads_back("xo", "--size 8 --level 5 --count 3 --seed 2", "--marks xo --paper letter");
}

#[test]
fn the_smallest_cells_read_back() {
    assert_reads_back("smallest", "--size 14 --level 1 --count 4 --seed 3", "--per-page 4");
}

#[test]
fn the_largest_cells_read_back() {
    assert_reads_back("largest", "--size 6 --level 2 --count 1 --seed 4", "--marks xo");
}

#[test]
fn a_ramp_rises_and_the_rules_stand_once() {
    if poppler::is_missing() {
        return;
    }
    let folder = scratch("ramp");
    let args = "sheet --size 6 --level ramp --count 10 --seed 5 --no-answers --output out.pdf";
    printed(nuleen(&folder, args));
    let pdf = folder.join("out.pdf");
    let level = |clues| {
        Puzzle::within(clues, &mut Budget::of(1_000_000))
            .expect("an answer")
            .unwrap()
            .rating()
            .level()
            .number()
    };
    let levels = || Vec::from_iter(puzzles_of_codes(&pdf).into_iter().map(level));
    assert_eq!(levels(), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    let text = poppler::text(&pdf);
    for (words, times) in [("Never three", 1), ("10 Expert", 1), ("2 / 2", 1), ("Answers", 0)] {
        assert_eq!(text.matches(words).count(), times, "{words} in {text}");
    }
    printed(nuleen(&folder, "sheet --size 6 --level 2-4 --count 6 --output out.pdf"));
    assert_eq!(levels(), [2, 2, 3, 3, 4, 4]);
}

#[test]
fn the_title_heads_every_page_and_the_name_line_those_with_puzzles() {
    if poppler::is_missing() {
        return;
    }
    let folder = scratch("title");
    // The accents come apart from their letter, as some keyboards give them.
    let args =
        "sheet --size 6 --level 1 --title Vie\u{323}\u{302}t(1)\\ --name-line --output out.pdf";
    printed(nuleen(&folder, args));
    let text = poppler::text(&folder.join("out.pdf"));
    let pages_with =
        |words| Vec::from_iter(text.split_terminator('\x0c').map(|it| it.contains(words)));
    assert_eq!(pages_with("Việt(1)\\"), [true, true, true]);
    assert_eq!(pages_with("Name Date"), [true, true, false]);
    assert_eq!(pages_with("Answers"), [false, false, true]);
    let lost = nuleen(&folder, "sheet --size 6 --level 1 --title 数 --output out.pdf");
    assert!(
        lost.status.success() && String::from_utf8_lossy(&lost.stderr).contains("printed as ?")
    );
}

#[test]
fn a_seed_gives_the_same_bytes_and_replaces_a_file() {
    let folder = scratch("seed");
    let sheet = |rest: &str| nuleen(&folder, &format!("sheet --size 6 --level 1 {rest}"));
    fs::write(folder.join("out.pdf"), "older").unwrap();
    printed(sheet("--seed 1 --output out.pdf"));
    let file = fs::read(folder.join("out.pdf")).unwrap();
    assert!(file == sheet("--seed 1 --output -").stdout);
    assert!(file != sheet("--seed 2 --output -").stdout);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn each_refusal_names_its_cause_and_leaves_the_files_alone() {
    let folder = scratch("refusals");
    fs::write(folder.join("kept.pdf"), "kept").unwrap();
    fs::create_dir(folder.join("folder")).unwrap();
    for (args, status, cause) in [
        ("--size 6 --level 1 --count 0 --output kept.pdf", 2, "from 1 to 120"),
        ("--size 6 --level 1 --count 121 --output kept.pdf", 2, "from 1 to 120"),
        ("--size 6 --level 6 --output kept.pdf", 2, "from 1 to 5, or ramp"),
        ("--size 6 --level 3-1 --output kept.pdf", 2, "a rising range"),
        ("--size 4 --level 3-5 --output kept.pdf", 2, "only the levels 1 and 2"),
        ("--size 6 --output kept.pdf", 2, "--level"),
        ("list.txt --size 6 --output kept.pdf", 2, "cannot be used with"),
        ("list.txt --output kept.pdf", 1, "cannot read list.txt"),
        ("--size 6 --level 1 --link example.org --output kept.pdf", 2, "an address such as"),
        ("--size 6 --level 1 --link file:///a/ --output kept.pdf", 2, "an address such as"),
        ("--size 6 --level 1 --per-page 0 --output kept.pdf", 2, "1 to 6"),
        ("--size 14 --level 1 --per-page 5 --output kept.pdf", 2, "at most 4"),
        ("--size 6 --level 1 --paper a3 --output kept.pdf", 2, "a4 or letter"),
        ("--size 6 --level 1 --output absent/new.pdf", 1, "cannot write absent/new.pdf"),
        ("--size 6 --level 1 --output absent/", 1, "cannot write absent/"),
        ("--size 6 --level 1 --output folder", 1, "cannot write folder"),
    ] {
        let output = nuleen(&folder, &format!("sheet {args}"));
        assert_eq!(output.status.code(), Some(status), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!(fs::read_to_string(folder.join("kept.pdf")).unwrap(), "kept");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "{args}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_keeps_the_older_file() {
    let folder = scratch("halfway");
    fs::write(folder.join("kept.pdf"), "kept").unwrap();
    // A limit on the size of files stands in for a full disk.
    let script =
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" sheet --size 6 --level 1 --output kept.pdf";
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_nuleen")]).output();
    assert!(String::from_utf8_lossy(&output.unwrap().stderr).contains("cannot write kept.pdf"));
    assert_eq!(fs::read_to_string(folder.join("kept.pdf")).unwrap(), "kept");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn signs_are_drawn_and_each_of_their_pages_has_their_rule() {
    if poppler::is_missing() {
        return;
    }
    let (folder, puzzles) = (scratch("signs"), "--size 6 --level 3 --signs --count 2 --seed 1");
    printed(nuleen(&folder, &format!("sheet {puzzles} --per-page 1 --output out.pdf")));
    let generated = printed(nuleen(&folder, &format!("generate {puzzles}")));
    let clues: Vec<Grid> = generated.lines().map(|line| line.parse().expect("a grid")).collect();
    let pdf = folder.join("out.pdf");
    assert_eq!(puzzles_of_codes(&pdf), clues);
    let text = poppler::text(&pdf).replace('\n', " ");
    assert_eq!(text.matches("× joins different ones. Rows and columns may repeat").count(), 2);
    assert!(!text.contains("No two rows"));

    for (page, clues) in [(1, clues[0]), (2, clues[1]), (3, clues[0])] {
        let page = poppler::render(&pdf, page);
        let edges = grids_on(&page)[0];
        for edge in clues.size().edges() {
            assert_eq!(sign_on(&page, edges, edge), clues.sign(edge), "{edge:?}");
        }
    }
}

/// In a 6×6. A sign has ink on both sides of the grid's line, and only `×` crosses its middle.
fn sign_on(page: &GrayImage, [left, top, right, _]: Edges, edge: Edge) -> Option<Sign> {
    let [one, other] = edge.cells();
    let half_frame = (right - left) as f32 / 240.0;
    let pitch = ((right + 1 - left) as f32 - 2.0 * half_frame) / 6.0;
    let middle =
        |start: u32, sum: usize| start as f32 + half_frame + (sum + 1) as f32 * pitch / 2.0;
    let (x, y) =
        (middle(left, one.column() + other.column()), middle(top, one.row() + other.row()));
    let is_ink =
        |across: f32, down: f32| page.get_pixel((x + across) as u32, (y + down) as u32)[0] < 160;
    let is_in_arm = |way: f32, far: f32| is_ink(way * far.max(3.0), way * far);
    let has_ink_towards = |way| (1..pitch as u8 / 6).any(|far| is_in_arm(way, far.into()));
    let has_arms = has_ink_towards(1.0) && has_ink_towards(-1.0);
    if has_arms && is_ink(0.0, 0.0) { Some(Sign::Cross) } else { has_arms.then_some(Sign::Equal) }
}
