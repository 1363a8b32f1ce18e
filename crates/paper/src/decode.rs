//! Decoding a PNG, JPEG or WebP file, where no browser does it.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::MAX_MEGAPIXELS;

/// Why a file gave no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The file is of another kind.
    #[error("the file is not a PNG, JPEG or WebP picture")]
    NotAPicture,
    /// Its header states more than [`MAX_MEGAPIXELS`].
    #[error("the picture has {width}x{height} pixels; the limit is {MAX_MEGAPIXELS} megapixels")]
    TooLarge {
        /// The stated width.
        width: u32,
        /// The stated height.
        height: u32,
    },
    /// It starts as a picture but does not go on as one.
    #[error("the picture is damaged: {0}")]
    Damaged(#[from] ImageError),
}

/// Decodes a PNG, JPEG or WebP file, and turns it upright as its EXIF orientation says.
///
/// # Errors
///
/// If it is none of those, is damaged, or is too large. The size is checked before any pixel is decoded.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, DecodeError> {
    let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) =
        image::guess_format(bytes)
    else {
        return Err(DecodeError::NotAPicture);
    };
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > u64::from(MAX_MEGAPIXELS) * 1_000_000 {
        return Err(DecodeError::TooLarge { width, height });
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
