//! The game in the strip beside the board, where that is too narrow for the whole panel.

use egui::{Rect, vec2};
use lucide_icons::Icon;

use super::button::Look;
use super::cut::Cut;
use super::move_list::MoveList;
use super::surface::Surface;
use super::{controls, folded, game_card, player};
use crate::controller::screen::Tab;
use crate::controller::session::Session;

const LEAST_SIZE: egui::Vec2 = vec2(184.0, 480.0);
const GAP: f32 = 4.0;
const ROW: f32 = 36.0;

pub fn fits(session: &Session, strip: Rect) -> bool {
    let is_playing = session.screen().tab == Tab::Play && session.editor().is_none();
    is_playing && strip.width() >= LEAST_SIZE.x && strip.height() >= LEAST_SIZE.y
}

/// `button` is the drawer's, in the top right corner of `strip`.
pub fn show(surface: &mut Surface<'_>, button: Rect, strip: Rect, moves: &mut MoveList) {
    let mut column = strip.shrink(GAP);
    let top = column.cut_top(button.height(), GAP);
    controls::new_game(surface.session).show(surface, top.with_max_x(button.min.x - GAP));
    folded::drawer_button(Icon::PanelRightOpen)
        .look(Look::Plain)
        .show(surface, button);
    let actions = column.cut_bottom(ROW, GAP);
    let bottom = surface.session.screen().bottom();
    player::show(surface, column.cut_top(ROW, GAP), !bottom);
    player::show(surface, column.cut_bottom(ROW, GAP), bottom);
    game_card::show(surface, column, moves);
    controls::actions_without_new(surface, actions);
}
