use shakmaty::{Chess, Color, Move, Position};

use super::{game, level, levels_from, position, reply, reply_in_san, seeds};
use crate::engine::levels::{Level, rook_ending};
use crate::engine::search::Root;
use crate::model::game::Game;

/// Plays White for `level`, and fails unless it mates before any draw can be claimed.
/// Returns how many moves that took.
fn assert_wins(level: Level, fen: &str, defend: impl Fn(&Root) -> Move) -> usize {
    let start = position(fen);
    let mut game = Game::new(start.clone());
    let mut moves = Vec::new();
    while game.outcome().is_none() && game.claimable_draw().is_none() {
        let root = Root::new(&start, &moves);
        let m = match root.position().turn() {
            Color::White => reply(level, &root, 1),
            Color::Black => defend(&root),
        };
        game.play(m).unwrap();
        moves.push(m);
    }
    let end = crate::model::fen::write(game.position());
    assert_eq!(game.result(), "1-0", "{level:?} from {fen} to {end}");
    moves.len().div_ceil(2)
}

/// The lone king's move that puts mate off longest.
fn best_defence(position: &Chess) -> Move {
    let delay = |&m: &Move| {
        let position = position.clone().play(m).unwrap();
        let reply = rook_ending::quickest_moves(&position).map(|moves| moves[0]);
        let after_reply = reply.map(|reply| position.play(reply).unwrap());
        after_reply.map_or(Some(usize::MAX), |end| rook_ending::moves_to_mate(&end))
    };
    position
        .legal_moves()
        .into_iter()
        .max_by_key(delay)
        .unwrap()
}

#[test]
fn from_level_3_every_level_plays_a_mate_in_one() {
    let mates = [
        ("6k1/5ppp/8/8/8/8/q4PPP/R3R1K1 w - - 0 1", "Re8"),
        ("R7/7p/8/8/8/6K1/8/7k w - - 0 1", "Ra1"),
        ("6nb/5Ppk/7p/7K/8/8/8/8 w - - 0 1", "f8=N"),
    ];
    for (fen, mate) in mates {
        let root = game(&position(fen), "");
        for level in levels_from(3) {
            for seed in seeds(level) {
                assert_eq!(reply_in_san(level, &root, seed), mate, "{level:?}");
            }
        }
    }
}

#[test]
fn from_level_3_every_level_converts_a_huge_lead() {
    let leads = [
        "8/8/8/4k3/8/8/8/3QK3 w - - 0 1",
        "6k1/5pp1/7p/8/8/8/5PPP/R2Q2K1 w - - 0 1",
    ];
    for fen in leads {
        for attacker in levels_from(3) {
            assert_wins(attacker, fen, |root| reply(level(3), root, 2));
        }
    }
}

#[test]
fn from_level_3_no_level_takes_the_last_piece_to_give_stalemate() {
    let root = game(&position("k7/2n5/8/8/8/8/2Q5/K7 w - - 0 1"), "");
    for level in levels_from(3) {
        for seed in seeds(level) {
            assert_ne!(reply_in_san(level, &root, seed), "Qxc7", "{level:?}");
        }
    }
}

#[test]
fn from_level_6_a_lone_rook_mates_against_the_best_defence() {
    let longest = "8/8/8/8/8/2k5/1R6/K7 w - - 0 1";
    for level in levels_from(6) {
        let moves = assert_wins(level, longest, |root| best_defence(root.position()));
        assert_eq!(moves, 16, "the known length of the longest mate");
    }
}

#[test]
fn the_lowest_rating_can_miss_a_mate_in_one_and_can_find_it() {
    let root = game(&position("6k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"), "");
    let found = (0..200).filter(|&seed| reply_in_san(level(1), &root, seed) == "Re8");
    assert!((1..150).contains(&found.count()));
}

#[test]
fn a_finished_game_has_no_move() {
    let mated = game(&Chess::default(), "f3 e5 g4 Qh4");
    let stalemated = game(&position("k7/2Q5/8/8/8/8/8/K7 b - - 0 1"), "");
    for level in Level::all() {
        assert!(super::line(level, &mated, 0).is_none());
        assert!(super::line(level, &stalemated, 0).is_none());
    }
}
