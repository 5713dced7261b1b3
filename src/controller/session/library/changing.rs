//! Changing a collection's file, and reviewing several of its games.

use shakmaty::{ByColor, Color};

use crate::coach::train::{Event, Mistake};
use crate::controller::library::{Batch, Change, Changed, LibraryJob, ShelfState};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::session::Session;
use crate::index::Index;
use crate::model::tags::Tags;
use crate::model::words::side;
use crate::storage::collection::Collection;

/// They are all loaded first, and each takes several seconds.
const MOST_REVIEWS: usize = 200;

/// Each keeps a copy of its games.
const MOST_DELETIONS: usize = 5;

impl Session {
    /// The sides that the user played in a game of a collection.
    pub fn own_sides_in(&self, index: &Index, game: u32) -> ByColor<bool> {
        let (row, mut tags) = (index.row(game as usize), Tags::default());
        tags.set(side(Color::White), row.white);
        tags.set(side(Color::Black), row.black);
        self.preferences.settings.own_sides(&tags)
    }

    /// With nothing chosen, the whole list if `or_all`.
    pub(super) fn chosen(&self, or_all: bool) -> Result<(Collection, Vec<u32>), Refusal> {
        let none = Refusal::Nothing("no game chosen in the list");
        let found = self.library.found.as_ref().ok_or(none.clone())?;
        let state = self
            .library
            .shelf(&found.collection.path)
            .map(|shelf| &shelf.state);
        if state != Some(&ShelfState::Read) {
            return Err(Refusal::Failed(
                "the file has not been read to its end yet".to_owned(),
            ));
        }
        let mut games = self.library.selection.games(&found.hits);
        if games.is_empty() && or_all {
            games = found.hits.iter().map(|hit| hit.game).collect();
        }
        if games.is_empty() {
            Err(none)
        } else {
            Ok((found.collection.clone(), games))
        }
    }

    pub(super) fn change(&mut self, change: Change) -> Result<(), Refusal> {
        // Adding to a file that has gone would start a new one in its place.
        self.check_shelf(&self.target()?)?;
        if std::mem::replace(&mut self.library.is_changing, true) {
            return Err(Refusal::StillSaving);
        }
        self.screen.sheet = None;
        self.library_job(LibraryJob::Change(change));
        Ok(())
    }

    pub(super) fn take_change(&mut self, result: Result<Changed, String>) -> Answer {
        (self.library.is_changing, self.library.is_behind) = (false, true);
        let changed = result.map_err(Refusal::Failed)?;
        // A game that has a home in another file keeps it, and this is a copy.
        if let Some((game_id, revision, home)) = changed.kept
            && self
                .files
                .home
                .as_ref()
                .is_none_or(|it| it.path == home.path)
        {
            self.move_home(game_id, revision, home);
        }
        let reply = if changed.deletion.is_some() {
            Reply::Deleted
        } else {
            Reply::Summary
        };
        // The games after a deleted one take its number.
        if changed.deletion.is_some() || changed.is_restoring {
            self.library.selection.let_go();
        }
        let deletions = &mut self.library.deletions;
        deletions.truncate(deletions.len().saturating_sub(changed.is_restoring.into()));
        deletions.extend(changed.deletion);
        deletions.drain(..deletions.len().saturating_sub(MOST_DELETIONS));
        if let Ok(shown) = self.target() {
            self.reread_after_change(&shown);
        }
        Ok(reply(changed.summary))
    }

    pub(super) fn review_chosen(&mut self) -> Result<(), Refusal> {
        let (collection, chosen) = self.chosen(false)?;
        if chosen.len() > MOST_REVIEWS {
            return Err(Refusal::Failed(format!(
                "at most {MOST_REVIEWS} games can be reviewed at a time"
            )));
        }
        let with_sides = chosen
            .into_iter()
            .map(|game| (game, self.own_sides_in(&collection.index, game)));
        let games: Vec<_> = with_sides
            .filter(|(_, own)| own.white || own.black)
            .collect();
        if self.library.reviews.is_some() {
            return Err(Refusal::Failed(
                "games are being reviewed already".to_owned(),
            ));
        } else if games.is_empty() {
            return Err(Refusal::NoOwnGame);
        }
        self.library.reviews = Some((0, games.len()));
        let (engine, is_kept) = (
            self.preferences.analyst(),
            self.is_my_games(&collection.path),
        );
        self.library_job(LibraryJob::Review(Batch {
            collection,
            games,
            engine,
            is_kept,
        }));
        Ok(())
    }

    pub(super) fn take_reviewed(&mut self, mistakes: Vec<Mistake>) {
        if let Some((done, _)) = &mut self.library.reviews {
            *done += 1;
        }
        if !mistakes.is_empty() {
            self.record(Event::Mistakes {
                mistakes,
                day: self.day(),
            });
        }
    }

    pub(super) fn stop_library_work(&mut self) -> Answer {
        if self.library.reviews.is_some() || self.library.is_changing {
            self.library_job(LibraryJob::Stop);
        } else if !self.stop_reading() {
            return Err(Refusal::Nothing("nothing to stop"));
        }
        Ok(Reply::Noted)
    }
}
