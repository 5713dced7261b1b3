//! Somebody who plays, reviews, analyses, trains and searches, at a person's pace.

use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, thread};

use fastrand::Rng;
use serde_json::Value;

use crate::chess;
use crate::console::Console;

const PAUSE: Duration = Duration::from_millis(500);
const MOVES_A_GAME: usize = 10;
const PUZZLES_A_ROUND: usize = 2;
/// Leaving an analysis while it runs is the usual way to end one.
const LOOK_AT_ANALYSIS: Duration = Duration::from_secs(1);

pub struct User {
    pub tally: Tally,
    console: Console,
    collection: PathBuf,
    luck: Rng,
}

/// What the program confirmed, so that a run of refused commands cannot pass for a soak.
#[derive(Default)]
pub struct Tally {
    plies: usize,
    reviews: usize,
    puzzles: usize,
    searches: usize,
}

impl User {
    pub fn new(console: Console, collection: PathBuf, luck: Rng) -> Self {
        Self {
            tally: Tally::default(),
            console,
            collection,
            luck,
        }
    }

    /// Where Stockfish is installed, it and the built-in engine take turns to review.
    pub fn do_everything_once(&mut self) {
        self.play();
        self.review();
        self.analyse();
        (0..PUZZLES_A_ROUND).for_each(|_| self.solve_puzzle());
        self.search();
    }

    fn play(&mut self) {
        let level = self.luck.u8(1..=6);
        let mut state = self.say(&format!("new white level {level} 15+10"));
        for _ in 0..MOVES_A_GAME {
            let fen = state["fen"].as_str().expect("the state has a FEN");
            let Some(san) = chess::random_move(fen, &mut self.luck) else {
                break;
            };
            state = self.say(&san.to_string());
            while state["computer"]["thinking"] == true {
                state = self.say("");
            }
        }
        self.tally.plies += state["moves"].as_array().map_or(0, Vec::len);
        self.say("resign");
    }

    fn review(&mut self) {
        self.tally.reviews += usize::from(self.say("review")["review"]["running"] == false);
        self.say_each(&["next", "show", "cancel", "retry", "solution", "play"]);
    }

    fn analyse(&self) {
        self.say_each(&["start", "tab analyse", "explore masters"]);
        for step in ["forward", "analyse switch", "forward"] {
            self.say(step);
            thread::sleep(LOOK_AT_ANALYSIS);
        }
        self.say("play");
    }

    fn solve_puzzle(&mut self) {
        let mut state = self.say("puzzle");
        while state["exercise"]["state"] == "asking" {
            self.say("hint");
            self.console.send("hint");
            let hint = self.console.read_line();
            let answer = hint.strip_prefix("Hint: play ");
            state = self.say(answer.unwrap_or_else(|| panic!("no move in {hint:?}")));
        }
        self.tally.puzzles += usize::from(state["exercise"]["state"] == "solved");
    }

    fn search(&mut self) {
        self.say(&format!("library add {}", self.collection.display()));
        let player = self.luck.usize(..chess::PLAYERS);
        let state = self.say(&format!("find Player{player}"));
        self.tally.searches += usize::from(state["library"]["found"].as_u64() > Some(0));
        self.say_each(&["sort length", "select 1", "back", "filter position"]);
        self.say_each(&["library show", "filter position", "select 1", "play"]);
    }

    fn say_each(&self, lines: &[&str]) {
        lines.iter().for_each(|line| drop(self.say(line)));
    }

    /// Returns the state once the line has been answered.
    fn say(&self, line: &str) -> Value {
        self.console.send(line);
        thread::sleep(PAUSE);
        self.console.json()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} plies played, {} games reviewed, {} puzzles solved, {} searches",
            self.plies, self.reviews, self.puzzles, self.searches
        )
    }
}
