//! The row of buttons that go through the moves.

use egui::Rect;
use lucide_icons::Icon;

use super::button::Button;
use super::cut::Cut;
use super::surface::Surface;
use crate::controller::board::messages::{BoardCommand, Browse, ReplayCommand};
use crate::controller::shared::screen::{ScreenCommand, Sheet};

pub const HEIGHT: f32 = 43.0;

/// Takes a strip off the bottom of `card`.
pub fn show(surface: &mut Surface<'_>, card: &mut Rect) {
    let area = card.cut_bottom(HEIGHT - 1.0, 1.0);
    surface.rule(area, area.top());
    let replay = surface.session.board().replay();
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
            .enabled(surface.session.boards().aside().is_none()),
        },
        Button::icon(Icon::ArrowDownUp, "Flip the board", BoardCommand::Flip),
    ];
    // Equal widths, so that no button moves when another changes.
    let (mut area, count) = (area.shrink(5.0), buttons.len() as f32);
    let width = (area.width() + 2.0) / count - 2.0;
    buttons
        .into_iter()
        .for_each(|button| button.show(surface, area.cut_left(width, 2.0)));
}
