//! What shows of the panel while its drawer is shut: the button, and any news.

use egui::{Align2, Color32, Rect, Shadow, vec2};
use lucide_icons::Icon;
use shakmaty::Position;

use super::command_box::CommandBox;
use super::{analyse, slim};
use crate::controller::command::Command;
use crate::controller::shared::places::Tab;
use crate::controller::shared::screen::ScreenCommand;
use crate::controller::training::exercise::Stage;
use crate::view::analysis::bar;
use crate::view::library::tab as library_tab;
use crate::view::play::{clock, news, player};
use crate::view::review::head;
use crate::view::theme;
use crate::view::training::tab as train_tab;
use crate::view::widgets::arrangement::COMMAND_BOX_HEIGHT;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::message;
use crate::view::widgets::move_list::MoveList;
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;

const MARGIN: f32 = 8.0;
const LEAST_WIDTH: f32 = 120.0;
const CLOSE_BUTTON: f32 = 28.0;
const BANNER_WIDTH: f32 = 380.0;
const PLAYER: f32 = 34.0;
/// A strip under the board that is this high has the players under its news.
const PLAYERS_BELOW: f32 = 102.0;

/// Returns the area of the banner if it has buttons, whose clicks must not reach the board.
pub fn show(
    surface: &mut Surface<'_>,
    button: Rect,
    mut spare: Rect,
    moves: &mut MoveList,
) -> Option<Rect> {
    let session = surface.session;
    if slim::fits(spare) {
        slim::tabs(surface, button, spare);
    }
    if slim::holds_game(session, spare) {
        drawer_button(Icon::PanelRightOpen)
            .look(Look::Plain)
            .show(surface, button);
        slim::game(surface, button, spare, moves);
        return None;
    } else if slim::fits(spare) && session.boards().setup.is_none() {
        slim::navigation(surface, &mut spare);
    }
    let latest = match session.boards().tab() {
        Tab::Play if spare.width() > spare.height() && spare.height() >= PLAYERS_BELOW => {
            players(surface, spare.cut_bottom(PLAYER + MARGIN / 2.0, 0.0));
            news::of(session)
        }
        Tab::Play => {
            clocks(surface, spare);
            news::of(session)
        }
        Tab::Analyse => {
            if spare.width() < spare.height() {
                bar::show(
                    surface,
                    spare
                        .with_max_x(spare.min.x + MARGIN)
                        .shrink2(vec2(1.5, MARGIN)),
                );
            }
            message::of(session).or_else(|| Some(analyse::status(session)))
        }
        Tab::Library => library_tab::status(session),
        Tab::You => message::of(session),
        Tab::Train => message::of(session).or_else(|| train_tab::status(session)),
    };
    let has_buttons = latest.as_ref().is_some_and(Status::has_buttons);
    // The board shows a hint by itself.
    let is_hint = surface.session.play().hint().is_some()
        && surface.session.screen().notice.as_ref().is_none();
    // The engine's lines and an open question would only hide the board that they are about.
    let is_studied = session.screen().notice.as_ref().is_none()
        && match session.boards().tab() {
            Tab::Play => false,
            Tab::Library | Tab::You => true,
            Tab::Analyse => {
                !session.review().is_shown(session.context())
                    || session
                        .review()
                        .verdict(session.game().cursor())
                        .is_some_and(|it| !it.class.is_error())
            }
            Tab::Train => session
                .training()
                .shown(session.context())
                .is_some_and(|it| it.stage != Stage::Solved),
        };
    let may_cover = latest.is_some()
        && !is_studied
        && (has_buttons || !is_hint)
        && !(has_buttons && surface.session.screen().is_banner_dismissed);
    let status = latest.unwrap_or_else(|| news::line(surface.session));
    let beside = in_spare_strip(surface, &status, button, spare);
    let place = beside.or_else(|| over_board(surface, &status).filter(|_| may_cover));
    // With no room for the words, the button wears their icon.
    let (icon, look) = match status.icon().filter(|_| place.is_none()) {
        Some(icon) => (icon, Look::Light),
        None => (Icon::PanelRightOpen, Look::Plain),
    };
    drawer_button(icon).look(look).show(surface, button);
    if let Some(above) = beside
        .filter(|_| session.review().is_shown(session.context()) && spare.width() < spare.height())
    {
        head::show_in_strip(
            surface,
            above
                .with_min_y(above.max.y + MARGIN)
                .with_max_y(spare.max.y - MARGIN),
        );
    }
    let mut place = place?;
    let words = place;
    let can_close = has_buttons && beside.is_none();
    if can_close {
        place.max.x += CLOSE_BUTTON;
    }
    surface.card(place);
    surface.outline(place, theme::CARD_RADIUS, surface.colors.rule);
    if can_close {
        let close =
            middle(place.with_min_x(words.max.x), CLOSE_BUTTON).translate(vec2(-MARGIN, 0.0));
        Button::icon(Icon::X, "Hide this", Command::Cancel).show(surface, close);
    }
    status.show(surface, words);
    has_buttons.then_some(place)
}

/// The ground of a drawer that lies over the board.
pub fn lift(surface: &Surface<'_>, drawer: Rect) {
    let shadow = Shadow {
        blur: 24,
        color: Color32::from_black_alpha(120),
        ..Shadow::NONE
    };
    surface.ui.painter().add(shadow.as_shape(drawer, 0));
    surface.fill(drawer, 0.0, surface.colors.background);
}

fn drawer_button(icon: Icon) -> Button {
    Button::icon(icon, "Show the panel", ScreenCommand::ToggleDrawer)
}

fn players(surface: &mut Surface<'_>, strip: Rect) {
    let mut line = strip.shrink2(vec2(MARGIN, 0.0)).cut_top(PLAYER, 0.0);
    let (bottom, half) = (
        surface.session.boards().bottom(),
        (line.width() - MARGIN) / 2.0,
    );
    player::show(surface, line.cut_left(half, MARGIN), bottom);
    player::show(surface, line, !bottom);
}

/// Small clocks on either side of the board's middle: beside it, or else at its right edge.
fn clocks(surface: &Surface<'_>, spare: Rect) {
    let (session, bottom) = (surface.session, surface.session.boards().bottom());
    if session.boards().open.terms.time.is_none() || !session.game().is_live() {
        return;
    }
    let is_beside = spare.width() < spare.height() && spare.width() >= clock::width(32.0) + MARGIN;
    let (area, height) = if is_beside {
        (spare, 32.0)
    } else {
        (surface.points(session.geometry().bounds()), 21.0)
    };
    let size = vec2(clock::width(height), height);
    let middle = Align2::RIGHT_CENTER.align_size_within_rect(
        size,
        area.shrink(if is_beside { MARGIN / 2.0 } else { 0.0 }),
    );
    for (color, direction) in [(!bottom, -1.0), (bottom, 1.0)] {
        let place = middle.translate(vec2(0.0, direction * (height / 2.0 + 1.0)));
        session
            .play()
            .clock(color, session.context())
            .into_iter()
            .for_each(|left| clock::face(surface, place, color, left));
        surface.outline(place, theme::BUTTON_RADIUS, surface.colors.raised);
    }
}

/// Floats the command box at the foot of the window, and returns the area that it covers.
pub fn show_typing(surface: &mut Surface<'_>, command_box: &mut CommandBox) -> Rect {
    let window = surface.ui.max_rect().shrink(MARGIN);
    let size = vec2(
        BANNER_WIDTH.min(window.width()),
        2.0 * COMMAND_BOX_HEIGHT + 2.0 * MARGIN,
    );
    let place = Align2::CENTER_BOTTOM.align_size_within_rect(size, window);
    surface.fill(place, theme::CARD_RADIUS, surface.colors.background);
    let mut inside = place.shrink(MARGIN);
    command_box.show(surface, inside.cut_bottom(COMMAND_BOX_HEIGHT, 6.0));
    command_box.show_suggestions(surface, inside);
    place
}

fn in_spare_strip(
    surface: &Surface<'_>,
    status: &Status,
    button: Rect,
    spare: Rect,
) -> Option<Rect> {
    let room = if spare.width() < spare.height() {
        spare.with_min_y(button.max.y)
    } else {
        spare.with_max_x(button.min.x)
    };
    let room = room.shrink2(vec2(MARGIN, MARGIN / 2.0));
    let place = room.with_max_y(room.min.y + status.height(surface, room.width()));
    (room.width() >= LEAST_WIDTH && room.contains_rect(place)).then_some(place)
}

/// Across the middle of the board, but never over the king that the news is about.
fn over_board(surface: &Surface<'_>, status: &Status) -> Option<Rect> {
    let (geometry, position) = (
        surface.session.geometry(),
        surface.session.on_board().position(),
    );
    let board = surface.points(geometry.bounds());
    let width = BANNER_WIDTH.min(board.width() - 2.0 * (MARGIN + CLOSE_BUTTON));
    let size = vec2(width, status.height(surface, width));
    let king = surface.points(geometry.rect_of(position.board().king_of(position.turn())?));
    let mut place = Align2::CENTER_CENTER.align_size_within_rect(size, board);
    if place.intersects(king) {
        let away = if king.center().y < board.center().y {
            1.0
        } else {
            -1.0
        };
        place = place.translate(vec2(0.0, away * board.height() / 4.0));
    }
    Some(place)
}
