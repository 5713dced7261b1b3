//! A small board for a tooltip.

use egui::{Id, Rect, Response, Vec2, vec2};
use shakmaty::{Board, Move, Square};

use super::surface::Surface;
use crate::view::sprite::Sprite;
use crate::view::{palette, theme};

const SQUARE: f32 = 28.0;

/// While the pointer is on `response`, shows `board` after the move `last`.
pub fn preview(
    surface: &Surface<'_>,
    response: &Response,
    board: impl FnOnce() -> Board,
    last: Move,
) {
    if !response.hovered() {
        return;
    }
    let session = surface.session;
    response.show_tooltip_ui(|ui| {
        let (_, area) = ui.allocate_space(Vec2::splat(8.0 * SQUARE));
        let (board, colors) = (board(), surface.colors);
        let surface = Surface {
            ui,
            session,
            colors,
            commands: &mut Vec::new(),
        };
        let grounds = palette::squares(session.settings().appearance.board);
        for (column, row) in (0..64).map(|it| (it % 8, it / 8)) {
            let square: Square = session.geometry().square_in_cell(column, row);
            let corner = area.min + vec2(column as f32, row as f32) * SQUARE;
            let cell = Rect::from_min_size(corner, Vec2::splat(SQUARE));
            surface.fill(cell, 0.0, grounds[usize::from(square.is_dark())]);
            if [last.from(), Some(last.to())].contains(&Some(square)) {
                surface.fill(cell, 0.0, theme::LAST_MOVE.gamma_multiply(0.5));
            }
            if let Some(sprite) = board.piece_at(square).map(Sprite::Piece) {
                surface.picture(cell, Id::unique(sprite), |side| sprite.render(side));
            }
        }
    });
}
