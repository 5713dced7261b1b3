//! A row that turns a setting on or off.

use egui::{Rect, Sense, vec2};

use super::cut::{Cut, middle};
use super::row::Row;
use super::surface::Surface;
use crate::controller::settings::messages::{Setting, SettingsCommand};
use crate::settings::switch::Switch;

/// The knob's side says whether it is on, as well as the colour.
pub fn show(surface: &mut Surface<'_>, area: Rect, switch: Switch, title: &str) {
    let row = Row {
        title: title.to_owned(),
        ..Row::default()
    };
    let (is_on, colors) = (switch.is_on(surface.session.settings()), surface.colors);
    let response = row.show(surface, area, Sense::click(), Some(is_on));
    let track = middle(area.shrink2(vec2(8.0, 0.0)).cut_right(34.0, 0.0), 20.0);
    surface.fill(
        track,
        10.0,
        if is_on {
            colors.accent
        } else {
            colors.disabled_text
        },
    );
    let knob = if is_on {
        track.right_center() - vec2(10.0, 0.0)
    } else {
        track.left_center() + vec2(10.0, 0.0)
    };
    surface
        .ui
        .painter()
        .circle_filled(knob, 7.5, egui::Color32::WHITE);
    if response.clicked() {
        surface.send(SettingsCommand::Set(Setting::Toggle(switch)));
    }
}

pub const COACH: &str = "Coach warns of blunders";
