//! The moves played from this position, each with how its games ended.

use egui::{Align2, CursorIcon, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use super::words::{collection_name, explored, shares};
use crate::controller::library::messages::{ExplorerCommand, Games};
use crate::controller::session::Session;
use crate::index::Branch;
use crate::model::notation::san_of;
use crate::model::words::{counted, grouped, side};
use crate::view::theme;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::list::List;
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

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
    button::row(
        surface,
        area.cut_top(42.0, 0.0)
            .shrink2(vec2(10.0, 0.0))
            .with_min_y(area.top() - 32.0),
        4.0,
        choices(session),
    );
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
            let list = List {
                name: &session.boards().fen(),
                count: branches.len(),
                row_height: ROW,
                current: None,
            };
            list.show(surface, area, |surface, index, area| {
                branch(surface, area, &branches[index])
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
    match session.library().explorer().games {
        Games::Masters => explored(session),
        _ => format!(
            "{}: {} from here",
            explored(session),
            counted(games as usize, "game")
        ),
    }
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

fn choices(session: &Session) -> Vec<Button> {
    let now = &session.library().explorer().games;
    let choice = |label: String, games: Games| {
        Button::text(label, ExplorerCommand::Choose(games.clone())).chosen(games == *now)
    };
    let own = Color::ALL.map(|color| {
        choice(format!("My {}", side(color)), Games::Own(color))
            .tooltip(format!("My games as {}", side(color)))
    });
    // The first click takes the Library's collection, and each further one moves both to the next.
    let (cx, shown) = (session.context(), session.library().listing().path.as_ref());
    let mut after = (cx.collections().chain(cx.collections())).skip_while(|&it| Some(it) != shown);
    let next = after
        .nth(1)
        .or(cx.collections().next())
        .filter(|_| *now == Games::Collection)
        .or(shown);
    let collection = next.map(|path| {
        Button::text(
            "Collection",
            ExplorerCommand::ChooseCollection(path.clone()),
        )
        .chosen(matches!(now, Games::Collection | Games::File(_)))
        .tooltip(format!("Count {}", collection_name(session, Some(path))))
    });
    [choice("Masters".to_owned(), Games::Masters)]
        .into_iter()
        .chain(own)
        .chain(collection)
        .collect()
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
    let mut bar = whole;
    for (share, (ground, ink)) in shares(branch).into_iter().zip(colors) {
        let part = bar.cut_left(whole.width() * share, 0.0);
        surface
            .ui
            .painter()
            .with_clip_rect(part)
            .rect_filled(whole, 5.0, ground);
        let text = format!("{:.0}%", 100.0 * share);
        if surface.text_width(&text, theme::medium(12.0)) + 4.0 <= part.width() {
            surface.text(part, Align2::CENTER_CENTER, &text, theme::medium(12.0), ink);
        }
    }
    surface.outline(whole, 5.0, surface.colors.raised);
}
