//! `tabiya match`: engine against engine.

mod engine;
mod openings;
mod record;
mod report;

use std::error::Error;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use shakmaty::ByColor;

use self::engine::EngineArgument;
use self::record::Record;
use self::report::{show_progress, summarise};
use super::input::{self, seconds};
use crate::engine::contest::openings::from_book;
use crate::engine::contest::{Contest, Tally};
use crate::engine::uci::client::Limit;
use crate::storage::is_same_file;

#[derive(clap::Args)]
#[command(after_help = "\
With no --time, --move-time or --nodes, levels 1 to 9 keep their own limits and any other \
engine gets 0.1 seconds a move.")]
pub struct Arguments {
    /// builtin, level1 to level10, random, a program's name or a path; then any options, as in
    /// stockfish,UCI_LimitStrength=true,UCI_Elo=1350. name=TEXT names it, arg=TEXT is passed to it
    #[arg(value_name = "ENGINE", value_parser = EngineArgument::parse)]
    first: EngineArgument,
    /// Its opponent
    #[arg(value_name = "ENGINE", value_parser = EngineArgument::parse)]
    second: EngineArgument,
    /// How many games. Each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value = "20")]
    games: NonZeroUsize,
    /// A clock for each side, in seconds, such as 5+0.05
    #[arg(long, value_name = "BASE+INCREMENT", value_parser = clocks, group = "limit")]
    time: Option<Limit>,
    /// A fixed time for each move
    #[arg(long, value_name = "SECONDS", value_parser = seconds, group = "limit")]
    move_time: Option<Duration>,
    /// A fixed number of nodes for each move
    #[arg(long, value_name = "N", group = "limit")]
    nodes: Option<NonZeroU32>,
    /// How far an engine may overstep its clock
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0")]
    time_margin: Duration,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Games in PGN, or a FEN a line, to use in order in place of the built-in book
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How many half-moves of each opening to use
    #[arg(long, value_name = "N", default_value_t = 8)]
    opening_plies: usize,
    /// Decides the book's openings and the moves of random
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// End a game once both engines agree that it is lost or dead drawn
    #[arg(long)]
    adjudicate: bool,
    /// Add the games to this file as they end
    #[arg(short, long, value_name = "FILE.pgn")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let contest = arguments.contest()?;
    if let (Some(output), Some(openings)) = (&arguments.output, &arguments.openings)
        && is_same_file(output, openings)
    {
        return Err(format!(
            "{} holds the openings: write the games to another file",
            input::name(output)
        )
        .into());
    }
    let record = arguments.output.as_deref().map(Record::open).transpose()?;
    let mut tally = Tally::default();
    let finished = contest.run(|mut played| {
        tally.add(played.index, &played.ending);
        record.iter().for_each(|file| file.add(&mut played));
        show_progress(&played, &tally, contest.games);
        Ok::<_, String>(())
    });
    let written = record.map_or(Ok(()), Record::close);
    summarise(&contest, &tally)?;
    written?;
    Ok(finished?)
}

impl Arguments {
    fn contest(&self) -> Result<Contest, Box<dyn Error>> {
        let (pairs, plies) = (self.games.get().div_ceil(2), self.opening_plies);
        let openings = match &self.openings {
            Some(path) => openings::read(path, pairs, plies)?,
            None => from_book(pairs, plies, self.seed),
        };
        let nodes = self.nodes.map(|nodes| Limit::Nodes(nodes.get().into()));
        let limit = self.time.or(self.move_time.map(Limit::MoveTime)).or(nodes);
        Ok(Contest {
            contestants: [
                self.first.contestant(limit, &openings)?,
                self.second.contestant(limit, &openings)?,
            ],
            openings,
            games: self.games.get(),
            time_margin: self.time_margin,
            adjudicates: self.adjudicate,
            concurrency: self.concurrency.into(),
            seed: self.seed,
        })
    }
}

fn clocks(text: &str) -> Result<Limit, String> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let (base, increment) = (seconds(base)?, seconds(increment)?);
    if base.is_zero() {
        return Err("a clock cannot start at 0".to_owned());
    }
    let left = ByColor::new_with(|_| base);
    Ok(Limit::Clocks { left, increment })
}
