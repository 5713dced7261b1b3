//! What the move stopped doing, or passed over, and what the better one does about it.

use super::*;

#[test]
fn a_threat_that_is_ignored() {
    let said = scene("3r2k1/5pp1/7p/8/3N4/7P/5PP1/6K1 w", "Kf1 Rxd4 Ke2", "Nf3").says(
        Some(Motif::HangingPiece),
        "This leaves the knight on d4 under attack with no defender, so Black takes it with 1… Rxd4. Better was 1. Nf3, which moves the knight out of danger.",
    );
    assert_eq!(said.best_text, "1. Nf3 moves the knight out of danger.");
}

#[test]
fn a_guard_that_leaves() {
    scene("3r2k1/5pp1/7p/8/3B4/5N1P/5PP1/6K1 w", "Nh4 Rxd4 Nf3", "Kf1").allows(
        Motif::HangingPiece,
        "The knight no longer guards the bishop on d4, so Black takes it with 1… Rxd4. Better was 1. Kf1, which keeps d4 guarded.",
    );
}

#[test]
fn a_guard_that_is_cut_off() {
    let said = scene(
        "3r2k1/5pp1/7p/8/3B4/7P/5PP1/1N1R2K1 w",
        "Nd2 Rxd4 Kf1",
        "Nc3",
    )
    .explained();
    assert!(
        said.text
            .starts_with("The knight cuts the rook off from the bishop on d4, so"),
        "{}",
        said.text
    );
}

#[test]
fn a_gambit_is_named() {
    let said = opening("e4 e5 Nf3", "f5 Nxe5 Qf6 d4", "Nc6 Bb5")
        .scored(-130, 0)
        .explained();
    assert!(
        said.text.starts_with("This is the Latvian Gambit"),
        "{}",
        said.text
    );
}
