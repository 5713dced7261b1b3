//! Lanes, with real threads and engines.

use std::sync::mpsc;
use std::time::Duration;

use shakmaty::Chess;

use crate::app::jobs::engines;
use crate::app::queue::{Lane, Queue};
use crate::app::workers::Workers;
use crate::coach::review::{Class, Review, Subject};
use crate::controller::analysis::messages::{AnalysisDone, AnalysisJob};
use crate::controller::files::messages::FileDone;
use crate::controller::job::{Done, Job};
use crate::controller::play::messages::{PlayDone, PlayJob};
use crate::controller::reply::Reply;
use crate::controller::review::messages::{ReviewDone, ReviewJob};
use crate::controller::shared::work::{Failure, Pending, Ticket};
use crate::controller::tests::table::{Table, command};
use crate::controller::training::messages::{TrainDone, TrainJob};
use crate::engine::analyst::Choice;
use crate::engine::players::{Player, Request};
use crate::engine::tables::Tables;
use crate::engine::uci::client::Spec;
use crate::engine::uci::client::fake::{Fake, wait_until};
use crate::model::fen;
use crate::model::game::Game;
use crate::model::game::tests::play;

const PATIENCE: Duration = Duration::from_secs(60);

fn start(workers: &mut Workers, job: impl Into<Job>) -> Pending {
    let pending = Pending::default();
    workers.start(pending.ticket(), job.into());
    pending
}

/// The next result that is still wanted, and is more than a report of progress.
fn next(workers: &Workers) -> Done {
    loop {
        match workers.results.recv_timeout(PATIENCE).unwrap() {
            (ticket, _) if ticket.is_stale() => {}
            (_, Done::Play(PlayDone::Loading(_)) | Done::Analysis(AnalysisDone::Progress(_))) => {}
            (_, done) => return done,
        }
    }
}

fn think(fake: &Fake) -> PlayJob {
    PlayJob::Think(Box::new(Request {
        start: Chess::new(),
        moves: Vec::new(),
        player: Player::External(Spec::at(&fake.path)),
        clocks: None,
        seed: 0,
        tables: Tables::default(),
    }))
}

fn analyse(fake: &Fake) -> AnalysisJob {
    AnalysisJob {
        engine: Choice::External(Spec::at(&fake.path)),
        subject: Subject::of(&Game::default()).into(),
        lines: 1,
        effort: Default::default(),
    }
}

/// Only one move is legal, so a search of it is soon over.
fn cornered() -> Box<Subject> {
    let mut game = Game::new(fen::read("7k/8/6K1/8/8/8/8/R7 b - - 99 80").unwrap());
    play(&mut game, "Kg8");
    Subject::of(&game).into()
}

#[test]
fn the_job_after_one_that_was_called_off_gets_the_same_process() {
    let (fake, workers) = (Fake::new("late"), &mut Workers::new(None, || {}));
    let first = start(workers, think(&fake));
    wait_until(|| fake.count("go movetime 1000") == 1);
    drop(first);
    let _second = start(workers, think(&fake));
    assert!(
        matches!(next(workers), Done::Play(PlayDone::Thought(Ok(it))) if it.best.to_string() == "e2-e4")
    );
    assert_eq!((fake.count("started"), fake.count("ucinewgame")), (1, 1));
}

#[test]
fn calling_off_never_leaves_one_more_process() {
    for (fault, hangs_at) in [
        ("stubborn", "go"),
        ("never-ready", "isready"),
        ("mute", "uci"),
    ] {
        let (fake, mut workers) = (Fake::new(fault), Workers::new(None, || {}));
        for round in 1..=2 {
            (0..20).for_each(|_| drop(start(&mut workers, think(&fake))));
            let _last = start(&mut workers, think(&fake));
            wait_until(|| fake.count(hangs_at) >= round);
        }
        drop(workers);
        assert!(!fake.is_running());
        assert_eq!(fake.count("started beside"), 0);
    }
}

#[test]
fn a_busy_lane_holds_up_no_other() {
    let (fake, mut workers) = (Fake::new("late"), Workers::new(None, || {}));
    let endless = start(&mut workers, analyse(&fake));
    wait_until(|| fake.count("go") == 1);
    let _judging = start(&mut workers, TrainJob::Judge(Choice::Builtin, cornered()));
    assert!(
        matches!(next(&workers), Done::Training(TrainDone::Judged(Ok(it))) if it.class == Class::Best)
    );
    drop((endless, workers));
    assert!(!fake.is_running());
}

#[test]
fn a_review_sends_its_findings_and_then_its_end() {
    let (mut review, workers) = (
        Review::new(*cornered(), "Tabiya"),
        &mut Workers::new(None, || {}),
    );
    let job = ReviewJob {
        engine: Choice::Builtin,
        subject: cornered(),
        tables: Tables::default(),
        rating: 1500,
    };
    let _reviewing = start(workers, job);
    loop {
        match next(workers) {
            Done::Review(ReviewDone::Found(finding)) => review.take(finding),
            Done::Review(ReviewDone::Ended(Ok(()))) => break,
            other => panic!("{other:?}"),
        }
    }
    assert!(review.is_complete());
}

#[test]
fn an_idle_lane_ends_its_engine_and_starts_it_again_when_needed() {
    let (fake, workers) = (Fake::new("analysing"), Workers::new(None, || {}));
    let mut lane = Lane::resting_after(Duration::ZERO);
    for _ in 0..2 {
        lane.run(
            workers.mailbox.for_job(Ticket::default()),
            engines::analyse(analyse(&fake)),
        );
        assert!(matches!(
            next(&workers),
            Done::Analysis(AnalysisDone::Ended(Ok(_)))
        ));
        wait_until(|| !fake.is_running());
    }
    assert_eq!(fake.count("started"), 2);
}

#[test]
fn a_save_that_panics_is_refused_and_the_next_one_goes_ahead() {
    let (mut table, workers) = (Table::new("e4; save a.pgn"), Workers::new(None, || {}));
    let (mut lane, ticket) = (
        Lane::<()>::default(),
        table.ticket(|job| matches!(job, Job::Files(_))),
    );
    for _ in 0..2 {
        lane.run(workers.mailbox.for_job(ticket.clone()), |(), mailbox| {
            mailbox.answer(FileDone::Saved, || panic!("on purpose"))
        });
        assert_eq!(
            table.session.finish(&ticket, next(&workers)),
            Err(Failure::Crashed.into())
        );
        assert_eq!(table.session.run(command("save a.pgn")), Ok(Reply::Quiet));
    }
}

#[test]
fn a_writer_that_panics_is_sent_the_later_changes() {
    let (sender, written) = mpsc::channel();
    let queue = Queue::start(move |changes: Vec<u8>, _| {
        for change in changes {
            sender.send(change).unwrap();
            assert!(change != 1, "on purpose");
        }
        None
    });
    for change in [1, 2] {
        queue.send(change);
        assert_eq!(written.recv_timeout(PATIENCE), Ok(change));
    }
}
