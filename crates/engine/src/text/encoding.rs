//! From the bytes of a file to text.

use super::{ReadError, ReadErrorKind};

/// Decodes a file: UTF-8, or UTF-16 with a byte order mark. Any other byte, such as an accented
/// letter of Windows-1252, becomes `U+FFFD`, which may stand in a title but is no cell.
///
/// ```
/// use nuleen_engine::decode_text;
///
/// assert_eq!(decode_text(b"\xff\xfe0\0.\0")?, "0.");
/// assert_eq!(decode_text(b"R\xe4tsel")?, "R\u{fffd}tsel");
/// # Ok::<(), nuleen_engine::ReadError>(())
/// ```
///
/// # Errors
/// If there are zero bytes in it, as in an image, a workbook or UTF-16 without its mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') { Err(ReadError(ReadErrorKind::NotText)) } else { Ok(text.into_owned()) }
}
