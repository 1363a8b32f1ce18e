//! From the bytes of a file to text.

use yore::code_pages::CP1252;

use super::{ReadError, ReadErrorKind};

/// Decodes a file: UTF-8, UTF-16 of either byte order with or without a mark, or Windows-1252.
///
/// ```
/// use nuleen_engine::decode_text;
///
/// assert_eq!(decode_text(b"\xff\xfe0\0.\0")?, "0.");
/// assert_eq!(decode_text(b"R\xe4tsel, 2 \x80")?, "Rätsel, 2 €");
/// # Ok::<(), nuleen_engine::ReadError>(())
/// ```
///
/// # Errors
/// If the bytes are not text, such as those of an image or a workbook.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => Some(eight_bit(rest)),
        _ if bytes.contains(&0) => unmarked_utf16(bytes),
        _ => Some(eight_bit(bytes)),
    };
    text.filter(|text| !text.as_bytes().contains(&0)).ok_or(ReadError(ReadErrorKind::NotText))
}

/// Zero bytes do not show the byte order: the `─` of a drawn grid has one on the other side.
fn unmarked_utf16(bytes: &[u8]) -> Option<String> {
    let telling = |side: usize| {
        let is_telling = |pair: &&[u8]| pair[1 - side] == 0 && b"\n\r .01".contains(&pair[side]);
        bytes.chunks_exact(2).filter(is_telling).count()
    };
    utf16(bytes, if telling(0) >= telling(1) { u16::from_le_bytes } else { u16::from_be_bytes })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    odd_byte.is_empty().then(|| String::from_utf16_lossy(&units))
}

/// UTF-8 wherever it is valid, and Windows-1252 elsewhere.
fn eight_bit(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&CP1252.decode(chunk.invalid()));
    }
    text
}
