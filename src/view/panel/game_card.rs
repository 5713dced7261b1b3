//! The card of the game: how it stands, its moves, and the buttons that go through them.

use egui::{Align2, Rect, vec2};

use super::controls;
use super::cut::Cut;
use super::move_list::MoveList;
use super::sheets::{self, menu};
use super::status::Status;
use super::surface::Surface;
use crate::view::theme;

pub fn show(surface: &mut Surface<'_>, mut area: Rect, moves: &mut MoveList) {
    surface.card(area);
    controls::navigation(surface, &mut area);
    let line = Status::line(surface.session);
    let top = area.cut_top(line.height(surface, area.width()), 1.0);
    line.show(surface, top);
    surface.rule(top, top.bottom());
    // News goes under the moves, so that they do not shift beneath the pointer.
    if let Some(news) = Status::news(surface.session) {
        news.show_below(surface, &mut area);
    }
    if surface.session.game().is_blank() {
        invitation(surface, area);
    } else {
        moves.show(surface, area);
    }
}

/// Fills the empty move list with a first step, and with the files opened last.
fn invitation(surface: &mut Surface<'_>, area: Rect) {
    let recent = menu::recent_files(surface);
    if recent.is_empty() {
        let hint = "Click a piece or drag it to move";
        surface.text(
            area,
            Align2::CENTER_CENTER,
            hint,
            theme::regular(13.0),
            theme::QUIET_TEXT,
        );
        return;
    }
    sheets::body(surface, area, |surface, column| {
        sheets::heading(surface, column, "Make a move, or open a recent file");
        *column = column.expand2(vec2(8.0, 0.0));
        menu::rows(surface, column, recent);
    });
}
