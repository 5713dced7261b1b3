//! The lines that the server writes.

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use shakmaty::{CastlingMode, Move};

use crate::engine::search::Report;
use crate::model::words::printable;

/// Shared by both threads, a whole line at a time.
pub struct Output<W> {
    writer: Mutex<W>,
    is_closed: AtomicBool,
}

impl<W: Write> Output<W> {
    pub fn new(writer: W) -> Self {
        Self {
            writer: Mutex::new(writer),
            is_closed: AtomicBool::new(false),
        }
    }

    /// Whether a line was lost, which means that nobody is listening.
    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Relaxed)
    }

    pub fn say(&self, line: impl Display) {
        let mut writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        let written = writeln!(writer, "{line}").and_then(|()| writer.flush());
        self.is_closed.fetch_or(written.is_err(), Relaxed);
    }

    pub fn complain(&self, error: impl ToString) {
        self.say(format_args!(
            "info string error: {}",
            printable(&error.to_string())
        ));
    }

    pub fn report(&self, report: &Report, mode: CastlingMode) {
        let Report {
            depth,
            nodes,
            time,
            lines,
        } = report;
        let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
        for (rank, line) in (1..).zip(lines) {
            let score = match line.score.mate_in() {
                Some(moves) => format!("mate {moves}"),
                None => format!("cp {}", line.score.centipawns()),
            };
            let moves: Vec<_> = line
                .moves
                .iter()
                .map(|m| m.to_uci(mode).to_string())
                .collect();
            self.say(format_args!(
                "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {} pv {}",
                time.as_millis(),
                moves.join(" ")
            ));
        }
    }

    /// Names the first of `moves`, and the second as the one to ponder on.
    pub fn best_move(&self, moves: &[Move], mode: CastlingMode) {
        self.say(match moves {
            [] => "bestmove 0000".to_owned(),
            [best] => format!("bestmove {}", best.to_uci(mode)),
            [best, reply, ..] => format!(
                "bestmove {} ponder {}",
                best.to_uci(mode),
                reply.to_uci(mode)
            ),
        });
    }
}
