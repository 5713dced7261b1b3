//! The games of a pasted text, to choose from.

use egui::Rect;
use shakmaty::Color;

use crate::controller::files::messages::{FileCommand, Summary};
use crate::model::tags::known_date;
use crate::model::words::{printable, side};
use crate::view::widgets::list::List;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;
use crate::view::wording::result;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let Some(listing) = surface.session.files().pasted() else {
        return;
    };
    let area = sheet::open(surface, area, "The games in the text");
    let Some(games) = &listing.games else {
        return sheet::note(surface, area, "Reading…");
    };
    let current = surface
        .session
        .files()
        .place_among_others(surface.session.context());
    let current = current
        .filter(|(place, _)| *place == listing.place)
        .map(|(_, number)| number - 1);
    List {
        name: "text",
        count: games.len(),
        row_height: row::TALL,
        current,
    }
    .show(surface, area, |surface, index, area| {
        let row = Row {
            is_current: current == Some(index),
            ..row_of(surface, &games[index], index + 1)
        };
        row.offer(
            surface,
            area,
            FileCommand::Open(listing.place.clone(), Some(index + 1)),
        );
    });
}

fn row_of(surface: &Surface<'_>, (tags, error): &Summary, number: usize) -> Row {
    let tag = |name| tags.known(name).unwrap_or_default();
    let name = |color| printable(tags.player(color).unwrap_or(side(color)));
    let number = format!("Game {number}");
    let date = known_date(tag("Date"));
    let facts: Vec<&str> = [&number, tag("Event"), &date]
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect();
    let below = match error {
        Some(error) => (format!("{number}, {error}"), surface.colors.warning_text),
        None => (printable(&facts.join(" · ")), surface.colors.quiet_text),
    };
    Row {
        title: format!("{} – {}", name(Color::White), name(Color::Black)),
        below: Some(below),
        beside: result(tag("Result")),
        ..Row::default()
    }
}
