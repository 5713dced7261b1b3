//! Opening a game from a file or a pasted text.

use std::sync::Arc;

use super::Session;
use crate::controller::command::Start;
use crate::controller::files::{Listing, Loading, Place};
use crate::controller::job::{DiskJob, Job, Opened, Ticket};
use crate::controller::parse::ParseError;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Sheet;
use crate::model::fen;
use crate::model::tree::Tree;
use crate::storage::game_file::Summary;

impl Session {
    pub(super) fn open(&mut self, place: Place, number: Option<usize>) {
        self.files.last_ticket += 1;
        let ticket = self.files.last_ticket;
        self.jobs.push(Job::Disk(DiskJob::Load {
            ticket,
            place: place.clone(),
            number: number.unwrap_or(1),
        }));
        self.files.loading = Some(Loading {
            ticket,
            place,
            number,
        });
    }

    pub(super) fn loaded(&mut self, ticket: Ticket, result: Result<Box<Opened>, String>) -> Answer {
        let Some(Loading { place, number, .. }) =
            self.files.loading.take_if(|it| it.ticket == ticket)
        else {
            return Ok(Reply::Quiet);
        };
        let Opened {
            game,
            error,
            source,
            has_others,
        } = *result.map_err(Refusal::Failed)?;
        let offers_list = has_others && number.is_none();
        let number = number.unwrap_or(1);
        let error = error.map(|error| format!("{}, game {number}, {error}", place.name()));
        if let Some(error) = error.clone().filter(|_| game.end() == Tree::ROOT) {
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
        self.replace_game(game, source.is_none());
        self.settle();
        self.screen.drawer_open = false;
        source
            .iter()
            .for_each(|source| self.files.remember(&source.path));
        self.files.source = source;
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
        Ok(error.map_or(opened, Reply::OpenedInPart))
    }

    /// The file is read again each time, since it may have changed; the old list shows meanwhile.
    pub(super) fn list(&mut self, place: Place) {
        if self
            .files
            .listing
            .as_ref()
            .is_none_or(|listing| listing.place != place)
        {
            let source = self
                .files
                .source
                .as_ref()
                .filter(|source| Place::File(source.path.clone()) == place);
            let current = source.map(|source| source.number);
            self.files.listing = Some(Listing {
                place: place.clone(),
                games: None,
                current,
            });
        }
        self.jobs.push(Job::Disk(DiskJob::List(place)));
        self.screen.open(Some(Sheet::Games));
    }

    pub(super) fn listed(
        &mut self,
        place: &Place,
        result: Result<Arc<[Summary]>, String>,
    ) -> Answer {
        if let Some(listing) = self
            .files
            .listing
            .as_mut()
            .filter(|listing| listing.place == *place)
        {
            listing.games = Some(result.clone().unwrap_or_default());
            result.map_err(Refusal::Failed)?;
        }
        Ok(Reply::Quiet)
    }

    pub(super) fn pasted(&mut self, text: String) -> Answer {
        if fen::is_shaped_like_fen(&text) {
            return self.run(Start::From(
                fen::read(&text).map_err(ParseError::from)?.into(),
            ));
        }
        self.open(Place::Text(text.into_bytes().into()), None);
        Ok(Reply::Quiet)
    }
}
