//! Seeded collections in which the rare moves are common, and games often meet.

use fastrand::Rng;
use shakmaty::{Bitboard, Board, CastlingMode, Chess, Move, Position, Setup};

use crate::model::fen;
use crate::model::game::{Game, Origin};
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::pgn;

const SET_UPS: [&str; 6] = [
    "r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 1",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
    "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq - 4 30",
    "2r2rk1/8/8/8/8/8/8/2R2RK1 w Ff - 0 1",
    "4k3/2p1p3/8/3P4/5p2/8/4P1P1/4K3 w - - 0 1",
    // The pawn that could take en passant is pinned.
    "4k3/2p5/8/KP5r/8/8/8/8 b - - 0 1",
];

pub fn games(seed: u64, count: usize) -> Vec<Game> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(|_| game(&mut random)).collect()
}

pub fn pgn_of(games: &[Game]) -> String {
    games.iter().map(|game| pgn::write(game) + "\n").collect()
}

fn game(random: &mut Rng) -> Game {
    let mut tree = Tree::new(start(random));
    let mut node = Tree::ROOT;
    for _ in 0..random.usize(..40) {
        let next = match random.u8(..12) {
            0 => tree.add_null(node),
            _ => choose(tree[node].position(), random).map(|m| tree.add(node, m)),
        };
        node = next.unwrap_or(node);
    }
    let mut tags = Tags::default();
    tags.set(
        "Result",
        random.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap(),
    );
    Game::from_parts(tree, tags, Origin::Opened)
}

fn start(random: &mut Rng) -> Chess {
    match random.u8(..5) {
        0 => Chess::new(),
        1 => {
            let board = Board::chess960(random.u32(..960));
            let castling_rights: Bitboard = board.rooks();
            let setup = Setup {
                board,
                castling_rights,
                ..Setup::initial()
            };
            setup.position(CastlingMode::Chess960).unwrap()
        }
        _ => fen::read(random.choice(SET_UPS).unwrap()).unwrap(),
    }
}

fn choose(position: &Chess, random: &mut Rng) -> Option<Move> {
    let moves = position.legal_moves();
    let is_rare = |m: &Move| m.is_castle() || m.is_en_passant() || m.is_promotion();
    let rare: Vec<Move> = moves.iter().copied().filter(is_rare).collect();
    match random.u8(..4) {
        0 if !rare.is_empty() => random.choice(rare),
        1 => random.choice(moves),
        // Few choices make for transpositions.
        _ => random.choice(moves.into_iter().take(4)),
    }
}
