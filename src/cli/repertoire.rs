//! `tabiya repertoire`: its size and conflicts, and where each game left it.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;
use shakmaty::Color;

use super::input::{self, InputError};
use crate::app::mailbox::print_warning;
use crate::coach::repertoire::Leaver;
use crate::model::notation::{position_before, san_of};
use crate::storage::repertoire;
use crate::view::json;
use crate::view::phrases;
use crate::view::repertoire::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// The repertoire, as PGN; - is standard input
    file: PathBuf,
    /// The side that it is for: white or black
    #[arg(long, visible_alias = "colour", value_parser = |word: &str| word.to_lowercase().parse::<Color>().map_err(|_| "expected white or black"))]
    color: Color,
    /// Games to check against it
    #[arg(long, value_name = "FILE", requires = "player")]
    games: Option<PathBuf>,
    /// Whose games those are
    #[arg(long, value_name = "NAME", requires = "games")]
    player: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let file = &arguments.file;
    let read = repertoire::read(input::open(file)?, arguments.color);
    let repertoire = read.map_err(|error| InputError::Unreadable(input::name(file), error))?;
    if repertoire.chapters.is_empty() {
        return Err(InputError::NoGame(input::name(file)).into());
    }
    words::faults(&repertoire).for_each(|it| print_warning(&it));
    let mut lines = vec![words::size(&repertoire)];
    lines.extend(
        repertoire
            .conflicts
            .iter()
            .map(|it| words::conflict(&repertoire, it)),
    );
    let mut games = Vec::new();
    if let Some((file, player)) = arguments.games.as_ref().zip(arguments.player.as_ref()) {
        input::each_game_of(std::slice::from_ref(file), player, |entry, color| {
            if color != repertoire.color {
                return;
            }
            let (tree, left) = (entry.game.tree(), repertoire.departure(entry.game.tree()));
            lines.push(format!(
                "Game {}: {}",
                entry.number,
                phrases::departure(tree, left.as_ref())
            ));
            let san = |m| {
                left.as_ref()
                    .map(|it| san_of(position_before(tree, it.node), m))
            };
            games.push(json!({
                "game": entry.number,
                "ply": left.as_ref().map(|it| it.ply),
                "by": left.as_ref().map(|it| match it.by {
                    Leaver::Me => "me",
                    Leaver::Opponent => "opponent",
                    Leaver::End => "end",
                }),
                "played": left.as_ref().and_then(|it| san(tree[it.node].played()?)),
                "expected": Vec::from_iter(left.iter().flat_map(|it| &it.expected).filter_map(|&m| san(m))),
            }));
        })?;
    }
    let all = json!({"positions": repertoire.positions(), "conflicts": repertoire.conflicts.len(), "games": games});
    let text = if arguments.json {
        json::line(&all)
    } else {
        lines.join("\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
