//! The lines that an engine is sent.

use std::time::Duration;

use shakmaty::{ByColor, CastlingMode, Chess, Color, Move, Position};

use super::option::EMPTY;
use crate::engine::search::Limits;
use crate::model::fen;

/// What ends a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Clocks {
        left: ByColor<Duration>,
        increment: Duration,
    },
    MoveTime(Duration),
    Nodes(u64),
    /// The engine's options limit it.
    Own,
}

pub fn go(limit: Limit) -> String {
    match limit {
        Limit::Clocks { left, increment } => {
            let clocks = format!(
                "go wtime {} btime {}",
                millis(left.white),
                millis(left.black)
            );
            match increment.as_millis() {
                0 => clocks,
                increment => format!("{clocks} winc {increment} binc {increment}"),
            }
        }
        Limit::MoveTime(time) => format!("go movetime {}", millis(time)),
        Limit::Nodes(nodes) => format!("go nodes {nodes}"),
        Limit::Own => "go".to_owned(),
    }
}

pub fn go_within(limits: &Limits) -> String {
    let parts = [
        limits.depth.map(|depth| format!(" depth {depth}")),
        limits.nodes.map(|nodes| format!(" nodes {nodes}")),
        limits
            .move_time
            .map(|time| format!(" movetime {}", millis(time))),
    ];
    match parts.into_iter().flatten().collect::<String>().as_str() {
        "" => "go infinite".to_owned(),
        limits => format!("go{limits}"),
    }
}

/// Many engines take a time of 0 for no limit at all.
fn millis(time: Duration) -> u128 {
    time.as_millis().max(1)
}

/// The whole game, so that the engine can see repetitions.
pub fn position(start: &Chess, moves: &[Move], mode: CastlingMode) -> String {
    let mut line = match fen::write(start) {
        text if mode.is_chess960() => format!("position fen {}", with_rook_files(&text, start)),
        text if text == fen::write(&Chess::new()) => "position startpos".to_owned(),
        text => format!("position fen {text}"),
    };
    if !moves.is_empty() {
        line += " moves";
        line.extend(moves.iter().map(|m| format!(" {}", m.to_uci(mode))));
    }
    line
}

/// UCI gives the castling rights of Chess960 as `HAha`. Some engines take `KQkq` for the corners.
fn with_rook_files(fen: &str, position: &Chess) -> String {
    let rights = position.castles().castling_rights();
    let files = |color: Color| -> String {
        let rooks = (rights & color.backrank()).into_iter().rev();
        rooks.map(|rook| rook.file().char()).collect()
    };
    let files = files(Color::White).to_ascii_uppercase() + &files(Color::Black);
    let mut fields: Vec<&str> = fen.split(' ').collect();
    if rights.any() {
        fields[2] = &files;
    }
    fields.join(" ")
}

pub fn set_option(name: &str, value: &str) -> String {
    let value = if value.trim().is_empty() {
        EMPTY
    } else {
        value
    };
    // A line break would start a command of its own.
    format!("setoption name {name} value {value}").replace(char::is_control, " ")
}
