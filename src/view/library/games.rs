//! The list of games.

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Sense, vec2};
use lucide_icons::Icon;

use super::words::{facts, players};
use crate::controller::library::messages::{Found, LibraryCommand};
use crate::controller::library::selection::Pick;
use crate::controller::library::shelves::ShelfState;
use crate::controller::session::Session;
use crate::index::Sort;
use crate::model::words::counted;
use crate::view::theme;
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::list::List;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;
use crate::view::wording::result;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let library = surface.session.library().listing();
    let Some(found) = library
        .found
        .as_ref()
        .filter(|found| !found.hits.is_empty())
    else {
        return sheet::note(surface, area, why_empty(surface.session));
    };
    // Another list starts at its top.
    let name = format!("{:?} {:?}", library.path, library.query);
    let list = List {
        name: &name,
        count: found.hits.len(),
        row_height: row::TALL,
        current: library.selection.row,
    };
    let whole = format!(
        "{}. Up and Down show one, and Enter opens it",
        counted(found.hits.len(), "game")
    );
    let stop =
        Control::new(Role::List, &whole).place(surface.ui, list_id(), area, Sense::FOCUSABLE);
    if stop.has_focus() {
        surface.outline(area, theme::CARD_RADIUS, surface.colors.text);
    }
    list.show(surface, area, |surface, index, area| {
        game(surface, area, found, index)
    });
}

pub fn list_id() -> egui::Id {
    egui::Id::unique("list of games")
}

fn why_empty(session: &Session) -> &'static str {
    let (library, path) = (
        session.library().listing(),
        session.library().listing().path.as_deref(),
    );
    let has_games = library
        .found
        .as_ref()
        .is_some_and(|found| !found.collection.index.is_empty());
    match session.library().shelf().map(|shelf| &shelf.state) {
        Some(ShelfState::Reading { .. }) => "Reading…",
        _ if library.is_searching() && library.found.is_none() => "Reading…",
        _ if has_games
            && (library.query.only_own || library.query.color.is_some())
            && session.settings().own_names.is_empty() =>
        {
            "No game matches. Tabiya does not know your name yet: give it under the list of collections."
        }
        _ if has_games => "No game matches.",
        _ if path.is_none_or(|path| session.context().world.is_my_games(path)) => {
            "Your games are kept here as they end. Add a file, such as an export from Lichess or Chess.com, to search it where it is. Import copies its games in here."
        }
        Some(ShelfState::Read) => "There is no game in this file.",
        _ => "",
    }
}

fn game(surface: &mut Surface<'_>, mut area: Rect, found: &Found, index: usize) {
    let number = found.hits[index].game;
    let game = found.collection.index.row(number as usize);
    let is_chosen = surface
        .session
        .library()
        .listing()
        .selection
        .contains(number);
    let tick = area.cut_left(28.0, 0.0);
    let name = format!("Choose {}", players(&game, None));
    let response = surface
        .control(
            tick,
            Sense::CLICK,
            Control::new(Role::CheckBox, &name).on(is_chosen),
        )
        .on_hover_cursor(CursorIcon::PointingHand);
    let (icon, ink) = match (is_chosen, response.hovered()) {
        (true, _) => (Icon::SquareCheck, surface.colors.accent),
        (false, true) => (Icon::Square, surface.colors.text),
        (false, false) => (Icon::Square, surface.colors.disabled_text),
    };
    surface.icon(tick.center() + vec2(1.0, 0.0), icon, 16.0, ink);
    let fits =
        |title: &String| surface.text_width(title, theme::medium(13.5)) <= area.width() - 60.0;
    let mut forms = [None, Some(24), Some(20), Some(16), Some(13), Some(10)]
        .into_iter()
        .map(|most| players(&game, most));
    let title = forms.find(fits).unwrap_or_else(|| players(&game, Some(8)));
    let length = (surface.session.library().listing().query.sort == Sort::Length)
        .then(|| counted(game.plies.div_ceil(2), "move") + " · ");
    let row = Row {
        title,
        below: Some((
            length.unwrap_or_default() + &facts(&game),
            game.error
                .map_or(surface.colors.quiet_text, |_| surface.colors.warning_text),
        )),
        beside: result(game.result),
        is_current: is_chosen,
        ..Row::default()
    };
    let pressed = row.show(surface, area.shrink2(vec2(0.0, 1.0)), Sense::CLICK, None);
    let modifiers = surface.ui.input(|input| input.modifiers);
    if pressed.double_clicked() && is_chosen && modifiers.is_none() {
        surface.send(LibraryCommand::Open);
    } else if pressed.clicked() || response.clicked() {
        surface.send(LibraryCommand::Pick(match modifiers {
            _ if modifiers.shift => Pick::Through(index),
            _ if modifiers.command || response.clicked() => Pick::Toggle(index),
            _ => Pick::Only(index),
        }));
    }
}
