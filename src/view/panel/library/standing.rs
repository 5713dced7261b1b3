//! What the library is doing or has to say, under its list.

use lucide_icons::Icon;

use crate::controller::files::{FileCommand, Purpose};
use crate::controller::library::{LibraryCommand, Refinement, ShelfState};
use crate::controller::reply::{Refusal, Reply};
use crate::controller::screen::{ScreenCommand, Sheet};
use crate::controller::session::Session;
use crate::model::notation::numbered_line;
use crate::model::words::{counted, printable, sentence};
use crate::view::games::{facts, missing_games};
use crate::view::palette::Tone;
use crate::view::panel::button::{Button, Look};
use crate::view::panel::status::Status;

/// A message that comes with a button of its own.
pub fn answerable(session: &Session) -> Option<Status> {
    let button = match session.notice()? {
        Ok(Reply::Deleted(_)) => Button::text("Undo", LibraryCommand::Restore),
        Ok(Reply::Summary(_)) => claim(session)?,
        Err(Refusal::NoOwnGame) => {
            Button::text("Give your names", ScreenCommand::Open(Sheet::Collections))
        }
        _ => return None,
    };
    Some(Status::message(session)?.button(button))
}

/// After an import into My games, its commonest player is most likely the user.
fn claim(session: &Session) -> Option<Button> {
    let (settings, found) = (
        &session.preferences().settings,
        session.library().found.as_ref()?,
    );
    let is_unknown = settings.own_names.is_empty() && session.is_my_games(&found.collection.path);
    let name = found
        .commonest_player
        .as_ref()
        .filter(|name| is_unknown && settings.could_own(name))?;
    let claim = LibraryCommand::OwnNames(vec![name.clone()]);
    Some(
        Button::text(format!("I am {}", printable(name)), claim)
            .tooltip("Count these games as mine"),
    )
}

pub fn of_work(session: &Session) -> Option<Status> {
    let (library, path) = (session.library(), session.shown_collection()?);
    let working = |icon, text: String| Status::marked(icon, Tone::Accent, text);
    let stop = Button::text("Stop", LibraryCommand::Stop);
    let again = |label| Button::text(label, LibraryCommand::Reread);
    if let Some((done, all)) = library.reviews {
        return Some(
            working(
                Icon::GraduationCap,
                format!("Reviewing game {} of {all}", (done + 1).min(all)),
            )
            .button(stop),
        );
    } else if library.is_changing() {
        return Some(working(Icon::Hourglass, "Writing the file…".to_owned()).button(stop));
    }
    let shelf = library.shelf(path)?;
    let faulty = shelf
        .collection
        .as_ref()
        .map_or(0, |collection| collection.index.faulty());
    match &shelf.state {
        ShelfState::Reading(_, share) => {
            Some(working(Icon::Hourglass, format!("Reading, {:.0}%", 100.0 * share)).button(stop))
        }
        ShelfState::Stopped => {
            Some(Status::warning("Only part was read").button(again("Read it all")))
        }
        ShelfState::Failed(problem) => {
            Some(Status::warning(sentence(problem)).button(again("Try again")))
        }
        ShelfState::Missing => None,
        ShelfState::Read if library.query.position.is_some() => Some(
            working(
                Icon::Grid2x2,
                library
                    .position_after
                    .as_ref()
                    .map_or("With that position".to_owned(), |last| {
                        format!("Position after {last}")
                    }),
            )
            .button(Button::text("All games", LibraryCommand::TogglePosition)),
        ),
        ShelfState::Read if let Some(gap) = missing_games(shelf) => {
            Some(Status::warning(sentence(&gap)))
        }
        ShelfState::Read
            if library.preview.is_none()
                && library.deletions.last().is_some_and(|it| it.path == path) =>
        {
            Some(
                working(Icon::Trash2, "Deleted games.pgn has a copy.".to_owned())
                    .button(Button::text("Undo", LibraryCommand::Restore)),
            )
        }
        ShelfState::Read if faulty > 0 => {
            let is_on = library.query.only_faulty;
            let toggle = Button::text(
                if is_on { "Show all" } else { "Show" },
                LibraryCommand::Refine(Refinement::OnlyFaulty(!is_on)),
            );
            Some(
                Status::warning(format!("{} cannot be read whole.", counted(faulty, "game")))
                    .button(toggle),
            )
        }
        ShelfState::Read => session.collections().all(|known| known != path).then(|| {
            working(Icon::FileText, "Not in the library.".to_owned())
                .button(Button::text("Add it", LibraryCommand::Add(path.to_owned())))
        }),
    }
}

/// This comes before any other news, since it is why the list is empty.
pub fn of_missing_file(session: &Session) -> Option<Status> {
    let path = session
        .shown_collection()
        .filter(|path| !session.is_my_games(path))?;
    (session.library().shelf(path)?.state == ShelfState::Missing).then(|| {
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
    let library = session.library();
    let row = library
        .found
        .as_ref()?
        .collection
        .index
        .row(library.preview.as_ref()?.game as usize);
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
    let status = if row.error.is_some() {
        Status::warning(facts(&row))
    } else {
        Status::plain(facts(&row))
    };
    Some(status.detail(line.or(Some("The first position".to_owned()))))
}
