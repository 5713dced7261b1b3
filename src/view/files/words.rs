//! What files say.

use crate::controller::files::messages::{FaultyGame, FileRefusal, FileReply, Place};
use crate::controller::session::Session;
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::working_game::WorkingGame;
use crate::model::words::printable;
use crate::view::wording::{Help, Said, diagram_caption, file_name, is_not, standing};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("load", "opens a file's first game, or game N"),
    ("save", "saves the game, and keeps the file's other games"),
];

pub fn reply(session: &Session, reply: &FileReply) -> Option<Said> {
    Some(match reply {
        FileReply::Opened(place, number) => {
            let which = number
                .map(|it| format!("game {it} of "))
                .unwrap_or_default();
            let (name, standing) = (place_name(place), standing(session.on_board()));
            Said::plain(format!("Opened {which}{name}. {standing}")).with_board()
        }
        FileReply::OpenedWithFault(game) => {
            let how = match game.error.cuts_game_short() {
                true => "only up to an error",
                false => "with an error, which is kept as a comment",
            };
            Said::notice(format!("Opened {how}: {}", printable(&fault(game)))).with_board()
        }
        FileReply::OpenedDiagram => {
            let setup = session.boards().setup.as_ref()?;
            let reason = setup.draft().position().err()?;
            let first = format!("Opened a diagram that cannot be played: {reason}");
            let lines = std::iter::once(first).chain(diagram_caption(setup));
            Said::plain(Vec::from_iter(lines.map(|line| printable(&line))).join("\n")).with_board()
        }
        FileReply::Saved(path, 1) | FileReply::PictureSaved(path) => {
            Said::notice(format!("Saved {}", file_name(path)))
        }
        FileReply::Saved(path, number) => {
            Said::notice(format!("Saved as game {number} of {}", file_name(path)))
        }
        FileReply::Drafted => {
            Said::notice("Your unsaved notes on that game wait in the Library, under Drafts.")
        }
        FileReply::Fetching => Said::notice("Asking Lichess…"),
        FileReply::Copied => Said::notice("Copied"),
    })
}

pub fn refusal(refusal: &FileRefusal) -> String {
    match refusal {
        FileRefusal::NotAGameNumber(word) => is_not(word, "a game's number, counted from 1"),
        FileRefusal::Unreadable(game) => fault(game),
        FileRefusal::StillSaving => "the last change is still being written".into(),
        FileRefusal::NeedsConsent(problem, _) => {
            format!("{problem}; to go ahead, add \"anyway\" after the file name")
        }
    }
}

pub fn fault(game: &FaultyGame) -> String {
    format!(
        "{}, game {}, {}",
        place_name(&game.place),
        game.number,
        game.error
    )
}

pub fn window_title(open: &WorkingGame) -> String {
    let note = if open.is_edited() { " (edited)" } else { "" };
    match &open.home {
        Some(home) => format!("{}{note} – Tabiya", file_name(&home.path)),
        None => "Tabiya".to_owned(),
    }
}

fn place_name(place: &Place) -> String {
    match place {
        Place::File(path) => file_name(path),
        Place::Text(_) => "the text".to_owned(),
    }
}

pub fn title(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Open => "Open a game",
        Purpose::Puzzles => "Import Lichess puzzles",
        Purpose::Collection => "Add a file to the library",
        Purpose::Relocate => "Find the missing file",
        Purpose::Import => "Import games",
        Purpose::Repertoire => "Import a repertoire",
        Purpose::Course => "Add a study as a course",
        Purpose::Network => "Choose a Maia network",
        Purpose::Tables => "Choose any table of the folder",
        Purpose::Export => "Export the games",
        Purpose::Pieces => "Choose any piece of the set",
        Purpose::Engine => "Choose a UCI engine",
        Purpose::Save => "Save the game",
        Purpose::Png => "Save the position as a picture",
        Purpose::Gif => "Save the game as an animation",
    }
}
