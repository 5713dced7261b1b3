//! `tabiya insights`: a player's figures and findings, from the reviews that are stored.

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;

use super::input;
use crate::coach::insights::{Filter, Played, Report};
use crate::coach::review::Digests;
use crate::storage::{self, reviews::ReviewStore};
use crate::view::insights::{json as report_json, words};
use crate::view::json;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of games; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The player's whole name, in any letter case
    #[arg(long, value_name = "NAME")]
    player: String,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, data_dir: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let mut games = Vec::new();
    input::each_game_of(&arguments.files, &arguments.player, |entry, color| {
        games.extend(Played::of(&entry.game, color, games.len() as u32));
    })?;
    // Two exports of one account overlap.
    let mut seen = HashSet::new();
    games.retain(|it| it.identity().is_none_or(|it| seen.insert(it)));
    let store = ReviewStore::new(storage::data_dir(data_dir).as_deref());
    let digests = Digests::new(store.digests_of(games.iter().map(Played::key).collect()));
    let report = Report::of(&games, Filter::default(), &digests);
    let voice = words::Voice::of(Some(&arguments.player));
    let text = match arguments.json {
        true => json::line(&report_json::of(&report, &voice)),
        false => words::report(&report, &voice),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
