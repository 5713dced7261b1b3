//! The games of a file, to choose from.

use egui::Rect;

use crate::controller::files::{FileCommand, Place};
use crate::model::words::printable;
use crate::storage::game_file::Summary;
use crate::view::panel::row::{self, Row};
use crate::view::panel::surface::Surface;
use crate::view::theme;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let files = surface.session.files();
    let Some(listing) = &files.listing else {
        return;
    };
    let is_mine = files.my_games.clone().map(Place::File).as_ref() == Some(&listing.place);
    let name = if is_mine {
        "My games".to_owned()
    } else {
        listing.place.name()
    };
    let title = match listing.games.as_ref().map_or(0, |games| games.len()) {
        0 | 1 => name,
        count => format!("{count} games in {name}"),
    };
    let area = super::open(surface, area, &title);
    match &listing.games {
        None => super::note(surface, area, "Reading…"),
        Some(games) if games.is_empty() && is_mine => {
            super::note(surface, area, "Your games are kept here as they end")
        }
        Some(games) => super::list(
            surface,
            area,
            &title,
            (games.len(), row::TALL),
            |surface, index, area| {
                // One's own games are wanted newest first.
                let index = if is_mine {
                    games.len() - 1 - index
                } else {
                    index
                };
                let row = Row {
                    is_current: listing.current == Some(index + 1),
                    ..row_of(&games[index], index + 1)
                };
                row.offer(
                    surface,
                    area,
                    FileCommand::Open(listing.place.clone(), Some(index + 1)),
                );
            },
        ),
    }
}

fn row_of(game: &Summary, number: usize) -> Row {
    let name = |name: &str, side| printable(if name.is_empty() { side } else { name });
    let number = format!("Game {number}");
    let date = game.date.replace(".??", "").replace('?', "");
    let facts: Vec<&str> = [&number, &game.event, &date]
        .into_iter()
        .map(String::as_str)
        .filter(|it| !it.is_empty())
        .collect();
    let below = match &game.error {
        Some(error) => (format!("{number}, {error}"), theme::WARNING_TEXT),
        None => (printable(&facts.join(" · ")), theme::QUIET_TEXT),
    };
    Row {
        title: format!(
            "{} – {}",
            name(&game.white, "White"),
            name(&game.black, "Black")
        ),
        below: Some(below),
        beside: game.result.replace("1/2", "½").replace('*', ""),
        ..Row::default()
    }
}
