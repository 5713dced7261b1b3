//! What a right click on a move offers.

use egui::{Popup, Response};
use lucide_icons::Icon;

use crate::controller::board::messages::{Annotation, BoardCommand, Browse};
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::tree::NodeId;
use crate::view::widgets::popup::{self, entry};
use crate::view::widgets::surface::Surface;

/// Only the open game can be changed, so an aside has no menu.
pub fn offer(surface: &mut Surface<'_>, response: &Response, node: NodeId) {
    let session = surface.session;
    if response.secondary_clicked() {
        surface.send(Browse::To(node));
    } else if session.boards().aside().is_some() || session.game().cursor() != node {
        // The entries act on the move shown, so the menu goes when another is.
        return;
    }
    popup::show(surface, Popup::context_menu(response), || {
        let is_side_line = !session.game().tree().is_on_main_line(node);
        let entries = [
            Some(entry(
                Icon::MessageSquareText,
                "Comment or mark",
                ScreenCommand::Open(Sheet::Annotate),
            )),
            is_side_line.then(|| {
                entry(
                    Icon::ArrowUp,
                    "Make this the main line",
                    Annotation::PromoteLine,
                )
            }),
            (session.boards().open.terms.is_free()).then(|| {
                entry(
                    Icon::Replace,
                    "Replace this move",
                    BoardCommand::Replace(None),
                )
            }),
            Some(entry(
                Icon::Trash2,
                "Delete from here",
                Annotation::DeleteFromHere,
            )),
        ];
        entries.into_iter().flatten().collect()
    });
}
