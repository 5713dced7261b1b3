//! Praise, and hints.

use super::*;
use crate::coach::why::{advise_on, praise};

fn praised(scene: Scene, follows_error: bool) -> Option<String> {
    praise(
        &Case {
            nodes: 4_000,
            ..scene.case()
        },
        follows_error,
        false,
    )
}

#[test]
fn an_error_that_is_punished() {
    let taken = opening("e4 e5 Nf3 Qh4", "Nxh4 Nf6", "Nxh4").scored(900, 900);
    let text = "This punishes Black's mistake: it wins the undefended queen on h4.";
    assert_eq!(praised(taken, true).unwrap(), text);
    assert_eq!(praised(taken, false), None);
}

#[test]
fn a_sacrifice_that_mates() {
    let smother = scene("5r1k/6pp/7N/8/8/1Q6/6PP/6K1 w", "Qg8+ Rxg8 Nf7#", "Qg8+");
    let smother = Scene {
        score: Score::from_mate_in(2),
        ..smother
    };
    let text = "A sound sacrifice of the queen: it forces mate (1… Rxg8 2. Nf7#).";
    assert_eq!(praised(smother, false).unwrap(), text);
}

#[test]
fn the_only_move_that_holds_and_one_of_many() {
    assert_eq!(
        praised(opening("e4 e5", "Nf3 Nc6", "Nf3").scored(30, 30), false),
        None
    );
    let fork = scene(
        "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w",
        "Nc7+ Kd7 Nxa8 Kc6 Kf1",
        "Nc7+",
    )
    .scored(100, 100);
    assert!(
        praised(fork, false)
            .unwrap()
            .starts_with("The only good move: it forks")
    );
}

#[test]
fn a_hint_has_an_idea_that_gives_no_square_away() {
    let start = fen::read("6k1/5ppp/8/8/1n6/8/5PPP/R3K3 b").unwrap();
    let advice = advise_on(&start, None, &play(&mut start.clone(), "Nc2+ Kd2 Nxa1")).unwrap();
    assert_eq!(
        advice.idea,
        "Look for a move that attacks two things at once."
    );
    assert_eq!(
        advice.reason,
        "1… Nc2+ forks the king on e1 and the rook on a1, winning a rook."
    );
}
