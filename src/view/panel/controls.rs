//! The two rows of buttons: moving through the game, and acting on it.

use egui::Rect;
use lucide_icons::Icon;

use super::button::{self, Button, Look};
use super::surface::Surface;
use crate::controller::command::{Browse, PlayCommand, Question, ScreenCommand};

pub fn navigation(surface: &mut Surface<'_>, area: Rect) {
    let game = surface.session.game();
    let here = &game.tree()[game.cursor()];
    let (has_before, has_after) = (here.parent().is_some(), here.next().is_some());
    let buttons = vec![
        Button::icon(Icon::ChevronFirst, "First position", Browse::First).enabled(has_before),
        Button::icon(Icon::ChevronLeft, "Back", Browse::Back).enabled(has_before),
        Button::icon(Icon::ChevronRight, "Forward", Browse::Forward).enabled(has_after),
        Button::icon(Icon::ChevronLast, "Last position", Browse::Last)
            .enabled(game.cursor() != game.end()),
        Button::icon(Icon::ArrowDownUp, "Flip the board", ScreenCommand::Flip),
    ];
    button::row(surface, area.shrink(5.0), 2.0, buttons);
}

/// `leads` is whether New is the accented next step, which it is unless the status offers one.
pub fn actions(surface: &mut Surface<'_>, area: Rect, leads: bool) {
    let game = surface.session.game();
    let goes_on = game.outcome().is_none();
    let draw = match game.claimable_draw() {
        Some(_) => Button::icon(Icon::Handshake, "Claim a draw", PlayCommand::Draw),
        None => Button::icon(
            Icon::Handshake,
            "Offer a draw",
            PlayCommand::Ask(Question::DrawOffer),
        ),
    };
    let resign = if surface.session.play().question() == Some(Question::Resign) {
        Button::icon(Icon::Flag, "Click again to resign", PlayCommand::Resign)
            .labelled("Resign")
            .look(Look::Danger)
    } else {
        Button::icon(Icon::Flag, "Resign", PlayCommand::Ask(Question::Resign)).labelled("Resign")
    };
    let new = Button::icon(Icon::Plus, "New game", PlayCommand::New).labelled("New");
    let buttons = vec![
        Button::icon(Icon::Undo2, "Take the move back", PlayCommand::Undo)
            .labelled("Undo")
            .enabled(game.can_undo()),
        Button::icon(Icon::Redo2, "Play it again", PlayCommand::Redo)
            .labelled("Redo")
            .enabled(game.can_redo()),
        draw.labelled("Draw").enabled(goes_on),
        resign.enabled(goes_on),
        if leads { new.look(Look::Accent) } else { new },
    ];
    button::row(surface, area, 6.0, buttons);
}
