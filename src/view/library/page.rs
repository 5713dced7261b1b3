//! The Library as a page of its own: the collections, a table of games, and a preview.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use super::words::tally;
use super::{collections, crosstable, filters, games, head, standing, tab};
use crate::controller::library::messages::{LibraryCommand, Refinement};
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::words::grouped;
use crate::view::phrases::{collection_name, of_own_game};
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::move_list::MoveList;
use crate::view::widgets::navigation;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL};
use crate::view::widgets::surface::Surface;

const GAP: f32 = 10.0;
const CHIP: f32 = 30.0;
const COLLECTIONS: f32 = 180.0;
pub const SHEET: f32 = 380.0;

/// `board` is where the preview's board is. Returns the place of any sheet that is open.
pub fn show(
    surface: &mut Surface<'_>,
    mut area: Rect,
    board: Rect,
    moves: &mut MoveList,
) -> Option<Rect> {
    let beside = area.cut_right(area.right() - board.left(), GAP);
    let has_sheet = surface.session.screen().sheet.is_some();
    let left = area.cut_left(if has_sheet { SHEET } else { COLLECTIONS }, GAP);
    if !has_sheet {
        shelves(surface, left);
    }
    head::search(surface, area.cut_top(CONTROL + 2.0, GAP));
    head::names(surface, &mut area);
    chips(surface, area.cut_top(CHIP, GAP));
    surface.card(area);
    if let Some(status) = tab::status(surface.session) {
        status.show_below(surface, &mut area);
    }
    match surface.session.library().listing().crosstable() {
        Some(table) => crosstable::show(surface, area, table),
        None => games::show(surface, area),
    }
    preview(surface, beside.with_min_y(board.bottom() + GAP), moves);
    has_sheet.then_some(left)
}

fn shelves(surface: &mut Surface<'_>, area: Rect) {
    let session = surface.session;
    surface.card(area);
    let mut area = area.shrink(8.0);
    head::add_games(surface, area.cut_bottom(CONTROL, 4.0));
    let manage = Row::new(Icon::User, "Names and files");
    manage.offer(
        surface,
        area.cut_bottom(row::HEIGHT, 4.0),
        ScreenCommand::Open(Sheet::Collections),
    );
    surface.quiet_text(
        area.cut_top(26.0, 0.0).shrink2(vec2(10.0, 0.0)),
        Align2::LEFT_CENTER,
        "Collections",
    );
    surface.scroll(area, "collections", None, |surface, page, _| {
        let mut column = page;
        for path in collections::all(session) {
            let is_current = session.library().listing().path.as_ref() == Some(path);
            let found = session
                .library()
                .listing()
                .found
                .as_ref()
                .filter(|_| is_current);
            let row = Row {
                title: collection_name(session, Some(path)),
                beside: found.map_or(String::new(), |it| grouped(it.collection.index.len())),
                is_current,
                ..Row::default()
            };
            row.offer(
                surface,
                column.cut_top(row::HEIGHT, 2.0),
                LibraryCommand::Show(Some(path.clone())),
            );
        }
        column.top() - page.top()
    });
}

fn chips(surface: &mut Surface<'_>, mut area: Rect) {
    let session = surface.session;
    let count = match session.library().listing().selection.count() {
        0 | 1 => tally(session),
        chosen => format!("{} chosen", grouped(chosen)),
    };
    filters::chips(surface, &mut area);
    surface.quiet_text(area, Align2::RIGHT_CENTER, &count);
}

fn preview(surface: &mut Surface<'_>, mut area: Rect, moves: &mut MoveList) {
    surface.card(area);
    let Some(game) = standing::previewed(surface.session) else {
        return sheet::note(
            surface,
            area,
            "This is the open game. Click a game of the list to look at it.",
        );
    };
    let mut actions = head::actions(surface.session);
    if !game.event.is_empty() && !game.round.is_empty() && game.round != "-" {
        let event = LibraryCommand::Refine(Refinement::Event(Some(game.event.to_owned())));
        actions.push(
            Button::icon(Icon::Trophy, "Its games, rounds and crosstable", event)
                .labelled("This tournament")
                .look(Look::Raised),
        );
    }
    area.cut_bottom(10.0, 0.0);
    for row in actions.chunks(2).rev() {
        button::row(
            surface,
            area.cut_bottom(CONTROL, 6.0).shrink2(vec2(10.0, 0.0)),
            6.0,
            row.to_vec(),
        );
    }
    navigation::show(surface, &mut area);
    let status =
        standing::of_game(&game).detail(of_own_game(surface.session, surface.session.on_board()));
    let top = area.cut_top(status.height(surface, area.width()), 1.0);
    status.show(surface, top);
    surface.rule(top, top.bottom());
    moves.show(surface, area);
}
