//! The card of the game: how it stands, its moves, and the buttons that go through them.

use egui::{Align2, Rect, vec2};

use super::{news, welcome};
use crate::model::opening::{self, Opening};
use crate::view::theme;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::move_list::MoveList;
use crate::view::widgets::navigation;
use crate::view::widgets::surface::Surface;

pub fn show(surface: &mut Surface<'_>, mut area: Rect, moves: &mut MoveList) {
    surface.card(area);
    navigation::show(surface, &mut area);
    let line = news::line(surface.session);
    let top = area.cut_top(line.height(surface, area.width()), 1.0);
    // The players' cards say whose turn it is, so the opening has the line unless there is more.
    let game = surface.session.game();
    match opening::at(game.tree(), game.cursor()).filter(|_| line.icon().is_none()) {
        Some(opening) => show_opening(surface, top.shrink2(vec2(14.0, 0.0)), opening),
        None => line.show(surface, top),
    }
    surface.rule(top, top.bottom());
    // News goes under the moves, so that they do not shift beneath the pointer.
    if let Some(news) = news::of(surface.session) {
        news.show_below(surface, &mut area);
    }
    if surface.session.game().is_blank() {
        welcome::show(surface, area);
    } else {
        moves.show(surface, area);
    }
}

fn show_opening(surface: &Surface<'_>, mut area: Rect, opening: Opening) {
    area.min.x = surface
        .text(
            area,
            Align2::LEFT_CENTER,
            opening.code,
            theme::semibold(13.0),
            surface.colors.accent,
        )
        .max
        .x
        + 8.0;
    surface.quiet_text(area, Align2::LEFT_CENTER, opening.name);
}
