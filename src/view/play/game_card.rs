//! The card of the game: how it stands, its moves, and the buttons that go through them.

use egui::{Align2, Rect, vec2};

use super::news;
use crate::model::opening::{self, Opening};
use crate::view::theme;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::move_list::MoveList;
use crate::view::widgets::surface::Surface;
use crate::view::widgets::{entries, navigation, sheet};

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
        invitation(surface, area);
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

/// Fills the empty move list with a first step, and with the files opened last.
fn invitation(surface: &mut Surface<'_>, area: Rect) {
    let recent = entries::recent_files(surface);
    if recent.is_empty() || surface.session.boards().open.terms.computer().is_some() {
        let is_waiting = surface.session.play().is_thinking();
        let hint = if is_waiting {
            "The computer moves first"
        } else {
            "Click a piece or drag it to move"
        };
        sheet::note(surface, area, hint);
        return;
    }
    sheet::body(surface, area, |surface, column| {
        sheet::heading(surface, column, "Make a move, or open a recent file");
        *column = column.expand2(vec2(8.0, 0.0));
        entries::rows(surface, column, recent);
    });
}
