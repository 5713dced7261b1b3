//! A player's clock.

use std::time::Duration;

use egui::{Align2, CursorIcon, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use crate::controller::play::messages::PlayCommand;
use crate::model::clock;
use crate::view::widgets::control::Control;
use crate::view::widgets::surface::Surface;
use crate::view::wording::clock_time;
use crate::view::{keys, theme};

/// The width that a clock needs in a place of this height.
pub fn width(height: f32) -> f32 {
    type_size(height) * 4.3
}

fn type_size(height: f32) -> f32 {
    (height - 8.0).min(26.0)
}

/// A clock that only shows, for over the board.
pub fn face(surface: &Surface<'_>, area: Rect, color: Color, left: Duration) {
    let (play, game) = (surface.session.play(), surface.session.game());
    let time = surface.session.boards().open.terms.time;
    let is_turn = time.is_some() && game.is_live() && game.side_to_play() == color;
    let is_low = time.is_some_and(|time| left < time.low());
    let (ground, ink) = match (is_turn && !play.is_paused(), is_low) {
        (true, true) => (surface.colors.danger_text, surface.colors.background),
        (true, false) => (surface.colors.lit, surface.colors.background),
        (false, true) => (surface.colors.background, surface.colors.danger_text),
        (false, false) => (surface.colors.background, surface.colors.quiet_text),
    };
    surface.fill(area, theme::BUTTON_RADIUS, ground);
    digits(surface, area, &clock::face(left), ink);
    surface.label(area, &clock_time(color, left));
    let mark = if play.is_paused() {
        Some(Icon::Pause)
    } else {
        is_low.then_some(Icon::AlarmClock)
    };
    if let Some(icon) = mark.filter(|_| is_turn) {
        surface.icon(
            area.left_center() - vec2(14.0, 0.0),
            icon,
            16.0,
            if is_low {
                surface.colors.danger_text
            } else {
                surface.colors.text
            },
        );
    }
}

/// A click pauses the clocks, or lets them go on.
pub fn show(surface: &mut Surface<'_>, area: Rect, color: Color, left: Duration) {
    face(surface, area, color, left);
    let play = surface.session.play();
    if play.is_clock_running() || play.is_paused() {
        let name = if play.is_paused() { "Go on" } else { "Pause" };
        let keys = keys::name_for(surface.ui.ctx(), &PlayCommand::Pause.into()).unwrap_or_default();
        let response = surface
            .control(
                area,
                Sense::click(),
                Control::button("Pause the clocks").on(play.is_paused()),
            )
            .on_hover_cursor(CursorIcon::PointingHand);
        if response.has_focus() {
            surface.focus_ring(area, theme::BUTTON_RADIUS);
        }
        if response
            .on_hover_text(format!("{name}  ({keys})"))
            .clicked()
        {
            surface.send(PlayCommand::Pause);
        }
    }
}

/// Gives every digit the same width, so that the time does not wobble as it runs.
fn digits(surface: &Surface<'_>, area: Rect, text: &str, ink: egui::Color32) {
    let size = type_size(area.height());
    let width = |letter: char| size * if letter.is_ascii_digit() { 0.64 } else { 0.3 };
    let mut x = area.center().x - text.chars().map(width).sum::<f32>() / 2.0;
    for letter in text.chars() {
        let centre = egui::pos2(x + width(letter) / 2.0, area.center().y);
        surface.ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            letter,
            theme::semibold(size),
            ink,
        );
        x += width(letter);
    }
}
