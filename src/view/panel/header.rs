//! The top of the panel: what is open, and the ways to files and to the menu.

use egui::{Align2, Id, Rect};
use lucide_icons::Icon;

use super::button::Button;
use super::cut::{Cut, middle};
use super::surface::Surface;
use crate::controller::files::{FileCommand, Place, Purpose, file_name};
use crate::controller::screen::{ScreenCommand, Sheet};
use crate::view::{icon, theme};

pub fn show(surface: &mut Surface<'_>, mut area: Rect) {
    let (session, files) = (surface.session, surface.session.files());
    let hide = Button::icon(
        Icon::PanelRightClose,
        "Hide the panel",
        ScreenCommand::ToggleDrawer,
    );
    let listed = files
        .listing
        .as_ref()
        .filter(|listing| listing.current.is_some());
    let later_game = files.source.as_ref().filter(|source| source.number > 1);
    let list = listed
        .map(|it| it.place.clone())
        .or(later_game.map(|it| Place::File(it.path.clone())));
    let buttons = [
        session.screen().drawer_open.then_some(hide),
        Some(Button::icon(
            Icon::Menu,
            "Menu",
            ScreenCommand::Toggle(Sheet::Menu),
        )),
        Some(Button::icon(Icon::Save, "Save", FileCommand::Save)),
        Some(Button::icon(
            Icon::FolderOpen,
            "Open",
            FileCommand::Pick(Purpose::Open),
        )),
        list.map(|list| Button::icon(Icon::List, "The other games", FileCommand::List(list))),
    ];
    for button in buttons.into_iter().flatten() {
        button.show(surface, area.cut_right(area.height(), 2.0));
    }
    surface.picture(
        middle(area.cut_left(26.0, 9.0), 26.0),
        Id::unique("icon"),
        icon::render,
    );
    let Some(source) = &files.source else {
        surface.text(
            area,
            Align2::LEFT_CENTER,
            "Tabiya",
            theme::semibold(16.0),
            theme::TEXT,
        );
        return;
    };
    let note = if session.play().is_unsaved() {
        "edited"
    } else {
        ""
    };
    let room = area.with_max_x(area.max.x - surface.text_width(note, theme::regular(13.0)) - 8.0);
    area.min.x = surface
        .text(
            room,
            Align2::LEFT_CENTER,
            &file_name(&source.path),
            theme::semibold(14.0),
            theme::TEXT,
        )
        .max
        .x
        + 8.0;
    surface.text(
        area,
        Align2::LEFT_CENTER,
        note,
        theme::regular(13.0),
        theme::QUIET_TEXT,
    );
}
