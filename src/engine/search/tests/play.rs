//! The search knows the rules, and finds what is there.

use super::*;
use crate::engine::score::Score;

fn best(start: &str, moves: &str, depth: u8) -> (String, Score) {
    let line = &search(&root(start, moves), &to_depth(depth)).lines[0];
    (
        UciMove::from_chess960(line.moves[0]).to_string(),
        line.score,
    )
}

#[test]
fn mates_are_found_and_counted() {
    let smothered = "4r2k/6pp/7N/3Q4/8/8/6PP/6K1 w";
    assert_eq!(
        best(smothered, "", 7),
        ("d5g8".into(), Score::from_mate_in(2))
    );
    assert_eq!(best(smothered, "d5g8", 4).1, Score::from_mate_in(-1));
}

#[test]
fn a_pawn_becomes_a_knight_to_fork() {
    assert_eq!(best("8/2q1P1k1/8/8/8/8/P7/K7 w", "", 6).0, "e7e8n");
}

#[test]
fn chess960_castling_can_give_mate() {
    let mate = best("2rkr3/2p1p3/8/8/8/8/8/RK6 w A", "", 3);
    assert_eq!(mate, ("b1a1".into(), Score::from_mate_in(1)));
}

#[test]
fn a_position_from_the_game_draws_only_the_third_time() {
    let (lost, shuffle) = ("1n5k/8/8/8/8/8/2Q5/KR6 w", "b1c1 b8a6 c1b1");
    assert!(best(lost, shuffle, 4).1.centipawns() < -500);
    let twice = format!("{shuffle} a6b8 {shuffle}");
    assert_eq!(best(lost, &twice, 4), ("a6b8".into(), Score::default()));
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates() {
    assert_eq!(
        best("7k/8/8/8/8/8/8/KQ6 w - - 99 90", "", 4).1,
        Score::default()
    );
    assert_eq!(
        best("7k/8/6K1/8/8/8/8/1Q6 w - - 99 90", "", 4).1,
        Score::from_mate_in(1)
    );
}

#[test]
fn a_lone_rook_or_queen_mates() {
    for start in ["8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/8/KQ6 w"] {
        let start = fen::read(start).unwrap();
        let mut searcher = Searcher::new(1, 1);
        let limits = Limits {
            nodes: Some(3_000),
            ..Limits::default()
        };
        let mut moves = Vec::new();
        while let Some(line) = run(&mut searcher, &Root::new(&start, &moves), &limits)
            .lines
            .first()
        {
            moves.push(line.moves[0]);
            assert!(moves.len() < 100);
        }
        assert!(Root::new(&start, &moves).position().is_checkmate());
    }
}
