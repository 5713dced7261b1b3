//! The panel's one kind of button: it stands for a command, and its tooltip names the key.

use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Rect, Response, Sense};
use lucide_icons::Icon;

use super::control::Control;
use super::cut::Cut;
use super::surface::Surface;
use crate::controller::command::Command;
use crate::view::palette::Palette;
use crate::view::{keys, theme};

const ICON: f32 = 16.0;
const ICON_GAP: f32 = 6.0;
const PADDING: f32 = 12.0;
const LEAST_PADDING: f32 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// No ground until the pointer is over it.
    Bare,
    Plain,
    /// Plain, on a card.
    Raised,
    /// The likely next step.
    Accent,
    Danger,
    /// Outlined too, so that it is not told by colour alone.
    Chosen,
    /// Stands out on the board.
    Light,
}

#[derive(Clone)]
pub struct Button {
    command: Command,
    /// Sent after `command`.
    sequel: Option<Command>,
    icon: Option<Icon>,
    label: Option<String>,
    tooltip: String,
    look: Look,
    enabled: bool,
    role: Role,
    /// For one of several choices, or a switch.
    is_on: Option<bool>,
}

impl Button {
    /// An icon alone.
    pub fn icon(icon: Icon, tooltip: impl Into<String>, command: impl Into<Command>) -> Self {
        let (command, tooltip) = (command.into(), tooltip.into());
        Self {
            command,
            sequel: None,
            icon: Some(icon),
            label: None,
            tooltip,
            look: Look::Bare,
            enabled: true,
            role: Role::Button,
            is_on: None,
        }
    }

    /// A label alone.
    pub fn text(label: impl Into<String>, command: impl Into<Command>) -> Self {
        let (command, label) = (command.into(), Some(label.into()));
        Self {
            command,
            sequel: None,
            icon: None,
            label,
            tooltip: String::new(),
            look: Look::Raised,
            enabled: true,
            role: Role::Button,
            is_on: None,
        }
    }

    /// For a choice that lives in the view, and is read with [`Self::is_clicked`].
    pub fn inert(label: impl Into<String>) -> Self {
        Self::text(label, Command::Typed(String::new()))
    }

    /// For [`super::popup::button`], which sends nothing of its own.
    pub fn menu(label: impl Into<String>) -> Self {
        Self::icon(Icon::ChevronDown, "", Command::Typed(String::new())).labelled(label)
    }

    /// Adds a label, which is left out where there is no room.
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self {
            label: Some(label.into()),
            look: Look::Plain,
            ..self
        }
    }

    pub fn relabelled(self, label: &str) -> Self {
        let look = self.look;
        self.labelled(label).look(look)
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// One of several choices, or a switch.
    pub fn chosen(self, is_chosen: bool) -> Self {
        let look = if is_chosen {
            Look::Chosen
        } else {
            Look::Raised
        };
        Self {
            look,
            is_on: Some(is_chosen),
            ..self
        }
    }

    /// It opens one of several pages.
    pub fn tab(self, is_open: bool) -> Self {
        let look = if is_open { Look::Plain } else { Look::Bare };
        Self {
            look,
            role: Role::Tab,
            is_on: Some(is_open),
            ..self
        }
    }

    pub fn then(self, sequel: impl Into<Command>) -> Self {
        Self {
            sequel: Some(sequel.into()),
            ..self
        }
    }

    pub fn tooltip(self, tooltip: impl Into<String>) -> Self {
        Self {
            tooltip: tooltip.into(),
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The width that it would like.
    pub fn width(&self, surface: &Surface<'_>) -> f32 {
        self.content_width(surface) + 2.0 * PADDING
    }

    pub fn show(self, surface: &mut Surface<'_>, rect: Rect) {
        if self.is_clicked(surface, rect) {
            surface.send(self.command);
            surface.commands.extend(self.sequel);
        }
    }

    /// At the right end of `strip`, without its label if that is too much.
    pub fn show_in_corner(mut self, surface: &mut Surface<'_>, strip: &mut Rect) {
        if self.width(surface) > strip.width() {
            self = self.without_label();
        }
        let place = strip.cut_right(self.width(surface), 4.0);
        self.show(surface, place);
    }

    /// Draws the button, and leaves it to the caller to act.
    pub fn is_clicked(&self, surface: &Surface<'_>, rect: Rect) -> bool {
        self.draw(surface, rect).clicked()
    }

    pub(super) fn draw(&self, surface: &Surface<'_>, rect: Rect) -> Response {
        let sense = if self.enabled {
            Sense::click()
        } else {
            Sense::hover()
        };
        let name = self.name();
        let control = Control::new(self.role, &name)
            .on(self.is_on)
            .enabled(self.enabled);
        let response = surface.control(rect, sense, control);
        let is_hovered = self.enabled && response.hovered();
        let (ground, ink) = self.colors(surface.colors, is_hovered);
        let radius = theme::BUTTON_RADIUS.min(rect.height() / 4.0);
        surface.fill(rect, radius, ground);
        if self.look == Look::Chosen {
            surface.outline(rect, radius, surface.colors.accent);
        }
        if response.has_focus() {
            surface.focus_ring(rect, radius);
        }
        self.show_content(surface, rect, ink);
        if is_hovered {
            surface.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if !self.tooltip.is_empty() {
            response.clone().on_hover_ui(|ui| {
                let keys =
                    keys::name_for(ui.ctx(), &self.command).map(|keys| format!("  ({keys})"));
                ui.label(self.tooltip.clone() + &keys.unwrap_or_default());
            });
        }
        response
    }

    /// The label, and the tooltip where that says more.
    fn name(&self) -> String {
        match &self.label {
            Some(label) if self.tooltip.is_empty() => label.clone(),
            Some(label) if !self.tooltip.starts_with(label) => format!("{label}: {}", self.tooltip),
            _ => self.tooltip.clone(),
        }
    }

    fn without_label(mut self) -> Self {
        let label = self.label.take().filter(|_| self.tooltip.is_empty());
        self.tooltip = label.unwrap_or(self.tooltip);
        self
    }

    fn show_content(&self, surface: &Surface<'_>, rect: Rect, ink: Color32) {
        let width = self.content_width(surface);
        match (self.icon, &self.label) {
            (Some(icon), Some(label)) => {
                let mut content = rect.with_min_x(rect.center().x - width / 2.0);
                surface.icon(content.cut_left(ICON, ICON_GAP).center(), icon, ICON, ink);
                surface.text(content, Align2::LEFT_CENTER, label, label_font(), ink);
            }
            (Some(icon), None) => {
                surface.icon(rect.center(), icon, (rect.height() * 0.75).min(18.0), ink)
            }
            (None, label) => {
                surface.text(
                    rect,
                    Align2::CENTER_CENTER,
                    label.as_deref().unwrap_or_default(),
                    label_font(),
                    ink,
                );
            }
        }
    }

    fn content_width(&self, surface: &Surface<'_>) -> f32 {
        let icon = self.icon.map_or(0.0, |_| ICON + ICON_GAP);
        self.label
            .as_ref()
            .map_or(ICON, |label| icon + surface.text_width(label, label_font()))
    }

    /// The ground and the ink.
    fn colors(&self, palette: &Palette, hovered: bool) -> (Color32, Color32) {
        let lit = |color: Color32| {
            if hovered {
                color.lerp_to_gamma(Color32::WHITE, 0.15)
            } else {
                color
            }
        };
        let (ground, ink) = match self.look {
            Look::Bare | Look::Plain if hovered => (palette.rule, palette.text),
            Look::Raised if hovered => (palette.raised, palette.text),
            Look::Bare => (
                Color32::TRANSPARENT,
                palette.quiet_text.lerp_to_gamma(palette.text, 0.4),
            ),
            Look::Plain => (palette.card, palette.text),
            Look::Raised => (palette.rule, palette.text),
            Look::Accent => (lit(palette.accent), palette.background),
            Look::Chosen => (palette.current, palette.text),
            Look::Light => (lit(palette.text), palette.background),
            Look::Danger => (lit(palette.danger_text), palette.background),
        };
        (
            ground,
            if self.enabled {
                ink
            } else {
                palette.disabled_text
            },
        )
    }
}

/// Buttons that fill `area` with equal padding. If that leaves too little, those with both an
/// icon and a label lose the icon, or failing that the label.
pub fn row(surface: &mut Surface<'_>, mut area: Rect, gap: f32, mut buttons: Vec<Button>) {
    let count = buttons.len() as f32;
    let padding = |buttons: &[Button]| {
        let content: f32 = buttons.iter().map(|it| it.content_width(surface)).sum();
        (area.width() - content - gap * (count - 1.0)) / count
    };
    let is_cramped = |buttons: &[Button]| padding(buttons) < 2.0 * LEAST_PADDING;
    if is_cramped(&buttons) {
        let mut worded = buttons.clone();
        worded
            .iter_mut()
            .filter(|it| it.label.is_some())
            .for_each(|it| it.icon = None);
        // The last button gives up its label first, since the first is the likeliest.
        for (index, button) in buttons.iter().enumerate().rev() {
            if button.icon.is_some() && is_cramped(&worded) {
                worded[index] = button.clone().without_label();
            }
        }
        buttons = worded;
    }
    let padding = padding(&buttons);
    for button in buttons {
        let rect = area.cut_left(button.content_width(surface) + padding, gap);
        button.show(surface, rect);
    }
}

/// Buttons of their own widths, in at most `rows` rows cut off the top of `area`. The rest are left out.
pub fn flow(
    surface: &mut Surface<'_>,
    area: &mut Rect,
    height: f32,
    gap: f32,
    buttons: Vec<Button>,
    mut rows: usize,
) {
    let mut row = Rect::ZERO;
    for button in buttons {
        let width = button.width(surface).min(area.width());
        if width > row.width() {
            let Some(left) = rows.checked_sub(1) else {
                return;
            };
            (row, rows) = (area.cut_top(height, gap), left);
        }
        button.show(surface, row.cut_left(width, 6.0));
    }
}

fn label_font() -> egui::FontId {
    theme::medium(13.5)
}
