//! Pictures and corners that nobody means to give.

use image::Rgba;
use nuleen_engine::Size;
use nuleen_paper::{MarkedError, RgbaImage, ScanError, read_within, scan, straighten};

use crate::drawing::Chance;

const DIMENSIONS: [(u32, u32); 10] =
    [(0, 0), (0, 9), (1, 1), (2, 3), (7, 7), (1, 5000), (5000, 1), (9, 3000), (64, 64), (300, 200)];

fn noise(width: u32, height: u32, chance: &mut Chance) -> RgbaImage {
    RgbaImage::from_fn(width, height, |_, _| Rgba((chance.seed() as u32).to_le_bytes()))
}

#[test]
fn blank_and_noisy_pictures_have_no_grid() {
    let chance = &mut Chance::from_seed(1);
    for (width, height) in DIMENSIONS {
        let plain = |level| RgbaImage::from_pixel(width, height, Rgba([level, level, level, 255]));
        for picture in [plain(0), plain(255), noise(width, height, chance)] {
            assert_eq!(scan(&picture), Err(ScanError::NoGrid), "{width}x{height}");
        }
    }
}

#[test]
fn a_huge_picture_has_no_grid() {
    assert_eq!(scan(&RgbaImage::new(8000, 6000)), Err(ScanError::NoGrid));
}

#[test]
fn a_wall_of_tiles_is_no_grid() {
    for pitch in [1, 9, 20] {
        let tile = |x: u32, y: u32| Rgba([255 * ((x / pitch + y / pitch) % 2) as u8, 0, 0, 255]);
        assert!(scan(&RgbaImage::from_fn(900, 900, tile)).is_err(), "pitch {pitch}");
    }
}

#[test]
fn any_corners_on_any_picture_give_an_answer() {
    const EXTREMES: [f32; 6] = [f32::NAN, f32::INFINITY, f32::MIN, -1e9, 1e18, 0.0];
    for seed in 0..60 {
        println!("seed {seed}");
        let chance = &mut Chance::from_seed(seed as u64);
        let (width, height) = DIMENSIONS[seed % DIMENSIONS.len()];
        let picture = noise(width, height, chance);
        let square = [[0.0, 0.0], [200.0, 0.0], [200.0, 200.0], [0.0, 200.0]];
        let mut corners = square.map(|corner| corner.map(|place| place + chance.around(150.0)));
        if chance.happens(0.4) {
            corners[seed % 4][seed / 4 % 2] = EXTREMES[seed % EXTREMES.len()];
        }
        let cause = match straighten(&picture, corners, 16) {
            Some(_) => MarkedError::NoPuzzle,
            None => MarkedError::NoArea,
        };
        assert_eq!(read_within(&picture, corners, Size::SIX), Err(cause));
    }
}

#[test]
fn a_square_of_no_or_endless_size_is_refused() {
    let corners = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];
    for side in [0, u32::MAX] {
        assert_eq!(straighten(&RgbaImage::new(9, 9), corners, side), None);
    }
}
