//! Reviews the games of an assignment, the newest first, and none twice.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use crate::app::mailbox::Mailbox;
use crate::coach::review::{HASH_MB, Review, Subject, most_threads, review_quickly};
use crate::coach::train::Mistake;
use crate::controller::library::messages::{Batch, LibraryDone, ReviewNews};
use crate::controller::shared::work::JobResult;
use crate::engine::STACK_BYTES;
use crate::engine::analyst::{Analyst, Choice};
use crate::index::{self, Query, Sort};
use crate::model::game::Game;
use crate::storage::collection::{self, Collection};
use crate::storage::game_file::read_whole;
use crate::storage::networks;
use crate::storage::reviews::ReviewStore;

/// Only so many of the newest games give cards. An old mistake may well be outgrown.
const GAMES_FOR_CARDS: usize = 30;
/// How many games are read from the file at a time.
const CHUNK: usize = 200;
const TURN_CHECK: Duration = Duration::from_millis(200);

struct Work<'a> {
    batch: &'a Batch,
    folder: Option<&'a Path>,
    store: &'a ReviewStore,
    mailbox: &'a Mailbox,
    collection: Collection,
    left: AtomicUsize,
}

pub fn review(
    batch: &Batch,
    folder: Option<&Path>,
    store: &ReviewStore,
    mailbox: &Mailbox,
) -> JobResult<()> {
    let _turn = loop {
        match store.take_turn()? {
            Some(turn) => break turn,
            None if mailbox.ticket.is_stale() => return Ok(()),
            None => thread::sleep(TURN_CHECK),
        }
    };
    // A file that is changed meanwhile is looked through again.
    loop {
        let file = &batch.assignment.file;
        let collection = collection::open(file, folder, mailbox.stop(), &mut |_, _| ())?;
        let work = Work {
            left: AtomicUsize::new(0),
            collection,
            batch,
            folder,
            store,
            mailbox,
        };
        let result = work.run();
        if work.collection.is_current() || mailbox.ticket.is_stale() {
            return result;
        }
    }
}

impl Work<'_> {
    fn run(&self) -> JobResult<()> {
        let (index, digests) = (&self.collection.index, self.store.digests());
        let is_asked_for = !self.batch.assignment.games.is_empty();
        let is_needed = |&(age, game): &(usize, u32)| {
            let subject = Subject::of(&index.main_line(game as usize));
            // One that the user has picked gives its cards even if it has been reviewed before.
            let gives_cards = is_asked_for && age < GAMES_FOR_CARDS;
            !subject.moves.is_empty() && (gives_cards || !digests.contains_key(&subject.key()))
        };
        let games = self.games().into_iter().enumerate();
        let games = games.take_while(|_| !self.mailbox.ticket.is_stale());
        let games = Vec::from_iter(games.filter(is_needed));
        self.left.store(games.len(), Ordering::Relaxed);
        self.post(ReviewNews::Left(games.len()));
        for chunk in games.chunks(CHUNK) {
            let (numbers, mut texts) = (Vec::from_iter(chunk.iter().map(|it| it.1)), Vec::new());
            self.collection.read_games(&numbers, |_, text| {
                texts.push(text.to_owned());
                JobResult::Ok(())
            })?;
            self.share_out(&Vec::from_iter(chunk.iter().map(|it| it.0).zip(texts)))?;
        }
        Ok(())
    }

    /// Those of the player, or else the user's, or else all. The newest first.
    fn games(&self) -> Vec<u32> {
        let assignment = &self.batch.assignment;
        let find = |only_own| {
            let query = Query {
                among: Some(assignment.games.as_slice().into())
                    .filter(|_| !assignment.games.is_empty()),
                whole_name: assignment.player.clone(),
                sort: Sort::Date,
                only_own,
                ..self.batch.settings.personalised(Query::default())
            };
            Vec::from_iter(
                index::search(&self.collection.index, &query)
                    .iter()
                    .map(|it| it.game),
            )
        };
        let own = Some(find(assignment.player.is_none())).filter(|it| !it.is_empty());
        own.unwrap_or_else(|| find(false))
    }

    /// A core is left for the window.
    fn share_out(&self, games: &[(usize, String)]) -> JobResult<()> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut analyst = Analyst::start(&Choice::Builtin, HASH_MB, self.mailbox.stop())?;
            while let Some((age, text)) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
                if let Some(game) = read_whole(text) {
                    self.review(&game, *age, &mut analyst)?;
                }
                self.post(ReviewNews::Left(
                    self.left.fetch_sub(1, Ordering::Relaxed) - 1,
                ));
            }
            JobResult::Ok(())
        };
        thread::scope(|scope| {
            let start = |_| {
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, work)
            };
            let helpers: Vec<_> = (2..most_threads()).map(start).collect::<Result<_, _>>()?;
            work()?;
            let mut joined = helpers.into_iter().map(|it| it.join());
            joined.try_for_each(|it| it.unwrap_or_else(|cause| std::panic::resume_unwind(cause)))
        })
    }

    fn review(&self, game: &Game, age: usize, analyst: &mut Analyst) -> JobResult<()> {
        let subject = Subject::of(game);
        let noted = Review::stored_in(game).filter(Review::is_complete);
        let review = match noted.or_else(|| self.store.get(&subject)) {
            Some(review) => review,
            None => {
                let mut review =
                    review_quickly(&subject, analyst, &self.batch.tables, self.mailbox.stop())?;
                let rating = self.batch.settings.rating_in(game.tags());
                let network = self.folder.and_then(|it| networks::nearest(it, rating));
                network.iter().for_each(|it| review.rate_ease(it));
                review
            }
        };
        self.store.put(&review)?;
        let own = self
            .batch
            .settings
            .own_sides(game.tags())
            .map(|it| it && age < GAMES_FOR_CARDS);
        self.post(ReviewNews::Reviewed(Mistake::clearest_in(
            game, &review, own,
        )));
        self.post(ReviewNews::Kept(review.into()));
        Ok(())
    }

    fn post(&self, news: ReviewNews) {
        self.mailbox.post(LibraryDone::Reviews(news));
    }
}
