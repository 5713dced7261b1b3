//! The two rows of buttons: moving through the game, and acting on it.

use egui::Rect;
use lucide_icons::Icon;

use super::button::{self, Button, Look};
use super::cut::Cut;
use super::status::Status;
use super::surface::Surface;
use crate::controller::command::{Browse, PlayCommand, Question};
use crate::controller::contest::ContestCommand;
use crate::controller::replay::ReplayCommand;
use crate::controller::reviewing::ReviewCommand;
use crate::controller::screen::{ScreenCommand, Sheet};
use crate::controller::session::Session;
use crate::view::keys;

pub const NAVIGATION_HEIGHT: f32 = 43.0;

/// Takes a strip off the bottom of `card`.
pub fn navigation(surface: &mut Surface<'_>, card: &mut Rect) {
    let area = card.cut_bottom(NAVIGATION_HEIGHT - 1.0, 1.0);
    surface.rule(area, area.top());
    let replay = surface.session.replay();
    let game = surface.session.on_board();
    let here = &game.tree()[game.cursor()];
    let (has_before, has_after) = (here.parent().is_some(), here.next().is_some());
    let buttons = vec![
        Button::icon(Icon::ChevronFirst, "First position", Browse::First).enabled(has_before),
        Button::icon(Icon::ChevronLeft, "Back", Browse::Back).enabled(has_before),
        match replay.due() {
            Some(_) => Button::icon(Icon::Pause, "Pause", ReplayCommand::Toggle),
            None => Button::icon(Icon::Play, "Replay", ReplayCommand::Toggle)
                .enabled(has_before || has_after),
        },
        Button::icon(Icon::ChevronRight, "Forward", Browse::Forward).enabled(has_after),
        Button::icon(Icon::ChevronLast, "Last position", Browse::Last)
            .enabled(game.cursor() != game.end()),
        match replay.due() {
            Some(_) => Button::text(format!("{}×", replay.speed()), ReplayCommand::NextSpeed)
                .tooltip("Speed"),
            None => Button::icon(
                Icon::MessageSquareText,
                "Comment on this move",
                ScreenCommand::Toggle(Sheet::Annotate),
            )
            .enabled(surface.session.aside().is_none()),
        },
        Button::icon(Icon::ArrowDownUp, "Flip the board", ScreenCommand::Flip),
    ];
    // Equal widths, so that no button moves when another changes.
    let (mut area, count) = (area.shrink(5.0), buttons.len() as f32);
    let width = (area.width() + 2.0) / count - 2.0;
    buttons
        .into_iter()
        .for_each(|button| button.show(surface, area.cut_left(width, 2.0)));
}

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
    let is_covered = session.screen().sheet_in_sight().is_some() || session.editor().is_some();
    if is_covered || Status::news(session).is_some_and(|news| news.has_buttons()) {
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
    let resign = if session.play().question() == Some(Question::Resign) {
        Button::icon(Icon::Flag, "Click again to resign", PlayCommand::Resign)
            .labelled("Resign")
            .look(Look::Danger)
    } else {
        Button::icon(Icon::Flag, "Resign", PlayCommand::Ask(Question::Resign)).labelled("Resign")
    };
    let mut buttons = vec![
        Button::icon(Icon::Undo2, "Take the move back", PlayCommand::Undo)
            .labelled("Undo")
            .enabled(game.can_undo()),
        Button::icon(Icon::Redo2, "Play it again", PlayCommand::Redo)
            .look(Look::Plain)
            .enabled(game.can_redo()),
        Button::icon(
            Icon::Lightbulb,
            "The piece to move; again, the move",
            ContestCommand::Hint,
        )
        .labelled("Hint")
        .enabled(game.check_can_move().is_ok() && !session.contest().is_thinking()),
    ];
    if is_unfinished(session) {
        buttons.extend([
            draw.labelled("Draw").enabled(goes_on),
            resign.enabled(goes_on),
        ]);
    } else {
        buttons.push(leading(session, review()));
    }
    buttons
}

pub fn review() -> Button {
    Button::icon(Icon::GraduationCap, "Review the game", ReviewCommand::Open).labelled("Review")
}
