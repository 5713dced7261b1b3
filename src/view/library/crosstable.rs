//! A tournament's standings, with each player's games round by round.

use egui::{Align2, CursorIcon, Rect, Sense, vec2};

use super::table::ROW;
use super::words::{pairing, points};
use crate::controller::library::messages::LibraryCommand;
use crate::controller::library::selection::Pick;
use crate::index::{Crosstable, Entrant};
use crate::model::words::{printable, side};
use crate::view::theme;
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::list::List;
use crate::view::widgets::surface::Surface;

const NAME: f32 = 130.0;
const WIDEST_ROUND: f32 = 52.0;
/// A narrower cell has the result alone.
const ROOM_FOR_OPPONENT: f32 = 38.0;

/// The place, the name, the points, and a cell for each round.
fn columns(row: Rect, table: &Crosstable) -> ([Rect; 3], Vec<Rect>) {
    let rounds = table.rounds.clone().count();
    let mut row = row.shrink2(vec2(6.0, 0.0));
    let place = row.cut_left(26.0, 8.0);
    let width = ((row.width() - NAME - 48.0) / rounds as f32)
        .min(WIDEST_ROUND)
        .floor();
    let mut games = row.cut_right(width * rounds as f32, 8.0);
    let points = row.cut_right(36.0, 4.0);
    (
        [place, row, points],
        (0..rounds).map(|_| games.cut_left(width, 0.0)).collect(),
    )
}

pub fn show(surface: &mut Surface<'_>, mut area: Rect, table: &Crosstable) {
    let top = area.cut_top(36.0, 1.0);
    surface.rule(top, top.bottom());
    let list = List {
        name: "crosstable",
        count: table.players.len(),
        row_height: ROW,
        current: None,
    };
    let ([_, name, score], rounds) = columns(
        Rect::from_x_y_ranges(list.row_span(area), top.y_range()),
        table,
    );
    surface.quiet_text(name, Align2::LEFT_CENTER, "Player");
    surface.quiet_text(score, Align2::RIGHT_CENTER, "Pts");
    for (round, cell) in table.rounds.clone().zip(rounds) {
        surface.quiet_text(cell, Align2::CENTER_CENTER, &format!("{round}"));
    }
    list.show(surface, area, |surface, index, row| {
        entrant(surface, row, table, index)
    });
}

fn entrant(surface: &mut Surface<'_>, row: Rect, table: &Crosstable, index: usize) {
    let Entrant {
        name,
        half_points,
        games,
        rating,
    } = &table.players[index];
    let ([place, mut name_cell, score], rounds) = columns(row, table);
    let (ink, chosen) = (
        surface.colors.text,
        surface.session.library().listing().selection.row,
    );
    surface.quiet_text(place, Align2::RIGHT_CENTER, &format!("{}", index + 1));
    if let Some(rating) = rating.filter(|_| name_cell.width() > NAME + 40.0) {
        surface.quiet_text(
            name_cell.cut_right(36.0, 4.0),
            Align2::RIGHT_CENTER,
            &rating.to_string(),
        );
    }
    surface.text(
        name_cell,
        Align2::LEFT_CENTER,
        &printable(name),
        theme::regular(13.0),
        ink,
    );
    surface.text(
        score,
        Align2::RIGHT_CENTER,
        &points(*half_points),
        theme::semibold(13.0),
        ink,
    );
    // A round of a match can have several games, which then share its cell.
    for round in games.chunk_by(|a, b| a.round == b.round) {
        let mut whole = rounds[(round[0].round - table.rounds.start()) as usize];
        let width = whole.width() / round.len() as f32;
        for game in round {
            let cell = whole.cut_left(width, 0.0);
            let outcome = game.half_points.map_or("*".to_owned(), points);
            let opponent = printable(&table.players[game.opponent].name);
            let about = format!(
                "Round {}: {outcome} with {} against {opponent}",
                game.round,
                side(game.color)
            );
            let response = surface.control(cell, Sense::CLICK, Control::button(&about));
            if chosen == Some(game.row) || response.hovered() {
                surface.fill(cell.shrink(1.0), 4.0, surface.colors.current);
            }
            let text = if width >= ROOM_FOR_OPPONENT {
                pairing(game)
            } else {
                outcome
            };
            let ink = if game.half_points == Some(2) {
                surface.colors.accent
            } else {
                ink
            };
            surface.text(
                cell,
                Align2::CENTER_CENTER,
                &text,
                theme::regular(12.5),
                ink,
            );
            if response
                .on_hover_cursor(CursorIcon::PointingHand)
                .on_hover_text(about)
                .clicked()
            {
                surface.send(LibraryCommand::Pick(Pick::Only(game.row)));
            }
        }
    }
}
