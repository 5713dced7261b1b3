//! `tabiya uci`: the built-in engine, for any UCI program.

use std::error::Error;
use std::io::{self, Write};

use clap::{Args, Subcommand};

use crate::engine::uci::server::{DEFAULT_BENCH_DEPTH, bench, serve};

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Search a fixed set of positions, and print the node count and the speed
    Bench {
        /// Plies to search
        #[arg(default_value_t = DEFAULT_BENCH_DEPTH)]
        depth: u8,
    },
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    match arguments.task {
        Some(Task::Bench { depth }) => writeln!(io::stdout(), "{}", bench(depth))?,
        None => serve(io::stdin().lock(), io::stdout())?,
    }
    Ok(())
}
