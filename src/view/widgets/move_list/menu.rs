//! What a right click on a move offers.

use egui::{Popup, Rect, Response, vec2};
use lucide_icons::Icon;

use crate::controller::board::messages::{Annotation, BoardCommand, Browse};
use crate::controller::command::Command;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::tree::NodeId;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::surface::Surface;

const WIDTH: f32 = 236.0;

/// Only the open game can be changed, so an aside has no menu.
pub fn offer(surface: &mut Surface<'_>, response: &Response, node: NodeId) {
    let session = surface.session;
    if response.secondary_clicked() {
        surface.send(Browse::To(node));
    }
    if session.boards().aside().is_some() {
        return;
    }
    Popup::context_menu(response).show(|ui| {
        let comment = ScreenCommand::Open(Sheet::Annotate);
        let mut entries: Vec<(_, _, Command)> =
            vec![(Icon::MessageSquareText, "Comment or mark", comment.into())];
        if !session.game().tree().is_on_main_line(node) {
            entries.push((
                Icon::ArrowUp,
                "Make this the main line",
                Annotation::PromoteLine.into(),
            ));
        }
        if session.boards().open.terms.is_free() {
            entries.push((
                Icon::Replace,
                "Replace this move",
                BoardCommand::Replace(None).into(),
            ));
        }
        entries.push((
            Icon::Trash2,
            "Delete from here",
            Annotation::DeleteFromHere.into(),
        ));
        let (_, mut area): (_, Rect) =
            ui.allocate_space(vec2(WIDTH, row::HEIGHT * entries.len() as f32));
        let menu = &mut Surface {
            ui,
            session,
            colors: surface.colors,
            commands: surface.commands,
        };
        for (icon, title, command) in entries {
            if Row::new(icon, title).is_clicked(menu, area.cut_top(row::HEIGHT, 0.0)) {
                menu.send(Browse::To(node));
                menu.send(command);
            }
        }
    });
}
