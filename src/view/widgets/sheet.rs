//! What the sheets are made of, which open in place over the panel.

use egui::accesskit::Role;
use egui::{Align2, Key, Rect, vec2};
use lucide_icons::Icon;

use super::button::{self, Button};
use super::control;
use super::cut::{Cut, middle};
use super::message;
use super::surface::Surface;
use crate::controller::command::Command;
use crate::controller::shared::layout::TWO_COLUMN_WIDTH;
use crate::controller::shared::screen::ScreenCommand;
use crate::view::theme;

pub const CONTROL: f32 = 34.0;
pub const GAP: f32 = 12.0;
const PADDING: f32 = 14.0;

/// A card with a title and a button that sends `close`. Returns the rest of it.
pub fn frame(surface: &mut Surface<'_>, mut area: Rect, title: &str, close: Command) -> Rect {
    surface.card(area);
    control::name(surface.ui.ctx(), surface.ui.unique_id(), title);
    let mut top = area.cut_top(44.0, 1.0);
    Button::icon(Icon::X, "Close", close).show(
        surface,
        middle(top.cut_right(38.0, 0.0).with_max_x(top.max.x + 32.0), 32.0),
    );
    surface.text(
        top.shrink2(vec2(PADDING, 0.0)),
        Align2::LEFT_CENTER,
        title,
        theme::semibold(15.0),
        surface.colors.text,
    );
    surface.rule(area, top.bottom());
    area
}

/// A [`frame`] that Esc closes, with any news at its foot.
pub fn open(surface: &mut Surface<'_>, area: Rect, title: &str) -> Rect {
    let mut area = frame(surface, area, title, ScreenCommand::CloseSheet.into());
    if let Some(news) = message::of(surface.session) {
        news.show_below(surface, &mut area);
    }
    area
}

/// Scrolls whatever `contents` cuts off the top of the column that it is given.
pub fn body(
    surface: &mut Surface<'_>,
    area: Rect,
    contents: impl FnOnce(&mut Surface<'_>, &mut Rect),
) {
    let kind = surface
        .session
        .screen()
        .sheet
        .as_ref()
        .map(std::mem::discriminant);
    let name = format!(
        "{kind:?} {:?} at {}",
        surface.session.training().page(),
        area.left()
    );
    surface.scroll(area, &name, None, |surface, page, _| {
        let mut column = Rect::from_min_max(
            page.min + vec2(PADDING, PADDING),
            page.max - vec2(PADDING, 0.0),
        );
        let [up, down] = [Key::PageUp, Key::PageDown]
            .map(|key| surface.ui.input(|it| it.num_presses(key)) as f32);
        if up != down {
            surface
                .ui
                .scroll_with_delta(vec2(0.0, 0.8 * area.height() * (up - down)));
        }
        contents(surface, &mut column);
        column.top() + PADDING / 2.0 - page.top()
    });
}

/// Cuts off the right half of `area`, if it is wide enough for two columns.
pub fn second_column(area: &mut Rect) -> Option<Rect> {
    (area.width() >= TWO_COLUMN_WIDTH - 2.0 * GAP)
        .then(|| area.cut_right((area.width() / 2.0).round(), 0.0))
}

/// A [`body`] whose `rest` goes in the `second` column if there is one, and else under `first`.
pub fn body_in_columns(
    surface: &mut Surface<'_>,
    (area, second): (Rect, Option<Rect>),
    first: impl FnOnce(&mut Surface<'_>, &mut Rect),
    rest: impl Fn(&mut Surface<'_>, &mut Rect),
) {
    body(surface, area, |surface, column| {
        first(surface, column);
        if second.is_none() {
            rest(surface, column);
        }
    });
    if let Some(second) = second {
        body(surface, second, rest);
    }
}

/// A heading over a row of choices.
pub fn group(surface: &mut Surface<'_>, column: &mut Rect, name: &str, buttons: Vec<Button>) {
    heading(surface, column, name);
    choices(surface, column.cut_top(CONTROL, GAP), name, 4.0, buttons);
}

/// A row of buttons that a screen reader knows by `name`.
pub fn choices(surface: &mut Surface<'_>, area: Rect, name: &str, gap: f32, buttons: Vec<Button>) {
    surface.within(Role::Group, name, area, |surface| {
        button::row(surface, area, gap, buttons)
    });
}

pub fn heading(surface: &Surface<'_>, column: &mut Rect, text: &str) {
    surface.quiet_text(column.cut_top(18.0, 5.0), Align2::LEFT_CENTER, text);
}

/// A quiet paragraph.
pub fn remark(surface: &Surface<'_>, column: &mut Rect, text: &str) {
    let galley = surface.lay_out(text, theme::regular(13.0), column.width(), 12);
    let place = column.cut_top(galley.size().y.round(), GAP);
    surface.words(place.min, galley, surface.colors.quiet_text);
}

/// Quiet words in the middle of an empty `area`.
pub fn note(surface: &Surface<'_>, area: Rect, text: &str) {
    let area = area.shrink2(vec2(2.0 * PADDING, PADDING / 2.0));
    let galley = surface.lay_out(text, theme::regular(13.0), area.width(), 8);
    let place = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), area);
    surface.label(place, text);
    surface
        .ui
        .painter()
        .with_clip_rect(area)
        .galley(place.min, galley, surface.colors.quiet_text);
}
