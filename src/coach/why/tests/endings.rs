//! Mates and draws, as allowed and as missed.

use super::*;

fn mated_in(moves: i32, scene: Scene) -> Scene {
    Scene {
        score: Score::from_mate_in(-moves),
        ..scene
    }
}

#[test]
fn a_mate_in_one() {
    let start = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    mated_in(1, scene(start, "g4 Qh4#", "e4"))
        .allows(Motif::Mate, "This allows 2… Qh4#, which is checkmate.")
        .unpunished("d5 h4")
        .misses(Motif::Mate, "Black missed 2… Qh4#, which is checkmate.");
}

#[test]
fn a_longer_mate_is_counted_in_the_winners_moves() {
    mated_in(
        2,
        scene("rr4k1/8/8/8/8/8/7K/8 w", "Kh1 Rb2 Kg1 Ra1#", "Kg3"),
    )
    .allows(
        Motif::Mate,
        "This allows 1… Rb2, which forces mate (2. Kg1 Ra1#).",
    )
    .unpunished("Kf7 Kg2")
    .misses(
        Motif::Mate,
        "Black missed 1… Rb2, which forces mate (2. Kg1 Ra1#).",
    );
}

#[test]
fn a_back_rank_mate() {
    mated_in(
        2,
        scene(
            "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 w",
            "Re7 Rd1+ Re1 Rxe1#",
            "Kf1",
        ),
    )
    .allows(
        Motif::BackRankMate,
        "The rook no longer guards d1, so 1… Rd1+ forces mate on the back rank (2. Re1 Rxe1#).",
    )
    .unpunished("Kf8 Re1")
    .misses(
        Motif::BackRankMate,
        "Black missed 1… Rd1+, which forces mate on the back rank (2. Re1 Rxe1#).",
    );
}

#[test]
fn a_smothered_mate_is_no_back_rank_mate() {
    mated_in(1, scene("6k1/8/8/8/6n1/8/6PP/5R1K w", "Rg1 Nf2#", "h3")).allows(
        Motif::Mate,
        "The rook no longer guards f2, so 1… Nf2# is checkmate.",
    );
}

#[test]
fn a_mate_needs_both_the_line_and_the_score() {
    let start = "rr4k1/8/8/8/8/8/7K/8 w";
    for unproven in [
        mated_in(2, scene(start, "Kh1 Rb2", "Kg3")),
        scene(start, "Kh1 Rb2 Kg1 Ra1#", "Kg3"),
    ] {
        assert_ne!(unproven.explained().motif, Some(Motif::Mate));
    }
}

#[test]
fn a_stalemate_on_the_board() {
    scene("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", "Kb2")
        .scored(0, 900)
        .allows(Motif::Stalemate, "This is stalemate, a draw: the king on h8 is not in check, and Black has no legal move.");
}

#[test]
fn a_stalemate_by_sacrifice() {
    let thrown_away =
        scene("7k/8/4Q1K1/8/8/8/r7/8 w", "Qf7 Rg2+ Kh6 Rg6+ Kxg6", "Qe4").scored(0, 900);
    thrown_away.allows(Motif::Stalemate, "This allows 1… Rg2+, which leads to stalemate: Black is left with no legal move, so it is a draw.");
    thrown_away.unpunished("Ra3 Kh6").scored(-900, 0).misses(
        Motif::Stalemate,
        "Black missed 1… Rg2+, which draws by stalemate.",
    );
}

#[test]
fn a_perpetual_check() {
    let thrown_away = scene(
        "4q1k1/5ppp/8/8/8/8/RQ4P1/6K1 w",
        "Ra7 Qe1+ Kh2 Qh4+ Kg1 Qe1+",
        "Qf2",
    )
    .scored(0, 400);
    thrown_away.allows(
        Motif::Repetition,
        "This lets Black draw by checking again and again, starting with 1… Qe1+.",
    );
    thrown_away.unpunished("h6 Qf2").scored(-400, 0).misses(
        Motif::Repetition,
        "Black missed 1… Qe1+, which draws by checking again and again.",
    );
}

#[test]
fn a_repetition_counts_the_positions_of_the_game() {
    let won = |history| {
        scene("6k1/8/8/8/8/8/8/R5K1 b", "Ra1", "Rb7")
            .after(history)
            .scored(0, 600)
    };
    won("Kh8 Rb1 Kg8").allows(
        Motif::Repetition,
        "This repeats an earlier position, and so heads for a draw.",
    );
    won("Kh8 Rb1 Kg8 Ra1 Kh8 Rb1 Kg8").allows(
        Motif::Repetition,
        "This repeats the position for the third time, which is a draw.",
    );
}

#[test]
fn a_repetition_is_no_loss_without_a_lead() {
    let shuffle = scene("r5k1/8/8/8/8/8/8/1R4K1 w", "Rc1 Kh8 Rb1 Kg8", "Rb7");
    assert_ne!(
        shuffle.scored(0, 90).explained().motif,
        Some(Motif::Repetition)
    );
    shuffle.scored(0, 300).allows(
        Motif::Repetition,
        "After 1… Kh8, White has nothing better than a draw by repeating moves.",
    );
}
