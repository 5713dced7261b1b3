//! The strip beside the board, where that is too narrow for the whole panel.

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::controller::session::Session;
use crate::controller::shared::places::Tab;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::view::play::{controls, game_card, player};
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::move_list::MoveList;
use crate::view::widgets::navigation;
use crate::view::widgets::surface::Surface;
use crate::view::wording::tab_name;

const LEAST_SIZE: egui::Vec2 = vec2(184.0, 480.0);
const GAP: f32 = 4.0;
const ROW: f32 = 36.0;

pub fn fits(strip: Rect) -> bool {
    strip.width() >= LEAST_SIZE.x && strip.height() >= LEAST_SIZE.y
}

pub fn holds_game(session: &Session, strip: Rect) -> bool {
    fits(strip) && session.boards().tab() == Tab::Play && session.boards().setup.is_none()
}

/// The tabs and the menu as icons, to the left of the drawer's `button`.
pub fn tabs(surface: &mut Surface<'_>, button: Rect, strip: Rect) {
    let icons = [
        Icon::Swords,
        Icon::ChartLine,
        Icon::Puzzle,
        Icon::Library,
        Icon::User,
    ];
    let tab = |(tab, icon): (Tab, Icon)| {
        let is_open = tab == surface.session.boards().tab();
        Button::icon(icon, tab_name(tab), tab)
            .tab(is_open)
            .look(if is_open { Look::Chosen } else { Look::Bare })
    };
    let mut buttons: Vec<Button> = Tab::ALL.into_iter().zip(icons).map(tab).collect();
    buttons.push(Button::icon(
        Icon::Menu,
        "Menu",
        ScreenCommand::Toggle(Sheet::Menu),
    ));
    let line = button
        .with_min_x(strip.min.x + 2.0 * GAP)
        .with_max_x(button.min.x - GAP);
    button::row(surface, line, 0.0, buttons);
}

/// Cuts the buttons that go through the moves off the foot of `strip`.
pub fn navigation(surface: &mut Surface<'_>, strip: &mut Rect) {
    let mut card = strip
        .cut_bottom(navigation::HEIGHT, 0.0)
        .shrink2(vec2(2.0 * GAP, 0.0));
    navigation::show(surface, &mut card);
}

/// The players, the moves and the actions, under the drawer's `button`.
pub fn game(surface: &mut Surface<'_>, button: Rect, strip: Rect, moves: &mut MoveList) {
    let mut column = strip.with_min_y(button.max.y).shrink(GAP);
    let (new, actions) = (
        column.cut_bottom(button.height(), GAP),
        column.cut_bottom(ROW, GAP),
    );
    let bottom = surface.session.boards().bottom();
    player::show(surface, column.cut_top(ROW, GAP), !bottom);
    player::show(surface, column.cut_bottom(ROW, GAP), bottom);
    game_card::show(surface, column, moves);
    controls::actions_without_new(surface, actions);
    controls::new_game(surface.session).show(surface, new);
}
