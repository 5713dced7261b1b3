//! What the panel has to say now, with the buttons that answer it.

use std::sync::Arc;

use egui::{Color32, Galley, Rect, vec2};
use lucide_icons::Icon;
use shakmaty::Position;

use super::button::{self, Button, Look};
use super::cut::{Cut, middle};
use super::surface::Surface;
use crate::controller::command::{Command, PlayCommand, Question, Start};
use crate::controller::hand::Hand;
use crate::controller::reply::Reply;
use crate::controller::session::Session;
use crate::model::game::Game;
use crate::model::words::{capitalised, sentence, side};
use crate::view::console;
use crate::view::text_board::Style;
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
}

impl Status {
    /// What a command or the autosave has to say, wherever in the panel the user is.
    pub fn message(session: &Session) -> Option<Self> {
        let dismiss = || Button::text("OK", Command::Cancel);
        if let Some(question) = &session.files().question {
            let (label, detail) = if question.is_about_encoding {
                ("Save as UTF-8", "The whole file would be converted.")
            } else {
                (
                    "Save anyway",
                    "Nothing in it is lost. If this game changed there too, yours is added beside it.",
                )
            };
            let status = Self {
                detail: Some(detail.to_owned()),
                ..Self::warning(sentence(&question.problem))
            };
            let retry = Button::text(label, question.retry.clone()).look(Look::Accent);
            return Some(
                status
                    .button(Button::text("Cancel", Command::Cancel))
                    .button(retry),
            );
        }
        match session.notice() {
            Some(Err(refusal)) => Some(Self::warning(sentence(&refusal.to_string()))),
            Some(Ok(Reply::OpenedInPart(fault))) => {
                let detail = Some("The moves before it are here.".to_owned());
                Some(Self {
                    detail,
                    ..Self::warning(format!("{fault}."))
                })
            }
            Some(answer) => console::text(session, answer, Style::Plain)
                .map(|text| Self::marked(Icon::Info, theme::ACCENT, capitalised(&text))),
            None => session
                .warning()
                .map(|warning| Self::warning(sentence(warning)).button(dismiss())),
        }
    }

    /// What needs the user's eye or an answer, if anything does.
    pub fn news(session: &Session) -> Option<Self> {
        let game = session.game();
        let player = side(game.side_to_play());
        let message = Self::message(session);
        if message.is_some() || session.editor().is_some() {
            return message;
        }
        match session.play().question() {
            Some(Question::Resign) => Some(Self::marked(
                Icon::Flag,
                theme::DANGER_TEXT,
                format!("Click again to resign as {player}."),
            )),
            Some(Question::DrawOffer) => Some(
                Self::marked(
                    Icon::Handshake,
                    theme::ACCENT,
                    "Do you both agree to a draw?",
                )
                .button(Button::text("Play on", Command::Cancel))
                .button(Button::text("Agree", PlayCommand::Draw).look(Look::Accent)),
            ),
            None if game.cursor() == game.end() => Self::ending(game),
            None => None,
        }
    }

    /// One line about the position shown.
    pub fn line(session: &Session) -> Self {
        let game = session.game();
        let player = side(game.position().turn());
        let standing = match game.status() {
            status if status.ends_game() => capitalised(status.description()),
            _ if game.position().is_check() => format!("{player} is in check"),
            _ => format!("{player} to move"),
        };
        if session.editor().is_some() {
            Self::marked(Icon::Grid2x2, theme::ACCENT, "Setting up a position")
        } else if matches!(session.hand(), Hand::Promoting { .. }) {
            Self::plain("Choose a piece, or Esc to cancel")
        } else if game.is_opened()
            && game.cursor() != game.end()
            && game.tree().is_on_main_line(game.cursor())
        {
            Self::plain(standing)
        } else if game.cursor() != game.end() {
            let is_main = game.tree().is_on_main_line(game.cursor());
            let place = if is_main {
                "Earlier position"
            } else {
                "Side line"
            };
            Self::marked(
                Icon::Eye,
                theme::WARNING_TEXT,
                format!("{place} · {standing}"),
            )
        } else if game.outcome().is_some() {
            Self::plain("Final position")
        } else if game.position().is_check() {
            Self::marked(Icon::ShieldAlert, theme::DANGER_TEXT, standing)
        } else {
            Self::plain(standing)
        }
    }

    fn ending(game: &Game) -> Option<Self> {
        let (icon, headline, detail, button) = if let Some(outcome) = game.outcome() {
            let icon = outcome.winner.map_or(Icon::Equal, |_| Icon::Trophy);
            (
                icon,
                outcome.verdict(),
                outcome.cause(),
                Button::text("New game", Start::Standard),
            )
        } else {
            let rule = format!("by {}", game.claimable_draw()?.description());
            (
                Icon::Handshake,
                "A draw can be claimed".to_owned(),
                Some(rule),
                Button::text("Claim draw", PlayCommand::Draw),
            )
        };
        Some(
            Self {
                detail,
                ..Self::marked(icon, theme::ACCENT, headline)
            }
            .button(button.look(Look::Accent)),
        )
    }

    pub fn warning(headline: impl Into<String>) -> Self {
        Self::marked(Icon::TriangleAlert, theme::WARNING_TEXT, headline)
    }

    pub fn plain(headline: impl Into<String>) -> Self {
        Self {
            icon: None,
            headline: headline.into(),
            detail: None,
            buttons: Vec::new(),
        }
    }

    fn marked(icon: Icon, color: Color32, headline: impl Into<String>) -> Self {
        Self {
            icon: Some((icon, color)),
            ..Self::plain(headline)
        }
    }

    pub fn icon(&self) -> Option<Icon> {
        self.icon.map(|(icon, _)| icon)
    }

    pub fn button(mut self, button: Button) -> Self {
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

    /// Takes a strip off the bottom of `card`.
    pub fn show_below(self, surface: &mut Surface<'_>, card: &mut Rect) {
        let place = card.cut_bottom(self.height(surface, card.width()), 1.0);
        surface.rule(place, place.top());
        self.show(surface, place);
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
