//! The tests play the disk's part, and search for themselves.

use std::path::Path;
use std::sync::atomic::Ordering;

use super::messages::{
    ExplorerCommand, Found, LibraryDone, LibraryJob, LibraryRefusal, LibraryReply, ReviewNews,
};
use crate::controller::command::Command;
use crate::controller::files::messages::{FileCommand, Place};
use crate::controller::job::Job;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::session::Session;
use crate::controller::shared::work::{Failure, JobResult};
use crate::controller::shared::world::World;
use crate::controller::tests::table::*;
use crate::index::{self, Index};
use crate::settings::Settings;
use crate::storage::collection::Collection;

const CLUB: &str =
    "[White \"Ada\"]\n\n1. e4 e5 *\n\n[White \"Bo\"]\n\n1. e4 c5 *\n\n[White \"Cy\"]\n\n1. d4 *\n";
const OTHER: &str = "[White \"Di\"]\n\n1. c4 *\n\n[White \"Ed\"]\n\n1. Nf3 *\n";

fn collection(path: &Path) -> JobResult<Option<Collection>> {
    let text = match path.file_stem().and_then(|it| it.to_str()) {
        Some("club") => CLUB,
        Some("other" | "mine") => OTHER,
        Some("photo") => return Err(failure("it is a picture")),
        _ => return Ok(None),
    };
    Ok(Some(Collection::of_index(
        path,
        Index::of(text.as_bytes()).unwrap(),
    )))
}

fn library(lines: &str) -> Table {
    let world = World {
        my_games: Some("/mine.pgn".into()),
        ..World::default()
    };
    let mut table = Table::of(Session::new(world, Settings::default()));
    table.typed(lines).unwrap();
    table
}

impl Table {
    /// Each line waits for the readings, searches and counts of the one before.
    fn typed(&mut self, lines: &str) -> Answer {
        lines.split(';').try_fold(Reply::Quiet, |_, line| {
            let answer = self.session.run(Command::Typed(line.to_owned()));
            self.work().unwrap_or(answer)
        })
    }

    /// Returns the answer that comes of it, if any does.
    fn work(&mut self) -> Option<Answer> {
        let is_quick = |job: &Job| {
            matches!(
                job,
                Job::Library(
                    LibraryJob::Read(..) | LibraryJob::Search(..) | LibraryJob::Explore(..)
                )
            )
        };
        let mut answer = None;
        while let jobs = self.jobs(is_quick)
            && !jobs.is_empty()
        {
            for (ticket, job) in jobs {
                let heard = self.session.finish(&ticket, result_of(job));
                answer = Some(heard).filter(|it| *it != Ok(Reply::Quiet)).or(answer);
            }
        }
        answer
    }

    fn found(&self) -> usize {
        self.session.library().listing().hits().len()
    }

    /// How many games the explorer has counted.
    fn counted(&self) -> u32 {
        let branches = self.session.library().explorer().branches.as_ref();
        branches.unwrap().iter().map(|branch| branch.games).sum()
    }
}

fn result_of(job: Job) -> LibraryDone {
    match job {
        Job::Library(LibraryJob::Read(path, _)) => {
            LibraryDone::Read(path.clone(), collection(&path))
        }
        Job::Library(LibraryJob::Search(collection, query)) => LibraryDone::Found(Ok(Found {
            hits: index::search(&collection.index, &query).into(),
            commonest_player: None,
            names: Vec::new(),
            crosstable: None,
            collection,
        })),
        Job::Library(LibraryJob::Explore(collections, query)) => {
            let indexes: Vec<_> = collections.iter().map(|it| &it.index).collect();
            let (branches, games) = (index::explore(&indexes, &query), None);
            LibraryDone::Explored(Ok(super::messages::Explored { branches, games }))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_typed_search_waits_for_the_file_and_answers_with_the_list() {
    let mut table = library("flip");
    table
        .session
        .run(Command::Typed("library show /club.pgn".into()))
        .unwrap();
    assert!(table.session.is_busy());
    assert_eq!(table.work(), Some(Ok(LibraryReply::Games.into())));
    assert_eq!((table.found(), table.session.is_busy()), (3, false));
    table.typed("find ada").unwrap();
    assert_eq!(table.found(), 1);
}

#[test]
fn no_filter_and_no_choice_outlives_a_change_of_file() {
    for change in [
        "library show /other.pgn",
        "library add /other.pgn",
        "library show",
        "library forget /club.pgn",
    ] {
        let mut table = library("e4; library add /club.pgn; filter position; select 1");
        assert_eq!(
            (table.found(), table.session.boards().aside().is_some()),
            (2, true)
        );
        table.typed(change).unwrap();
        let listing = table.session.library().listing();
        assert_eq!(
            (&listing.query.position, listing.selection.count()),
            (&None, 0),
            "{change}"
        );
        assert_eq!(
            (table.found(), table.session.boards().aside().is_none()),
            (2, true),
            "{change}"
        );
    }
}

#[test]
fn the_explorers_collection_is_the_one_that_the_library_shows() {
    let mut table = library("explore /club.pgn");
    assert_eq!(table.counted(), 3);
    table.typed("library show /other.pgn; explore").unwrap();
    assert_eq!(table.counted(), 2);

    table
        .session
        .run(ExplorerCommand::ChooseCollection("/club.pgn".into()))
        .unwrap();
    table.work();
    assert_eq!(table.counted(), 3);
    table.typed("tab library").unwrap();
    assert_eq!(table.found(), 3);
}

#[test]
fn the_explorer_takes_its_position_to_the_list() {
    let mut table = library("library show /club.pgn; tab play; e4; explore /club.pgn");
    table.session.run(ExplorerCommand::FindGames).unwrap();
    table.work();
    let after = table.session.library().listing().position_after.as_deref();
    assert_eq!((table.found(), after), (2, Some("1. e4")));
}

#[test]
fn the_answer_to_an_earlier_search_is_dropped() {
    let mut table = library("library show /club.pgn");
    table.say("find ada").unwrap();
    let (ticket, job) = table
        .jobs(|job| matches!(job, Job::Library(LibraryJob::Search(..))))
        .remove(0);
    table.typed("find").unwrap();
    table.session.finish(&ticket, result_of(job)).unwrap();
    assert_eq!(table.found(), 3);
}

#[test]
fn a_file_that_cannot_be_read_does_not_join_the_library() {
    let mut table = library("library add /club.pgn");
    assert_eq!(
        table.typed("library add /photo.png"),
        Err(failure("it is a picture").into())
    );
    assert_eq!(
        table.typed("library add /gone.pgn"),
        Err(LibraryRefusal::Missing("/gone.pgn".into()).into())
    );
    assert_eq!(
        table.session.settings().collections,
        [Path::new("/club.pgn")]
    );
}

#[test]
fn leaving_a_file_calls_off_its_reading() {
    let mut table = library("flip");
    table.say("library show /club.pgn").unwrap();
    let reading = table.ticket(|job| matches!(job, Job::Library(LibraryJob::Read(..))));
    table.say("library show /other.pgn").unwrap();
    assert!(reading.is_stale());
}

#[test]
fn one_change_is_made_at_a_time_and_a_failed_one_holds_up_no_other() {
    let is_change = |job: &Job| matches!(job, Job::Library(LibraryJob::Change(_)));
    let mut table = library("library show /club.pgn");
    assert_eq!(
        table.say("library delete"),
        Err(LibraryRefusal::NothingChosen.into())
    );
    table.say("select 1; library delete").unwrap();
    assert_eq!(
        table.say("library delete"),
        Err(LibraryRefusal::StillChanging.into())
    );
    table
        .report(is_change, [LibraryDone::Changed(Err(Failure::Crashed))])
        .unwrap_err();
    table.work();
    assert_eq!(table.say("library delete"), Ok(Reply::Quiet));
}

#[test]
fn a_batch_gives_way_to_a_game_goes_on_after_it_and_answers_when_it_is_stopped() {
    let is_batch = |job: &Job| matches!(job, Job::Library(LibraryJob::Review(_)));
    let mut table = library("library show /club.pgn; select all");
    table.typed("library review").unwrap();
    let first = table.ticket(is_batch);
    table.say("new white level 1").unwrap();
    assert!(first.stop_flag().load(Ordering::Relaxed) && table.jobs(is_batch).is_empty());
    table.say("e4; resign").unwrap();
    let news = LibraryDone::Reviews(ReviewNews::Reviewed(vec![bad_opening()]));
    table.report(is_batch, [news]).unwrap();

    let mut restarted = Session::new(World::default(), table.session.settings().clone());
    assert_eq!(restarted.take_jobs(is_batch).len(), 1);
    let summary = LibraryReply::Reviewed {
        games: 1,
        mistakes: 1,
    };
    assert_eq!(table.say("library stop"), Ok(summary.into()));
    assert_eq!(table.session.training().progress().cards().count(), 1);
}

#[test]
fn a_list_of_games_never_drops_a_position_that_is_being_set_up() {
    let mut table = library("remove a2");
    let answer = table
        .session
        .run(FileCommand::List(Place::File("/club.pgn".into())));
    assert_eq!(
        (answer, table.session.boards().setup.is_some()),
        (Err(Refusal::Editing), true)
    );
}
