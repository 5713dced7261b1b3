//! The buttons that act on the game.

use egui::Rect;
use lucide_icons::Icon;

use super::news;
use crate::controller::play::messages::PlayCommand;
use crate::controller::review::messages::ReviewCommand;
use crate::controller::session::Session;
use crate::controller::shared::input::Question;
use crate::controller::shared::shown::MoveCommand;
use crate::view::keys;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::surface::Surface;

pub fn actions(surface: &mut Surface<'_>, area: Rect) {
    let mut buttons = on_game(surface.session);
    buttons.push(new_game(surface.session));
    button::row(surface, area, 6.0, buttons);
}

pub fn actions_without_new(surface: &mut Surface<'_>, area: Rect) {
    button::row(surface, area, 4.0, on_game(surface.session));
}

pub fn new_game(session: &Session) -> Button {
    let new = Button::icon(Icon::Plus, "New game", keys::NEW_GAME).labelled("New");
    if is_unfinished(session) {
        leading(session, new)
    } else {
        new
    }
}

fn is_unfinished(session: &Session) -> bool {
    session.game().is_live() || session.game().is_blank()
}

/// Makes `button` the likely next step, unless something else in sight is.
fn leading(session: &Session, button: Button) -> Button {
    let is_covered =
        session.screen().sheet_in_sight().is_some() || session.boards().setup.is_some();
    if is_covered || news::of(session).is_some_and(|news| news.has_buttons()) {
        button
    } else {
        button.look(Look::Accent)
    }
}

fn on_game(session: &Session) -> Vec<Button> {
    let game = session.game();
    let goes_on = game.outcome().is_none();
    let draw = match game.claimable_draw() {
        Some(_) => Button::icon(Icon::Handshake, "Claim a draw", PlayCommand::Draw),
        None => Button::icon(
            Icon::Handshake,
            "Offer a draw",
            PlayCommand::Ask(Question::DrawOffer),
        ),
    };
    let resign = if session.screen().question == Some(Question::Resign) {
        Button::icon(Icon::Flag, "Once more to resign", PlayCommand::Resign)
            .labelled("Resign")
            .look(Look::Danger)
    } else {
        Button::icon(Icon::Flag, "Resign", PlayCommand::Ask(Question::Resign)).labelled("Resign")
    };
    let mut buttons = vec![
        Button::icon(Icon::Undo2, "Take the move back", MoveCommand::Undo)
            .labelled("Undo")
            .enabled(game.can_undo()),
        Button::icon(Icon::Redo2, "Play it again", MoveCommand::Redo)
            .look(Look::Plain)
            .enabled(game.can_redo()),
        Button::icon(
            Icon::Lightbulb,
            "The idea; again, the piece; then the move",
            MoveCommand::Hint,
        )
        .labelled("Hint")
        .enabled(game.check_can_move().is_ok() && !session.play().is_thinking()),
    ];
    if is_unfinished(session) {
        buttons.extend([
            draw.labelled("Draw").enabled(goes_on),
            resign.enabled(goes_on),
        ]);
    } else if !news::of(session).is_some_and(|news| news.has_buttons()) {
        // At the last move, the news of the result has this button.
        let review = Button::icon(Icon::GraduationCap, "Review the game", ReviewCommand::Open);
        buttons.push(leading(session, review.labelled("Review")));
    }
    buttons
}
