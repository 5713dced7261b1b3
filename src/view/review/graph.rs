//! White's winning chances through the game. A click or a drag goes to that move.

use egui::accesskit::Role;
use egui::{CursorIcon, Mesh, Pos2, Rect, Sense, Shape, pos2};
use shakmaty::Color;

use crate::coach::review::{Class, Review};
use crate::controller::board::messages::Browse;
use crate::model::notation::printed_san;
use crate::view::badge::Badge;
use crate::view::theme;
use crate::view::widgets::control::Control;
use crate::view::widgets::surface::Surface;

const DOT: f32 = 4.0;

pub fn show(surface: &mut Surface<'_>, area: Rect, review: &Review) {
    let (session, plies) = (surface.session, review.verdicts.len());
    let x_of = |ply: usize| area.left() + area.width() * ply as f32 / plies.max(1) as f32;
    let point = |ply| {
        let share = review.evaluation(ply)?.win_percent(Color::White) as f32 / 100.0;
        Some(pos2(x_of(ply), area.bottom() - area.height() * share))
    };
    let painter = surface.ui.painter();
    surface.fill(area, 0.0, theme::BLACK_SHARE);
    painter.extend(filled(area, (0..=plies).filter_map(point).collect()));
    painter.hline(
        area.x_range(),
        area.center().y,
        (1.0, surface.colors.quiet_text),
    );
    if let Some(ply) = session.review().ply_of(session.game().cursor()) {
        painter.vline(
            x_of(ply.min(plies)),
            area.y_range(),
            (2.0, surface.colors.accent),
        );
    }
    for (ply, verdict) in (1..).zip(&review.verdicts) {
        let class = verdict
            .as_ref()
            .map(|it| it.class)
            .filter(|&class| class >= Class::Mistake);
        if let Some((centre, badge)) = point(ply).zip(class.and_then(Badge::of)) {
            // A blunder's dot is larger too, so that colour is not all that tells them apart.
            let radius = if badge == Badge::Blunder {
                DOT + 1.0
            } else {
                DOT - 0.5
            };
            painter.circle(centre, radius, badge.colors().0, (1.0, surface.colors.card));
        }
    }
    let response = surface
        .control(
            area,
            Sense::CLICK | Sense::DRAG,
            Control::new(Role::Image, "Graph of the winning chances"),
        )
        .on_hover_cursor(CursorIcon::PointingHand);
    let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else {
        return;
    };
    let ply =
        (((pointer.x - area.left()) / area.width() * plies as f32).round() as usize).min(plies);
    let node = session.review().node_at(ply);
    if response.is_pointer_button_down_on() && node != session.game().cursor() {
        surface.send(Browse::To(node));
    } else if let Some(evaluation) = review.evaluation(ply).filter(|_| ply > 0) {
        response.on_hover_text_at_pointer(format!(
            "{}   {evaluation}",
            printed_san(session.game().tree(), node)
        ));
    }
}

/// The area under `points`. A mesh has jagged edges, so a line goes over its top.
fn filled(area: Rect, points: Vec<Pos2>) -> [Shape; 2] {
    let mut mesh = Mesh::default();
    for (index, &point) in (0..).zip(&points) {
        mesh.colored_vertex(point, theme::WHITE_SIDE);
        mesh.colored_vertex(pos2(point.x, area.bottom()), theme::WHITE_SIDE);
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    [
        Shape::mesh(mesh),
        Shape::line(points, (1.0, theme::WHITE_SIDE)),
    ]
}
