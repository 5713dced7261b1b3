//! Fits the evaluation's weights. `docs/engine.md` describes the method.

mod fit;
mod label;
mod lesson;
mod positions;
mod source;
mod teacher;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use self::source::Source;

const USAGE: &str = "\
usage: tune label GAMES.pgn UCI_ENGINE GAME_COUNT > LESSONS
       tune fit LESSONS WEIGHTS.rs";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    match arguments {
        ["label", games, teacher, count] => {
            label::run(Path::new(games), Path::new(teacher), count.parse()?)
        }
        ["fit", lessons, output] => {
            let weights = fit::run(Path::new(lessons))?;
            Ok(fs::write(output, Source(&weights).to_string())?)
        }
        _ => Err(USAGE.into()),
    }
}
