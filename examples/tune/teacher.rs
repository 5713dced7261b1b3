//! A UCI engine that scores positions.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position};
use tabiya::internals::write_fen;

/// Many shallow opinions teach more than a few deep ones.
const DEPTH: u8 = 2;

pub struct Teacher {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Teacher {
    pub fn start(program: &Path) -> io::Result<Self> {
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut input = process.stdin.take().expect("it is piped");
        let output = BufReader::new(process.stdout.take().expect("it is piped"));
        input.write_all(b"uci\n")?;
        Ok(Self {
            process,
            input,
            output,
        })
    }

    /// Centipawns for White, unless the teacher sees a mate or begins with a capture.
    pub fn score(&mut self, position: &Chess) -> io::Result<Option<i32>> {
        let request = format!("position fen {}\ngo depth {DEPTH}\n", write_fen(position));
        self.input.write_all(request.as_bytes())?;
        let mut score = None;
        for line in (&mut self.output).lines() {
            let line = line?;
            if line.contains(" score ") {
                score = word_after(&line, "cp").and_then(|word| word.parse::<i32>().ok());
            } else if let Some(best) = word_after(&line, "bestmove") {
                let best = best
                    .parse()
                    .ok()
                    .and_then(|m: UciMove| m.to_move(position).ok());
                let is_quiet = best.is_some_and(|m| !m.is_capture() && !m.is_promotion());
                return Ok(score
                    .filter(|_| is_quiet)
                    .map(|score| position.turn().fold_wb(score, -score)));
            }
        }
        Err(io::Error::other("the teacher has exited"))
    }
}

impl Drop for Teacher {
    fn drop(&mut self) {
        // Either fails only if it has exited already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn word_after<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    line.split_whitespace()
        .skip_while(|&each| each != word)
        .nth(1)
}
