//! Puzzles and cards on the board. The tests play the disk's part.

use std::cell::Cell;
use std::time::Duration;

use jiff::civil::{Date, date};
use shakmaty::{Color, Move, Position};

use super::exercise::{self, Stage};
use super::messages::{TrainDone, TrainJob, TrainRefusal, TrainReply};
use crate::coach::review::Class;
use crate::coach::train::{Day, Progress, ProgressEvent, Puzzle, Puzzles};
use crate::controller::job::Job;
use crate::controller::reply::{Hint, Refusal, Reply};
use crate::controller::session::Session;
use crate::controller::shared::world::World;
use crate::controller::tests::table::*;
use crate::controller::workspace;
use crate::model::notation;
use crate::model::position::after;
use crate::settings::Settings;

impl Table {
    fn load_training(&mut self, progress: Progress) {
        self.hear(TrainDone::Loaded(Ok((progress, Puzzles::default()))))
            .unwrap();
        self.wait(1.0);
    }
}

fn training(lines: &str, progress: Progress) -> Table {
    let mut table = Table::new(lines);
    table.load_training(progress);
    table
}

fn mate_in_two() -> (Table, Puzzle) {
    let table = training("puzzle mate in 2", Progress::default());
    let exercise::Task::Puzzle(puzzle) = table.exercise().unwrap().task.clone() else {
        panic!("a puzzle was asked for");
    };
    (table, puzzle)
}

impl Table {
    fn try_move(&mut self, m: Move) {
        let san = notation::san_of(self.session.on_board().position(), m);
        self.say(&san).unwrap();
        self.wait(1.0);
    }

    fn stage(&self) -> Stage {
        self.exercise().unwrap().stage
    }

    fn rating_gain(&self) -> i32 {
        i32::from(self.session.training().progress().rating())
            - i32::from(Progress::default().rating())
    }
}

#[test]
fn a_puzzle_answers_each_move_and_a_clean_solve_raises_the_rating() {
    let (mut table, puzzle) = mate_in_two();
    assert_eq!(table.session.boards().bottom(), !puzzle.before.turn());
    table.try_move(puzzle.solution[0]);
    assert_eq!((table.stage(), table.rating_gain()), (Stage::Asking, 0));
    table.try_move(puzzle.solution[2]);
    assert_eq!(table.stage(), Stage::Solved);
    assert!(table.rating_gain() > 0);
}

#[test]
fn an_arrow_drawn_before_a_puzzles_first_move_does_not_skip_that_move() {
    let (mut table, _) = mate_in_two();
    table.say("next; arrow e2 e4").unwrap();
    table.wait(1.0);
    let exercise::Task::Puzzle(puzzle) = &table.exercise().unwrap().task else {
        panic!("a puzzle was asked for");
    };
    let game = table.session.on_board();
    assert_eq!(game.tree()[game.end()].played(), Some(puzzle.lead_in));
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_costs_rating_once() {
    let (mut table, puzzle) = mate_in_two();
    let position = table.session.on_board().position().clone();
    let wrong = position
        .legal_moves()
        .into_iter()
        .find(|&m| !puzzle.accepts(0, m))
        .unwrap();
    let reply = after(&position, &[wrong]).legal_moves()[0];
    let refute = |table: &mut Table| {
        table.try_move(wrong);
        let mut blunder = verdict(Class::Blunder, Vec::new());
        blunder.explanation.line = vec![reply];
        let is_judging = |job: &Job| matches!(job, Job::Training(TrainJob::Judge(..)));
        table
            .report(is_judging, [TrainDone::Judged(Ok(blunder))])
            .unwrap();
        table.wait(1.0);
        assert_eq!(
            *table.session.on_board().position(),
            after(&position, &[wrong, reply])
        );
        table.wait(2.0);
    };
    refute(&mut table);
    let loss = table.rating_gain();
    assert!(loss < 0 && *table.session.on_board().position() == position);
    refute(&mut table);
    for m in [puzzle.solution[0], puzzle.solution[2]] {
        table.try_move(m);
    }
    assert_eq!((table.stage(), table.rating_gain()), (Stage::Solved, loss));
}

#[test]
fn hints_lead_to_the_move_and_earn_nothing() {
    let (mut table, puzzle) = mate_in_two();
    for expected in 1..=3 {
        let Ok(Reply::Hint(Hint { advice, number })) = table.say("hint") else {
            panic!("no hint")
        };
        assert_eq!((advice.best, number), (puzzle.solution[0], expected));
        assert_eq!(advice.idea, "There is a mate in 2.");
    }
    table.try_move(puzzle.solution[0]);
    table.try_move(puzzle.solution[2]);
    assert_eq!((table.stage(), table.rating_gain()), (Stage::Solved, 0));
}

#[test]
fn the_solution_plays_itself_out_and_counts_as_a_miss() {
    let (mut table, _) = mate_in_two();
    table.say("solution").unwrap();
    (0..3).for_each(|_| table.wait(1.0));
    assert!(table.session.on_board().position().is_checkmate() && table.rating_gain() < 0);
}

#[test]
fn training_leaves_the_open_game_its_clock_and_its_way_up_alone() {
    let mut table = training("new 5+0; e4; flip; puzzle", Progress::default());
    table.wait(60.0);
    assert_eq!(table.say("resign"), Err(Refusal::GameIsAside));
    table.say("flip").unwrap();
    assert!(workspace::current(&table.session).surroundings.flipped);
    table.say("play").unwrap();
    assert_eq!(
        (moves(&table.session).as_str(), table.is_flipped()),
        ("e4", true)
    );
    assert_eq!(table.clock(Color::Black), Some(Duration::from_secs(300)));
}

#[test]
fn a_solved_card_rests_for_two_days() {
    let mistake = bad_opening();
    let mut progress = Progress::default();
    progress.apply(&ProgressEvent::Mistakes {
        mistakes: vec![mistake],
        day: Day(0),
    });
    thread_local!(static TODAY: Cell<Date> = const { Cell::new(date(1970, 1, 1)) });
    let world = World {
        calendar: Some(|| TODAY.get()),
        ..World::default()
    };
    let mut table = Table::of(Session::new(world, Settings::default()));
    table.say("card").unwrap();
    table.load_training(progress);
    table.say("e4").unwrap();
    assert_eq!(table.say("card"), Err(TrainRefusal::NoCardDue.into()));
    TODAY.set(date(1970, 1, 3));
    assert_eq!(table.say("card"), Ok(TrainReply::Exercise.into()));
}

#[test]
fn attempts_that_are_not_stored_yet_count_on_top_of_what_is() {
    let (mut table, _) = mate_in_two();
    table.say("solution; next").unwrap();
    table.say("solution").unwrap();
    let first_stored = TrainDone::Recorded(1, Progress::default());
    table.hear(first_stored).unwrap();
    assert_eq!(table.session.training().progress().attempted(), 1);
}
