//! Searching the shown collection, and putting its games on the board.

use crate::controller::aside::Aside;
use crate::controller::files::Place;
use crate::controller::job::Ticket;
use crate::controller::library::{Found, LibraryJob, Pick, Preview, Selection, Shelf};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::controller::session::Session;
use crate::index::{Hit, Query, Sort};
use crate::model::tree::Tree;

impl Session {
    pub(super) fn steer_search(&mut self) {
        let is_wanted =
            self.screen.tab == Tab::Library || self.library.is_awaited || self.world.is_terminal;
        let Some(path) = self.shown_collection().filter(|_| is_wanted) else {
            return;
        };
        let Some(shelf) = self.library.shelf(path) else {
            return;
        };
        let query = &self.library.query;
        let asked = self.preferences.settings.personalised(Query {
            // One's own games are wanted newest first.
            is_reversed: query.is_reversed != (query.sort == Sort::File && self.is_my_games(path)),
            ..query.clone()
        });
        let wanted = Some((shelf.edition, asked.clone()));
        // A search is not restarted for each batch of a file that is being read, or none would end.
        let is_same_query = self
            .library
            .searched
            .as_ref()
            .is_some_and(|(_, last)| *last == asked);
        if self.library.searched == wanted || is_same_query && self.library.is_searching() {
            return;
        }
        let collection = shelf.collection.clone();
        let ticket = self.ticket();
        (self.library.searched, self.library.searching) =
            (wanted, collection.as_ref().map(|_| ticket));
        match collection {
            Some(collection) => self.library_job(LibraryJob::Search(ticket, collection, asked)),
            None => self.replace_found(None),
        }
    }

    pub(super) fn take_found(&mut self, ticket: Ticket, found: Found) {
        if self
            .library
            .searching
            .take_if(|awaited| *awaited == ticket)
            .is_some()
        {
            self.replace_found(Some(found));
        }
    }

    pub(super) fn listing_if_ready(&mut self) -> Option<Answer> {
        if !self.library.is_awaited {
            return None;
        }
        let answer = self.target().and_then(|path| {
            self.check_shelf(&path)?;
            let is_read = !self.library.shelf(&path).is_some_and(Shelf::is_being_read);
            Ok(if is_read && !self.library.is_searching() {
                Reply::Games
            } else {
                Reply::Quiet
            })
        });
        self.library.is_awaited = answer == Ok(Reply::Quiet);
        Some(answer).filter(|_| !self.library.is_awaited)
    }

    pub(super) fn pick(&mut self, pick: Pick) -> Answer {
        let found = self
            .library
            .found
            .clone()
            .ok_or(Refusal::Nothing("no list of games"))?;
        if !self.library.selection.pick(pick, &found.hits) {
            return Err(Refusal::Nothing("no such game in the list"));
        }
        self.enter_library();
        let hit = self
            .library
            .selection
            .row
            .and_then(|row| found.hits.get(row));
        let preview = hit.map(|&hit| self.preview_of(&found, hit));
        let is_drawer_open = self.screen.drawer_open;
        self.switch_board(self.screen.tab, |session| session.library.preview = preview);
        self.screen.drawer_open = is_drawer_open;
        Ok(Reply::Chosen(self.library.selection.count()))
    }

    /// It opens at the move that the board shows.
    pub(super) fn open_previewed(&mut self) -> Answer {
        let (Some(found), Some(preview)) = (&self.library.found, &self.library.preview) else {
            return Err(Refusal::Nothing("no game chosen in the list"));
        };
        let (collection, game, shown) = (
            found.collection.clone(),
            preview.game as usize,
            preview.aside.game(),
        );
        let on_main_line = shown
            .tree()
            .ancestry(shown.cursor())
            .filter(|&node| shown.tree().is_on_main_line(node));
        let view = Some((on_main_line.count() - 1, self.screen.flipped));
        let place = Place::File(collection.path.clone());
        let ticket = self.files.begin_loading(place, Some(game + 1), view);
        self.library_job(LibraryJob::Load(ticket, collection, game));
        Ok(Reply::Quiet)
    }

    fn preview_of(&mut self, found: &Found, hit: Hit) -> Preview {
        let index = &found.collection.index;
        let mut game = index.main_line(hit.game as usize);
        if self.library.query.position.is_some() {
            let node = game
                .tree()
                .line_after(Tree::ROOT)
                .take(hit.ply.into())
                .last();
            game.go_to(node.unwrap_or(Tree::ROOT));
        }
        let own = self.own_sides_in(index, hit.game);
        Preview {
            aside: Aside::new(self.ticket(), game, own.black && !own.white),
            game: hit.game,
        }
    }

    /// What is chosen stays so only while its numbers still name the same games.
    fn replace_found(&mut self, found: Option<Found>) {
        let before = std::mem::replace(&mut self.library.found, found);
        let library = &mut self.library;
        let edition = library.searched.as_ref().map_or(0, |(edition, _)| *edition);
        let is_same_edition = std::mem::replace(&mut library.found_in, edition) == edition;
        match before.zip(library.found.as_ref()) {
            Some((before, after))
                if is_same_edition
                    || library
                        .selection
                        .is_same_in(&before.collection.index, &after.collection.index) =>
            {
                library.selection.carry_over(&before.hits, &after.hits);
            }
            _ => library.selection = Selection::default(),
        }
        if library.selection.row.is_none() && library.preview.is_some() {
            let sheet = self.screen.sheet.clone();
            let notice = self.notice.take();
            self.switch_board(self.screen.tab, |session| session.library.preview = None);
            (self.screen.sheet, self.notice) = (sheet, notice);
        }
    }
}
