//! Stockfish's evaluation of every position of a game. It is slow, so it is kept in a file.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use shakmaty::{CastlingMode, Chess, Position};
use tabiya::internals::{Analyst, Choice, Limits, Score, Subject, write_fen};

use crate::{NEVER_STOP, Outcome};

const DEPTH: u8 = 16;
/// A line a game: its moves, a tab, and each position's centipawns from White's side,
/// with a mate counted as the engine does.
const CACHE: &str = "review-reference.tsv";

pub struct Reference {
    stockfish: Analyst,
    cache: File,
    known: HashMap<String, String>,
}

impl Reference {
    pub fn open(stockfish: &Choice) -> Outcome<Self> {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(CACHE);
        let mut cache = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        let mut text = String::new();
        cache.read_to_string(&mut text)?;
        let known = text.lines().filter_map(|line| line.split_once('\t'));
        Ok(Self {
            stockfish: Analyst::start(stockfish, 0, &NEVER_STOP)?,
            cache,
            known: known
                .map(|(game, leads)| (game.into(), leads.into()))
                .collect(),
        })
    }

    /// Of the start, and after each move.
    pub fn evaluations(&mut self, game: &Subject) -> Outcome<Vec<i32>> {
        let key = key(game);
        if !self.known.contains_key(&key) {
            let leads = self.search(game)?.join(" ");
            self.cache
                .write_all(format!("{key}\t{leads}\n").as_bytes())?;
            self.known.insert(key.clone(), leads);
        }
        let leads = self.known[&key].split(' ');
        leads.map(|it| Ok(it.parse()?)).collect()
    }

    fn search(&mut self, game: &Subject) -> Outcome<Vec<String>> {
        let limits = Limits {
            depth: Some(DEPTH),
            ..Limits::default()
        };
        self.stockfish.forget();
        let mut leads = Vec::new();
        for (ply, position) in game.positions().iter().enumerate() {
            let (start, moves) = game.for_engine(ply);
            let report =
                (self.stockfish).analyse(&start, &moves, &limits, &NEVER_STOP, &mut |_| {})?;
            let lead = match report.lines.first() {
                Some(line) => line.score.centipawns(),
                None if position.is_checkmate() => Score::from_mate_in(0).centipawns(),
                None => 0,
            };
            leads.push((lead * position.turn().fold_wb(1, -1)).to_string());
        }
        Ok(leads)
    }
}

fn key(game: &Subject) -> String {
    let start = (game.start != Chess::new()).then(|| write_fen(&game.start));
    let moves = (game.moves.iter()).map(|m| {
        m.map_or("0000".to_owned(), |m| {
            m.to_uci(CastlingMode::Standard).to_string()
        })
    });
    start.into_iter().chain(moves).collect::<Vec<_>>().join(" ")
}
