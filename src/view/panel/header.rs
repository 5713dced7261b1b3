//! The top of the panel: the tabs, and the ways to files and to the menu.

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::controller::files::messages::FileCommand;
use crate::controller::shared::places::Tab;
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::view::widgets::button::Button;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::surface::Surface;
use crate::view::wording::tab_name;

/// How much of its padding a tab gives up before an icon has to go.
const SQUEEZE: f32 = 8.0;

pub fn show(surface: &mut Surface<'_>, mut area: Rect) {
    let (session, side) = (surface.session, area.height());
    if session.screen().drawer_open {
        Button::icon(
            Icon::PanelRightClose,
            "Hide the panel",
            ScreenCommand::ToggleDrawer,
        )
        .show(surface, area.cut_right(side, 0.0));
    }
    Button::icon(Icon::Menu, "Menu", ScreenCommand::Toggle(Sheet::Menu))
        .show(surface, area.cut_right(side, 0.0));
    let tabs = Tab::ALL.map(|tab| {
        Button::text(tab_name(tab), tab)
            .tab(tab == session.boards().tab())
            .tooltip(tab_name(tab))
    });
    let wanted: f32 = tabs.iter().map(|tab| tab.width(surface)).sum();
    // The menu has these too, for a panel with no room for them.
    let has_room = |area: &Rect| area.width() - side >= wanted - SQUEEZE * tabs.len() as f32;
    if has_room(&area) {
        save(surface, area.cut_right(side, 0.0));
    }
    let others = session
        .files()
        .place_among_others(session.context())
        .map(|(list, _)| Button::icon(Icon::List, "The other games", FileCommand::List(list)));
    for button in others.into_iter().chain([Button::icon(
        Icon::FolderOpen,
        "Open",
        FileCommand::Pick(Purpose::Open),
    )]) {
        if has_room(&area) {
            button.show(surface, area.cut_right(side, 0.0));
        }
    }
    let squeeze = (wanted - area.width()).max(0.0) / tabs.len() as f32;
    for tab in tabs {
        let place = area.cut_left(tab.width(surface) - squeeze, 0.0);
        tab.show(surface, place);
    }
}

/// A dot says that the game is no longer as its file has it.
fn save(surface: &mut Surface<'_>, area: Rect) {
    let is_edited = surface.session.boards().open.is_edited();
    let tooltip = if is_edited {
        "Save the changes"
    } else {
        "Save"
    };
    Button::icon(Icon::Save, tooltip, FileCommand::Save).show(surface, area);
    if is_edited {
        surface.ui.painter().circle(
            area.right_top() + vec2(-7.0, 7.0),
            4.0,
            surface.colors.warning_text,
            (1.5, surface.colors.background),
        );
    }
}
