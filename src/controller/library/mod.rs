//! The user's collections of games: showing, searching, exploring and changing them.

mod changes;
pub mod explorer;
pub mod listing;
pub mod messages;
pub mod reviews;
pub mod selection;
pub mod shelves;
#[cfg(test)]
mod tests;
pub mod verbs;

use std::path::{Path, PathBuf};

use shakmaty::Position;

use self::changes::Changes;
use self::explorer::Explorer;
use self::listing::Listing;
use self::messages::Explored;
use self::messages::{
    Changed, ExplorerCommand, Games, LibraryCommand, LibraryDone, LibraryJob, LibraryRefusal,
    LibraryReply,
};
use self::reviews::Reviews;
use self::selection::Pick;
use self::shelves::{Shelf, Shelves};
use crate::coach::review::Review;
use crate::controller::reply::{Answer, Reply};
use crate::controller::shared::boards::Topic;
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::shared::shown::Target;
use crate::controller::shared::trial;
use crate::index::{Query, Sort};
use crate::model::game::Game;
use crate::model::tags::player_tag;
use crate::model::tree::Tree;
use crate::settings::Assignment;
use crate::storage::{fetched, full_path};

const MOST_NUMBERED: usize = 100;

/// What a typed command waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Awaited {
    Games,
    Branches,
}

#[derive(Debug, Default)]
pub struct Library {
    shelves: Shelves,
    listing: Listing,
    explorer: Explorer,
    /// A file that has just been added, and leaves again if it cannot be read.
    newcomer: Option<PathBuf>,
    changes: Changes,
    reviews: Reviews,
    awaited: Option<Awaited>,
    is_behind: bool,
}

impl Library {
    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    /// That of the file that is shown.
    pub fn shelf(&self) -> Option<&Shelf> {
        self.shelves.get(self.listing.path.as_ref()?)
    }

    pub fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// Whether some of the files that the explorer counts have yet to be read.
    pub fn is_explorer_reading(&self, cx: &Context) -> bool {
        let files = self.explorer.files(&self.listing.path, cx);
        let mut shelves = files.iter().filter_map(|path| self.shelves.get(path));
        shelves.any(Shelf::is_being_read)
    }

    pub fn reviews(&self) -> &Reviews {
        &self.reviews
    }

    pub fn is_changing(&self) -> bool {
        self.changes.job.is_some()
    }

    /// Whether the last deletion was from the file that is shown.
    pub fn can_restore(&self) -> bool {
        let last = self.changes.deletions.last();
        last.is_some_and(|it| self.listing.file() == Ok(&it.path))
    }

    /// Whether the list has yet to show the last change, so that a script must not act on it.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub(super) fn new(cx: &Context) -> Self {
        Self {
            listing: Listing::of(cx.world.my_games.clone()),
            ..Self::default()
        }
    }

    pub(super) fn is_busy(&self, cx: &Context) -> bool {
        let is_working = self.reviews.is_running() || self.is_updating();
        self.awaited.is_some() || self.is_changing() || cx.world.is_terminal && is_working
    }

    pub(super) fn run(&mut self, command: LibraryCommand, cx: &mut Context) -> Answer {
        let reply = self.obey(command, cx)?;
        self.conclude(Ok(reply), cx)
    }

    pub(super) fn finish(&mut self, done: LibraryDone, cx: &mut Context) -> Answer {
        let answer = self.take(done, cx);
        self.conclude(answer, cx)
    }

    /// Keeps what is in sight read, searched and counted.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        let tab = cx.boards.tab();
        // Next and previous game go by the list, once it has been shown.
        let is_stepped_through = tab == Tab::Analyse && self.listing.found.is_some();
        let is_listing =
            tab == Tab::Library || is_stepped_through || self.awaited == Some(Awaited::Games);
        let is_exploring = tab == Tab::Analyse && cx.screen.shows_explorer()
            || self.awaited == Some(Awaited::Branches);
        let explored = self.explorer.files(&self.listing.path, cx);
        let files = |listed: bool, counted: bool| -> Vec<PathBuf> {
            let listed = self.listing.path.iter().filter(|_| listed);
            listed
                .chain(explored.iter().filter(|_| counted))
                .cloned()
                .collect()
        };
        self.shelves
            .follow(&files(true, true), &files(is_listing, is_exploring), cx);
        let shelf = self
            .listing
            .path
            .as_ref()
            .and_then(|it| self.shelves.get(it));
        if let Some(shelf) = shelf.filter(|_| is_listing || cx.world.is_terminal) {
            self.listing.follow(shelf, cx);
        }
        if is_exploring {
            self.explorer
                .follow(explored, &self.listing.query, &self.shelves, cx);
        }
        self.is_behind &= self.is_updating();
        self.reviews.follow(cx);
    }

    /// After Tabiya's own change to a file, nothing may act on an earlier reading of it.
    pub(super) fn reread_after_change(&mut self, path: &Path, cx: &mut Context) {
        if self.shelves.get(path).is_some() {
            self.is_behind = true;
            self.shelves.read(path, cx);
        }
    }

    pub(super) fn review_all(&mut self, assignment: Assignment, cx: &mut Context) {
        self.reviews.assign(assignment, cx);
    }

    pub(super) fn recall_review(&mut self, cx: &mut Context) {
        self.reviews.recall(cx);
    }

    pub(super) fn keep_review(&self, review: Box<Review>, cx: &mut Context) {
        cx.send(LibraryJob::Keep(review));
    }

    /// Lets go of the game on its board or, in a terminal, of its work. `false` if there is neither.
    pub(super) fn cancel(&mut self, cx: &mut Context) -> bool {
        let command = match (cx.boards.tab(), cx.boards.aside()) {
            (Tab::Library, Some(_)) => LibraryCommand::Pick(Pick::None),
            _ if cx.world.is_terminal => LibraryCommand::Stop,
            _ => return false,
        };
        self.run(command, cx).is_ok()
    }

    fn obey(&mut self, command: LibraryCommand, cx: &mut Context) -> Answer {
        if command != LibraryCommand::List {
            cx.boards.check_no_touched_setup()?;
            cx.screen.notice = None;
        }
        match command {
            LibraryCommand::List => return Ok(LibraryReply::Collections.into()),
            LibraryCommand::Show(path) => {
                let path = path.as_deref().map(full_path);
                self.newcomer.take_if(|it| Some(&*it) != path.as_ref());
                self.set_file(path, cx);
                self.enter(cx);
                cx.screen.open(None);
            }
            LibraryCommand::ShowGames(path, games) => {
                self.set_file(Some(path.clone()), cx);
                self.listing.query = Query {
                    among: Some(games),
                    sort: Sort::Date,
                    ..Query::default()
                };
                return self.obey(LibraryCommand::Show(Some(path)), cx);
            }
            LibraryCommand::ShowDrafts => {
                return self.obey(LibraryCommand::Show(cx.world.drafts.clone()), cx);
            }
            LibraryCommand::Add(path) => {
                let path = full_path(&path);
                // The settings file can hold only a path that is text. Any other is just shown.
                if path.to_str().is_some() && !cx.collections().any(|known| *known == path) {
                    cx.settings.collections.push(path.clone());
                    self.newcomer = Some(path.clone()).filter(|it| self.shelves.get(it).is_none());
                }
                return self.obey(LibraryCommand::Show(Some(path)), cx);
            }
            LibraryCommand::Forget(path) => return self.forget(&full_path(&path), cx),
            LibraryCommand::Relocate(path) => {
                let missing = self.listing.file()?.to_owned();
                self.forget(&missing, cx).ok();
                return self.obey(LibraryCommand::Add(path), cx);
            }
            LibraryCommand::Reread => self.shelves.read(self.listing.file()?, cx),
            LibraryCommand::Stop => return self.stop(cx),
            LibraryCommand::Refine(refinement) => {
                self.listing.refine(refinement);
                self.enter(cx);
            }
            LibraryCommand::TogglePosition => {
                if self.listing.query.position.take().is_none() {
                    self.listing.look_for_position(cx.on_board());
                }
                self.enter(cx);
            }
            LibraryCommand::Pick(pick) => {
                self.listing.pick(pick, cx)?;
                cx.show_tab(if cx.world.is_terminal {
                    cx.boards.tab()
                } else {
                    Tab::Library
                });
                return Ok(LibraryReply::Chosen(self.listing.selection.count()).into());
            }
            LibraryCommand::Open => self.listing.open(cx)?,
            LibraryCommand::OpenNeighbour(step) => {
                let row = self
                    .listing
                    .find_open_game(cx)
                    .ok_or(LibraryRefusal::NoList)?;
                let row = row
                    .checked_add_signed(step)
                    .ok_or(LibraryRefusal::NoSuchRow)?;
                self.listing.pick(Pick::Only(row), cx)?;
                let (flipped, has_position) = (
                    cx.boards.open.flipped,
                    self.listing.query.position.is_some(),
                );
                match cx.boards.asides.get_mut(&Tab::Library) {
                    Some(next) if has_position => next.board.flipped = flipped,
                    next => next.into_iter().for_each(|it| it.board.go_to(Tree::ROOT)),
                }
                self.listing.open(cx)?;
            }
            LibraryCommand::ToggleCrosstable => {
                let found = self.listing.found.as_ref();
                found
                    .and_then(|it| it.crosstable.as_ref())
                    .ok_or(LibraryRefusal::NoTournament)?;
                if cx.is_typed || !cx.screen.has_room_for_page() {
                    return Ok(LibraryReply::Crosstable.into());
                }
                self.listing.wants_crosstable ^= true;
            }
            LibraryCommand::Review => {
                let (collection, mut games) = self.listing.chosen(true, &self.shelves)?;
                games.sort_unstable();
                // A long list would fill the settings file, and say no more.
                let is_all = games.len() == collection.index.len() && games.len() > MOST_NUMBERED;
                games.retain(|_| !is_all);
                let whole = Assignment::of(&collection.path, self.listing.query.whole_name.clone());
                self.reviews.assign(Assignment { games, ..whole }, cx);
            }
            LibraryCommand::Change(it) => {
                self.changes.start(it, &self.listing, &self.shelves, cx)?
            }
            LibraryCommand::Explore(command) => return self.explore(command, cx),
        }
        Ok(Reply::Quiet)
    }

    fn explore(&mut self, command: ExplorerCommand, cx: &mut Context) -> Answer {
        cx.boards.check_no_setup()?;
        let shown = cx.boards.shown();
        match command {
            _ if shown.target == Target::Exercise => return Err(LibraryRefusal::Exercising.into()),
            ExplorerCommand::Choose(games) => self.explorer.games = games,
            ExplorerCommand::ChooseCollection(path) => {
                self.set_file(Some(path), cx);
                self.explorer.games = Games::Collection;
            }
            ExplorerCommand::Report(games) => {
                self.explorer.games = games.unwrap_or(self.explorer.games.clone());
                self.awaited = Some(Awaited::Branches);
                self.shelves.refresh(cx);
                cx.show_pane(Pane::Explorer);
            }
            ExplorerCommand::Play(m) if shown.position.is_legal(m) => {
                return trial::start(&[m], cx);
            }
            ExplorerCommand::Play(_) => return Err(LibraryRefusal::NoSuchMove.into()),
            ExplorerCommand::Prepare(color) => {
                (self.listing.query.color, self.explorer.games) = (Some(color), Games::Search);
                cx.screen.pane = Pane::Explorer;
                let (mut game, query) = (Game::default(), &self.listing.query);
                game.set_tag(
                    player_tag(color),
                    query.whole_name.as_ref().unwrap_or(&query.text),
                );
                cx.open_scratch(game.snapshot(), Topic::Openings);
                // Whoever prepares sits opposite.
                cx.boards.current_mut().flipped = color.is_white();
                return Ok(Reply::Position);
            }
            ExplorerCommand::OpenGame(row) => {
                let (collection, hits) = self
                    .explorer
                    .examples
                    .as_ref()
                    .ok_or(LibraryRefusal::NoList)?;
                let hit = hits.get(row).ok_or(LibraryRefusal::NoSuchRow)?;
                let view = (hit.ply.into(), cx.boards.current().flipped);
                cx.emit(Event::OpenListed(
                    collection.clone(),
                    hit.game as usize,
                    view,
                ));
                // The games after it are then those that the explorer listed.
                if self.listing.path.as_ref() == Some(&collection.path) {
                    self.listing.query = self.explorer.query(&self.listing.query, cx);
                    self.listing.look_for_position(cx.on_board());
                }
            }
            ExplorerCommand::FindGames => {
                let (query, game) = (
                    self.explorer.query(&self.listing.query, cx),
                    cx.on_board().snapshot(),
                );
                let richest = self.explorer.examples.as_ref().map(|it| it.0.path.clone());
                let file = richest.or(self.listing.path.clone());
                self.obey(LibraryCommand::Show(file), cx)?;
                self.listing.look_for_position(&game);
                self.listing.query = query;
            }
        }
        Ok(Reply::Quiet)
    }

    fn take(&mut self, done: LibraryDone, cx: &mut Context) -> Answer {
        match done {
            LibraryDone::Progress(path, so_far, share) => {
                self.shelves.take_progress(&path, so_far, share)
            }
            LibraryDone::Read(path, result) => {
                self.shelves.take_reading(&path, result);
                let is_new = self.newcomer.take_if(|it| *it == path).is_some();
                if is_new && self.shelves.check(&path, cx).is_err() {
                    cx.settings.collections.retain(|known| *known != path);
                }
            }
            LibraryDone::FileChanged(path) => self.shelves.read(&path, cx),
            LibraryDone::Found(result) => {
                self.listing.take_found(result.clone().ok(), cx);
                result?;
            }
            LibraryDone::Explored(result) => {
                (self.explorer.count, self.explorer.branches) = (None, Some(Vec::new()));
                let Explored { branches, games } = result?;
                (self.explorer.branches, self.explorer.examples) = (Some(branches), games);
            }
            LibraryDone::Changed(result) => {
                // The games after a deleted one take its number.
                if let Ok(Changed::Deleted(_) | Changed::Restored(_)) = result {
                    self.listing.selection.let_go();
                }
                if let Some(shown) = self.listing.path.clone() {
                    self.reread_after_change(&shown, cx);
                }
                return Ok(self.changes.end(result, cx)?.into());
            }
            LibraryDone::Reviews(news) => return self.reviews.take(news, cx),
        }
        Ok(Reply::Quiet)
    }

    /// Follows up a command or a result, which answers with what was awaited once that is there.
    fn conclude(&mut self, answer: Answer, cx: &mut Context) -> Answer {
        self.follow(cx);
        let is_listed =
            !self.listing.is_searching() && !self.shelf().is_some_and(Shelf::is_being_read);
        let is_counted = self.explorer.count.is_none() && !self.is_explorer_reading(cx);
        let (files, reply) = match self.awaited {
            Some(Awaited::Games) if is_listed => (
                self.listing.file().map(|it| vec![it.to_owned()]),
                LibraryReply::Games,
            ),
            Some(Awaited::Branches) if is_counted => {
                let mut files = self.explorer.files(&self.listing.path, cx);
                files.retain(|_| !matches!(self.explorer.games, Games::Own(_)));
                (Ok(files), LibraryReply::Branches)
            }
            _ => return answer,
        };
        self.awaited = None;
        if answer != Ok(Reply::Quiet) {
            return answer;
        }
        files?
            .iter()
            .try_for_each(|it| self.shelves.check(it, cx))?;
        Ok(reply.into())
    }

    /// `None` is My games.
    fn set_file(&mut self, path: Option<PathBuf>, cx: &mut Context) {
        let path = path.or(cx.world.my_games.clone());
        if self.listing.path != path {
            let is_fetched = path
                .as_ref()
                .zip(cx.world.folder())
                .is_some_and(|(path, folder)| fetched::holds(folder, path));
            self.listing = Listing::of(path);
            // Those files are in the order in which their games came.
            self.listing.query.sort = if is_fetched { Sort::Date } else { Sort::File };
            cx.boards.asides.remove(&Tab::Library);
            if let Games::File(_) | Games::Search = self.explorer.games {
                self.explorer.games = Games::Collection;
            }
        }
    }

    /// The terminal has no tabs, so there the game stays on the board.
    fn enter(&mut self, cx: &mut Context) {
        if cx.boards.tab() != Tab::Library && !cx.world.is_terminal {
            cx.show_tab(Tab::Library);
        }
        if cx.is_typed {
            self.awaited = Some(Awaited::Games);
            self.shelves.refresh(cx);
        }
    }

    fn forget(&mut self, path: &Path, cx: &mut Context) -> Answer {
        let collections = &mut cx.settings.collections;
        let place = collections.iter().position(|known| known == path);
        collections.remove(place.ok_or(LibraryRefusal::NotInLibrary)?);
        cx.send(LibraryJob::DropCache(path.to_owned()));
        cx.settings.reviewing.retain(|it| it.file != path);
        let folder = cx.world.folder();
        cx.settings
            .accounts
            .retain(|it| folder.is_none_or(|folder| fetched::account(folder, it) != path));
        if self.explorer.games == Games::File(path.to_owned()) {
            self.explorer.games = Games::Masters;
        }
        if self.listing.path.as_deref() == Some(path) {
            self.set_file(None, cx);
        }
        Ok(Reply::Noted)
    }

    fn stop(&mut self, cx: &mut Context) -> Answer {
        match &self.changes.job {
            Some(job) => job.cut_short(),
            None if self.shelves.is_any_being_read() => {
                self.newcomer = None;
                self.shelves.stop_reading();
            }
            None => return Ok(self.reviews.stop(cx).ok_or(LibraryRefusal::NothingToStop)?),
        }
        Ok(Reply::Noted)
    }

    fn is_updating(&self) -> bool {
        self.listing.is_searching() || self.shelves.is_any_being_read()
    }
}
