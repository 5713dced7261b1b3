//! The motifs that cost the user most, each leading to its practice.

use egui::{Rect, vec2};

use crate::coach::train::Theme;
use crate::controller::training::messages::TrainCommand;
use crate::model::words::counted;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let costs = surface.session.training().progress().costs();
    let Some(dearest) = costs.first().map(|cost| cost.points.max(1.0)) else {
        let text = "Review a few games of yours, and this page shows which kinds of error cost you most, with practice for each.";
        return sheet::note(surface, area, text);
    };
    sheet::body(surface, area, |surface, column| {
        sheet::heading(
            surface,
            column,
            "What costs you most. Click to practise it.",
        );
        *column = column.expand2(vec2(8.0, 0.0));
        for cost in costs {
            let place = column.cut_top(row::TALL, 0.0);
            let row = Row {
                title: cost.motif.label().to_owned(),
                below: Some((String::new(), surface.colors.quiet_text)),
                beside: counted(cost.count, "mistake"),
                ..Row::default()
            };
            let mut cards = surface.session.training().progress().cards();
            let own = cards.find(|it| it.mistake.motif == Some(cost.motif));
            let practice = match (Theme::for_motif(cost.motif), own) {
                (None, Some(card)) => TrainCommand::Practise(card.mistake.clone().into()),
                (theme, _) => TrainCommand::Puzzle(theme),
            };
            row.offer(surface, place, practice);
            let length = ((place.width() - 120.0) * (cost.points / dearest) as f32).max(6.0);
            let bar = Rect::from_min_size(place.min + vec2(10.0, 32.0), vec2(length, 6.0));
            surface.fill(bar, 3.0, surface.colors.danger_text);
        }
    });
}
