//! Accuracy and turning points.

use super::*;

/// A review whose evaluations are `leads`, the first being that of the start.
fn review_of(leads: &[i32]) -> Review {
    let mut subject = subject("Nf3 Nf6 Ng1 Ng8");
    subject.moves = subject
        .moves
        .into_iter()
        .cycle()
        .take(leads.len() - 1)
        .collect();
    let mut review = Review::new(subject, "Script");
    review.opening = Some(Evaluation::Centipawns(leads[0]));
    for (index, pair) in leads.windows(2).enumerate() {
        let chances = |lead| Evaluation::Centipawns(lead).win_percent(review.mover(index));
        let drop = (chances(pair[0]) - chances(pair[1])).max(0.0);
        review.verdicts[index] = Some(Verdict {
            class: Class::of_drop(drop),
            evaluation: Evaluation::Centipawns(pair[1]),
            drop,
            best: None,
            explanation: Default::default(),
        });
    }
    review
}

/// The figures were worked out apart from this code, with a list of windows as Lichess has it.
#[test]
fn accuracy_follows_the_published_formulas() {
    let swings = (1..=40).map(|ply| ply * ply * 37 % 500 - 250);
    let review = review_of(&[15].into_iter().chain(swings).collect::<Vec<_>>());
    for (side, expected) in [(Color::White, 65.363), (Color::Black, 68.551)] {
        assert!((review.accuracy(side).unwrap() - expected).abs() < 0.001);
    }
}

#[test]
fn accuracy_stays_between_0_and_100() {
    let review = review_of(&[1000, -1000, -1000]);
    assert_eq!(review.accuracy(Color::White), Some(0.5));
    assert_eq!(review.accuracy(Color::Black), Some(100.0));
}

#[test]
fn a_review_under_way_gives_what_it_knows() {
    let mut review = review_of(&[0, 0, 0, 0]);
    review.verdicts[1] = None;
    assert_eq!((review.is_complete(), review.progress()), (false, 0.75));
    assert_eq!(
        (review.evaluation(2), review.accuracy(Color::Black)),
        (None, None)
    );
    assert_eq!(review.accuracy(Color::White), Some(100.0));
}

#[test]
fn an_error_that_stood_outweighs_one_that_was_handed_back() {
    let review = review_of(&[0, -300, 0, 0, 0, -200, -200, -200, 200, 200, 900]);
    assert_eq!(review.turning_points(), [1, 7, 9]);
    let review = review_of(&[0, -300, 0, 0, 0, -200, -200, -200, 200]);
    assert_eq!(review.turning_points(), [1, 4, 7]);
}

#[test]
fn an_inaccuracy_is_a_turning_point_only_if_nothing_was_worse() {
    assert_eq!(review_of(&[0, -80, -80, -400]).turning_points(), [2]);
    assert_eq!(review_of(&[0, -80, -80, -80]).turning_points(), [0]);
    assert_eq!(review_of(&[0, 0]).turning_points(), [0; 0]);
}
