//! A few words with an icon and buttons, laid out to fit.

use std::sync::Arc;

use egui::{Galley, Rect, vec2};
use lucide_icons::Icon;

use super::button::{self, Button};
use super::cut::{Cut, middle};
use super::surface::Surface;
use crate::view::palette::Tone;
use crate::view::theme;

const PADDING: egui::Vec2 = vec2(14.0, 11.0);
const ICON: f32 = 16.0;
const BUTTON_HEIGHT: f32 = 32.0;
const GAP: f32 = 8.0;
/// In less width than this, each button has a row of its own.
const NARROW: f32 = 240.0;

pub struct Status {
    icon: Option<(Icon, Tone)>,
    headline: String,
    detail: Option<String>,
    buttons: Vec<Button>,
}

impl Status {
    pub fn warning(headline: impl Into<String>) -> Self {
        Self::marked(Icon::TriangleAlert, Tone::Warning, headline)
    }

    pub fn plain(headline: impl Into<String>) -> Self {
        Self {
            icon: None,
            headline: headline.into(),
            detail: None,
            buttons: Vec::new(),
        }
    }

    pub fn marked(icon: Icon, tone: Tone, headline: impl Into<String>) -> Self {
        Self {
            icon: Some((icon, tone)),
            ..Self::plain(headline)
        }
    }

    pub fn icon(&self) -> Option<Icon> {
        self.icon.map(|(icon, _)| icon)
    }

    pub fn detail(self, detail: Option<String>) -> Self {
        Self { detail, ..self }
    }

    pub fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }

    pub fn words(&self) -> String {
        let detail = self.detail.iter().map(|it| format!(" {it}"));
        self.headline.clone() + &detail.collect::<String>()
    }

    pub fn has_buttons(&self) -> bool {
        !self.buttons.is_empty()
    }

    pub fn height(&self, surface: &Surface<'_>, width: f32) -> f32 {
        let fit = self.fit(surface, width);
        let content = match fit.buttons_beside {
            _ if self.buttons.is_empty() => fit.text_height(),
            Some(_) => fit.text_height().max(BUTTON_HEIGHT),
            None => fit.text_height() + fit.button_rows as f32 * (GAP + BUTTON_HEIGHT),
        };
        (content + 2.0 * PADDING.y).round()
    }

    /// Takes a strip off the bottom of `card`.
    pub fn show_below(self, surface: &mut Surface<'_>, card: &mut Rect) {
        let place = card.cut_bottom(self.height(surface, card.width()), 1.0);
        surface.rule(place, place.top());
        self.show(surface, place);
    }

    pub fn show(self, surface: &mut Surface<'_>, area: Rect) {
        let fit = self.fit(surface, area.width());
        let mut inside = area.shrink2(PADDING);
        match fit.buttons_beside {
            _ if self.buttons.is_empty() => {}
            Some(width) => button::row(
                surface,
                middle(inside.cut_right(width, GAP), BUTTON_HEIGHT),
                6.0,
                self.buttons,
            ),
            None => {
                for row in self
                    .buttons
                    .chunks(self.buttons.len() / fit.button_rows)
                    .rev()
                {
                    button::row(
                        surface,
                        inside.cut_bottom(BUTTON_HEIGHT, GAP),
                        6.0,
                        row.to_vec(),
                    );
                }
            }
        }
        if let Some((icon, tone)) = self.icon {
            let column = inside.cut_left(ICON, GAP);
            // Beside a paragraph it marks the first line.
            let place = if fit.text_height() > 3.0 * ICON {
                column.with_max_y(column.top() + ICON + 2.0)
            } else {
                column
            };
            surface.icon(place.center(), icon, ICON, surface.colors.tone(tone));
        }
        let top = inside.left_center() - vec2(0.0, fit.text_height() / 2.0);
        let below = top + vec2(0.0, fit.headline.size().y);
        let ink = if self.icon.is_some() {
            surface.colors.text
        } else {
            surface.colors.quiet_text
        };
        surface.words(top, fit.headline, ink);
        if let Some(detail) = fit.detail {
            // Whole sentences are there to be read.
            let detail_ink = if detail.rows.len() > 1 {
                surface.colors.text
            } else {
                surface.colors.quiet_text
            };
            surface.words(below, detail, detail_ink);
        }
    }

    /// Buttons go beside the words where both fit on a line, and under them otherwise.
    fn fit(&self, surface: &Surface<'_>, width: f32) -> Fit {
        let room = width - 2.0 * PADDING.x - self.icon.map_or(0.0, |_| ICON + GAP);
        let is_title = self.has_buttons() && !self.headline.ends_with('.');
        let font = if is_title {
            theme::semibold(15.0)
        } else {
            theme::regular(13.5)
        };
        let headline = surface.lay_out(&self.headline, font, room, 6);
        let detail = self
            .detail
            .as_ref()
            .map(|text| surface.lay_out(text, theme::regular(13.0), room, 12));
        let widest = self
            .buttons
            .iter()
            .map(|button| button.width(surface))
            .fold(0.0, f32::max);
        let buttons = (widest + 6.0) * self.buttons.len() as f32 - 6.0;
        let words = headline
            .size()
            .x
            .max(detail.as_ref().map_or(0.0, |text| text.size().x));
        Fit {
            headline,
            detail,
            buttons_beside: (words + GAP + buttons <= room).then_some(buttons),
            button_rows: if width < NARROW {
                self.buttons.len()
            } else {
                1
            },
        }
    }
}

struct Fit {
    headline: Arc<Galley>,
    detail: Option<Arc<Galley>>,
    /// The buttons' width, if they fit beside the words.
    buttons_beside: Option<f32>,
    /// Under the words.
    button_rows: usize,
}

impl Fit {
    fn text_height(&self) -> f32 {
        self.headline.size().y + self.detail.as_ref().map_or(0.0, |text| text.size().y)
    }
}
