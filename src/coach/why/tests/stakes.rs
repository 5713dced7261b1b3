//! Sentences keep in proportion to what the move costs, and say what a quiet line shows.

use super::*;

#[test]
fn a_missed_perpetual_check_outweighs_a_pawn_taken_on_the_way() {
    scene(
        "4q1k1/5ppp/8/8/7P/8/RQ4P1/6K1 b",
        "h6 Qf2",
        "Qe1+ Kh2 Qxh4+ Kg1 Qe1+ Kh2 Qh4+",
    )
    .misses(
        Motif::Repetition,
        "Black missed a draw by checking again and again, starting with 1… Qe1+.",
    );
}

#[test]
fn a_pawn_is_not_the_headline_of_a_huge_swing() {
    let pawn = scene("1r4k1/5ppp/8/8/8/8/1P3PPP/3R2K1 w", "h3 Rxb2 Kh2", "Rd2");
    pawn.allows(Motif::HangingPiece, "This leaves Black with a winning position: nothing defends the pawn on b2, so Black takes it with 1… Rxb2. Better was 1. Rd2.");
    pawn.scored(-120, 0).allows(
        Motif::HangingPiece,
        "Nothing defends the pawn on b2, so Black takes it with 1… Rxb2. Better was 1. Rd2.",
    );
    pawn.unpunished("h6 Rd2").scored(-400, 0).misses(
        Motif::HangingPiece,
        "Black could have saved the game with 1… Rxb2, which wins the undefended pawn on b2.",
    );
}

#[test]
fn what_falls_elsewhere_is_counted_only_in_the_end() {
    scene("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "Qxh7 Rxh7 dxe5 Nc6", "dxe5")
        .after("d4 d5 Qd3 e5")
        .scored(-800, 50)
        .allows(Motif::HangingPiece, "Nothing defends the queen on h7, so Black takes it with 3… Rxh7 and in the end wins the queen for two pawns. Better was 3. dxe5.");
}

#[test]
fn with_no_motif_it_says_what_the_reply_does() {
    for (start, played, shown) in [
        (
            "6k1/8/8/8/8/p7/7K/3R4 w",
            "Kg3 a2 Ra1",
            "1… a2 puts a passed pawn one step from queening",
        ),
        (
            "6k1/8/8/p7/8/8/7K/3R4 w",
            "Kg3 a4 Kf3 a3",
            "after 1… a4, the pawn on a5 runs to a3 as a passed pawn",
        ),
        (
            "1r4k1/p4ppp/8/8/8/8/1P3PPP/3R2K1 w",
            "h3 Rxb2 g3 h6 Rd7 g6 Rxa7",
            "1… Rxb2 takes the pawn on b2",
        ),
        (
            "r5k1/8/8/8/8/8/7K/3R4 w",
            "Re1 Ra2+ Kg3 Ra3+ Kf4",
            "1… Ra2+ starts a series of checks that drives the king to f4",
        ),
        (
            "6k1/8/2p5/8/3N4/8/7K/3R4 w",
            "Kg3 c5 Nf3",
            "1… c5 threatens to take the knight on d4",
        ),
        (
            "1b1q2k1/5ppp/8/8/8/8/5PPP/3N1RK1 w",
            "Ne3 Qd6 g3",
            "1… Qd6 threatens mate",
        ),
    ] {
        let said = scene(start, played, "").scored(-150, 0).explained();
        let text = format!("This hands Black the advantage: {shown}, and Black stands better.");
        assert_eq!((said.motif, said.text), (None, text));
    }
}
