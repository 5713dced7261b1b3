//! The evaluation bar: White's winning chances, growing from White's side of the board.

use egui::accesskit::Role;
use egui::{Rect, Sense};
use shakmaty::Color;

use crate::coach::evaluation::Evaluation;
use crate::view::theme;
use crate::view::widgets::control::Control;
use crate::view::widgets::surface::Surface;

pub fn show(surface: &Surface<'_>, area: Rect) {
    let Some(evaluation) = surface
        .session
        .analysis()
        .evaluation(surface.session.context())
    else {
        return surface.outline(area, 3.0, surface.colors.raised);
    };
    surface.fill(area, 3.0, theme::BLACK_SHARE);
    let share = match evaluation {
        Evaluation::Mate { winner, .. } => winner.fold_wb(1.0, 0.0),
        lead => lead.win_percent(Color::White) as f32 / 100.0,
    };
    let height = (area.height() * share).round();
    let white = if surface.session.boards().current().flipped {
        area.with_max_y(area.top() + height)
    } else {
        area.with_min_y(area.bottom() - height)
    };
    surface.fill(white, 3.0, theme::WHITE_SIDE);
    if surface.colors.is_light {
        surface.outline(area, 3.0, theme::BLACK_SHARE);
    }
    surface.ui.painter().hline(
        area.x_range(),
        area.center().y,
        (1.0, surface.colors.quiet_text),
    );
    surface
        .control(
            area,
            Sense::hover(),
            Control::new(Role::Label, &format!("Evaluation {evaluation}")),
        )
        .on_hover_text(evaluation.to_string());
}
