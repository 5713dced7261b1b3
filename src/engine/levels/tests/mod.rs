mod endings;
mod ladder;
mod manners;
mod oversights;
mod uci;

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use shakmaty::san::San;
use shakmaty::{Chess, Move};

use super::{Level, choose};
use crate::engine::search::{Line, Root, Searcher};
use crate::model::fen;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// From `number` up to 9. The top level thinks for seconds, so it has tests of its own.
fn levels_from(number: u8) -> impl Iterator<Item = Level> {
    (number..10).map(level)
}

/// Many for a level that is quick and erratic, and one for a level that is neither.
fn seeds(level: Level) -> Range<u64> {
    0..if level.rating() <= 1300 { 10 } else { 1 }
}

fn position(fen: &str) -> Chess {
    fen::read(fen).unwrap()
}

/// The game that goes from `start` through `moves`, which are in SAN.
fn game(start: &Chess, moves: &str) -> Root {
    let mut played = Vec::new();
    for san in moves.split_whitespace() {
        let root = Root::new(start, &played);
        played.push(
            san.parse::<San>()
                .unwrap()
                .to_move(root.position())
                .unwrap(),
        );
    }
    Root::new(start, &played)
}

fn line(level: Level, root: &Root, seed: u64) -> Option<Line> {
    let stop = AtomicBool::new(false);
    choose(level, &mut Searcher::new(1, 1), root, None, seed, &stop)
}

fn reply(level: Level, root: &Root, seed: u64) -> Move {
    line(level, root, seed).unwrap().moves[0]
}

fn reply_in_san(level: Level, root: &Root, seed: u64) -> String {
    San::from_move(root.position(), reply(level, root, seed)).to_string()
}
