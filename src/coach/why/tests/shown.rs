//! Arrows, lines, threats, and what is said when there is no motif.

use super::*;
use crate::coach::why::describe_threat;

const FORK: &str = "6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w";

fn arrows(scene: Scene) -> Vec<String> {
    let arrows = scene.explained().arrows.into_iter();
    arrows
        .map(|it| format!("{:?} {}{}", it.ink, it.from, it.to))
        .collect()
}

fn threat(start: &str, moves: &str, score: Score) -> Option<String> {
    let position = fen::read(start).unwrap();
    let moves = play(&mut position.clone(), moves);
    describe_threat(&position, &Line { score, moves })
}

#[test]
fn the_punishment_and_its_targets_are_red_and_the_better_move_green() {
    let fork = scene(FORK, "h3 Nc2+ Kd2 Nxa1 Ke3", "Kd2");
    assert_eq!(
        arrows(fork),
        ["Red b4c2", "Red c2e1", "Red c2a1", "Green e1d2"]
    );
    assert_eq!(arrows(fork.unpunished("h6 Kd2")), ["Green b4c2"]);
}

#[test]
fn a_castling_arrow_follows_the_king_unless_it_stays() {
    assert_eq!(
        arrows(scene("6k1/8/8/8/8/8/8/4K2R w K", "Rh2", "O-O")),
        ["Green e1g1"]
    );
    assert_eq!(
        arrows(scene("k7/8/8/8/8/8/8/6KR w H", "Rh2", "O-O")),
        ["Green g1h1"]
    );
}

#[test]
fn the_line_ends_once_the_material_is_won() {
    let fork = scene(
        FORK,
        "h3 Nc2+ Kd2 Nxa1 Ke3 Nb3 f4 Kf8",
        "Kd2 Kf8 Kc3 Nc6 f4",
    )
    .explained();
    assert_eq!((fork.line.len(), fork.best_line.len()), (3, 3));
}

#[test]
fn material_with_no_motif_is_just_stated() {
    scene("1b1q2k1/5ppp/8/8/8/8/5PPP/1R3RK1 w", "Rb2 Qd6 Rxb8+ Qxb8 g3", "g3").says(
        None,
        "This allows 1… Qd6, which threatens mate and wins a rook for a bishop within 2 moves. Better was 1. g3.",
    );
}

#[test]
fn with_nothing_won_it_says_how_the_game_stands() {
    let quiet = scene(FORK, "h3 Kf8", "Kd2");
    for (score, best_score, text) in [
        (
            0,
            200,
            "This lets White's advantage go: after 1… Kf8, the game is about level.",
        ),
        (
            150,
            400,
            "This gives up part of White's advantage: after 1… Kf8, White still stands better.",
        ),
        (
            -40,
            40,
            "This makes things easier for Black: after 1… Kf8, the game is still about level.",
        ),
        (
            -150,
            0,
            "This hands Black the advantage: after 1… Kf8, Black stands better.",
        ),
        (
            -500,
            -150,
            "This adds to Black's advantage: after 1… Kf8, Black is winning.",
        ),
    ] {
        quiet
            .scored(score, best_score)
            .says(None, &format!("{text} Better was 1. Kd2."));
    }
}

#[test]
fn empty_lines_still_give_a_sentence() {
    scene(FORK, "h3", "").says(None, "This hands Black the advantage.");
}

#[test]
fn a_threat_is_a_win_of_material_a_mate_or_a_promotion() {
    let ahead = Score::from_centipawns(300);
    let said = |start, moves, score| threat(start, moves, score).unwrap();
    assert_eq!(
        said("3r2k1/5pp1/7p/8/3N4/7P/5PP1/6K1 b", "Rxd4 Kf1", ahead),
        "Black threatens Rxd4, which wins the undefended knight on d4."
    );
    assert_eq!(
        said(
            "rr4k1/8/8/8/8/8/8/7K b",
            "Rb2 Kg1 Ra1#",
            Score::from_mate_in(2)
        ),
        "Black threatens mate in 2, starting with Rb2."
    );
    assert_eq!(
        said("6k1/8/8/8/8/p7/7K/8 b", "a2 Kg3 a1=Q", ahead),
        "Black threatens to promote the pawn on a3, starting with a2."
    );
}

#[test]
fn a_trade_or_a_quiet_move_is_no_threat() {
    for moves in ["Nxd4", "Kf8 Kf1", ""] {
        let start = "6k1/5ppp/2n5/8/3N4/2P5/5PPP/6K1 b";
        assert_eq!(threat(start, moves, Score::default()), None);
    }
}
