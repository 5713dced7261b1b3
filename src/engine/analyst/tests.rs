use std::sync::atomic::Ordering;

use super::*;
use crate::engine::uci::client::Fault;
use crate::engine::uci::client::fake::Fake;
use crate::model::fen;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn started(choice: &Choice) -> Analyst {
    Analyst::start(choice, 1, &NEVER_STOP).unwrap()
}

fn faked(fake: &Fake) -> Analyst {
    started(&Choice::External(Spec::at(&fake.path)))
}

fn ask(analyst: &mut Analyst, position: &Chess, lines: usize) -> Result<Report, EngineError> {
    let limits = Limits {
        depth: Some(3),
        lines,
        ..Limits::default()
    };
    analyst.analyse(position, &[], &limits, &NEVER_STOP, &mut |_| {})
}

#[test]
fn either_engine_gives_as_many_lines_as_there_are_moves() {
    for choice in [Choice::Builtin, Choice::best_installed()] {
        let mut analyst = started(&choice);
        let mut count = |text| {
            ask(&mut analyst, &fen::read(text).unwrap(), 3)
                .unwrap()
                .lines
                .len()
        };
        assert_eq!(count("7k/8/6K1/8/8/8/8/R7 w"), 3);
        assert_eq!(count("7k/8/6K1/8/8/8/8/R7 b"), 1);
        assert_eq!(count("R6k/8/6K1/8/8/8/8/8 b"), 0);
    }
}

#[test]
fn either_engine_can_be_stopped_and_asked_again() {
    for choice in [Choice::Builtin, Choice::best_installed()] {
        let (mut analyst, stop) = (started(&choice), AtomicBool::new(false));
        let on_progress = &mut |_: &Report| stop.store(true, Ordering::Relaxed);
        let so_far = analyst.analyse(&Chess::new(), &[], &Limits::default(), &stop, on_progress);
        assert_eq!(so_far.unwrap().lines.len(), 1);
        let next = ask(
            &mut analyst,
            &fen::read("7k/8/6K1/8/8/8/8/R7 w").unwrap(),
            1,
        );
        assert_eq!(next.unwrap().lines[0].score.mate_in(), Some(1));
    }
}

#[test]
fn only_whole_exact_and_legal_lines_count() {
    let report = ask(&mut faked(&Fake::new("analysing")), &Chess::new(), 2).unwrap();
    let lines = (report.lines.iter()).map(|line| (line.score.centipawns(), line.moves.len()));
    assert_eq!((report.depth, lines.collect()), (2, vec![(30, 2), (20, 1)]));
}

#[test]
fn a_move_with_no_evaluation_is_a_fault() {
    let failed = ask(&mut faked(&Fake::new("terse")), &Chess::new(), 1);
    assert_eq!(failed.unwrap_err().fault, Fault::NoEvaluation);
}

#[test]
fn an_engine_keeps_its_memory_until_it_is_told_to_forget() {
    let fake = Fake::new("analysing");
    let mut analyst = faked(&fake);
    let new_games = [false, false, true].map(|forgets| {
        if forgets {
            analyst.forget();
        }
        ask(&mut analyst, &Chess::new(), 1).unwrap();
        fake.count("ucinewgame")
    });
    assert_eq!(new_games, [1, 1, 2]);
}

fn by_nodes(fault: &str) -> Result<Report, EngineError> {
    let limits = Limits {
        nodes: Some(15_000),
        ..Limits::default()
    };
    faked(&Fake::new(fault)).analyse(&Chess::new(), &[], &limits, &NEVER_STOP, &mut |_| {})
}

#[test]
fn an_engine_that_ignores_nodes_is_given_time_and_stopped_when_it_has_them() {
    let report = by_nodes("countless").unwrap();
    assert_eq!((report.depth, report.nodes), (8, 21_000));
}

#[test]
fn an_engine_that_never_searches_is_a_fault() {
    assert_eq!(by_nodes("hasty").unwrap_err().fault, Fault::NoSearch);
}
