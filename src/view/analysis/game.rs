//! Around the notation: who played, the opening, and the moves to choose from at a branch.

use egui::{Align2, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use crate::controller::board::messages::Browse;
use crate::controller::library::messages::LibraryCommand;
use crate::controller::shared::boards::Topic;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::notation::printed_san;
use crate::model::tags::{Tags, known_date};
use crate::model::words::{grouped, printable, side};
use crate::view::theme;
use crate::view::widgets::button::Button;
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::surface::Surface;
use crate::view::wording::result;

pub const PLAYERS: f32 = 64.0;
const BRANCH: f32 = 44.0;

/// A click opens the details. The occasion goes on a second line, if `area` has one.
pub fn players(surface: &mut Surface<'_>, mut area: Rect) {
    let place =
        neighbours(surface, &mut area).filter(|_| surface.session.boards().aside().is_none());
    let session = surface.session;
    let game = match session.boards().aside() {
        Some(aside) if aside.topic == Topic::Openings => aside.board.game(),
        _ => session.game(),
    };
    let (names, result) = (title(game.tags()), result(game.result()));
    let name = format!("{names}, {result}. Change the details");
    let response = surface.control(area, Sense::click(), Control::button(&name));
    if response.has_focus() {
        surface.outline(area, theme::CARD_RADIUS, surface.colors.text);
    }
    if response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .clicked()
    {
        surface.send(ScreenCommand::Toggle(Sheet::Details));
    }
    let has_two_lines = area.height() >= PLAYERS;
    let mut lines = middle(
        area.shrink2(vec2(16.0, 0.0)),
        if has_two_lines { 42.0 } else { 20.0 },
    );
    let (mut line, font, ink) = (
        lines.cut_top(20.0, 2.0),
        theme::semibold(13.5),
        surface.colors.text,
    );
    line.max.x = surface
        .text(line, Align2::RIGHT_CENTER, &result, font.clone(), ink)
        .left()
        - 8.0;
    surface.text(line, Align2::LEFT_CENTER, &names, font, ink);
    if has_two_lines {
        lines.max.x = surface
            .quiet_text(lines, Align2::RIGHT_CENTER, &place.unwrap_or_default())
            .left()
            - 8.0;
        surface.quiet_text(lines, Align2::LEFT_CENTER, &occasion(game.tags()));
    }
}

/// Cuts off room for the buttons to the games before and after this one in the library's list.
/// Returns its place there, such as `4 of 9`.
fn neighbours(surface: &mut Surface<'_>, area: &mut Rect) -> Option<String> {
    let listing = surface.session.library().listing();
    let (Some(row), all @ 2..) = (
        listing.row_of_open_game(surface.session.context()),
        listing.hits().len(),
    ) else {
        return None;
    };
    let mut place = middle(area.cut_right(54.0, -12.0), 28.0);
    for (icon, name, step) in [
        (Icon::ChevronLeft, "Previous", -1),
        (Icon::ChevronRight, "Next", 1),
    ] {
        let tooltip = format!("{name} game; this is {} of {all}", row + 1);
        let is_there = row.checked_add_signed(step).is_some_and(|it| it < all);
        Button::icon(icon, tooltip, LibraryCommand::OpenNeighbour(step))
            .enabled(is_there)
            .show(surface, place.cut_left(24.0, 0.0));
    }
    Some(format!("{} of {}", grouped(row + 1), grouped(all)))
}

/// Takes a strip off the bottom of `card` where the game goes on in more than one way.
pub fn branch(surface: &mut Surface<'_>, card: &mut Rect) {
    let game = surface.session.on_board();
    let choices = game.tree()[game.cursor()].children();
    if choices.len() < 2 || card.height() < 3.0 * BRANCH {
        return;
    }
    let strip = card.cut_bottom(BRANCH, 1.0);
    surface.rule(strip, strip.top());
    let mut row = middle(strip.shrink2(vec2(12.0, 0.0)), 30.0);
    surface.quiet_text(row.cut_left(36.0, 4.0), Align2::LEFT_CENTER, "Next");
    for &node in choices {
        let button = Button::text(printed_san(game.tree(), node), Browse::To(node));
        let width = button.width(surface);
        if width <= row.width() {
            button.show(surface, row.cut_left(width, 4.0));
        }
    }
}

/// A study's chapter has a name in place of players.
fn title(tags: &Tags) -> String {
    let player = |color| {
        let name = tags.player(color).unwrap_or(side(color));
        tags.rating(color)
            .map_or(name.to_owned(), |rating| format!("{name} {rating}"))
    };
    let chapter = tags
        .chapter()
        .filter(|_| tags.player(Color::White).is_none());
    printable(&chapter.map_or_else(|| Color::ALL.map(player).join(" – "), str::to_owned))
}

fn occasion(tags: &Tags) -> String {
    let parts = [
        tags.known("Event").map(str::to_owned),
        tags.known("Round")
            .filter(|it| *it != "-")
            .map(|it| format!("round {it}")),
        tags.known("Date")
            .map(known_date)
            .filter(|it| !it.is_empty()),
    ];
    printable(&Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}
