use shakmaty::{Chess, EnPassantMode, Position};

use super::{Evaluator, evaluate};
use crate::model::fen;

fn worth(text: &str) -> i32 {
    evaluate(&fen::read(text).unwrap())
}

/// The positions of a few random games.
fn random_positions() -> impl Iterator<Item = Chess> {
    (0..12).flat_map(|seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let next = move |position: &Chess| {
            position
                .clone()
                .play(random.choice(position.legal_moves())?)
                .ok()
        };
        std::iter::successors(Some(Chess::default()), next).take(250)
    })
}

#[test]
fn both_colours_are_judged_alike() {
    for position in random_positions() {
        let setup = position.to_setup(EnPassantMode::Legal).into_mirrored();
        let mirrored = fen::playable(setup, position.castles().mode()).unwrap();
        assert_eq!(
            evaluate(&position),
            evaluate(&mirrored),
            "{}",
            fen::write(&position)
        );
    }
}

#[test]
fn the_cache_changes_no_value() {
    let mut evaluator = Evaluator::default();
    for position in random_positions() {
        assert_eq!(evaluator.evaluate(&position), evaluate(&position));
    }
}

#[cfg(feature = "internals")]
#[test]
fn the_tuner_sees_what_the_search_sees() {
    for position in random_positions() {
        let Some(trace) = super::trace::Trace::of(&position) else {
            continue;
        };
        let weighed = trace.features.iter().map(|&(feature, count)| {
            let (middlegame, endgame) = super::weights::WEIGHTS[usize::from(feature)];
            f32::from(count)
                * (f32::from(middlegame) * trace.middlegame
                    + f32::from(endgame) * (1.0 - trace.middlegame))
        });
        let blend: f32 = weighed.sum();
        let traced = blend * trace.chances[shakmaty::Color::from_white(blend > 0.0)];
        let for_white = evaluate(&position) * position.turn().fold_wb(1, -1);
        assert!(
            (traced - for_white as f32).abs() < 2.0,
            "{}",
            fen::write(&position)
        );
    }
}

#[test]
fn greater_odds_are_worth_more() {
    let odds = [
        "rnbqkbnr/pppppppp",
        "rnbqkbnr/ppppp1pp",
        "r1bqkbnr/pppppppp",
        "1nbqkbnr/pppppppp",
        "rnb1kbnr/pppppppp",
    ];
    let values = odds.map(|black| worth(&format!("{black}/8/8/8/8/PPPPPPPP/RNBQKBNR w")));
    assert!(values.is_sorted() && values[0].abs() < 60, "{values:?}");
}

#[test]
fn leads_that_cannot_win_count_for_little() {
    for drawn in [
        "8/8/4k3/8/8/2NN4/4K3/8 w",
        "8/8/4k3/4p3/8/3B4/4K3/8 w",
        "7k/8/8/7P/8/3B4/4K3/8 w",
        "8/3r4/4k3/8/8/2RN4/4K3/8 w",
    ] {
        assert!(worth(drawn).abs() < 100, "{drawn}");
    }
    assert!(
        worth("7k/8/8/7P/8/4B3/4K3/8 w") > 300,
        "this bishop guards the corner"
    );
}

#[test]
fn a_lone_king_is_driven_to_a_corner_where_it_can_be_mated() {
    assert!(worth("k7/8/2K5/8/8/8/8/7R w") > worth("8/8/2K5/8/4k3/8/8/7R w"));
    assert!(worth("k7/8/2K5/8/8/8/8/3BN3 w") > worth("7k/8/5K2/8/8/8/8/3BN3 w"));
}
