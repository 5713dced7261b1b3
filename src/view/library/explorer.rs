//! The moves played from this position, each with how its games ended.

use egui::{Align2, CursorIcon, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use super::words::{explored, shares};
use super::words::{players, search_name};
use crate::controller::library::messages::{ExplorerCommand, Games};
use crate::controller::session::Session;
use crate::index;
use crate::index::Branch;
use crate::model::notation::san_of;
use crate::model::opening;
use crate::model::words::{counted, grouped, side};
use crate::view::phrases::collection_name;
use crate::view::theme;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::list::List;
use crate::view::widgets::popup;
use crate::view::widgets::row::Row;
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;
use crate::view::wording::result;

pub const HEIGHT: f32 = 290.0;
const ROW: f32 = 28.0;

/// `corner` is the rest of the row of panes.
pub fn show(surface: &mut Surface<'_>, mut area: Rect, mut corner: Rect) {
    let session = surface.session;
    let find = Button::icon(
        Icon::Search,
        "Your library's games with this position",
        ExplorerCommand::FindGames,
    );
    find.labelled("Games")
        .look(Look::Raised)
        .show_in_corner(surface, &mut corner);
    let chooser = area
        .cut_top(42.0, 0.0)
        .shrink2(vec2(10.0, 0.0))
        .with_min_y(area.top() - 32.0);
    let button = Button::menu(title(session, &session.library().explorer().games))
        .tooltip("The games that are counted");
    popup::button(surface, chooser, button.look(Look::Raised), || {
        choices(session)
    });
    if area.height() >= 5.0 * ROW {
        surface.rule(area, area.bottom() - 32.0);
        surface.quiet_text(
            area.cut_bottom(32.0, 1.0).shrink2(vec2(16.0, 0.0)),
            Align2::LEFT_CENTER,
            &footer(session),
        );
    }
    match &session.library().explorer().branches {
        Some(branches) if !branches.is_empty() => {
            let examples = session.library().explorer().examples.as_ref();
            let list = List {
                name: &session.boards().fen(),
                count: branches.len() + examples.map_or(0, |it| it.1.len()),
                row_height: ROW,
                current: None,
            };
            list.show(surface, area, |surface, index, area| {
                match (index.checked_sub(branches.len()), examples) {
                    (Some(row), Some((collection, hits))) => example(
                        surface,
                        area,
                        collection.index.row(hits[row].game as usize),
                        row,
                    ),
                    _ => branch(surface, area, &branches[index]),
                }
            });
        }
        Some(_) if !session.library().is_explorer_reading(session.context()) => {
            sheet::note(surface, area, why_empty(session))
        }
        _ => sheet::note(surface, area, "Counting…"),
    }
}

fn footer(session: &Session) -> String {
    let games: u32 = session
        .library()
        .explorer()
        .branches
        .iter()
        .flatten()
        .map(|branch| branch.games)
        .sum();
    let count = match session.library().explorer().games {
        Games::Masters => explored(session),
        _ => format!("{} from here", counted(games as usize, "game")),
    };
    // A wide window has the opening over the explorer.
    let game = session.on_board();
    let opening = opening::at(game.tree(), game.cursor()).filter(|_| !session.screen().is_wide());
    opening.map_or(count.clone(), |it| format!("{} · {count}", it.name))
}

fn why_empty(session: &Session) -> &'static str {
    match session.library().explorer().games {
        Games::Masters => "Too few master games went on from here.",
        Games::Own(_) if session.settings().own_names.is_empty() => {
            "None of your games went on from here. For those in other files, give your name in the Library's list of collections."
        }
        _ => "No game went on from here.",
    }
}

fn title(session: &Session, games: &Games) -> String {
    match games {
        Games::Masters => "Masters".to_owned(),
        Games::Own(color) => format!("My games as {}", side(*color)),
        Games::Collection => collection_name(session, None),
        Games::Search => search_name(session),
        Games::File(path) => collection_name(session, Some(path)),
    }
}

fn choices(session: &Session) -> Vec<popup::Entry> {
    let (now, listing) = (
        &session.library().explorer().games,
        session.library().listing(),
    );
    let query = &listing.query;
    let is_searching =
        query.whole_name.is_some() || !query.text.trim().is_empty() || query.filter_count() > 0;
    let kinds = [
        Games::Masters,
        Games::Own(Color::White),
        Games::Own(Color::Black),
    ];
    let kinds = kinds
        .into_iter()
        .chain(is_searching.then_some(Games::Search));
    let kinds =
        kinds.map(|it| popup::choice(title(session, &it), it == *now, ExplorerCommand::Choose(it)));
    let files = session.context().collections().map(|path| {
        let is_current = *now == Games::Collection && listing.path.as_ref() == Some(path);
        popup::choice(
            collection_name(session, Some(path)),
            is_current,
            ExplorerCommand::ChooseCollection(path.clone()),
        )
    });
    kinds.chain(files).collect()
}

/// One of the newest games with the position. The first has a line above it.
fn example(surface: &mut Surface<'_>, area: Rect, game: index::Row<'_>, row: usize) {
    if row == 0 {
        surface.rule(area, area.top());
    }
    let year = game.year();
    let title = players(&game, Some(16)) + &year.map(|it| format!(", {it}")).unwrap_or_default();
    Row {
        title,
        beside: result(game.result),
        ..Row::default()
    }
    .offer(surface, area, ExplorerCommand::OpenGame(row));
}

fn branch(surface: &mut Surface<'_>, area: Rect, branch: &Branch) {
    let san = san_of(surface.session.on_board().position(), branch.played);
    let tip = format!(
        "{}: White won {}, {} drawn, Black won {}",
        counted(branch.games as usize, "game"),
        branch.white_wins,
        branch.draws,
        branch.black_wins
    );
    let response = surface
        .control(
            area,
            Sense::click(),
            Control::button(&format!("{san}, {tip}")),
        )
        .on_hover_cursor(CursorIcon::PointingHand);
    let is_lit = response.hovered() || response.has_focus();
    if is_lit {
        surface.fill(area, 6.0, surface.colors.rule);
    }
    if response.has_focus() {
        surface.outline(area, 6.0, surface.colors.text);
    }
    let mut row = area.shrink2(vec2(10.0, 0.0));
    surface.text(
        row.cut_left(56.0, 0.0),
        Align2::LEFT_CENTER,
        &san,
        theme::medium(14.0),
        surface.colors.text,
    );
    let ink = surface.colors.quiet_unless(is_lit);
    surface.text(
        row.cut_left(56.0, 12.0),
        Align2::RIGHT_CENTER,
        &grouped(branch.games as usize),
        theme::regular(13.0),
        ink,
    );
    if let Some(year) = branch.last_year {
        surface.text(
            row.cut_right(34.0, 8.0),
            Align2::RIGHT_CENTER,
            &year.to_string(),
            theme::regular(13.0),
            ink,
        );
    }
    results(surface, middle(row, 20.0), branch);
    if response.on_hover_text(tip).clicked() {
        surface.send(ExplorerCommand::Play(branch.played));
    }
}

/// White's wins at the left, then the draws, then Black's.
fn results(surface: &Surface<'_>, whole: Rect, branch: &Branch) {
    let colors = [
        (theme::WHITE_SIDE, theme::BLACK_SIDE),
        (theme::DRAWN, theme::WHITE_SIDE),
        (theme::BLACK_SIDE, theme::WHITE_SIDE),
    ];
    let shares = shares(branch);
    surface.shares(
        whole,
        [0, 1, 2].map(|at| (shares[at], colors[at].0, colors[at].1)),
    );
    surface.outline(whole, 5.0, surface.colors.raised);
}
