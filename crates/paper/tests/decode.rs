//! Decoding files.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder};
use nuleen_paper::{DecodeError, MAX_MEGAPIXELS, decode};

/// EXIF data whose one entry says that the picture must be turned a quarter clockwise.
const TURN_CLOCKWISE: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
const START_OF_FRAME: [u8; 2] = [0xff, 0xc0];

/// 32 by 16 pixels, white on the left and black on the right.
fn jpeg(exif: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).expect("JPEG holds EXIF");
    let pixels = [[255; 16], [0; 16]].concat().repeat(16);
    encoder.write_image(&pixels, 32, 16, ExtendedColorType::L8).expect("a JPEG");
    bytes
}

#[test]
fn a_photo_is_turned_upright() {
    let picture = decode(&jpeg(TURN_CLOCKWISE)).unwrap();
    assert_eq!(picture.dimensions(), (16, 32));
    assert!(picture.get_pixel(8, 4)[0] > 200 && picture.get_pixel(8, 28)[0] < 50);
}

#[test]
fn webp_is_decoded() {
    let (pixels, mut bytes) = ([10, 20, 30, 255, 40, 50, 60, 255], Vec::new());
    WebPEncoder::new_lossless(&mut bytes).encode(&pixels, 2, 1, ExtendedColorType::Rgba8).unwrap();
    assert_eq!(decode(&bytes).unwrap().into_raw(), pixels);
}

/// A small JPEG file whose header states these dimensions.
fn header(width: u16, height: u16) -> Vec<u8> {
    let mut bytes = jpeg(&[]);
    let frame = bytes.windows(2).position(|marker| marker == START_OF_FRAME).expect("a frame");
    bytes[frame + 5..frame + 9]
        .copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());
    bytes
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header() {
    let refusal = decode(&header(12_000, 11_000));
    assert!(matches!(refusal, Err(DecodeError::TooLarge { width: 12_000, height: 11_000 })));
}

#[test]
fn the_limit_admits_the_cameras_of_phones() {
    for (width, height) in [(9248, 6936), (12_000, 9000), (12_032, 9024)] {
        assert!(width * height <= MAX_MEGAPIXELS * 1_000_000, "{width}x{height}");
    }
}

#[test]
fn other_and_damaged_files_are_told_apart() {
    for bytes in [&b""[..], b"0.1.", b"GIF89a"] {
        assert!(matches!(decode(bytes), Err(DecodeError::NotAPicture)));
    }
    assert!(matches!(decode(&jpeg(&[])[..30]), Err(DecodeError::Damaged(_))));
}
