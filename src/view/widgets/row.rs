//! A line of a menu or a list: an icon, a title, and quieter words under or beside it.

use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Rect, Response, Sense, vec2};
use lucide_icons::Icon;

use super::control::Control;
use super::cut::{Cut, middle};
use super::surface::Surface;
use crate::controller::command::Command;
use crate::view::{keys, theme};

pub const HEIGHT: f32 = 34.0;
pub const TALL: f32 = 50.0;

#[derive(Default)]
pub struct Row {
    pub icon: Option<Icon>,
    pub title: String,
    pub below: Option<(String, Color32)>,
    pub beside: String,
    pub is_current: bool,
}

impl Row {
    pub fn new(icon: Icon, title: impl Into<String>) -> Self {
        Self {
            icon: Some(icon),
            title: title.into(),
            ..Self::default()
        }
    }

    /// Shows the row with the command's keys beside it, and sends the command on a click.
    pub fn offer(mut self, surface: &mut Surface<'_>, area: Rect, command: impl Into<Command>) {
        let command = command.into();
        self.beside = keys::name_for(surface.ui.ctx(), &command).unwrap_or(self.beside);
        if self.is_clicked(surface, area) {
            surface.send(command);
        }
    }

    pub fn is_clicked(&self, surface: &mut Surface<'_>, area: Rect) -> bool {
        self.show(surface, area, Sense::click(), None).clicked()
    }

    /// With `is_on` it is a switch.
    pub fn show(
        &self,
        surface: &mut Surface<'_>,
        area: Rect,
        sense: Sense,
        is_on: Option<bool>,
    ) -> Response {
        let below = self.below.as_ref().map_or("", |it| &it.0);
        let mut parts = vec![&self.title, below, &self.beside];
        parts.retain(|part| !part.is_empty());
        let name = parts.join(", ");
        let control = match is_on {
            Some(is_on) => Control::new(Role::CheckBox, &name).on(is_on),
            None => Control::button(&name).on(self.is_current.then_some(true)),
        };
        let response = surface
            .control(area, sense, control)
            .on_hover_cursor(CursorIcon::PointingHand);
        let is_lit = self.is_current || response.hovered() || response.has_focus();
        if is_lit {
            surface.fill(
                area,
                theme::BUTTON_RADIUS,
                if self.is_current {
                    surface.colors.current
                } else {
                    surface.colors.rule
                },
            );
        }
        if response.has_focus() {
            surface.outline(area, theme::BUTTON_RADIUS, surface.colors.text);
        }
        let quiet = surface.colors.quiet_unless(is_lit);
        let mut inside = area.shrink2(vec2(10.0, 0.0));
        if let Some(icon) = self.icon {
            surface.icon(inside.cut_left(16.0, 10.0).center(), icon, 16.0, quiet);
        }
        let beside = inside.with_min_x(inside.center().x);
        inside.max.x = surface
            .text(
                beside,
                Align2::RIGHT_CENTER,
                &self.beside,
                theme::regular(13.0),
                quiet,
            )
            .min
            .x
            - 8.0;
        let mut lines = middle(inside, if self.below.is_some() { 38.0 } else { 20.0 });
        surface.text(
            lines.cut_top(20.0, 0.0),
            Align2::LEFT_CENTER,
            &self.title,
            theme::medium(13.5),
            surface.colors.text,
        );
        if let Some((text, ink)) = &self.below {
            surface.text(
                lines,
                Align2::LEFT_CENTER,
                text,
                theme::regular(13.0),
                if is_lit { quiet } else { *ink },
            );
        }
        response
    }
}
