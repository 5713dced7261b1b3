//! Turns games into lessons: a line each of FEN, the teacher's score and the game's result.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position};
use tabiya::internals::write_fen;
use tabiya::{Game, PgnReader};

use crate::positions::Sampler;
use crate::teacher::Teacher;

const SEED: u64 = 1;
/// One game in this many is played on past its end.
const ENDING_INTERVAL: usize = 3;

pub fn run(games: &Path, teacher: &Path, game_count: usize) -> Result<(), Box<dyn Error>> {
    let mut teacher = Teacher::start(teacher)?;
    let mut sampler = Sampler::new(SEED);
    let mut output = BufWriter::new(io::stdout().lock());
    for (number, game) in PgnReader::new(File::open(games)?)
        .flatten()
        .take(game_count)
        .enumerate()
    {
        let Some(line) = main_line(&game) else {
            continue;
        };
        let played = [sampler.played(&line), sampler.played(&line)];
        let mut invented = Vec::from_iter(sampler.strayed(&line));
        invented.extend(sampler.strayed(&line));
        if number.is_multiple_of(ENDING_INTERVAL) {
            invented.extend(sampler.endings(&line));
        }
        let played = played
            .into_iter()
            .flatten()
            .map(|position| (position, game.result()));
        for (position, result) in played.chain(invented.into_iter().map(|position| (position, "*")))
        {
            if let Some(score) = teacher.score(&position)? {
                writeln!(output, "{};{score};{result}", write_fen(&position))?;
            }
        }
    }
    Ok(output.flush()?)
}

/// The position after each move, if the game can be played from the usual start.
fn main_line(game: &Game) -> Option<Vec<Chess>> {
    let mut position = Chess::default();
    let play = |text: &String| {
        let m = text.parse::<SanPlus>().ok()?.san.to_move(&position).ok()?;
        position.play_unchecked(m);
        Some(position.clone())
    };
    game.moves().iter().map(play).collect()
}
