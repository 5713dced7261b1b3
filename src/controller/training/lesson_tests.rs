//! Lessons on the board. Stockfish plays the engine's part, and so checks what each step claims.

use std::sync::atomic::AtomicBool;

use shakmaty::{Chess, Move, Position};

use super::exercise::Stage;
use super::messages::{TrainDone, TrainJob};
use crate::coach::lessons::{BUNDLED, Defence, Fault, Goal};
use crate::coach::train::{Progress, Puzzles};
use crate::controller::job::Job;
use crate::controller::tests::table::{Table, verdict};
use crate::engine::analyst::{Analyst, Choice};
use crate::engine::search::{Limits, Line};
use crate::engine::tables::Fate;
use crate::model::game::Game;
use crate::model::notation::san_of;
use crate::model::position::after;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn at_lesson(name: &str) -> Table {
    let mut table = Table::new(&format!("lesson {name}"));
    let loaded = TrainDone::Loaded(Ok((Progress::default(), Puzzles::default())));
    table.hear(loaded).unwrap();
    table
}

fn stage(table: &Table) -> Stage {
    table.exercise().unwrap().stage
}

fn stockfish() -> Analyst {
    let choice = Choice::best_installed();
    assert_ne!(choice, Choice::Builtin, "Stockfish is installed");
    Analyst::start(&choice, 0, &NEVER_STOP).unwrap()
}

fn best_line(engine: &mut Analyst, start: &Chess, moves: &[Move]) -> Line {
    let limits = Limits {
        nodes: Some(150_000),
        ..Limits::default()
    };
    let report = engine.analyse(start, moves, &limits, &NEVER_STOP, &mut |_| {});
    report.unwrap().lines.remove(0)
}

fn defence(engine: &mut Analyst, game: &Game) -> Defence {
    let subject = crate::coach::review::Subject::of(game);
    let moves = Vec::from_iter(subject.moves.iter().flatten().copied());
    let line = best_line(engine, &subject.start, &moves);
    let fate = match line.score.centipawns() {
        150.. => Fate::Win,
        ..=-150 => Fate::Loss,
        _ => Fate::Draw,
    };
    Defence {
        fate,
        line: line.moves,
    }
}

/// Follows the step's own answer, which in an ending is the engine's. Gives what went wrong, if anything did.
fn play_step(table: &mut Table, engine: &mut Analyst) -> Option<String> {
    for _ in 0..400 {
        let exercise = table.exercise().unwrap();
        let (sitting, game) = (exercise.sitting().unwrap(), table.session.on_board());
        match exercise.stage {
            Stage::Solved => return None,
            Stage::Asking => {
                let san = san_of(game.position(), sitting.answer[exercise.step()]);
                table.say(&san).unwrap();
            }
            Stage::Answering(_) => table.wait(1.0),
            Stage::Judging => {
                let done = TrainDone::Defended(Ok(defence(engine, game)));
                let is_it = |job: &Job| matches!(job, Job::Training(TrainJob::Defend(..)));
                table.report(is_it, [done]).unwrap();
            }
            _ => return Some(format!("{:?} in {:?}", sitting.fault, game.position())),
        }
    }
    Some("it does not end".to_owned())
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn every_lesson_can_be_played_to_its_end_with_the_result_that_it_claims() {
    let (mut engine, mut faults) = (stockfish(), Vec::new());
    for lesson in BUNDLED.iter() {
        let mut table = at_lesson(&lesson.title);
        for number in 0..lesson.steps.len() {
            if number > 0 {
                table.say("next").unwrap();
            }
            let sitting = table.exercise().unwrap().sitting().unwrap();
            assert_eq!((&sitting.lesson, sitting.number), (lesson, number));
            if let Some(fault) = play_step(&mut table, &mut engine) {
                faults.push(format!("{} {}: {fault}", lesson.title, number + 1));
                break;
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn no_move_that_a_lesson_teaches_spoils_the_position() {
    let (mut engine, mut faults) = (stockfish(), Vec::new());
    for lesson in BUNDLED.iter().filter(|it| it.section != BUNDLED[0].section) {
        for number in 0..lesson.steps.len() {
            let luck = &mut fastrand::Rng::with_seed(0);
            let sitting = crate::coach::lessons::Sitting::new(lesson.clone(), number, luck);
            if !matches!(sitting.step().goal, Goal::Best | Goal::Exact) {
                continue;
            }
            let (start, line) = (&sitting.start, &sitting.answer);
            let mut lead = |plies: usize| match after(start, &line[..plies]) {
                it if it.is_checkmate() => 300,
                it => {
                    let score = best_line(&mut engine, start, &line[..plies])
                        .score
                        .centipawns();
                    (if it.turn() == start.turn() {
                        score
                    } else {
                        -score
                    })
                    .min(300)
                }
            };
            let leads = [0, 1, line.len()].map(&mut lead);
            if leads.iter().any(|&it| it < leads[0] - 80) {
                faults.push((&lesson.title, number + 1, leads));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn any_move_that_reaches_the_goal_is_accepted() {
    for check in ["Ra7+", "Re1+"] {
        assert_eq!(
            stage(&{
                let mut table = at_lesson("Check");
                table.say(check).unwrap();
                table
            }),
            Stage::Solved
        );
    }
}

#[test]
fn a_move_that_misses_the_goal_is_refuted_on_the_board_and_taken_back() {
    let mut table = at_lesson("Mate in one");
    let start = table.session.on_board().position().clone();
    table.say("Qc8").unwrap();
    let fault = &table.exercise().unwrap().sitting().unwrap().fault;
    assert!(matches!(fault, Some(Fault::NoMate(_))));
    table.wait(1.0);
    let game = table.session.on_board();
    assert!(game.tree()[game.end()].played().unwrap().is_capture());
    table.wait(5.0);
    assert_eq!(
        (table.session.on_board().position(), stage(&table)),
        (&start, Stage::Asking)
    );
}

#[test]
fn a_move_that_keeps_the_win_but_ignores_the_task_is_not_accepted() {
    let mut table = at_lesson("The fork");
    table.say("Ne7+").unwrap();
    table.wait(1.0);
    table.say("h3").unwrap();
    let is_it = |job: &Job| matches!(job, Job::Training(TrainJob::Judge(..)));
    let good = verdict(crate::coach::review::Class::Good, Vec::new());
    table.report(is_it, [TrainDone::Judged(Ok(good))]).unwrap();
    assert!(matches!(stage(&table), Stage::Refusing(_)));
}
