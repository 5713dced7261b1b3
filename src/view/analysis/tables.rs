//! The exact result of every move, which takes the explorer's place in an ending.

use egui::{Rect, vec2};
use lucide_icons::Icon;
use shakmaty::Position;

use super::words;
use crate::controller::library::messages::ExplorerCommand;
use crate::controller::online::messages::{OnlineCommand, Source};
use crate::controller::session::Session;
use crate::engine::tables::Fate;
use crate::model::notation::san_of;
use crate::model::words::sentence;
use crate::view::failure;
use crate::view::palette::Tone;
use crate::view::widgets::button::Button;
use crate::view::widgets::fetching;
use crate::view::widgets::list::List;
use crate::view::widgets::row::Row;
use crate::view::widgets::sheet;
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;

const ROW: f32 = 28.0;
/// The most that can be downloaded.
const MOST_PIECES: usize = 5;

pub fn is_shown(session: &Session) -> bool {
    let position = session.on_board().position();
    let most = MOST_PIECES.max(session.context().world.tables.pieces());
    position.board().occupied().count() <= most
        && !position.castles().any()
        && !position.is_game_over()
}

pub fn show(surface: &mut Surface<'_>, mut area: Rect) {
    let (session, position) = (surface.session, surface.session.on_board().position());
    let pieces = position.board().occupied().count();
    let exact = match session.analysis().exact() {
        Some(Ok(exact)) => exact,
        Some(Err(fault)) => return sheet::note(surface, area, &sentence(&failure::text(fault))),
        None if pieces <= session.context().world.tables.pieces() => return,
        None => {
            return fetching::status(session)
                .unwrap_or_else(|| offer(pieces))
                .show_below(surface, &mut area);
        }
    };
    let list = List {
        name: &session.boards().fen(),
        count: exact.moves.len(),
        row_height: ROW,
        current: None,
    };
    list.show(
        surface,
        area.shrink2(vec2(0.0, 4.0)),
        |surface, index, area| {
            let it = exact.moves[index];
            let icon = match it.fate {
                Fate::Win => Icon::Trophy,
                Fate::Draw => Icon::Equal,
                Fate::Loss => Icon::X,
            };
            let row = Row {
                beside: words::continuation(it),
                ..Row::new(icon, san_of(position, it.played))
            };
            row.offer(surface, area, ExplorerCommand::Play(it.played));
        },
    );
}

fn offer(pieces: usize) -> Status {
    let (pieces, size) = if pieces < MOST_PIECES {
        (4, "4.3 MB")
    } else {
        (5, "984 MB")
    };
    Status::marked(
        Icon::Table,
        Tone::Accent,
        "Tables can give this ending's exact result",
    )
    .button(Button::text(
        format!("Download, {size}"),
        OnlineCommand::Fetch(Source::Tables(pieces)),
    ))
}
