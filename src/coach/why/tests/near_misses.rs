//! What looks like a win of material, and must not be called one.

use super::*;

#[track_caller]
fn assert_no_claim(scene: Scene) {
    let explanation = scene.explained();
    let harm = explanation.without_answer();
    let claims = ["wins", "winning a", "forks", "takes it", "defends", "traps"];
    assert!(!claims.iter().any(|it| harm.contains(it)), "{harm}");
}

#[test]
fn an_even_trade_loses_nothing() {
    assert_no_claim(scene(
        "6k1/5ppp/4p3/3n4/8/2N5/5PPP/6K1 w",
        "Nxd5 exd5 Kf1",
        "Ne4",
    ));
}

#[test]
fn a_line_that_stops_before_the_recapture_is_played_on() {
    assert_no_claim(scene(
        "6k1/5ppp/2n5/8/8/2P2N2/5PPP/6K1 w",
        "Nd4 Nxd4",
        "Kf1",
    ));
}

#[test]
fn a_defender_behind_the_attacker_still_defends() {
    assert_no_claim(
        scene("3R4/5ppk/3r3p/8/8/8/5PPP/R5K1 w", "Rd1 Rxd1+ Rxd1", "Rxd6").scored(0, 60),
    );
}

#[test]
fn a_piece_that_is_won_back_at_once_did_not_hang() {
    assert_no_claim(scene(
        "3r2k1/5pp1/7p/n7/1P6/5N1P/5PP1/6K1 w",
        "Nd4 Rxd4 bxa5 Kf8",
        "Kf1",
    ));
}

#[test]
fn a_fork_whose_piece_is_taken_is_no_fork() {
    assert_no_claim(scene(
        "6k1/5ppp/8/8/1n6/8/5PPP/R2BK3 w",
        "h3 Nc2+ Bxc2 Kf8",
        "Kd2",
    ));
}

#[test]
fn a_pin_that_wins_nothing_is_not_the_reason() {
    assert_no_claim(scene(
        "5bk1/5ppp/8/8/8/2N5/1P3PPP/4K3 w",
        "h3 Bb4 Kd2 Bxc3+ bxc3 Kf8",
        "Kd2",
    ));
}

#[test]
fn a_piece_that_is_lost_either_way_is_not_blamed_on_the_move() {
    assert_no_claim(scene(
        "6k1/5ppp/8/8/8/8/2n2PPP/R3K3 w",
        "Kf1 Nxa1 Ke2",
        "Kd2 Nxa1 Kc3",
    ));
}

#[test]
fn a_capture_that_both_moves_allow_counts_if_the_better_one_hits_back() {
    scene(
        "6k1/5ppp/8/8/8/3K4/1rb2PPP/3R4 w",
        "Ke3 Bxd1 h3",
        "Kc3 Bxd1 Kxb2",
    )
    .allows(
        Motif::HangingPiece,
        "A rook goes either way, but after 1… Bxd1 White gets less in return.",
    );
}

#[test]
fn material_that_the_engine_thinks_little_of_is_not_called_won() {
    let start = "3q2k1/5ppp/8/8/8/5N2/5PPP/4R1K1 w";
    assert_no_claim(scene(start, "Nd4 Qxd4 h3", "Ne5").scored(-60, 0));
}

#[test]
fn a_poisoned_piece_is_not_won() {
    assert_no_claim(scene(
        "3q2k1/5ppp/8/8/8/5N2/5PPP/4R1K1 w",
        "Nd4 Qxd4 Re8#",
        "Ne5",
    ));
}

#[test]
fn a_pawn_that_falls_much_later_is_not_the_reason() {
    assert_no_claim(
        scene(
            "8/5k2/8/8/2P5/8/8/6K1 w",
            "Kh1 Ke6 Kg1 Kd6 Kf1 Kc5 Ke1 Kxc4",
            "Kf2",
        )
        .scored(-150, 0),
    );
}
