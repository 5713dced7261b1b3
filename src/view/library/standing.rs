//! What the library is doing or has to say, under its list.

use lucide_icons::Icon;

use super::words::{facts, missing_games};
use crate::controller::files::messages::FileCommand;
use crate::controller::library::messages::{
    ChangeCommand, LibraryCommand, LibraryReply, Refinement,
};
use crate::controller::library::shelves::ShelfState;
use crate::controller::reply::Reply;
use crate::controller::session::Session;
use crate::controller::settings::messages::SettingsCommand;
use crate::controller::shared::boards::Topic;
use crate::controller::shared::places::Tab;
use crate::controller::shared::purpose::Purpose;
use crate::index::Row;
use crate::model::notation::numbered_line;
use crate::model::words::{counted, printable, sentence};
use crate::storage::fetched;
use crate::view::failure;
use crate::view::palette::Tone;
use crate::view::phrases::of_own_game;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::message;
use crate::view::widgets::status::Status;

/// A message that comes with a button of its own.
pub fn answerable(session: &Session) -> Option<Status> {
    let button = match session.screen().notice.as_ref()? {
        Ok(Reply::Library(LibraryReply::Deleted(..))) => {
            Button::text("Undo", ChangeCommand::Restore)
        }
        Ok(Reply::Library(_)) => claim(session)?,
        _ => return None,
    };
    Some(message::of(session)?.button(button))
}

/// After an import into My games, its commonest player is most likely the user.
fn claim(session: &Session) -> Option<Button> {
    let (settings, found) = (
        session.settings(),
        session.library().listing().found.as_ref()?,
    );
    let is_unknown = settings.own_names.is_empty()
        && session.context().world.is_my_games(&found.collection.path);
    let name = found
        .commonest_player
        .as_ref()
        .filter(|name| is_unknown && settings.could_own(name))?;
    let claim = SettingsCommand::OwnNames(vec![name.clone()]);
    Some(
        Button::text(format!("I am {}", printable(name)), claim)
            .tooltip("Count these games as mine"),
    )
}

pub fn of_work(session: &Session) -> Option<Status> {
    let library = session.library();
    let working = |icon, text: String| Status::marked(icon, Tone::Accent, text);
    let stop = Button::text("Stop", LibraryCommand::Stop);
    let again = |label| Button::text(label, LibraryCommand::Reread);
    if library.is_changing() {
        return Some(working(Icon::Hourglass, "Writing the file…".to_owned()).button(stop));
    }
    let (shelf, listing) = (library.shelf()?, library.listing());
    let faulty = shelf
        .collection
        .as_ref()
        .map_or(0, |collection| collection.index.faulty());
    match &shelf.state {
        ShelfState::Reading { share, .. } => {
            Some(working(Icon::Hourglass, format!("Reading, {:.0}%", 100.0 * share)).button(stop))
        }
        ShelfState::Stopped => {
            Some(Status::warning("Only part was read").button(again("Read it all")))
        }
        ShelfState::Failed(problem) => {
            Some(Status::warning(sentence(&failure::text(problem))).button(again("Try again")))
        }
        ShelfState::Missing => None,
        ShelfState::Read if listing.query.position.is_some() => Some(
            working(
                Icon::Grid2x2,
                listing
                    .position_after
                    .as_ref()
                    .map_or("With that position".to_owned(), |last| {
                        format!("Position after {last}")
                    }),
            )
            .button(Button::text("All games", LibraryCommand::TogglePosition)),
        ),
        ShelfState::Read if listing.query.among.is_some() => Some(
            working(Icon::User, "The games behind that figure".to_owned())
                .button(Button::text("Back", Tab::You))
                .button(Button::text(
                    "All games",
                    LibraryCommand::Refine(Refinement::AllGames),
                )),
        ),
        ShelfState::Read if library.reviews().is_running() => {
            let left = counted(library.reviews().headway.left, "game");
            Some(working(Icon::GraduationCap, format!("Reviewing: {left} to go")).button(stop))
        }
        ShelfState::Read if let Some(gap) = missing_games(shelf) => {
            Some(Status::warning(sentence(&gap)))
        }
        ShelfState::Read if session.boards().aside().is_none() && library.can_restore() => Some(
            working(Icon::Trash2, "Deleted games.pgn has a copy.".to_owned())
                .button(Button::text("Undo", ChangeCommand::Restore)),
        ),
        ShelfState::Read if faulty > 0 => {
            let is_on = listing.query.only_faulty;
            let toggle = Button::text(
                if is_on { "Show all" } else { "Show" },
                LibraryCommand::Refine(Refinement::OnlyFaulty(!is_on)),
            );
            Some(
                Status::warning(format!("{} cannot be read whole.", counted(faulty, "game")))
                    .button(toggle),
            )
        }
        ShelfState::Read => {
            let (folder, file) = (session.context().world.folder()?, listing.path.as_ref()?);
            fetched::is_of_tournaments(folder, file)
                .then(|| Status::plain(fetched::TOURNAMENT_CREDIT))
        }
    }
}

/// This comes before any other news, since it is why the list is empty.
pub fn of_missing_file(session: &Session) -> Option<Status> {
    let path = session
        .library()
        .listing()
        .path
        .as_deref()
        .filter(|path| !session.context().world.is_own_file(path))?;
    matches!(session.library().shelf()?.state, ShelfState::Missing).then(|| {
        Status::warning("The file has been moved or deleted")
            .detail(Some(printable(&path.to_string_lossy())))
            .button(Button::text(
                "Forget it",
                LibraryCommand::Forget(path.to_owned()),
            ))
            .button(
                Button::text("Find it", FileCommand::Pick(Purpose::Relocate)).look(Look::Accent),
            )
    })
}

/// All that a row has no room for, and the moves from the position on the board, or else to it.
pub fn of_preview(session: &Session) -> Option<Status> {
    const PLIES: usize = 6;
    let row = previewed(session)?;
    let (tree, cursor) = (session.on_board().tree(), session.on_board().cursor());
    let ahead = tree.line_after(cursor).take(PLIES).count();
    let first = tree.ancestry(cursor).take(PLIES - ahead + 1).last()?;
    let behind = tree.path_to(cursor).split_off(tree.path_to(first).len());
    let shown = behind
        .into_iter()
        .chain(tree.line_after(cursor).take(ahead));
    let moves: Vec<_> = shown.map_while(|node| tree[node].played()).collect();
    let line =
        Some(numbered_line(tree[first].position(), &moves).join(" ")).filter(|it| !it.is_empty());
    let line = of_own_game(session, session.on_board()).or(line);
    Some(of_game(&row).detail(line.or(Some("The first position".to_owned()))))
}

pub fn previewed(session: &Session) -> Option<Row<'_>> {
    let Topic::Listed(game) = session.boards().aside()?.topic else {
        return None;
    };
    let found = session.library().listing().found.as_ref()?;
    Some(found.collection.index.row(game as usize))
}

pub fn of_game(row: &Row<'_>) -> Status {
    match row.error {
        Some(_) => Status::warning(facts(row)),
        None => Status::plain(facts(row)),
    }
}
