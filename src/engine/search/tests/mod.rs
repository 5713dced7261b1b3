mod limits;
mod parts;
mod play;

use std::sync::atomic::AtomicBool;

use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};

use super::{Limits, Report, Root, Searcher};
use crate::model::fen;

/// Pins, checks, promotions, en passant and castling all lie within a few moves of it.
const TANGLE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq";

fn legal(position: &Chess, text: &str) -> Move {
    text.parse::<UciMove>().unwrap().to_move(position).unwrap()
}

fn root(start: &str, moves: &str) -> Root {
    let start = fen::read(start).unwrap();
    let mut position = start.clone();
    let play = |text| {
        let m = legal(&position, text);
        position.play_unchecked(m);
        m
    };
    Root::new(
        &start,
        &moves.split_whitespace().map(play).collect::<Vec<_>>(),
    )
}

fn to_depth(depth: u8) -> Limits {
    Limits {
        depth: Some(depth),
        ..Limits::default()
    }
}

fn run(searcher: &mut Searcher, root: &Root, limits: &Limits) -> Report {
    searcher.search(root, limits, &AtomicBool::new(false), &mut |_| {})
}

fn search(root: &Root, limits: &Limits) -> Report {
    run(&mut Searcher::new(1, 1), root, limits)
}
