//! Claims that a line seems to bear out, and a search does not.

use super::*;

fn searched(scene: Scene) -> Explanation {
    explain(&Case {
        nodes: 4_000,
        ..scene.case()
    })
}

#[test]
fn a_move_that_nobody_has_to_play_wins_nothing() {
    let start = "r2qkb1r/pp1n1pp1/2b2n2/2p1p2p/3pPP2/3P2P1/PPP1N1BP/RNBQ1RK1 w kq - 0 11";
    let gift = scene(start, "f5 c4 Nd2 cxd3 cxd3 Qb6 Nf4 exf4 gxf4", "Nd2 h4").scored(-200, 0);
    let text = searched(gift).text;
    assert!(!text.contains("win") && !text.contains("traps"), "{text}");
}

#[test]
fn a_line_that_stops_short_does_not_overstate() {
    let start = "6r1/pp1b3k/2pp3p/4p3/4Nn1P/2PP1P2/nP1KBQ2/8 b - - 0 31";
    let text = searched(scene(start, "d5 Nf6+ Kg7 Nxg8", "Rg2 Nf6+")).text;
    assert!(
        text.contains("forks") && !text.contains("winning a rook."),
        "{text}"
    );
}

#[test]
fn a_hanging_knight_is_a_hanging_knight_whatever_else_the_engine_prefers() {
    let start = "3q2k1/5pp1/7p/8/8/5N1P/5PP1/4R1K1 w";
    let said = searched(scene(start, "Nd4 Kh7 Kf1 Qxd4", "Ne5").scored(-500, -150));
    assert!(
        said.text
            .starts_with("Nothing defends the knight on d4, so Black takes it with 1… Qxd4."),
        "{}",
        said.text
    );
}

#[test]
fn the_obvious_answer_to_a_sacrifice_is_refuted() {
    let start = "2kr3r/ppqnbpp1/2b2n2/2p1pPB1/3pP3/3P1NPp/PPP1N2P/R2Q1RKB w - - 6 16";
    let text = searched(scene(start, "Kf2 Bxe4 Kg1 Bc6", "b3 c4").scored(-260, -100)).text;
    assert!(text.contains("(17. dxe4 fails to 17… Nxe4+)"), "{text}");
}

#[test]
fn a_piece_that_is_given_for_nothing_is_not_named_as_the_loss() {
    let start = "2b1kb1r/3p3p/r5p1/p2nN3/Pp6/8/1P3PPP/R1B1R1K1 b k - 1 20";
    let text = searched(scene(start, "d6 Nxg6+ Be6 Rxe6+ Kf7 Nxh8+ Kxe6", "Re6 Bg5")).text;
    assert!(text.contains("Nxg6+") && !text.contains("bishop"), "{text}");
}

#[test]
fn a_step_out_of_check_was_no_threat() {
    let start = "3rk2r/qb3ppp/p1n2b2/1p1N4/8/P4N2/1PP1BPPP/R2Q1RK1 w k - 1 15";
    let text = searched(scene(start, "Nc7+ Kf8 Qc1 Qb8 Nxa6 Bxa6", "Nxf6+ gxf6")).text;
    assert!(text.contains("Kf8") && !text.contains("threat"), "{text}");
}
