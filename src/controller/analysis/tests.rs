//! Live analysis. The tests play the engine's part.

use std::time::Duration;

use shakmaty::Color;

use super::messages::{AnalysisCommand, AnalysisDone, AnalysisRefusal, AnalysisReply};
use crate::coach::consultant::Effort;
use crate::coach::evaluation::Evaluation;
use crate::controller::job::Job;
use crate::controller::reply::Reply;
use crate::controller::tests::table::*;
use crate::engine::score::Score;
use crate::engine::search::{Line, Report};
use crate::model::game::tests::outline;

const SEARCH: fn(&Job) -> bool = |job| matches!(job, Job::Analysis(_));

fn found(table: &Table, score: Score, moves: &str, is_final: bool) -> AnalysisDone {
    let position = &table.session.analysis().search().unwrap().position;
    let lines = vec![Line {
        score,
        moves: line(position, moves),
    }];
    let report = Report {
        lines,
        ..Report::default()
    };
    if is_final {
        AnalysisDone::Ended(Ok(report))
    } else {
        AnalysisDone::Progress(report)
    }
}

#[test]
fn the_engine_runs_only_while_its_tab_is_in_sight() {
    let mut table = Table::new("e4");
    assert!(table.jobs(SEARCH).is_empty());
    table.say("tab analyse").unwrap();
    let [(search, _)] = table.jobs(SEARCH).try_into().unwrap();
    table.say("flip").unwrap();
    assert!(table.jobs(SEARCH).is_empty());
    table.say("tab play").unwrap();
    assert!(search.is_stale());
}

#[test]
fn a_score_is_from_whites_side_and_one_for_an_earlier_position_is_dropped() {
    let mut table = Table::new("e4; tab analyse");
    let (stale, _) = table.jobs(SEARCH).remove(0);
    let late = found(&table, Score::from_centipawns(900), "e5", true);
    table.say("f6; d4; g5; back").unwrap();
    table
        .report(
            SEARCH,
            [found(&table, Score::from_mate_in(-2), "g5", false)],
        )
        .unwrap();
    table.session.finish(&stale, late).unwrap();
    assert_eq!(
        table.session.analysis().evaluation(table.session.context()),
        Some(Evaluation::Mate {
            winner: Color::White,
            moves: 2
        })
    );
}

#[test]
fn a_clicked_line_is_one_undo_step_and_leaves_the_main_line() {
    let mut table = Table::new("e4; e5; back; tab analyse");
    table
        .report(
            SEARCH,
            [found(&table, Score::default(), "c5 Nf3 d6", false)],
        )
        .unwrap();
    table
        .session
        .run(AnalysisCommand::PlayLine { index: 0, plies: 2 })
        .unwrap();
    assert_eq!(outline(table.session.game()), "e4 e5 ( c5 Nf3 )");
    table.say("undo").unwrap();
    assert_eq!(outline(table.session.game()), "e4 e5");
}

#[test]
fn a_game_against_the_computer_waits_and_is_not_moved_by_analysis() {
    let mut table = Table::new("new white 5+0; e4; tab analyse; e5; Nf3");
    table.wait(60.0);
    assert!(!table.session.play().is_thinking());
    table.say("play").unwrap();
    assert_eq!(moves(&table.session), "e4");
    assert!(table.session.play().is_thinking());
    assert_eq!(table.clock(Color::Black), Some(Duration::from_secs(300)));
}

#[test]
fn the_threat_is_the_other_sides_best_move_and_ends_with_the_position() {
    let mut table = Table::new("e4; e5; Qh5; threat");
    let answer = table.report(
        SEARCH,
        [found(&table, Score::from_centipawns(150), "Qxe5+", true)],
    );
    assert_eq!(answer, Ok(AnalysisReply::Lines.into()));
    assert_eq!(
        table.session.analysis().evaluation(table.session.context()),
        None
    );
    table.say("a6; Qxe5+").unwrap();
    assert!(!table.session.analysis().shows_threat());
    assert_eq!(table.say("threat"), Err(AnalysisRefusal::InCheck.into()));
}

#[test]
fn an_engine_that_fails_answers_the_command_that_waited() {
    let mut table = Table::new("analyse");
    assert!(table.session.is_busy());
    let answer = table.report(SEARCH, [AnalysisDone::Ended(Err(failure("it died")))]);
    assert_eq!(answer, Err(failure("it died").into()));
    assert!(!table.session.is_busy() && table.jobs(SEARCH).is_empty());
}

#[test]
fn asking_again_after_a_failure_starts_the_engine_again() {
    let mut table = Table::new("analyse");
    table
        .report(SEARCH, [AnalysisDone::Ended(Err(failure("it died")))])
        .unwrap_err();
    assert_eq!(table.say("analyse"), Ok(Reply::Quiet));
    assert_eq!(table.jobs(SEARCH).len(), 1);
}

#[test]
fn a_trial_leaves_the_game_alone_until_it_is_kept() {
    let mut table = Table::new("e4 e5; back; tab analyse");
    let try_line = |table: &mut Table, moves| {
        let done = found(table, Score::from_centipawns(0), moves, true);
        table.report(SEARCH, [done]).unwrap();
        table.say("line 1 try").unwrap();
    };
    let revision = table.session.boards().open.revision();
    try_line(&mut table, "c5 Nf3");
    assert_eq!(outline(table.session.on_board()), "e4 e5 ( c5 Nf3 )");
    // Stepping back into the game ends it, and so does a line that the game has.
    table.say("back; back").unwrap();
    assert!(table.session.boards().aside().is_none());
    try_line(&mut table, "e5");
    assert_eq!(table.say("keep"), Err(AnalysisRefusal::NoTrial.into()));
    assert_eq!(table.session.boards().open.revision(), revision);

    table.say("back").unwrap();
    try_line(&mut table, "c6");
    table.say("d4; keep").unwrap();
    assert_eq!(outline(table.session.game()), "e4 e5 ( c6 d4 )");
}

#[test]
fn an_endless_search_follows_the_board_until_it_is_stopped() {
    let mut table = Table::new("tab analyse; set lines 5");
    let asked = |table: &mut Table| match table.jobs(SEARCH).pop() {
        Some((_, Job::Analysis(job))) => (job.lines, job.effort),
        other => panic!("{other:?}"),
    };
    assert_eq!(asked(&mut table), (5, Effort::Usual));
    table.say("analyse infinite; e4").unwrap();
    assert!(!table.session.is_busy());
    assert_eq!(asked(&mut table), (5, Effort::Endless));
    assert_eq!(table.say("analyse stop"), Ok(AnalysisReply::Lines.into()));
    table.say("e5; analyse deeper").unwrap();
    assert_eq!(asked(&mut table), (5, Effort::Deeper));
    table.say("Nf3").unwrap();
    assert_eq!(asked(&mut table), (5, Effort::Usual));
}
