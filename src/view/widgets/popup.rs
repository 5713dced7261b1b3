//! A small menu beside what opened it.

use egui::{Popup, vec2};
use lucide_icons::Icon;

use super::button::Button;
use super::cut::Cut;
use super::row::{self, Row};
use super::surface::Surface;
use crate::controller::command::Command;
use crate::view::theme;

const WIDEST: f32 = 380.0;
/// What a row needs beside its title.
const MARGINS: f32 = 60.0;

pub type Entry = (Row, Command);

pub fn entry(icon: Icon, title: impl Into<String>, command: impl Into<Command>) -> Entry {
    (Row::new(icon, title), command.into())
}

/// One of several, of which the one in force is marked.
pub fn choice(title: impl Into<String>, is_current: bool, command: impl Into<Command>) -> Entry {
    let row = Row {
        title: title.into(),
        is_current,
        ..Row::default()
    };
    (row, command.into())
}

/// `entries` is asked only while the menu is open.
pub fn show(surface: &mut Surface<'_>, popup: Popup<'_>, entries: impl FnOnce() -> Vec<Entry>) {
    let (session, colors) = (surface.session, surface.colors);
    popup.show(|ui| {
        let (menu, entries) = (
            &mut Surface {
                ui,
                session,
                colors,
                commands: surface.commands,
            },
            entries(),
        );
        let widths = entries
            .iter()
            .map(|it| menu.text_width(&it.0.title, theme::medium(13.5)));
        let width = (widths.fold(0.0, f32::max) + MARGINS).min(WIDEST);
        let (_, mut area) = menu
            .ui
            .allocate_space(vec2(width, row::HEIGHT * entries.len() as f32));
        for (row, command) in entries {
            if row.is_clicked(menu, area.cut_top(row::HEIGHT, 0.0)) {
                menu.send(command);
                // egui closes it for a click, but not for Enter.
                menu.ui.close();
            }
        }
    });
}

/// A button that opens a menu in place of sending its command.
pub fn button(
    surface: &mut Surface<'_>,
    rect: egui::Rect,
    button: Button,
    entries: impl FnOnce() -> Vec<Entry>,
) {
    let response = button.draw(surface, rect);
    show(surface, Popup::menu(&response), entries);
}
