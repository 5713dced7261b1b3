//! The command line.

mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// A chess app in one file.
#[derive(Parser)]
#[command(version)]
struct Call {
    #[command(flatten)]
    window: window::Arguments,
    /// Keep all that Tabiya stores in this folder
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
}

/// Exits with 0 when done, 1 when some input was refused, and 2 after a wrong call.
pub fn main() -> ExitCode {
    match window::run(Call::parse().window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
