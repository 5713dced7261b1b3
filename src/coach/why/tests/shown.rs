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
fn material_with_no_named_tactic_comes_with_the_threat_that_wins_it() {
    scene(
        "1b1q2k1/5ppp/8/8/8/8/5PPP/1R3RK1 w",
        "Rb2 Qd6 Rxb8+ Qxb8 g3",
        "g3",
    )
    .says(
        Some(Motif::Combination),
        "This allows 1… Qd6, which threatens mate on h2, and wins material.",
    );
}

#[test]
fn where_nothing_is_confirmed_it_says_so_and_shows_the_line() {
    let quiet = scene("1r4k1/1p3pp1/7p/8/8/7P/1P3PP1/1R4K1 w", "b3 b6", "g3");
    for (score, standing) in [
        (0, "the game is about level"),
        (-150, "Black stands better"),
        (150, "White's lead is smaller"),
    ] {
        let text =
            format!("There is no simple reason, but after 1… b6 {standing}. Better was 1. g3.");
        quiet.scored(score, score + 150).says(None, &text);
    }
}

#[test]
fn empty_lines_still_give_a_sentence() {
    scene(FORK, "h3", "").says(None, "Black is winning.");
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
        "Black threatens Rb2, which forces mate (Kg1 Ra1#)."
    );
    assert_eq!(
        said("6k1/8/8/8/8/p7/7K/8 b", "a2 Kg3 a1=Q", ahead),
        "Black threatens a2, which lets the pawn on a3 get through to a1=Q."
    );
}

#[test]
fn a_trade_or_a_quiet_move_is_no_threat() {
    for moves in ["Nxd4", "Kf8 Kf1", ""] {
        let start = "6k1/5ppp/2n5/8/3N4/2P5/5PPP/6K1 b";
        assert_eq!(threat(start, moves, Score::default()), None);
    }
}
