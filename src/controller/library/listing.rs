//! One file's list of games: what is looked for, what was found, and what is chosen. Another file
//! gets another list, so nothing of this one outlives it.

use std::path::{Path, PathBuf};

use shakmaty::{ByColor, Color};

use super::messages::{Found, LibraryJob, LibraryRefusal, Refinement};
use super::selection::{Pick, Selection};
use super::shelves::{Shelf, Shelves};
use crate::controller::shared::boards::{Aside, Topic};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::places::Tab;
use crate::controller::shared::work::Pending;
use crate::index::{Crosstable, Hit, Query, Sort};
use crate::model::game::Game;
use crate::model::notation::printed_san;
use crate::model::tree::Tree;
use crate::storage::collection::Collection;

#[derive(Debug, Default)]
pub struct Listing {
    /// `None` only with no data folder.
    pub path: Option<PathBuf>,
    pub query: Query,
    /// The move that led to the position looked for, such as `2. Nf3`.
    pub position_after: Option<String>,
    pub found: Option<Found>,
    pub selection: Selection,
    pub(super) wants_crosstable: bool,
    /// The edition and the query of the last search.
    asked: Option<(u64, Query)>,
    search: Option<Pending>,
    /// The edition that `found` is of.
    found_in: u64,
}

impl Listing {
    pub fn hits(&self) -> &[Hit] {
        self.found.as_ref().map_or(&[], |found| &found.hits)
    }

    /// While it is shown in place of the games.
    pub fn crosstable(&self) -> Option<&Crosstable> {
        self.found
            .as_ref()
            .filter(|_| self.wants_crosstable)?
            .crosstable
            .as_deref()
    }

    /// Where the open game is in the list, if that is quick to tell: nearly always it is the row
    /// that was chosen.
    pub fn row_of_open_game(&self, cx: &Context) -> Option<usize> {
        let first_guess = cx.boards.open.home.as_ref()?.number.checked_sub(1);
        let mut likely = [self.selection.row, first_guess].into_iter().flatten();
        likely.find(|&row| self.is_open_game(row, cx))
    }

    pub(super) fn find_open_game(&self, cx: &Context) -> Option<usize> {
        let anywhere = || (0..self.hits().len()).find(|&row| self.is_open_game(row, cx));
        self.row_of_open_game(cx).or_else(anywhere)
    }

    /// A deletion changes a game's number, and a save its checksum.
    fn is_open_game(&self, row: usize, cx: &Context) -> bool {
        let (Some(home), Some(found), Some(hit)) =
            (&cx.boards.open.home, &self.found, self.hits().get(row))
        else {
            return false;
        };
        let (index, game, tags) = (&found.collection.index, hit.game as usize, cx.game().tags());
        let has_its_names = || {
            let row = index.row(game);
            let names = [
                tags.player(Color::White),
                tags.player(Color::Black),
                tags.chapter(),
            ];
            names.map(|it| it.unwrap_or_default().trim()) == [row.white, row.black, row.title]
        };
        home.path == found.collection.path
            && (home.has_checksum(index.extent(game).checksum)
                || game + 1 == home.number && has_its_names())
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn of(path: Option<PathBuf>) -> Self {
        Self {
            path,
            ..Self::default()
        }
    }

    pub(super) fn file(&self) -> Result<&Path, LibraryRefusal> {
        self.path.as_deref().ok_or(LibraryRefusal::NoCollection)
    }

    /// With nothing chosen, the whole list if `or_all`.
    pub(super) fn chosen(
        &self,
        or_all: bool,
        shelves: &Shelves,
    ) -> Result<(Collection, Vec<u32>), LibraryRefusal> {
        let found = self.found.as_ref().ok_or(LibraryRefusal::NothingChosen)?;
        let mut games = self.selection.games(&found.hits);
        if games.is_empty() && or_all {
            games = found.hits.iter().map(|hit| hit.game).collect();
        }
        match shelves.get(self.file()?).filter(|shelf| shelf.is_read()) {
            None => Err(LibraryRefusal::NotReadToTheEnd),
            Some(_) if games.is_empty() => Err(LibraryRefusal::NothingChosen),
            Some(_) => Ok((found.collection.clone(), games)),
        }
    }

    pub(super) fn refine(&mut self, refinement: Refinement) {
        let query = &mut self.query;
        match refinement {
            Refinement::Text(text) => query.text = text,
            Refinement::WholeName(name) => (query.whole_name, query.text) = (name, String::new()),
            Refinement::Event(event) => {
                let sort = if event.is_some() {
                    Sort::Round
                } else {
                    Sort::File
                };
                *query = Query {
                    event,
                    sort,
                    ..Query::default()
                };
            }
            Refinement::HasWon(has_won) => query.has_won = has_won,
            Refinement::Speed(speed) => query.speed = speed,
            Refinement::Since(date) => query.since = date,
            Refinement::Until(date) => query.until = date,
            Refinement::Result(result) => query.result = result,
            Refinement::Color(color) => query.color = color,
            Refinement::LeastRating(rating) => query.least_rating = rating,
            Refinement::AllGames => query.among = None,
            Refinement::OnlyOwn(is_on) => query.only_own = is_on,
            Refinement::OnlyFaulty(is_on) => query.only_faulty = is_on,
            Refinement::Sort(sort) => {
                (query.is_reversed, query.sort) = (query.sort == sort && !query.is_reversed, sort);
            }
            Refinement::NoFilters => {
                let Query {
                    text,
                    whole_name,
                    position,
                    sort,
                    is_reversed,
                    ..
                } = std::mem::take(query);
                *query = Query {
                    text,
                    whole_name,
                    position,
                    sort,
                    is_reversed,
                    ..Query::default()
                };
            }
        }
    }

    pub(super) fn look_for_position(&mut self, game: &Game) {
        let last = Some(game.cursor()).filter(|&node| node != Tree::ROOT);
        self.position_after = last.map(|node| printed_san(game.tree(), node));
        self.query.position = Some(game.position().clone());
    }

    /// Searches `shelf`, unless that has been done.
    pub(super) fn follow(&mut self, shelf: &Shelf, cx: &mut Context) {
        let mut query = cx.settings.personalised(self.query.clone());
        // One's own games are wanted newest first.
        query.is_reversed ^= query.sort == Sort::File && self.path == cx.world.my_games;
        match &self.asked {
            // A search is not restarted for each batch of a file that is being read, or none would end.
            Some((edition, last))
                if *last == query && (*edition == shelf.edition || self.is_searching()) =>
            {
                return;
            }
            _ => self.asked = Some((shelf.edition, query.clone())),
        }
        match shelf.collection.clone() {
            Some(it) => self.search = Some(cx.start(LibraryJob::Search(it, query.into()))),
            None => self.take_found(None, cx),
        }
    }

    /// What is chosen stays so only while its numbers still name the same games.
    pub(super) fn take_found(&mut self, found: Option<Found>, cx: &mut Context) {
        self.search = None;
        let before = std::mem::replace(&mut self.found, found);
        let edition = self.asked.as_ref().map_or(0, |(edition, _)| *edition);
        let is_same_edition = std::mem::replace(&mut self.found_in, edition) == edition;
        let is_same = |(before, after): &(Found, &Found)| {
            let (before, after) = (&before.collection.index, &after.collection.index);
            is_same_edition || self.selection.is_same_in(before, after)
        };
        match before.zip(self.found.as_ref()).filter(is_same) {
            Some((before, after)) => self.selection.carry_over(&before.hits, &after.hits),
            None => self.selection = Selection::default(),
        }
        if self.selection.row.is_none() {
            cx.boards.asides.remove(&Tab::Library);
        }
    }

    /// Puts the game that was picked last on the Library's board.
    pub(super) fn pick(&mut self, pick: Pick, cx: &mut Context) -> Result<(), LibraryRefusal> {
        let found = self.found.as_ref().ok_or(LibraryRefusal::NoList)?;
        if !self.selection.pick(pick, &found.hits) {
            return Err(LibraryRefusal::NoSuchRow);
        }
        cx.boards.asides.remove(&Tab::Library);
        if let Some(hit) = self.selection.row.and_then(|row| found.hits.get(row)) {
            let mut game = found.collection.index.main_line(hit.game as usize);
            let row = found.collection.index.row(hit.game as usize);
            // A chapter of a study, or a game of a tournament, is there to be played through.
            let is_from_start =
                !row.title.is_empty() || self.query.event.is_some() || self.wants_crosstable;
            if self.query.position.is_some() || is_from_start {
                let line = game.tree().line_after(Tree::ROOT);
                game.go_to(line.take(hit.ply.into()).last().unwrap_or(Tree::ROOT));
            }
            let own = own_sides(&found.collection, hit.game, cx);
            let flipped = row.is_from_blacks_side || own.black && !own.white;
            cx.boards
                .put_aside(Tab::Library, game, Topic::Listed(hit.game), flipped);
        }
        Ok(())
    }

    /// The game on the Library's board, at the move shown there.
    pub(super) fn open(&self, cx: &mut Context) -> Result<(), LibraryRefusal> {
        let aside = cx.boards.asides.get(&Tab::Library);
        let (
            Some(found),
            Some(Aside {
                board,
                topic: Topic::Listed(game),
                ..
            }),
        ) = (&self.found, aside)
        else {
            return Err(LibraryRefusal::NothingChosen);
        };
        let (tree, cursor) = (board.game().tree(), board.game().cursor());
        let plies = tree
            .ancestry(cursor)
            .filter(|&it| tree.is_on_main_line(it))
            .count()
            - 1;
        let event = Event::OpenListed(
            found.collection.clone(),
            *game as usize,
            (plies, board.flipped),
        );
        cx.emit(event);
        Ok(())
    }
}

/// The sides that the user played in a game of a collection.
fn own_sides(collection: &Collection, game: u32, cx: &Context) -> ByColor<bool> {
    let row = collection.index.row(game as usize);
    cx.settings.own_sides_among(row.white, row.black)
}
