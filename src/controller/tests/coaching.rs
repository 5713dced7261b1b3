//! Coach mode, beside the other features. The tests play the engine's part.

use shakmaty::Chess;

use super::table::*;
use crate::coach::review::Class;
use crate::controller::job::Job;
use crate::controller::play::messages::{PlayDone, PlayJob, PlayRefusal, PlayReply};
use crate::controller::reply::Reply;
use crate::controller::training::exercise::Stage;
use crate::controller::training::messages::{TrainCommand, TrainDone, TrainJob};

const GUARD: fn(&Job) -> bool = |job| matches!(job, Job::Play(PlayJob::Guard(..)));
const JUDGE: fn(&Job) -> bool = |job| matches!(job, Job::Training(TrainJob::Judge(..)));

fn warned() -> Table {
    let mut table = Table::new("coach; new white 5+0; f3");
    let answer = table.report(
        GUARD,
        [PlayDone::Guarded(Ok(verdict(
            Class::Blunder,
            line(&Chess::new(), "e4"),
        )))],
    );
    assert_eq!(answer, Ok(PlayReply::Warning.into()));
    table
}

#[test]
fn coach_mode_holds_the_computer_and_its_clock_until_the_user_decides() {
    let mut table = warned();
    table.wait(30.0);
    assert!(!table.session.play().is_thinking() && !table.session.play().is_clock_running());
    table.say("resume").unwrap();
    assert!(table.session.play().is_thinking());
    let mut table = warned();
    table.say("undo").unwrap();
    assert!(table.session.play().coach_warning().is_none() && moves(&table.session).is_empty());
    assert_eq!(table.session.training().progress().cards().count(), 1);
}

#[test]
fn coach_mode_lets_a_lesser_error_or_a_failed_engine_pass() {
    for news in [
        Ok(verdict(Class::Inaccuracy, Vec::new())),
        Err(failure("gone")),
    ] {
        let mut table = Table::new("coach; new white; f3");
        assert_eq!(
            table.report(GUARD, [PlayDone::Guarded(news)]),
            Ok(Reply::Quiet)
        );
        assert!(
            !table
                .jobs(|job| matches!(job, Job::Play(PlayJob::Think(_))))
                .is_empty()
        );
    }
}

#[test]
fn a_move_typed_at_a_warning_is_no_premove() {
    assert_eq!(warned().say("e4"), Err(PlayRefusal::CoachWaits.into()));
}

#[test]
fn coach_mode_and_an_exercise_each_get_their_own_verdict() {
    let mut table = Table::new("coach; new white; f3");
    let guard = table.ticket(GUARD);
    let mistake = bad_opening();
    table
        .session
        .run(TrainCommand::Practise(vec![mistake]))
        .unwrap();
    table
        .hear(TrainDone::Loaded(Ok(Default::default())))
        .unwrap();
    table.say("d4").unwrap();
    let judge = table.ticket(JUDGE);
    table.say("coach").unwrap();
    assert!(guard.is_stale() && !judge.is_stale());
    let good = TrainDone::Judged(Ok(verdict(Class::Good, Vec::new())));
    table.session.finish(&judge, good).unwrap();
    assert_eq!(table.exercise().unwrap().stage, Stage::Solved);
}

#[test]
fn the_coach_asks_nothing_in_the_middle_of_an_exercise() {
    let mut table = Table::new("coach; new white; f3");
    let guard = table.ticket(GUARD);
    table
        .session
        .run(TrainCommand::Practise(vec![bad_opening()]))
        .unwrap();
    table
        .hear(TrainDone::Loaded(Ok(Default::default())))
        .unwrap();
    let blunder = PlayDone::Guarded(Ok(verdict(Class::Blunder, Vec::new())));
    assert_eq!(table.session.finish(&guard, blunder), Ok(Reply::Quiet));
    assert!(table.session.play().coach_warning().is_some());
}

#[test]
fn coach_mode_stops_for_a_mistake_and_for_a_stalemate() {
    for lines in [
        "new white; f3",
        "fen 7k/8/8/6Q1/8/8/8/K7 w; new white here; Qg6",
    ] {
        let mut table = Table::new(&format!("coach; {lines}"));
        let mistake = PlayDone::Guarded(Ok(verdict(Class::Mistake, Vec::new())));
        assert_eq!(
            table.report(GUARD, [mistake]),
            Ok(PlayReply::Warning.into())
        );
        table.say("undo").unwrap();
        assert!(table.session.game().is_live() && moves(&table.session).is_empty());
    }
}
