//! Reviews by real engines, and by faulty ones.

use std::sync::atomic::{AtomicBool, Ordering};

use super::super::run::{Effort, Searches};
use super::*;
use crate::coach::motif::Motif;
use crate::engine::analyst::{Analyst, Choice};
use crate::engine::uci::client::fake::Fake;
use crate::engine::uci::client::{EngineError, Fault, Spec};

const LIGHT: Effort = Effort {
    glance: 1_000,
    close: 4_000,
};
const QUEEN_HUNG: &str = "e4 e5 Nf3 Qh4 Nxh4";
static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn reviewed(subject: &Subject, choice: &Choice, threads: usize) -> Result<Review, EngineError> {
    let mut review = Review::new(subject.clone(), choice.name());
    let searches = Searches::new(subject, LIGHT, &NEVER_STOP);
    searches.review(choice, threads, &mut |finding| review.take(finding))?;
    Ok(review)
}

#[test]
fn either_engine_finds_a_hung_queen_on_any_number_of_threads() {
    let subject = subject(QUEEN_HUNG);
    for choice in [Choice::Builtin, Choice::best_installed()] {
        let review = reviewed(&subject, &choice, 1).unwrap();
        assert_eq!(classes(&review)[3..], [Class::Blunder, Class::Best]);
        let why = &review.verdicts[3].as_ref().unwrap().explanation;
        assert_eq!(
            (why.motif, why.line[0]),
            (Some(Motif::HangingPiece), subject.moves[4].unwrap())
        );
        assert_eq!(reviewed(&subject, &choice, 3).unwrap(), review);
    }
}

#[test]
fn either_engine_reviews_chess960_castling() {
    let subject = subject_from("rk5r/pppp4/8/8/8/8/PPPP4/RK4R1 b Aa - 0 1", "O-O-O O-O-O");
    for choice in [Choice::Builtin, Choice::best_installed()] {
        assert!(reviewed(&subject, &choice, 2).unwrap().is_complete());
    }
}

#[test]
fn the_engine_sees_a_repetition_coming() {
    let shuffle = "Ra2 Kg7 Ra1 Kg8 Ra2 Kg7 Ra1";
    let subject = subject_from("6k1/8/8/8/8/8/8/R3K3 w - - 0 1", shuffle);
    let review = reviewed(&subject, &Choice::Builtin, 2).unwrap();
    assert_eq!(review.evaluation(7), Some(Evaluation::Centipawns(0)));
    assert_eq!(classes(&review)[6], Class::Blunder);
}

#[test]
fn a_game_with_no_move_has_only_an_evaluation() {
    let review = reviewed(&subject(""), &Choice::Builtin, 2).unwrap();
    assert_eq!((review.is_complete(), review.progress()), (true, 1.0));
    assert_eq!(review.accuracy(Color::White), None);
}

#[test]
fn the_last_move_is_judged_as_in_a_review() {
    let subject = subject("e4 e5 Nf3 Qh4");
    let mut analyst = Analyst::start(&Choice::Builtin, HASH_MB, &NEVER_STOP).unwrap();
    let verdict = Searches::new(&subject, LIGHT, &NEVER_STOP).judge_last_move(&mut analyst);
    let review = reviewed(&subject, &Choice::Builtin, 2).unwrap();
    assert_eq!(verdict.unwrap(), review.verdicts[3]);
}

#[test]
fn a_review_that_is_stopped_says_so() {
    let (subject, stop) = (subject(QUEEN_HUNG), AtomicBool::new(false));
    let mut findings = 0;
    let done = Searches::new(&subject, LIGHT, &stop).review(&Choice::Builtin, 1, &mut |_| {
        findings += 1;
        stop.store(true, Ordering::Relaxed);
    });
    assert_eq!((done.unwrap_err().fault, findings), (Fault::Cancelled, 1));
}

#[test]
fn a_faulty_engine_ends_the_review_and_its_processes() {
    let fake = Fake::new("crashing");
    let failed = reviewed(
        &subject(QUEEN_HUNG),
        &Choice::External(Spec::at(&fake.path)),
        2,
    );
    assert!(matches!(failed.unwrap_err().fault, Fault::Exited(_)));
    assert!(!fake.is_running());
}

#[test]
fn either_engine_calls_a_rook_that_is_given_away_in_a_lost_game_a_mistake() {
    let subject = subject_from(
        "1r1q1rk1/pp3pp1/4pn2/3p4/3P1b2/2PQ4/PP3PPP/R3R1K1 w - - 0 19",
        "Re3",
    );
    for choice in [Choice::Builtin, Choice::best_installed()] {
        let mut analyst = Analyst::start(&choice, HASH_MB, &NEVER_STOP).unwrap();
        let effort = Effort {
            glance: 20_000,
            close: 20_000,
        };
        let verdict = Searches::new(&subject, effort, &NEVER_STOP).judge_last_move(&mut analyst);
        assert_eq!(
            verdict.unwrap().unwrap().class,
            Class::Mistake,
            "{}",
            choice.name()
        );
    }
}
