use super::*;
use crate::model::fen;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
const PAWN_OR_BISHOP: &str = "4k3/8/2n5/1P6/4B3/8/8/4K3 w";
const PROMOTING: &str = "r3k3/1P6/8/8/8/8/8/4K3 w";

fn read(fen: &str, text: &str) -> String {
    let position = fen::read(fen).unwrap();
    match read_move(&position, text) {
        Ok(m) => San::from_move(&position, m).to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_spelling_finds_its_move() {
    for (fen, san, spellings) in [
        (
            START,
            "Nf3",
            "Nf3|nf3|NF3|g1f3|G1 F3|g1 - f3|Ng1-f3|Ng1–f3|♘f3|♞\u{fe0e}f3|Ngf3|Nf3+!?",
        ),
        (START, "e4", "e4|E4|Pe4|e2-e4|E2E4"),
        (START, "b4", "b4|B4|B2 B4"),
        (
            "4k3/8/8/8/8/8/8/4K2R w K",
            "O-O",
            "O-O|0-0|o-o|OO|O–O|e1g1|e1h1|Ke1-g1|0-0+",
        ),
        ("4k3/8/8/8/8/8/8/R3K3 w Q", "O-O-O", "O-O-O|0-0-0|ooo|E1 C1"),
        (
            PROMOTING,
            "b8=Q",
            "b8=Q|b8Q|b8q|b8(Q)|b8/Q|b7b8q|b8=♕|b8Qch|B7 B8 Q",
        ),
        (PROMOTING, "bxa8=B", "bxa8=B|ba8b|b7:a8B"),
        (
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
            "exd6",
            "exd6|ed6|exd6ep|exd6 e.p.|e×d6|exd6e.p.+",
        ),
        (PAWN_OR_BISHOP, "bxc6", "bxc6|bc6"),
        (PAWN_OR_BISHOP, "Bxc6", "Bxc6|Bc6|Bc6:"),
        (PAWN_OR_BISHOP, "Bd3", "bd3|BD3"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(read(fen, text), san, "{text}");
        }
    }
}

#[test]
fn two_fitting_moves_are_never_chosen_between() {
    assert_eq!(
        read(PAWN_OR_BISHOP, "BXC6"),
        "is ambiguous: it could be bxc6 or Bxc6"
    );
    assert_eq!(
        read("4k3/8/8/8/8/8/8/1N2KN2 w", "Nd2"),
        "is ambiguous: it could be Nbd2 or Nfd2"
    );
    assert!(read(PROMOTING, "b8").starts_with("is ambiguous"));
}

#[test]
fn a_refusal_says_why() {
    for (fen, text, reason) in [
        (START, "Qxf9", "is not a move"),
        (START, "", "is not a move"),
        (START, "0", "is not a move"),
        (START, "e5", "is not legal: no pawn can move to e5"),
        (START, "Bg1f3", "is not legal: no bishop can move to f3"),
        (START, "e7e5", "is not legal: it is White's turn"),
        (START, "O-O", "is not legal: the way is blocked"),
        (PAWN_OR_BISHOP, "c6", "is not legal: no pawn can move to c6"),
        (
            "4r1k1/8/8/8/8/8/4N3/4K3 w",
            "Nc3",
            "is not legal: the knight is pinned to its king by the rook on e8",
        ),
    ] {
        assert_eq!(read(fen, text), reason, "{text}");
    }
}

#[test]
fn two_squares_on_the_b_file_are_not_a_bishop_move() {
    assert_eq!(read("4k3/8/8/8/8/8/8/1NB1K3 w", "B1 D2"), "Nd2");
    assert_eq!(
        read("4k3/8/8/8/8/8/8/2B1K3 w", "b1a3"),
        "is not legal: there is no piece on b1"
    );
}
