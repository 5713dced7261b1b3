//! Sentences keep in proportion to what the move costs.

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
        "Black missed 1… Qe1+, which draws by checking again and again.",
    );
}

#[test]
fn a_pawn_is_not_the_headline_of_a_huge_swing() {
    let pawn = scene("6k1/8/8/8/1p6/8/P7/6K1 w", "a4 bxa3 Kf2", "Kf2");
    pawn.allows(
        Motif::PassedPawn,
        "This allows 1… bxa3, which pushes the passed pawn close to queening; Black is then winning.",
    );
}

#[test]
fn what_falls_elsewhere_is_not_counted() {
    scene(
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        "Qxh7 Rxh7 dxe5 Nc6",
        "dxe5",
    )
    .after("d4 d5 Qd3 e5")
    .scored(-800, 50)
    .allows(
        Motif::HangingPiece,
        "Nothing defends the queen on h7, so Black takes it with 3… Rxh7.",
    );
}
