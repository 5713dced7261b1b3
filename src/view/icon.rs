//! Tabiya's icon: the white knight on a rounded square.

use image::RgbaImage;
use shakmaty::Color;

use super::canvas::Canvas;
use super::palette::DARK;

/// The icon, `side` pixels square.
pub fn render(side: u32) -> RgbaImage {
    let mut canvas = Canvas::new(side);
    canvas.rounded_square(0.22, DARK.accent);
    canvas.piece(Color::White.knight(), 0.88);
    canvas.into_image()
}
