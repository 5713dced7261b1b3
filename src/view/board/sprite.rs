//! The pictures on the board. Each is drawn at the exact size that it is shown, never scaled.

use egui::Color32;
use image::RgbaImage;
use shakmaty::Piece;

use super::canvas::Canvas;
use crate::view::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Piece(Piece),
    Label(char),
    /// A legal target that is empty.
    Dot,
    /// A legal target that holds a piece.
    Ring,
    /// The target under a dragged piece.
    Frame,
    Check,
    Choice {
        piece: Piece,
        hovered: bool,
    },
}

impl Sprite {
    pub fn render(self, side: u32) -> RgbaImage {
        let marker = theme::SQUARE_LABEL.gamma_multiply(0.3);
        let mut canvas = Canvas::new(side);
        match self {
            Self::Piece(piece) => canvas.piece(piece, 1.0),
            Self::Label(letter) => canvas.letter(letter, 0.7, theme::SQUARE_LABEL),
            Self::Dot => canvas.disc(0.14, marker),
            Self::Ring => canvas.ring(0.45, 0.08, marker),
            Self::Frame => canvas.frame(0.05, Color32::WHITE.gamma_multiply(0.75)),
            Self::Check => canvas.glow(theme::DANGER),
            Self::Choice { piece, hovered } => {
                canvas.disc(
                    0.48,
                    if hovered {
                        theme::ACCENT
                    } else {
                        theme::LIGHT_SQUARE
                    },
                );
                canvas.piece(piece, 0.76);
            }
        }
        canvas.into_image()
    }
}
