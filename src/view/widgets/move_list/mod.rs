//! The clickable list of moves, which scrolls to follow the game.

mod flow;
mod menu;

use std::collections::HashMap;

use egui::{Align2, CursorIcon, FontId, Id, Rect, Sense, vec2};

use self::flow::{Flow, Kind, Word};
use super::surface::Surface;
use crate::coach::why::wording;
use crate::controller::board::messages::Browse;
use crate::controller::shared::places::Tab;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::clock;
use crate::model::game::GameId;
use crate::model::notation::printed_san;
use crate::model::tree::NodeId;
use crate::view::badge::Badge;
use crate::view::review::words;
use crate::view::theme;
use crate::view::widgets::control::{Control, is_described};

/// Keeps the layout between frames, so that only the words in sight cost anything.
#[derive(Default)]
pub struct MoveList {
    flow: Flow,
    /// The game, its revision, the side line in sight and the width that `flow` is for.
    laid_out_for: Option<(GameId, u64, Option<NodeId>, f32)>,
    /// The cursor and the list's area when it was last scrolled into sight.
    scrolled_for: Option<(NodeId, Rect)>,
    /// A move that was clicked is in sight already, and must not jump from under the pointer.
    was_clicked: bool,
    /// The width of each word of `flow`.
    widths: HashMap<String, f32>,
}

impl MoveList {
    pub fn show(&mut self, surface: &mut Surface<'_>, area: Rect) {
        let (session, game) = (surface.session, surface.session.on_board());
        let wanted = Some((
            session.boards().current().id(),
            session.boards().current().revision(),
            flow::side_line_in_sight(game),
            area.width(),
        ));
        if self.laid_out_for != wanted {
            let mut known = std::mem::take(&mut self.widths);
            self.flow = Flow::new(game, area.width(), &mut |text| {
                *self.widths.entry(text.to_owned()).or_insert_with(|| {
                    known
                        .remove(text)
                        .unwrap_or_else(|| surface.text_width(text, prose_font()))
                })
            });
            (self.laid_out_for, self.scrolled_for) = (wanted, None);
        }
        let has_moved =
            self.scrolled_for.replace((game.cursor(), area)) != Some((game.cursor(), area));
        let offset = (has_moved && !std::mem::take(&mut self.was_clicked)).then(|| {
            let centre = self
                .flow
                .rect_of(game.cursor())
                .map_or(0.0, |rect| rect.center().y);
            (centre - area.height() / 2.0).clamp(0.0, (self.flow.height - area.height()).max(0.0))
        });
        let sent = surface.commands.len();
        surface.scroll(area, "moves", offset, |surface, page, sight| {
            let origin = page.min.to_vec2();
            for line in self
                .flow
                .side_lines
                .iter()
                .filter(|line| line.intersects(sight))
            {
                let bar = line.with_max_x(line.min.x + 2.0).shrink2(vec2(0.0, 2.0));
                surface.fill(bar.translate(origin), 1.0, surface.colors.raised);
            }
            for word in self.flow.visible(sight.top(), sight.bottom()) {
                show_word(surface, word, word.rect.translate(origin));
            }
            self.flow.height
        });
        self.was_clicked = surface.commands.len() > sent;
    }
}

fn prose_font() -> FontId {
    theme::regular(13.0)
}

fn show_word(surface: &mut Surface<'_>, word: &Word, rect: Rect) {
    let is_lit = match word.kind {
        Kind::MainMove(node) | Kind::SideMove(node) => offer_move(surface, node, rect),
        Kind::Comment(node) => {
            if surface
                .control(rect, Sense::CLICK, Control::button(&word.text))
                .clicked()
            {
                annotate(surface, node);
            }
            false
        }
        _ => false,
    };
    let cell = rect.with_min_x(rect.min.x + 8.0);
    let (area, align, font, ink) = match word.kind {
        Kind::Number => (
            rect,
            Align2::RIGHT_CENTER,
            theme::regular(13.0),
            surface.colors.quiet_text,
        ),
        Kind::Gap => (
            cell,
            Align2::LEFT_CENTER,
            theme::regular(14.5),
            surface.colors.quiet_text,
        ),
        Kind::MainMove(node) => return main_move(surface, cell, (node, &word.text), is_lit),
        Kind::Comment(_) => (
            rect,
            Align2::CENTER_CENTER,
            prose_font(),
            surface.colors.comment_text,
        ),
        Kind::SideMove(_) if is_lit => (
            rect,
            Align2::CENTER_CENTER,
            prose_font(),
            surface.colors.text,
        ),
        Kind::SideMove(_) | Kind::Bracket => (
            rect,
            Align2::CENTER_CENTER,
            prose_font(),
            surface.colors.quiet_text,
        ),
    };
    surface.text(area, align, &word.text, font, ink);
}

/// With the sign and colour of the review's verdict, and in Analyse with the time that it took.
fn main_move(surface: &Surface<'_>, cell: Rect, (node, text): (NodeId, &str), is_lit: bool) {
    let session = surface.session;
    let verdict = session
        .review()
        .verdict(node)
        .filter(|_| session.boards().aside().is_none());
    let badge = verdict.and_then(Badge::on);
    let ink = badge.map_or(surface.colors.text, |badge| {
        surface.colors.tone(badge.tone())
    });
    let ink = if is_lit {
        ink.lerp_to_gamma(surface.colors.text, 0.4)
    } else {
        ink
    };
    // The signs reach the game itself only when the review is done.
    let sign = badge
        .filter(|_| !text.contains(['?', '!']))
        .map_or("", Badge::sign);
    let place = surface.text(
        cell,
        Align2::LEFT_CENTER,
        &format!("{text}{sign}"),
        theme::medium(14.5),
        ink,
    );
    let spent = (session.boards().tab() == Tab::Analyse)
        .then(|| clock::spent(session.on_board(), node))
        .flatten();
    let (time, font) = (
        spent.map(wording::seconds).unwrap_or_default(),
        theme::regular(12.0),
    );
    let room = cell
        .with_min_x(place.right() + 4.0)
        .with_max_x(cell.right() - 6.0);
    if !time.is_empty() && surface.text_width(&time, font.clone()) <= room.width() {
        surface.text(
            room,
            Align2::RIGHT_CENTER,
            &time,
            font,
            surface.colors.quiet_unless(is_lit),
        );
    }
}

/// Makes `rect` lead to `node` and highlights it. Returns whether it is highlighted.
fn offer_move(surface: &mut Surface<'_>, node: NodeId, rect: Rect) -> bool {
    let game = surface.session.on_board();
    let (id, is_current) = (Id::unique(("move", node)), node == game.cursor());
    let name = is_described(surface.ui.ctx()).then(|| printed_san(game.tree(), node));
    let control =
        Control::button(name.as_deref().unwrap_or_default()).on(is_current.then_some(true));
    let response = control.place(surface.ui, id, rect, Sense::CLICK);
    let mut response = response.on_hover_cursor(CursorIcon::PointingHand);
    let session = surface.session;
    let verdict = session
        .review()
        .verdict(node)
        .filter(|_| session.boards().aside().is_none());
    if let Some(verdict) = verdict.filter(|it| response.hovered() && Badge::on(it).is_some()) {
        response = response.on_hover_text(words::headline(session, node, verdict));
    }
    if response.clicked() {
        surface.send(Browse::To(node));
    }
    menu::offer(surface, &response, node);
    if is_current || response.hovered() {
        let ground = if is_current {
            surface.colors.current
        } else {
            surface.colors.rule
        };
        surface.fill(rect.shrink2(vec2(0.0, 1.0)), 6.0, ground);
    }
    is_current || response.hovered()
}

fn annotate(surface: &mut Surface<'_>, node: NodeId) {
    surface.send(Browse::To(node));
    if surface.session.boards().aside().is_none() {
        surface.send(ScreenCommand::Toggle(Sheet::Annotate));
    }
}
