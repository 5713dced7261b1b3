//! The command line.

mod check;
mod console;
mod contest;
mod convert;
mod fetch;
mod image;
mod input;
mod insights;
mod output;
mod repertoire;
mod replay;
mod review;
mod search;
mod start;
mod uci;
mod window;

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use self::output::report;
use crate::platform::terminal;

/// A chess app in one file.
#[derive(Parser)]
#[command(version)]
struct Call {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    window: window::Arguments,
    /// Keep all that Tabiya stores in this folder
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Play in the terminal, with no window
    Console(console::Arguments),
    /// Print a game move by move, each with its board
    Replay(replay::Arguments),
    /// Draw a position as a PNG, or a game as a GIF
    Image(image::Arguments),
    /// Say, game by game, how files are read
    Check(check::Arguments),
    /// Write a file's games as standard PGN, in UTF-8
    Convert(convert::Arguments),
    /// Judge each move of a file's games, and say why the bad ones are bad
    Review(review::Arguments),
    /// Print the games that have a position, a player or some words
    Search(search::Arguments),
    /// Add an account's games on Lichess or Chess.com to a file
    Fetch(fetch::Arguments),
    /// Say what costs a player points
    Insights(insights::Arguments),
    /// Give a repertoire's size and conflicts, and say where games left it
    Repertoire(repertoire::Arguments),
    /// Play one engine against another, and estimate the difference in Elo
    Match(Box<contest::Arguments>),
    /// Run the built-in engine for any UCI program
    Uci(uci::Arguments),
}

impl Call {
    /// What comes before a subcommand is the window's, so the subcommand would pass it over.
    fn checked(self) -> Result<Self, clap::Error> {
        let advice = match self.task {
            Some(_) if self.window.start.is_given() => "a FILE or --fen goes after the subcommand",
            Some(_) if self.window.has_own_flag() => {
                "--size and --console are for the window, which a subcommand does not open"
            }
            _ => return Ok(self),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, advice))
    }
}

/// Exits with 0 when done, 1 when some input was refused, and 2 after a wrong call.
pub fn main() -> ExitCode {
    terminal::attach();
    let call = match Call::try_parse().and_then(Call::checked) {
        Ok(call) => call,
        Err(error) => return output::explain_call(&error),
    };
    let done = match call.task {
        Some(Task::Check(arguments)) => check::run(&arguments),
        Some(Task::Convert(arguments)) => convert::run(&arguments),
        Some(Task::Console(arguments)) => console::run(&arguments, call.data_dir),
        Some(Task::Replay(arguments)) => replay::run(&arguments),
        Some(Task::Review(arguments)) => review::run(&arguments, call.data_dir),
        Some(Task::Search(arguments)) => search::run(&arguments, call.data_dir),
        Some(Task::Fetch(arguments)) => fetch::run(arguments, call.data_dir),
        Some(Task::Insights(arguments)) => insights::run(&arguments, call.data_dir),
        Some(Task::Repertoire(arguments)) => repertoire::run(&arguments),
        Some(Task::Image(arguments)) => image::run(&arguments),
        Some(Task::Match(arguments)) => contest::run(&arguments),
        Some(Task::Uci(arguments)) => uci::run(&arguments),
        None => window::run(&call.window, call.data_dir),
    };
    match done {
        Err(error) if !is_closed_pipe(&*error) => {
            report(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whoever was reading, such as `head`, has seen enough.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
