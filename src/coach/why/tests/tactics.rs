//! Each motif that wins material, as allowed and as missed.

use super::*;

#[test]
fn a_hanging_piece() {
    scene(
        "3q2k1/5ppp/8/8/8/5N2/5PPP/4R1K1 w - - 0 10",
        "Nd4 Qxd4 h3",
        "Ne5",
    )
    .allows(
        Motif::HangingPiece,
        "Nothing defends the knight on d4, so Black takes it with 10… Qxd4.",
    )
    .unpunished("h6 Nf3")
    .misses(
        Motif::HangingPiece,
        "Black missed 10… Qxd4, which wins the undefended knight on d4.",
    );
}

#[test]
fn a_piece_that_the_move_exposes() {
    scene("6k1/5pbp/6p1/8/8/2N5/5PPP/R5K1 w", "Ne4 Bxa1 Kf1", "Rc1").allows(
        Motif::HangingPiece,
        "Moving the knight exposes the rook on a1, so Black takes it with 1… Bxa1.",
    );
}

#[test]
fn a_pawn_that_hangs_en_passant_is_named_where_it_stands() {
    scene("6k1/8/8/8/1p6/8/P7/6K1 w", "a4 bxa3 Kf2", "Kf2")
        .scored(-150, 0)
        .allows(
            Motif::HangingPiece,
            "Nothing defends the pawn on a4, so Black takes it en passant with 1… bxa3.",
        );
}

#[test]
fn a_piece_that_is_taken_after_a_check_in_between() {
    scene(
        "r2q2k1/5ppp/8/8/8/5N1P/5PP1/6K1 w",
        "Nd4 Ra1+ Kh2 Qxd4 g3",
        "Ne5",
    )
    .allows(
        Motif::HangingPiece,
        "This allows 1… Ra1+, which wins a knight: after 2. Kh2, 2… Qxd4 takes the undefended knight on d4.",
    );
}

#[test]
fn a_piece_that_is_not_taken_back() {
    scene("6k1/5ppp/8/8/1b6/2N5/1P3PPP/6K1 b", "h3 Bf6", "bxc3 Kf8")
        .after("Bxc3")
        .misses(
            Motif::HangingPiece,
            "White missed 2. bxc3, which takes back, capturing the bishop on c3.",
        );
}

#[test]
fn a_defended_piece_that_a_cheaper_one_takes() {
    scene("6k1/5ppp/2n5/8/8/2P5/5PPP/3R2K1 w", "Rd4 Nxd4 cxd4 Kf8", "Kf1")
        .allows(Motif::BadExchange, "A knight attacks the rook on d4, so Black takes it with 1… Nxd4, winning a rook for a knight.")
        .unpunished("Kf8 Rd1")
        .misses(Motif::BadExchange, "Black missed 1… Nxd4, which takes the rook on d4, winning a rook for a knight.");
}

#[test]
fn a_trade_is_counted_net_of_what_the_move_took() {
    scene("6k1/5ppp/4p3/3n4/8/8/5PPP/3R2K1 w", "Rxd5 exd5 Kf1", "Kf1")
        .allows(Motif::BadExchange, "This is a bad trade: Black takes the rook on d5 with 1… exd5, winning a rook for a knight.");
}

#[test]
fn a_second_attacker_behind_the_first_outnumbers_one_defender() {
    scene(
        "3r2k1/3r1ppp/8/8/8/5N1P/5PP1/3R2K1 w",
        "Nd4 Rxd4 Rxd4 Rxd4 Kf1",
        "Re1",
    )
    .allows(
        Motif::BadExchange,
        "The knight on d4 has too few defenders, so Black takes it with 1… Rxd4.",
    );
}

#[test]
fn a_fork() {
    scene("6k1/5ppp/8/8/1n6/8/5PPP/R3K3 w", "h3 Nc2+ Kd2 Nxa1 Ke3", "Kd2")
        .allows(Motif::Fork, "This ignores the threat of 1… Nc2+, which forks the king on e1 and the rook on a1, winning a rook.")
        .unpunished("h6 Kd2")
        .misses(Motif::Fork, "Black missed 1… Nc2+, which forks the king on e1 and the rook on a1, winning a rook.");
}

#[test]
fn a_fork_on_the_second_move() {
    scene("2r3k1/5ppp/8/8/3n4/8/5PPP/R1N3K1 w", "h3 Rxc1+ Rxc1 Ne2+ Kf1 Nxc1 g3", "Kf1")
        .allows(Motif::Fork, "This ignores the threat of 1… Rxc1+, which wins a knight: after 2. Rxc1, 2… Ne2+ forks the king on g1 and the rook on c1.")
        .unpunished("h6 Kf1")
        .misses(Motif::Fork, "Black missed 1… Rxc1+, which wins a knight: after 2. Rxc1, 2… Ne2+ forks the king on g1 and the rook on c1.");
}

#[test]
fn a_threat_of_mate_is_one_prong_of_a_fork() {
    scene(
        "1b1q2k1/5ppp/8/8/8/8/3N1PPP/5RK1 w",
        "Nc4 Qh4 g3 Qxc4 Re1",
        "Nf3",
    )
    .allows(
        Motif::Fork,
        "This allows 1… Qh4, which threatens mate and attacks the knight on c4, winning a knight.",
    );
}

#[test]
fn a_pin() {
    scene("5bk1/p4ppp/1p6/8/8/8/6PP/3Q2K1 w", "Qd4 Bc5 Qxc5 bxc5 Kf2", "Kf1")
        .allows(Motif::Pin, "This allows 1… Bc5, which pins the queen on d4 to the king on g1, winning the queen for a bishop.")
        .unpunished("h6 Kf1")
        .misses(Motif::Pin, "Black missed 1… Bc5, which pins the queen on d4 to the king on g1, winning the queen for a bishop.");
}

#[test]
fn an_attack_on_a_pinned_piece() {
    scene("4r1k1/5ppp/8/8/4N3/3P4/6PP/4K3 w", "h3 f5 Kf2 fxe4 dxe4 Rxe4 g3", "Kf2")
        .allows(Motif::Pin, "This ignores the threat of 1… f5, which attacks the knight on e4 while it is pinned to the king, winning a knight.");
}

#[test]
fn a_pinned_defender_is_no_defender() {
    scene("3q2k1/b4ppp/8/8/8/8/4NPPP/6K1 w", "Ng3 Qg5 h3 Qxg3 Kf1", "Kf1")
        .allows(Motif::Pin, "This allows 1… Qg5, which wins a knight: after 2. h3, 2… Qxg3 takes the knight on g3 while the pawn on f2 is pinned to the king.");
}

#[test]
fn a_skewer() {
    scene("r5k1/5ppp/8/8/7R/4K3/8/8 w", "Ke4 Ra4+ Kf5 Rxh4 Kg5", "Rh1")
        .allows(Motif::Skewer, "The king cuts the rook off from a4, so 1… Ra4+ skewers the king on e4 and the rook on h4 behind it, winning a rook.")
        .unpunished("h6 Rh1")
        .misses(Motif::Skewer, "Black missed 1… Ra4+, which skewers the king on e4 and the rook on h4 behind it, winning a rook.");
}

#[test]
fn a_discovered_attack() {
    scene("3r2k1/5ppp/3b4/8/8/8/5PPP/Q5K1 w", "Qd4 Bxh2+ Kxh2 Rxd4 g3", "g3")
        .allows(Motif::DiscoveredAttack, "This allows 1… Bxh2+, which gives check and uncovers the rook's attack on the queen on d4, winning the queen and a pawn for a bishop.")
        .unpunished("h6 Qe4")
        .misses(Motif::DiscoveredAttack, "Black missed 1… Bxh2+, which gives check and uncovers the rook's attack on the queen on d4, winning the queen and a pawn for a bishop.");
}

#[test]
fn a_discovered_check() {
    scene("4r1k1/5ppp/8/8/4n3/8/6PP/3QK3 w", "h3 Nc3+ Kf2 Nxd1+ Kf3", "Kf1")
        .allows(Motif::DiscoveredAttack, "This allows 1… Nc3+, which attacks the queen on d1 and uncovers check from the rook on e8, winning the queen.");
}

#[test]
fn a_captured_defender() {
    scene("3r2k1/5ppp/8/8/3B2b1/5N2/P4PPP/6K1 w", "a3 Bxf3 gxf3 Rxd4 Kg2", "Be3")
        .allows(Motif::RemovedDefender, "This ignores the threat of 1… Bxf3, which removes the knight that defends the bishop on d4, winning a bishop.")
        .unpunished("h6 Be3")
        .misses(Motif::RemovedDefender, "Black missed 1… Bxf3, which removes the knight that defends the bishop on d4, winning a bishop.");
}

#[test]
fn a_defender_that_is_drawn_away() {
    scene("3q2k1/5ppp/8/2b5/8/8/P4PPP/3QK3 w", "a3 Bxf2+ Kxf2 Qxd1 g3", "Qe2")
        .allows(Motif::RemovedDefender, "This allows 1… Bxf2+, which draws the king away from defending the queen on d1, winning the queen and a pawn for a bishop.");
}

#[test]
fn a_defender_that_is_attacked() {
    scene("6k1/1b3ppp/8/6N1/4N3/8/P5PP/6K1 w", "a3 h6 Kf2 hxg5 Nxg5", "Nc3")
        .allows(Motif::RemovedDefender, "This ignores the threat of 1… h6, which attacks the knight on g5, the only defender of the knight on e4, winning a knight for a pawn.");
}

#[test]
fn an_overloaded_defender_is_not_called_outnumbered() {
    scene("2b2rk1/6pp/8/8/8/5N1P/P5P1/6K1 w", "a3 Bxh3 Kf2", "Kh2")
        .scored(-100, 0)
        .allows(Motif::RemovedDefender, "This ignores the threat of 1… Bxh3, which takes the pawn on h3 while the pawn on g2 has to defend the knight on f3.");
}

#[test]
fn a_trapped_piece() {
    scene("8/ppk2ppp/8/8/8/4B3/5PPP/6K1 w", "Bxa7 b6 Kf1 Kb7 Bxb6 Kxb6 Ke2", "Kf1")
        .allows(Motif::TrappedPiece, "This allows 1… b6, which wins a bishop for two pawns: after 2. Kf1, 2… Kb7 traps the bishop on a7.");
    scene("6k1/5ppp/1p6/1pp5/8/1B6/P1P2PPP/6K1 w", "Kf1 c4 Bxc4 bxc4 Ke2", "Bd5")
        .allows(Motif::TrappedPiece, "This ignores the threat of 1… c4, which traps the bishop on b3, winning a bishop for a pawn.")
        .unpunished("h6 Bd5")
        .misses(Motif::TrappedPiece, "Black missed 1… c4, which traps the bishop on b3, winning a bishop for a pawn.");
}

#[test]
fn a_promotion() {
    scene(
        "6k1/8/8/8/p7/8/3K4/8 w",
        "Ke3 a3 Kd3 a2 Kc2 a1=Q Kb3",
        "Kc2",
    )
    .allows(
        Motif::Promotion,
        "This allows 1… a3, which lets the pawn on a4 get through to 3… a1=Q.",
    )
    .unpunished("Kf7 Kd2")
    .misses(
        Motif::Promotion,
        "Black missed 1… a3, which lets the pawn on a4 get through to 3… a1=Q.",
    );
}

#[test]
fn a_pawn_that_costs_a_piece() {
    scene("r5k1/8/8/8/8/p7/6K1/2N5 w", "Kg3 a2 Nxa2 Rxa2 Kf4", "Na2")
        .allows(Motif::Promotion, "This ignores the threat of 1… a2, which lets the pawn on a3 run, and stopping it costs White a knight.")
        .unpunished("Kf7 Na2")
        .misses(Motif::Promotion, "Black missed 1… a2, which lets the pawn on a3 run, and stopping it costs White a knight.");
}

#[test]
fn a_piece_that_blocks_a_check_and_has_too_few_defenders() {
    scene(
        "1q4k1/6pp/8/4p3/8/8/4N1PP/3R2K1 w",
        "Rd2 Qa7+ Nd4 exd4 Kf1",
        "h3",
    )
    .allows(
        Motif::BadExchange,
        "This allows 1… Qa7+, which wins a knight: after 2. Nd4, 2… exd4 takes the knight on d4.",
    );
}
