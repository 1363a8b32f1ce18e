//! The QR code that opens a puzzle in the app.

use nuleen_engine::{Grid, share_code};
use qrcode::{Color, EcLevel, QrCode};

use super::canvas::Canvas;
use super::layout::{Area, Length};

/// 0.5 mm, or three dots at 150 dpi.
const SMALLEST_MODULE: Length = 14;
/// 18 mm. It holds a link to most puzzles up to 14×14.
pub const USUAL_SIDE: Length = 37 * SMALLEST_MODULE;

pub struct Qr(QrCode);

impl Qr {
    /// `None` for an address of thousands of characters.
    pub fn new(address: &str, clues: &Grid) -> Option<Self> {
        let link = format!("{address}#/p/{}", share_code(clues));
        QrCode::with_error_correction_level(link, EcLevel::L).ok().map(Self)
    }

    pub fn side(&self) -> Length {
        USUAL_SIDE.max(self.0.width() as Length * SMALLEST_MODULE)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let modules = self.0.width();
        let offset = |module: usize| module as Length * area.width / modules as Length;
        let mut dark = Vec::new();
        for (row, colors) in self.0.to_colors().chunks(modules).enumerate() {
            let (top, height) = (area.top + offset(row), offset(row + 1) - offset(row));
            let mut column = 0;
            for run in colors.chunk_by(|one, next| one == next) {
                let width = offset(column + run.len()) - offset(column);
                if run[0] == Color::Dark {
                    dark.push(Area { left: area.left + offset(column), top, width, height });
                }
                column += run.len();
            }
        }
        canvas.fill(dark);
    }
}
