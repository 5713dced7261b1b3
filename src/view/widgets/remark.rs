//! The coach's card: a marked title, a few sentences, and what can be done next.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use super::button::{self, Button};
use super::cut::{Cut, middle};
use super::status::Status;
use super::surface::Surface;
use crate::view::badge::Badge;
use crate::view::palette::Tone;
use crate::view::theme;

const PADDING: egui::Vec2 = vec2(16.0, 14.0);
const TITLE: f32 = 24.0;
const BUTTONS: f32 = 36.0;
const GAP: f32 = 10.0;
const MOST_ROWS: usize = 7;

#[derive(Clone, Copy)]
pub enum Mark {
    Badge(Badge),
    Icon(Icon),
}

pub struct Remark {
    pub mark: Mark,
    pub title: String,
    /// At the right of the title.
    pub figure: String,
    pub text: String,
    pub buttons: Vec<Button>,
}

impl Remark {
    /// The height of a card with a title and buttons alone.
    pub const BARE_HEIGHT: f32 = 2.0 * PADDING.y + TITLE + GAP + BUTTONS;

    /// The height of a card whose middle is `middle` high.
    pub fn height_around(middle: f32) -> f32 {
        (2.0 * (PADDING.y + GAP) + TITLE + BUTTONS + middle).round()
    }

    pub fn text_height(surface: &Surface<'_>, text: &str, width: f32) -> f32 {
        surface
            .lay_out(
                text,
                theme::regular(14.0),
                width - 2.0 * PADDING.x,
                MOST_ROWS,
            )
            .size()
            .y
    }

    /// Returns what the text leaves of the middle.
    pub fn show(self, surface: &mut Surface<'_>, area: Rect) -> Rect {
        let mut inside = area.shrink2(PADDING);
        let mut title = inside.cut_top(TITLE, GAP);
        let mark = title.cut_left(TITLE, GAP);
        match self.mark {
            Mark::Badge(badge) => surface.badge(mark, badge),
            Mark::Icon(icon) => surface.icon(mark.center(), icon, 20.0, surface.colors.accent),
        }
        let font = theme::semibold(15.5);
        let beside =
            title.with_min_x(title.min.x + surface.text_width(&self.title, font.clone()) + GAP);
        if surface.text_width(&self.figure, theme::medium(14.0)) <= beside.width() {
            surface.text(
                beside,
                Align2::RIGHT_CENTER,
                &self.figure,
                theme::medium(14.0),
                surface.colors.quiet_text,
            );
        }
        surface.text(
            title,
            Align2::LEFT_CENTER,
            &self.title,
            font,
            surface.colors.text,
        );
        button::row(
            surface,
            middle(inside.cut_bottom(BUTTONS, GAP), BUTTONS),
            6.0,
            self.buttons,
        );
        if !self.text.is_empty() {
            let height = surface.paragraph(
                inside,
                &self.text,
                theme::regular(14.0),
                surface.colors.text,
            );
            inside.cut_top(height, 4.0);
        }
        inside
    }
}

/// For a window with no room for the panel.
impl From<Remark> for Status {
    fn from(remark: Remark) -> Self {
        let (icon, color) = match remark.mark {
            Mark::Badge(badge @ (Badge::Praise | Badge::Right)) => (Icon::Check, badge.tone()),
            Mark::Badge(badge) => (Icon::CircleQuestionMark, badge.tone()),
            Mark::Icon(icon) => (icon, Tone::Accent),
        };
        let detail = Some(remark.text).filter(|text| !text.is_empty());
        let status = Self::marked(icon, color, remark.title).detail(detail);
        remark.buttons.into_iter().fold(status, Self::button)
    }
}
