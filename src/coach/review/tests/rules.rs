//! The rules of judging, with the engine's answers made up.

use shakmaty::Position;

use super::super::plan::{Look, Plan, Search};
use super::Class::{Best, Blunder, Book, Good, Inaccuracy, Mistake};
use super::*;
use crate::engine::score::Score;
use crate::engine::search::Line;
use crate::engine::tables::Tables;

const ROOK_ENDING: &str = "6k1/8/8/8/8/8/8/R3K3 w - - 0 1";

fn lead(centipawns: i32) -> Score {
    Score::from_centipawns(centipawns)
}

/// Reviews `subject` with an engine that gives `answer`: a score for the mover, and whether it
/// would play the game's move. Up to `at_once` searches are under way, and the last ends first.
pub fn scripted(
    subject: &Subject,
    at_once: usize,
    answer: impl Fn(Search) -> (Score, bool),
) -> (Review, Vec<Search>) {
    let (mut plan, positions) = (Plan::new(subject, 0), subject.positions());
    let mut review = Review::new(subject.clone(), "Script");
    let (mut under_way, mut done) = (Vec::new(), Vec::new());
    loop {
        let room = at_once - under_way.len();
        under_way.extend(std::iter::from_fn(|| plan.next_search()).take(room));
        while let Some(question) = plan.next_question(0) {
            let finding = plan.take_answer(question.index, question.answer(&Tables::default()));
            finding.into_iter().for_each(|it| review.take(it));
        }
        let Some(search) = under_way.pop() else {
            assert!(review.is_complete());
            return (review, done);
        };
        let line = plan.ruling(search).unwrap_or_else(|| {
            let (score, agrees) = answer(search);
            let (legal, played) = (
                positions[search.ply].legal_moves(),
                subject.moves.get(search.ply).and_then(Option::as_ref),
            );
            let chosen = legal.iter().find(|&m| (Some(m) == played) == agrees);
            let moves = vec![*chosen.unwrap_or(&legal[0])];
            Line { score, moves }
        });
        plan.take(search, line)
            .into_iter()
            .for_each(|it| review.take(it));
        done.push(search);
    }
}

/// The verdict on a single move, between two scores that are each from the mover's side.
pub fn judged(subject: &Subject, before: Score, after: Score, agrees: bool) -> Verdict {
    let (review, _) = scripted(subject, 1, |it| ([before, after][it.ply], agrees));
    review.verdicts[0].clone().unwrap()
}

#[test]
fn a_drop_of_5_10_or_15_points_is_an_inaccuracy_a_mistake_or_a_blunder() {
    let subject = subject_from(ROOK_ENDING, "Ra2");
    let class = |reply| judged(&subject, lead(0), lead(reply), false).class;
    assert_eq!(
        [-300, 54, 55, 110, 111, 168, 169].map(class),
        [
            Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder
        ]
    );
}

#[test]
fn only_an_error_is_explained() {
    let subject = subject_from(ROOK_ENDING, "Ra2");
    let why = |reply| judged(&subject, lead(0), lead(reply), false).explanation;
    assert_eq!(why(54), Default::default());
    assert!(!why(55).text.is_empty() && !why(55).best_line.is_empty());
}

#[test]
fn the_engines_own_choice_is_no_error() {
    let verdict = judged(&subject_from(ROOK_ENDING, "Ra2"), lead(0), lead(900), true);
    assert_eq!((verdict.class, verdict.drop), (Best, 0.0));
    assert_eq!(verdict.evaluation, Evaluation::Centipawns(-900));
}

#[test]
fn a_forced_move_is_no_error_and_gets_no_closer_look() {
    let subject = subject_from("k7/8/8/8/8/8/8/1R2K3 b - - 0 1", "Ka7");
    let (review, searches) = scripted(&subject, 1, |_| (lead(900), false));
    assert_eq!((classes(&review), searches.len()), (vec![Best], 2));
}

#[test]
fn a_slower_mate_is_no_error() {
    let mate = Score::from_mate_in;
    let verdict = judged(&subject_from(ROOK_ENDING, "Ra2"), mate(2), mate(-14), false);
    assert_eq!((verdict.class, verdict.drop), (Good, 0.0));
}

#[test]
fn a_mate_that_is_lost_or_allowed_is_an_error_however_clear_the_game() {
    let subject = subject_from("6k1/7p/8/8/8/8/8/R3K3 w - - 0 1", "Ra2");
    let mate = Score::from_mate_in;
    // The second score is the opponent's.
    for (before, reply, class) in [
        (mate(3), lead(-1000), Inaccuracy),
        (mate(3), lead(-999), Mistake),
        (mate(3), lead(-700), Blunder),
        (mate(3), mate(2), Blunder),
        (lead(-1000), mate(4), Inaccuracy),
        (lead(-701), mate(4), Mistake),
        (lead(-700), mate(4), Blunder),
        (mate(-9), mate(2), Good),
    ] {
        let verdict = judged(&subject, before, reply, false);
        assert_eq!(verdict.class, class, "{before:?} {reply:?}");
    }
}

#[test]
fn against_a_bare_king_a_mate_that_is_out_of_sight_is_not_lost() {
    let subject = subject_from(ROOK_ENDING, "Ra2");
    let class =
        |moves, reply| judged(&subject, Score::from_mate_in(moves), lead(reply), false).class;
    assert_eq!([class(3, -533), class(3, 0)], [Good, Blunder]);
}

#[test]
fn the_moves_after_a_null_move_are_judged_and_stored() {
    let mut game = read("1. a3 h6 2. -- -- 3. h3 -- 4. g3 a6 *");
    let (review, _) = scripted(&Subject::of(&game), 2, |it| {
        (lead(if it.ply == 7 { 500 } else { 0 }), false)
    });
    let judged: Vec<_> = review.known().map(|(index, _)| index).collect();
    assert_eq!(judged, [0, 1, 4, 6, 7]);
    assert_eq!((classes(&review)[3], review.progress()), (Blunder, 1.0));
    review.write_into(&mut game);
    let stored = Review::stored_in(&read(&crate::pgn::write(&game))).unwrap();
    assert!(stored.is_complete() && classes(&stored) == classes(&review));
}

#[test]
fn any_mate_on_the_board_is_best() {
    let subject = subject_from("7k/8/6K1/8/8/8/8/RR6 w - - 0 1", "Rb8#");
    let verdict = judged(&subject, Score::from_mate_in(1), lead(0), false);
    assert_eq!(verdict.class, Best);
    assert_eq!(verdict.evaluation.to_string(), "White has mated");
}

#[test]
fn a_closer_look_at_both_ends_can_clear_a_move() {
    let subject = subject_from(ROOK_ENDING, "Ra2 Kg7 Ra3");
    let (review, searches) = scripted(&subject, 1, |it| match (it.ply, it.look) {
        (3, Look::Glance) => (lead(500), false),
        _ => (lead(0), false),
    });
    assert_eq!(classes(&review), [Good; 3]);
    let closer = searches.iter().filter(|it| it.look == Look::Close);
    assert_eq!(closer.map(|it| it.ply).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn a_closer_look_at_one_move_can_expose_the_move_before() {
    let subject = subject_from(ROOK_ENDING, "Ra2 Kg7");
    let (review, _) = scripted(&subject, 1, |it| match (it.ply, it.look) {
        (1, Look::Close) => (lead(500), false),
        (2, _) => (lead(100), false),
        _ => (lead(0), false),
    });
    assert_eq!(classes(&review), [Blunder, Blunder]);
}

#[test]
fn the_order_of_the_answers_changes_nothing() {
    let subject = subject_from(ROOK_ENDING, "Ra2 Kg7 Ra3 Kg6 Ra4 Kg5 Rb4 Kf5");
    for seed in 0..40 {
        let answer = |it: Search| {
            let mut dice =
                fastrand::Rng::with_seed(seed << 8 | (2 * it.ply + it.look as usize) as u64);
            (lead(dice.i32(-70..70)), dice.u8(..4) == 0)
        };
        assert_eq!(
            scripted(&subject, 1, answer).0,
            scripted(&subject, 5, answer).0
        );
    }
}

#[test]
fn the_book_ends_with_the_first_move_outside_it() {
    let subject = subject("e4 e5 Ba6 Nc6 Bf1 Nb8 Nf3");
    let (review, _) = scripted(&subject, 1, |_| (lead(0), false));
    assert_eq!(classes(&review), [Book, Book, Good, Good, Good, Good, Good]);
}

#[test]
fn a_named_opening_can_be_an_error() {
    let class = |reply| judged(&subject("g4"), lead(0), lead(reply), false).class;
    assert_eq!([0, 70, 120].map(class), [Book, Book, Mistake]);
}

#[test]
fn a_draw_by_the_rules_throws_away_a_win() {
    let shuffle = "Ra2 Kg7 Ra1 Kg8 Ra2 Kg7 Ra1 Kg8 Ra2";
    for subject in [
        subject_from("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7"),
        subject_from("6k1/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2"),
        subject_from(ROOK_ENDING, shuffle),
    ] {
        let winning = |it: Search| (lead(subject.mover(it.ply).fold_wb(600, -600)), false);
        let mut errors = classes(&scripted(&subject, 1, winning).0);
        assert_eq!(errors.pop(), Some(Blunder));
        assert!(!errors.into_iter().any(Class::is_error));
    }
}
