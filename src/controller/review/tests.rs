//! The tests play the engine's part.

use shakmaty::{Chess, Position};

use super::messages::{ReviewDone, ReviewRefusal, ReviewReply};
use crate::coach::evaluation::Evaluation;
use crate::coach::review::{Class, Finding};
use crate::controller::command::Command;
use crate::controller::files::messages::FileJob;
use crate::controller::job::Job;
use crate::controller::reply::Refusal;
use crate::controller::shared::places::Tab;
use crate::controller::tests::table::*;
use crate::controller::training::exercise::Stage;
use crate::controller::training::messages::{TrainDone, TrainJob};
use crate::model::game::tests::{game_of, outline};
use crate::model::tree::Tree;

/// Each side blunders with its second move.
const GAME: &str = "e4; e5; Qh5; Ke7; Qxe5#";

const REVIEW: fn(&Job) -> bool = |job| matches!(job, Job::Review(_));
const JUDGE: fn(&Job) -> bool = |job| matches!(job, Job::Training(TrainJob::Judge(..)));
const END: ReviewDone = ReviewDone::Ended(Ok(()));

fn findings() -> Vec<ReviewDone> {
    let mut position = Chess::new();
    let mut all = vec![ReviewDone::Found(Finding::Opening(Evaluation::Centipawns(
        0,
    )))];
    for (index, m) in line(&position, &GAME.replace(';', ""))
        .into_iter()
        .enumerate()
    {
        let verdict = match index {
            2 => verdict(Class::Blunder, line(&position, "Nf3 Nc6")),
            3 => verdict(Class::Blunder, line(&position, "Nc6")),
            _ => verdict(Class::Good, Vec::new()),
        };
        all.push(ReviewDone::Found(Finding::Verdict { index, verdict }));
        position.play_unchecked(m);
    }
    all
}

fn reviewed() -> Table {
    let mut table = Table::new(GAME);
    table.say("review").unwrap();
    let answer = table.report(REVIEW, findings().into_iter().chain([END]));
    assert_eq!(answer, Ok(ReviewReply::Summary.into()));
    table
}

#[test]
fn a_finished_review_is_in_the_game_and_opening_it_again_asks_no_engine() {
    let mut table = reviewed();
    assert!(crate::pgn::write(table.session.game()).contains("Qh5 $4"));
    assert_eq!(
        table.say("tab play; review"),
        Ok(ReviewReply::Summary.into())
    );
    assert!(table.jobs(REVIEW).is_empty());
}

#[test]
fn stopping_or_another_game_ends_a_review_and_its_late_findings_change_nothing() {
    for interruption in ["review stop", "new", "delete"] {
        let mut table = Table::new(GAME);
        table.say("review").unwrap();
        let ticket = table.ticket(REVIEW);
        table.say(interruption).unwrap();
        assert!(ticket.is_stale(), "{interruption}");
        let before = crate::pgn::write(table.session.game());
        for news in findings().into_iter().chain([END]) {
            table.session.finish(&ticket, news).unwrap();
        }
        assert_eq!(crate::pgn::write(table.session.game()), before);
        assert!(table.session.review().current().is_none());
    }
}

#[test]
fn the_board_stays_usable_while_a_review_runs() {
    let mut table = Table::new(GAME);
    table.say("review").unwrap();
    let ticket = table.ticket(REVIEW);
    table.say("start; d4; comment Mine").unwrap();
    for news in findings().into_iter().chain([END]) {
        table.session.finish(&ticket, news).unwrap();
    }
    assert_eq!(
        (
            moves(&table.session).as_str(),
            table.session.game().notes().text().as_str()
        ),
        ("d4", "Mine")
    );
    assert!(table.session.review().current().unwrap().is_complete());
}

#[test]
fn next_and_previous_go_round_the_mistakes_and_then_only_the_users() {
    let mut table = reviewed();
    let mut last_after = |command| {
        table.say(command).unwrap();
        moves(&table.session)
            .split(' ')
            .next_back()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        ["next", "next", "next", "previous"].map(&mut last_after),
        ["Qh5", "Ke7", "Qh5", "Ke7"]
    );
    assert_eq!(
        ["mine black; next", "next"].map(&mut last_after),
        ["Ke7", "Ke7"]
    );
}

#[test]
fn only_the_users_mistakes_become_cards_and_the_name_is_remembered() {
    let mut table = reviewed();
    let cards = |table: &Table| table.session.training().progress().cards().count();
    assert_eq!(cards(&table), 0);
    table.say("tag White Ada; mine white; review").unwrap();
    assert_eq!(cards(&table), 1);
    table.say("new; tag Black ADA").unwrap();
    assert_eq!(
        (
            table
                .session
                .review()
                .own_sides(table.session.context())
                .white,
            table
                .session
                .review()
                .own_sides(table.session.context())
                .black
        ),
        (false, true)
    );
}

#[test]
fn a_shown_line_plays_itself_and_leaves_the_game_alone() {
    let mut table = reviewed();
    let before = outline(table.session.game());
    table.say("next; show").unwrap();
    table.wait(1.0);
    assert_eq!(moves(&table.session), "Nf3");
    table.say("a6").unwrap();
    table.session.run(Command::Cancel).unwrap();
    assert_eq!(
        (
            outline(table.session.game()),
            moves(&table.session).as_str()
        ),
        (before, "e4 e5 Qh5")
    );
}

#[test]
fn trying_again_refuses_the_same_move_and_accepts_one_as_good_as_the_best() {
    let mut table = reviewed();
    let stage = |table: &Table| table.exercise().unwrap().stage;
    table.say("next; retry; Qh5").unwrap();
    table.wait(1.0);
    assert_eq!(
        (stage(&table), moves(&table.session).as_str()),
        (Stage::Asking, "")
    );
    table.say("a3").unwrap();
    table
        .report(
            JUDGE,
            [TrainDone::Judged(Ok(verdict(
                Class::Inaccuracy,
                Vec::new(),
            )))],
        )
        .unwrap();
    table.wait(2.0);
    assert_eq!(table.say("analyse"), Err(Refusal::Solving));
    table.say("Nc3").unwrap();
    table
        .report(
            JUDGE,
            [TrainDone::Judged(Ok(verdict(Class::Good, Vec::new())))],
        )
        .unwrap();
    assert_eq!(stage(&table), Stage::Solved);
    table.say("tab analyse").unwrap();
    assert_eq!(
        (table.session.boards().tab(), moves(&table.session).as_str()),
        (Tab::Analyse, "e4 e5 Qh5")
    );
}

#[test]
fn a_retry_ends_with_its_game() {
    let mut table = reviewed();
    table.say("next; retry; new").unwrap();
    assert!(table.session.training().exercise().is_none());
}

#[test]
fn only_a_typed_review_keeps_the_console_waiting() {
    let mut table = Table::new(GAME);
    table.say("review").unwrap();
    assert!(!table.session.is_busy());
    table
        .session
        .run(Command::Typed("review".to_owned()))
        .unwrap();
    assert!(table.session.is_busy());
    table.session.run(Command::Cancel).unwrap();
    assert!(!table.session.is_busy());
}

#[test]
fn a_shown_line_is_never_saved_and_does_not_come_back() {
    let mut table = reviewed();
    table.say("next; show; save a.pgn").unwrap();
    let is_whole = |job: &Job| matches!(job, Job::Files(FileJob::Save(_, it, _)) if it.game.outcome().is_some());
    assert!(!table.jobs(is_whole).is_empty());
    table.say("retry; review").unwrap();
    assert!(table.session.review().is_shown(table.session.context()));
}

#[test]
fn a_claim_can_be_withdrawn_and_anyones_name_is_not_kept() {
    let mut table = reviewed();
    table
        .say("tag White Ada; tag Black Anonymous; mine white; mine black")
        .unwrap();
    assert!(table.session.settings().own_names.is_empty());
    table.say("mine none").unwrap();
    assert!(
        !table
            .session
            .review()
            .own_sides(table.session.context())
            .black
    );
}

#[test]
fn a_review_from_a_newer_version_is_left_alone() {
    let mut game = game_of("e4 e5");
    game.go_to(Tree::ROOT);
    game.edit_notes(|notes| notes.set_value("tabiya", "2 engine=Later"));
    let mut session = Table::restored(workspace_with(game)).session;
    assert_eq!(
        session.run(command("review")),
        Err(ReviewRefusal::Newer.into())
    );
}

#[test]
fn the_story_needs_a_review_and_is_told_from_the_start() {
    assert_eq!(
        Table::new(GAME).say("story"),
        Err(ReviewRefusal::NoReview.into())
    );
    let mut table = reviewed();
    assert_eq!(table.say("story"), Ok(ReviewReply::Story.into()));
    assert_eq!(table.session.game().cursor(), Tree::ROOT);
}
