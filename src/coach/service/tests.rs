use std::sync::mpsc::{self, Receiver};

use shakmaty::Chess;

use super::*;
use crate::coach::review::{Class, Review};
use crate::engine::uci::client::Spec;
use crate::engine::uci::client::fake::{Fake, wait_until};
use crate::model::fen;
use crate::model::game::Game;
use crate::model::game::tests::play;

type Inbox = Receiver<(u64, News)>;

/// Only one move is legal, so a search of it is soon over.
const CORNERED: &str = "7k/8/6K1/8/8/8/8/R7 b - - 99 80";

fn service(patience: Duration) -> (Service, Inbox) {
    let (sender, inbox) = mpsc::channel();
    let on_news = Arc::new(move |ticket, news| drop(sender.send((ticket, news))));
    (Service::with_patience(patience, on_news), inbox)
}

fn subject(start: Chess, moves: &str) -> Subject {
    let mut game = Game::new(start);
    play(&mut game, moves);
    Subject::of(&game)
}

fn analyse(start: Chess) -> Task {
    let subject = subject(start, "");
    Task::Analyse { subject, lines: 1 }
}

fn external(fake: &Fake) -> Choice {
    Choice::External(Spec::at(&fake.path))
}

fn next(inbox: &Inbox) -> (u64, News) {
    inbox.recv_timeout(Duration::from_secs(60)).unwrap()
}

fn final_report(inbox: &Inbox) -> (u64, Report) {
    loop {
        match next(inbox) {
            (ticket, News::Analysis { report, is_final }) if is_final => return (ticket, report),
            (_, News::Analysis { .. }) => {}
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn an_analysis_ends_once_a_mate_is_proven() {
    let (mut service, inbox) = service(PATIENCE);
    service.start(
        1,
        Choice::Builtin,
        analyse(fen::read("7k/8/6K1/8/8/8/8/R7 w").unwrap()),
    );
    let (_, report) = final_report(&inbox);
    assert_eq!(
        (report.lines[0].score.mate_in(), report.depth),
        (Some(1), 12)
    );
}

#[test]
fn the_latest_task_of_a_lane_wins_and_gets_the_same_process() {
    let (fake, (mut service, inbox)) = (Fake::new("late"), service(PATIENCE));
    service.start(1, external(&fake), analyse(Chess::new()));
    wait_until(|| fake.count("go") == 1);
    service.start(2, external(&fake), analyse(Chess::new()));
    assert!(matches!(next(&inbox), (2, News::Failed(why)) if why.contains("no evaluation")));
    assert_eq!(fake.count("started"), 1);
}

#[test]
fn a_busy_lane_holds_up_no_other_and_ends_with_the_service() {
    let (fake, (mut service, inbox)) = (Fake::new("late"), service(PATIENCE));
    service.start(1, external(&fake), analyse(Chess::new()));
    wait_until(|| fake.count("go") == 1);
    service.start(
        2,
        Choice::Builtin,
        Task::Judge(subject(fen::read(CORNERED).unwrap(), "Kg8")),
    );
    assert!(matches!(next(&inbox), (2, News::Judged(verdict)) if verdict.class == Class::Best));
    drop(service);
    assert!(!fake.is_running() && inbox.recv().is_err());
}

#[test]
fn a_review_sends_its_findings_and_then_its_end() {
    let (mut service, inbox) = service(PATIENCE);
    let mut review = Review::new(subject(fen::read(CORNERED).unwrap(), "Kg8"), "Tabiya");
    service.start(1, Choice::Builtin, Task::Review(review.subject.clone()));
    loop {
        match next(&inbox).1 {
            News::Finding(finding) => review.take(finding),
            News::Reviewed => break,
            other => panic!("{other:?}"),
        }
    }
    assert!(review.is_complete());
}

#[test]
fn a_cancelled_task_sends_nothing() {
    let (fake, (mut service, inbox)) = (Fake::new("late"), service(PATIENCE));
    service.start(1, external(&fake), Task::Judge(subject(Chess::new(), "e4")));
    wait_until(|| fake.count("go") == 1);
    service.cancel(Lane::Judge);
    wait_until(|| !fake.is_running());
    drop(service);
    assert!(inbox.recv().is_err());
}

#[test]
fn an_idle_lane_ends_its_engine_and_starts_it_again_when_needed() {
    let (fake, (mut service, inbox)) = (Fake::new("analysing"), service(Duration::ZERO));
    for ticket in 1..=2 {
        service.start(ticket, external(&fake), analyse(Chess::new()));
        assert_eq!(final_report(&inbox).0, ticket);
        wait_until(|| !fake.is_running());
    }
    assert_eq!(fake.count("started"), 2);
}

#[test]
fn a_panic_becomes_a_failure() {
    let (sender, inbox) = mpsc::channel();
    let mut service = Service::new(move |ticket, news| {
        assert!(
            matches!(news, News::Failed(_)),
            "this stands for a fault of ours"
        );
        drop(sender.send((ticket, news)));
    });
    service.start(
        1,
        Choice::Builtin,
        Task::Review(subject(fen::read(CORNERED).unwrap(), "Kg8")),
    );
    assert!(matches!(next(&inbox), (1, News::Failed(why)) if why == "the analysis failed"));
}
