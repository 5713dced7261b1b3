//! A player's card: name, captured pieces, material lead, and whether it is their turn.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;
use shakmaty::{Color, Position};

use super::clock;
use crate::controller::shared::seats::Seat;
use crate::engine::levels::Level;
use crate::model::{material, words};
use crate::view::theme;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::surface::Surface;

const CHIP: f32 = 20.0;
const TURN_MARK: f32 = 76.0;
/// A narrower card has no portrait, and a smaller clock.
const SLIM: f32 = 240.0;
const ROOM_FOR_CLOCK: f32 = 70.0;

pub fn show(surface: &mut Surface<'_>, area: Rect, color: Color) {
    surface.card(area);
    let mut inside = area.shrink2(vec2(12.0, 0.0));
    let clock = surface
        .session
        .play()
        .clock(color, surface.session.context());
    let is_slim = area.width() < SLIM + clock.map_or(0.0, |_| ROOM_FOR_CLOCK);
    if !is_slim {
        let side = (area.height() - 10.0).min(34.0);
        portrait(surface, middle(inside.cut_left(side, 10.0), side), color);
    }
    if let Some(left) = clock {
        let height = (area.height() - 8.0).min(if is_slim { 26.0 } else { 44.0 });
        let place = inside.cut_right(clock::width(height), 4.0);
        clock::show(surface, middle(place, height), color, left);
    }
    standing(surface, &mut inside, color);

    let game = surface.session.game();
    let taken = &material::captures(game.tree(), game.cursor())[color];
    let lead = material::lead(game.position(), color);
    let has_spoils = (!taken.is_empty() || lead > 0) && area.height() >= 44.0;
    let mut lines = middle(inside, if has_spoils { 41.0 } else { 20.0 });
    let rest = name(surface, lines.cut_top(20.0, 1.0), color);
    // A low card has its captures beside the name.
    let lines = if has_spoils { lines } else { rest };

    // Chips overlap as far as they must to leave room for the lead.
    let step = ((lines.width() - 30.0 - CHIP) / taken.len().saturating_sub(1).max(1) as f32)
        .clamp(1.0, CHIP + 2.0);
    let mut text = lines;
    for (index, role) in taken
        .iter()
        .enumerate()
        .filter(|_| lines.width() >= 2.0 * CHIP)
    {
        let chip =
            Rect::from_min_size(lines.min + vec2(index as f32 * step, 0.0), vec2(CHIP, CHIP));
        surface.fill(chip.expand(1.0), CHIP, surface.colors.card);
        surface.piece_chip(chip, role.of(!color));
        text.min.x = chip.max.x + 5.0;
    }
    if lead > 0 && text.width() >= CHIP {
        surface.text(
            text,
            Align2::LEFT_CENTER,
            &format!("+{lead}"),
            theme::medium(13.0),
            surface.colors.quiet_text,
        );
    }
}

fn portrait(surface: &Surface<'_>, area: Rect, color: Color) {
    match computer(surface, color) {
        Some(_) => surface.icon(
            area.center(),
            Icon::Bot,
            area.width() * 0.8,
            surface.colors.quiet_text,
        ),
        None => surface.piece_chip(area, color.king()),
    }
}

/// The player's score at the end of the game, or else a mark on their turn, cut off `line`.
fn standing(surface: &Surface<'_>, line: &mut Rect, color: Color) {
    let (game, height) = (surface.session.game(), (line.height() - 10.0).min(28.0));
    let mut take = |width| middle(line.cut_right(width, 4.0), height);
    if let Some(outcome) = game.outcome() {
        let (score, ink) = match outcome.winner {
            None => ("½", surface.colors.text),
            Some(winner) if winner == color => ("1", surface.colors.text),
            Some(_) => ("0", surface.colors.quiet_text),
        };
        surface.text(
            take(26.0).translate(vec2(-6.0, 0.0)),
            Align2::RIGHT_CENTER,
            score,
            theme::semibold(22.0),
            ink,
        );
    } else if surface
        .session
        .play()
        .clock(color, surface.session.context())
        .is_some()
        || game.position().turn() != color
    {
        // The lit clock, or the other card, says whose turn it is.
    } else if computer(surface, color).is_some() && surface.session.play().is_thinking() {
        let is_loading = surface.session.play().is_engine_loading();
        let doing = if is_loading {
            "Loading…"
        } else {
            "Thinking…"
        };
        surface.quiet_text(take(TURN_MARK), Align2::RIGHT_CENTER, doing);
    } else {
        let area = take(TURN_MARK);
        surface.fill(area, theme::BUTTON_RADIUS, surface.colors.lit);
        surface.text(
            area,
            Align2::CENTER_CENTER,
            "To move",
            theme::semibold(13.0),
            surface.colors.background,
        );
    }
}

/// `None` for a person's.
fn computer<'a>(surface: &Surface<'a>, color: Color) -> Option<&'a Seat> {
    Some(&surface.session.boards().open.terms.seats[color]).filter(|seat| **seat != Seat::Person)
}

/// Returns what is left of the line.
fn name(surface: &Surface<'_>, mut line: Rect, color: Color) -> Rect {
    let (tags, side) = (surface.session.game().tags(), words::side(color));
    let unnamed = if computer(surface, !color).is_some() {
        "You"
    } else {
        side
    };
    let (name, strength) = match computer(surface, color) {
        Some(Seat::Level(level)) => (
            level.name(),
            (*level != Level::MAX).then(|| level.rating().to_string()),
        ),
        _ => (
            tags.player(color).unwrap_or(unnamed),
            tags.rating(color).map(str::to_owned),
        ),
    };
    line.min.x = surface
        .text(
            line,
            Align2::LEFT_CENTER,
            &words::printable(name),
            theme::semibold(15.0),
            surface.colors.text,
        )
        .max
        .x
        + 8.0;
    if let Some(strength) =
        strength.filter(|text| surface.text_width(text, theme::regular(13.0)) <= line.width())
    {
        line.min.x = surface
            .quiet_text(line, Align2::LEFT_CENTER, &words::printable(&strength))
            .max
            .x
            + 8.0;
    }
    line
}
