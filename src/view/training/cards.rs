//! The user's own mistakes, and when each comes back.

use egui::{Align2, Rect, vec2};

use super::exercise;
use crate::coach::review::Class;
use crate::coach::train::{Card, Mistake, Standing};
use crate::controller::training::messages::TrainCommand;
use crate::model::words::printable;
use crate::view::phrases;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::list::List;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;
use crate::view::wording::class_name;

pub fn show(surface: &mut Surface<'_>, mut area: Rect) {
    let session = surface.session;
    let mut cards: Vec<&Card> = session.training().progress().cards().collect();
    if cards.is_empty() {
        let text = "Review a game of yours, and its clearest mistakes become cards here. A card comes back after longer and longer rests, until you know it.";
        return sheet::note(surface, area, text);
    }
    let on_board = session
        .training()
        .shown(session.context())
        .and_then(|exercise| exercise.task.mistake());
    // Those that are due come in the order in which Next sets them.
    let due = session
        .training()
        .progress()
        .due(session.context().world.day());
    let is_due = |card: &Card| due.iter().any(|&it| std::ptr::eq(it, card));
    cards.retain(|card| !is_due(card));
    cards.sort_by_key(|card| (card.schedule.standing == Standing::New, card.schedule.due));
    let today = due.len();
    let cards = [due, cards].concat();
    let heading = area.cut_top(34.0, 0.0).shrink2(vec2(16.0, 0.0));
    surface.quiet_text(heading, Align2::LEFT_BOTTOM, &phrases::cards(session));
    let current = cards
        .iter()
        .position(|card| on_board.is_some_and(|it| it.is_same_as(&card.mistake)));
    List {
        name: "cards",
        count: cards.len(),
        row_height: row::TALL,
        current,
    }
    .show(surface, area, |surface, index, area| {
        let Card { mistake, schedule } = cards[index];
        let row = Row {
            title: title(mistake),
            below: Some((printable(&mistake.game), surface.colors.quiet_text)),
            beside: match schedule.standing {
                Standing::New if index >= today => "waiting".to_owned(),
                _ => phrases::when(schedule.due, session.context().world.day()),
            },
            is_current: current == Some(index),
            ..Row::default()
        };
        if row.is_clicked(surface, area) {
            surface.send(TrainCommand::Practise(vec![mistake.clone()]));
        }
    });
}

/// The motif would give the answer away, so the title says only how bad the move was.
fn title(mistake: &Mistake) -> String {
    let class = Class::of_drop(mistake.cost).max(Class::Mistake);
    format!("{}, a {}", exercise::played(mistake), class_name(class))
}
