//! The one thing that the panel has to say now, with the buttons that answer it.

use std::sync::Arc;

use egui::{Color32, Galley, Rect, vec2};
use lucide_icons::Icon;
use shakmaty::Position;

use super::button::{self, Button, Look};
use super::cut::{Cut, middle};
use super::surface::Surface;
use crate::controller::command::{Command, PlayCommand, Question};
use crate::controller::hand::Hand;
use crate::controller::session::Session;
use crate::model::game::Game;
use crate::model::words::{sentence, side};
use crate::view::theme;

const PADDING: egui::Vec2 = vec2(14.0, 11.0);
const ICON: f32 = 16.0;
const BUTTON_HEIGHT: f32 = 32.0;
const GAP: f32 = 8.0;

pub struct Status {
    icon: Option<(Icon, Color32)>,
    headline: String,
    detail: Option<String>,
    buttons: Vec<Button>,
    /// Whether it is worth covering the board for, when the panel is folded away.
    pub is_news: bool,
}

impl Status {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        let player = side(game.side_to_play());
        if let Some(refusal) = session.notice() {
            return Self::news(
                Icon::TriangleAlert,
                theme::WARNING_TEXT,
                sentence(&refusal.to_string()),
            );
        }
        match (session.play().question(), session.hand()) {
            (Some(Question::Resign), _) => Self::news(
                Icon::Flag,
                theme::DANGER_TEXT,
                format!("Click again to resign as {player}."),
            ),
            (Some(Question::DrawOffer), _) => {
                Self::news(Icon::Handshake, theme::ACCENT, "Agree to a draw?")
                    .button(Button::text("Play on", Command::Cancel))
                    .button(Button::text("Agree", PlayCommand::Draw).look(Look::Accent))
            }
            (None, Hand::Promoting { .. }) => {
                Self::plain("Choose a piece, or click elsewhere to cancel")
            }
            (None, _) if game.cursor() != game.end() => Self::looking_back(game),
            (None, _) => Self::standing(game),
        }
    }

    fn standing(game: &Game) -> Self {
        let player = side(game.side_to_play());
        if let Some(outcome) = game.outcome() {
            let icon = outcome.winner.map_or(Icon::Equal, |_| Icon::Trophy);
            let status = Self {
                detail: outcome.cause(),
                ..Self::news(icon, theme::ACCENT, outcome.verdict())
            };
            status.button(Button::text("New game", PlayCommand::New).look(Look::Accent))
        } else if let Some(rule) = game.claimable_draw() {
            let detail = Some(format!("by {}", rule.description()));
            let status = Self {
                detail,
                is_news: false,
                ..Self::news(Icon::Repeat, theme::ACCENT, "A draw can be claimed")
            };
            status.button(Button::text("Claim draw", PlayCommand::Draw).look(Look::Accent))
        } else if game.position().is_check() {
            Self {
                icon: Some((Icon::ShieldAlert, theme::DANGER_TEXT)),
                ..Self::plain(format!("{player} is in check"))
            }
        } else {
            Self::plain(format!("{player} to move"))
        }
    }

    fn looking_back(game: &Game) -> Self {
        let place = if game.tree().is_on_main_line(game.cursor()) {
            "Earlier position"
        } else {
            "Side line"
        };
        let status = game.status();
        let headline = if status.ends_game() {
            format!("{place} · {}", status.description())
        } else {
            format!("{place} · {} to move", side(game.position().turn()))
        };
        Self {
            icon: Some((Icon::Eye, theme::QUIET_TEXT)),
            ..Self::plain(headline)
        }
    }

    fn plain(headline: impl Into<String>) -> Self {
        Self {
            icon: None,
            headline: headline.into(),
            detail: None,
            buttons: Vec::new(),
            is_news: false,
        }
    }

    fn news(icon: Icon, color: Color32, headline: impl Into<String>) -> Self {
        Self {
            icon: Some((icon, color)),
            is_news: true,
            ..Self::plain(headline)
        }
    }

    fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }

    pub fn has_buttons(&self) -> bool {
        !self.buttons.is_empty()
    }

    pub fn height(&self, surface: &Surface<'_>, width: f32) -> f32 {
        let fit = self.fit(surface, width);
        let content = match fit.buttons_beside {
            _ if self.buttons.is_empty() => fit.text_height(),
            Some(_) => fit.text_height().max(BUTTON_HEIGHT),
            None => fit.text_height() + GAP + BUTTON_HEIGHT,
        };
        (content + 2.0 * PADDING.y).round()
    }

    pub fn show(self, surface: &mut Surface<'_>, area: Rect) {
        let fit = self.fit(surface, area.width());
        let mut inside = area.shrink2(PADDING);
        if self.has_buttons() {
            let place = match fit.buttons_beside {
                Some(width) => middle(inside.cut_right(width, GAP), BUTTON_HEIGHT),
                None => inside.cut_bottom(BUTTON_HEIGHT, GAP),
            };
            button::row(surface, place, 6.0, self.buttons);
        }
        if let Some((icon, color)) = self.icon {
            surface.icon(inside.cut_left(ICON, GAP).center(), icon, ICON, color);
        }
        let top = inside.left_center() - vec2(0.0, fit.text_height() / 2.0);
        let below = top + vec2(0.0, fit.headline.size().y);
        let ink = if self.icon.is_some() {
            theme::TEXT
        } else {
            theme::QUIET_TEXT
        };
        surface.ui.painter().galley(top, fit.headline, ink);
        if let Some(detail) = fit.detail {
            surface
                .ui
                .painter()
                .galley(below, detail, theme::QUIET_TEXT);
        }
    }

    /// Buttons go beside the words where both fit on a line, and under them otherwise.
    fn fit(&self, surface: &Surface<'_>, width: f32) -> Fit {
        let room = width - 2.0 * PADDING.x - self.icon.map_or(0.0, |_| ICON + GAP);
        let font = if self.has_buttons() {
            theme::semibold(15.0)
        } else {
            theme::regular(13.5)
        };
        let headline = surface.lay_out(&self.headline, font, room, 4);
        let detail = self
            .detail
            .as_ref()
            .map(|text| surface.lay_out(text, theme::regular(13.0), room, 4));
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
        }
    }
}

struct Fit {
    headline: Arc<Galley>,
    detail: Option<Arc<Galley>>,
    /// The buttons' width, if they fit beside the words.
    buttons_beside: Option<f32>,
}

impl Fit {
    fn text_height(&self) -> f32 {
        self.headline.size().y + self.detail.as_ref().map_or(0.0, |text| text.size().y)
    }
}
