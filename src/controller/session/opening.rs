//! Opening a game from a file or a pasted text.

use std::sync::Arc;

use super::Session;
use crate::controller::command::Start;
use crate::controller::editor::Editor;
use crate::controller::files::{Listing, Loading, Place};
use crate::controller::job::{DiskJob, Job, Opened, Ticket};
use crate::controller::parse::ParseError;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::{Sheet, Tab};
use crate::model::fen;
use crate::model::game::Game;
use crate::model::tree::Tree;
use crate::pgn::ReadError;
use crate::storage::full_path;
use crate::storage::game_file::Summary;

impl Session {
    pub(super) fn open(&mut self, place: Place, number: Option<usize>) {
        let ticket = self.files.begin_loading(place.clone(), number, None);
        self.jobs.push(Job::Disk(DiskJob::Load {
            ticket,
            place,
            number: number.unwrap_or(1),
        }));
    }

    pub(super) fn loaded(&mut self, ticket: Ticket, result: Result<Box<Opened>, String>) -> Answer {
        let Some(Loading {
            place,
            number,
            view,
            ..
        }) = self.files.loading.take_if(|it| it.ticket == ticket)
        else {
            return Ok(Reply::Quiet);
        };
        let Opened {
            game,
            error,
            home,
            has_others,
        } = *result.map_err(Refusal::Failed)?;
        let offers_list = has_others && number.is_none();
        let number = number.unwrap_or(1);
        let is_cut_short = error.as_ref().is_some_and(ReadError::cuts_game_short);
        let error = error.map(|error| format!("{}, game {number}, {error}", place.name()));
        if let Some(error) = error
            .clone()
            .filter(|_| is_cut_short && game.end() == Tree::ROOT)
        {
            if offers_list {
                self.list(place);
            }
            return Err(Refusal::Failed(error));
        }
        let listing = self
            .files
            .listing
            .take()
            .filter(|listing| listing.place == place);
        let (diagram, bottom) = (Editor::of_diagram(&game), game.tags().orientation());
        match diagram {
            Some(_) => self.replace_game(Game::default(), false),
            None => self.replace_game(game, home.is_none()),
        }
        self.settle();
        self.screen.put_drawer_away();
        home.iter().for_each(|home| self.files.remember(&home.path));
        self.files.home = home.filter(|_| diagram.is_none());
        if let Some((ply, flipped)) = view {
            let node = self.game().tree().line_after(Tree::ROOT).take(ply).last();
            self.play.go_to(node.unwrap_or(Tree::ROOT));
            self.screen.flipped = flipped;
            // Analysis would give away the next move of a game that is to be played on.
            let is_to_go_on = self.sitting_to_resume().is_some() && node == Some(self.game().end());
            if !self.world.is_terminal {
                self.open_tab(if is_to_go_on { Tab::Play } else { Tab::Analyse })?;
            }
        }
        let is_diagram = diagram.is_some();
        if is_diagram {
            self.open_tab(Tab::Play)?;
            self.screen.open(None);
            self.editor = diagram;
        }
        self.screen.flipped = bottom.map_or(self.screen.flipped, |side| side.is_black());
        if has_others {
            let games = listing.and_then(|listing| listing.games);
            self.files.listing = Some(Listing {
                place: place.clone(),
                games,
                current: Some(number),
            });
        }
        let opened = Reply::Opened {
            name: place.name(),
            number,
            has_others,
        };
        if offers_list {
            self.list(place);
        }
        Ok(match error {
            _ if is_diagram => Reply::OpenedDiagram,
            Some(error) if is_cut_short => Reply::OpenedInPart(error),
            Some(error) => Reply::OpenedWithFault(error),
            None => opened,
        })
    }

    /// A file's games are in the Library, and those of a text in a sheet.
    pub(super) fn list(&mut self, place: Place) {
        let text = match &place {
            Place::File(_) if self.world.is_terminal => return,
            Place::File(path) => return self.show_collection(Some(full_path(path))),
            Place::Text(text) => Arc::clone(text),
        };
        if self
            .files
            .listing
            .as_ref()
            .is_none_or(|listing| listing.place != place)
        {
            self.files.listing = Some(Listing {
                place,
                games: None,
                current: None,
            });
        }
        self.jobs.push(Job::Disk(DiskJob::List(text)));
        self.screen.open(Some(Sheet::Games));
    }

    pub(super) fn listed(&mut self, text: Arc<[u8]>, games: Arc<[Summary]>) -> Reply {
        let place = Place::Text(text);
        if let Some(listing) = self.files.listing.as_mut().filter(|it| it.place == place) {
            listing.games = Some(games);
        }
        Reply::Quiet
    }

    pub(super) fn pasted(&mut self, text: String) -> Answer {
        match fen::is_shaped_like_fen(&text).then(|| fen::read(&text)) {
            Some(Ok(position)) => return self.run(Start::From(position.into())),
            // More lines may be more positions, or the moves from this one.
            Some(Err(error)) if text.trim().lines().count() == 1 => {
                return Err(ParseError::from(error).into());
            }
            _ => {}
        }
        self.open(Place::Text(text.into_bytes().into()), None);
        Ok(Reply::Quiet)
    }
}
