//! The list of games.

use egui::Response;
use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Sense, vec2};
use lucide_icons::Icon;

use super::table;
use super::words::{facts, players};
use crate::coach::review::Subject;
use crate::controller::library::messages::{Found, LibraryCommand};
use crate::controller::library::selection::Pick;
use crate::controller::library::shelves::ShelfState;
use crate::controller::session::Session;
use crate::index;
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

const TICK: f32 = 28.0;
const INSET: f32 = 6.0;

pub fn show(surface: &mut Surface<'_>, mut area: Rect) {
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
    let (is_table, has_rounds) = (
        area.width() >= table::LEAST_WIDTH,
        found.crosstable.is_some(),
    );
    let top = area.cut_top(if is_table { 36.0 } else { 0.0 }, 0.0);
    let list = List {
        name: &name,
        count: found.hits.len(),
        row_height: if is_table { table::ROW } else { row::TALL },
        current: library.selection.row,
    };
    if is_table {
        let cells = Rect::from_x_y_ranges(list.row_span(area), top.y_range());
        table::headings(
            surface,
            cells.with_min_x(cells.left() + TICK + INSET),
            has_rounds,
        );
        surface.rule(top, top.bottom());
    }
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
        game(surface, area, found, index, is_table)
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
            "Your games are kept here as they end. Add games brings those from Lichess or Chess.com, or from a file."
        }
        _ if path.is_some_and(|path| session.context().world.is_own_file(path)) => {
            "Notes on other games that you did not save wait here."
        }
        Some(ShelfState::Read) => "There is no game in this file.",
        _ => "",
    }
}

fn game(surface: &mut Surface<'_>, mut area: Rect, found: &Found, index: usize, is_table: bool) {
    let number = found.hits[index].game;
    let game = found.collection.index.row(number as usize);
    let is_chosen = surface
        .session
        .library()
        .listing()
        .selection
        .contains(number);
    let tick = area.cut_left(TICK, 0.0);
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
    let area = area.shrink2(vec2(0.0, 1.0));
    let accuracy = &*accuracy(surface.session, found, number);
    let pressed = match is_table {
        true => table_row(
            surface,
            area,
            (&game, accuracy),
            found.crosstable.is_some(),
            is_chosen,
        ),
        false => tall_row(surface, area, (&game, accuracy), is_chosen),
    };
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

/// White's and Black's, if the game has been reviewed.
fn accuracy(session: &Session, found: &Found, game: u32) -> String {
    let digests = &session.library().reviews().digests;
    let key = (!digests.is_empty())
        .then(|| Subject::of(&found.collection.index.main_line(game as usize)).key());
    let sides = key
        .and_then(|it| digests.get(&it))
        .into_iter()
        .flat_map(|it| it.accuracy);
    Vec::from_iter(sides.map(|it| it.map_or("–".to_owned(), |it| format!("{it:.0}")))).join(" · ")
}

fn table_row(
    surface: &Surface<'_>,
    area: Rect,
    (game, accuracy): (&index::Row<'_>, &str),
    has_rounds: bool,
    is_chosen: bool,
) -> Response {
    let name = format!("{}, {}, {}", players(game, None), game.result, facts(game));
    let response = surface.control(
        area,
        Sense::CLICK,
        Control::button(&name).on(is_chosen.then_some(true)),
    );
    let is_lit = is_chosen || response.hovered();
    if is_lit {
        surface.fill(
            area,
            6.0,
            if is_chosen {
                surface.colors.current
            } else {
                surface.colors.rule
            },
        );
    }
    table::cells(
        surface,
        area.with_min_x(area.left() + INSET),
        (game, accuracy),
        has_rounds,
        is_lit,
    );
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn tall_row(
    surface: &mut Surface<'_>,
    area: Rect,
    (game, accuracy): (&index::Row<'_>, &str),
    is_chosen: bool,
) -> Response {
    let fits =
        |title: &String| surface.text_width(title, theme::medium(13.5)) <= area.width() - 60.0;
    let mut forms = [None, Some(24), Some(20), Some(16), Some(13), Some(10)]
        .into_iter()
        .map(|most| players(game, most));
    let title = forms.find(fits).unwrap_or_else(|| players(game, Some(8)));
    let length = (surface.session.library().listing().query.sort == Sort::Length)
        .then(|| counted(game.plies.div_ceil(2), "move") + " · ");
    let ink = game
        .error
        .map_or(surface.colors.quiet_text, |_| surface.colors.warning_text);
    let row = Row {
        title,
        below: Some((length.unwrap_or_default() + &facts(game), ink)),
        beside: format!("{accuracy}   {}", result(game.result))
            .trim()
            .to_owned(),
        is_current: is_chosen,
        ..Row::default()
    };
    row.show(surface, area, Sense::CLICK, None)
}
