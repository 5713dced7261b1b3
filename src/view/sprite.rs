//! The pictures on the board. Each is drawn at the exact size that it is shown, never scaled.

use egui::{Color32, Vec2};
use image::RgbaImage;
use shakmaty::Piece;

use super::badge::Badge;
use super::canvas::Canvas;
use super::palette::DARK;
use super::theme;
use crate::model::notes::Ink;
use crate::settings::pieces::PieceSet;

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
    Badge(Badge),
    Circle(Ink),
    /// Spans the squares from tail to tip, which is this many to the right and down.
    Arrow(Ink, [i32; 2]),
    Choice {
        piece: Piece,
        hovered: bool,
    },
}

impl Sprite {
    pub fn render(self, side: u32) -> RgbaImage {
        self.render_with(side, None)
    }

    /// With the user's own `pieces`, if there are any.
    pub fn render_with(self, side: u32, pieces: Option<&PieceSet>) -> RgbaImage {
        let draw = |canvas: &mut Canvas, piece, size| match pieces.and_then(|it| it.picture(piece))
        {
            Some(picture) => canvas.picture(picture, size),
            None => canvas.piece(piece, size),
        };
        let marker = theme::SQUARE_LABEL.gamma_multiply(0.3);
        let mut canvas = Canvas::new(side);
        match self {
            Self::Piece(piece) => draw(&mut canvas, piece, 1.0),
            Self::Label(letter) => canvas.text(&letter.to_string(), 0.7, theme::SQUARE_LABEL),
            Self::Badge(badge) => {
                let (disc, sign) = badge.colors();
                canvas.disc(0.5, disc);
                canvas.text(badge.sign(), 0.6, sign);
            }
            Self::Dot => canvas.disc(0.14, marker),
            Self::Ring => canvas.ring(0.45, 0.08, marker),
            Self::Frame => canvas.frame(0.05, Color32::WHITE.gamma_multiply(0.75)),
            Self::Circle(ink) => canvas.ring(0.45, 0.07, color_of(ink)),
            Self::Arrow(ink, reach) => {
                canvas = Canvas::spanning(side, reach.map(|squares| squares.unsigned_abs() + 1));
                let centre = |sign: i32| {
                    Vec2::from(reach.map(|squares| (sign * squares).max(0) as f32 + 0.5))
                };
                canvas.arrow(centre(-1), centre(1), color_of(ink));
            }
            Self::Check => canvas.glow(theme::DANGER),
            Self::Choice { piece, hovered } => {
                canvas.disc(
                    0.48,
                    if hovered {
                        DARK.accent
                    } else {
                        theme::WHITE_SIDE
                    },
                );
                draw(&mut canvas, piece, 0.76);
            }
        }
        canvas.into_image()
    }
}

fn color_of(ink: Ink) -> Color32 {
    let color = match ink {
        Ink::Green => theme::GREEN_INK,
        Ink::Red => theme::DANGER,
        Ink::Blue => theme::SELECTION,
        Ink::Yellow => theme::YELLOW_INK,
    };
    color.gamma_multiply(0.82)
}
