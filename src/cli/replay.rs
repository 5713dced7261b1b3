//! `tabiya replay`: a game move by move, each with its board.

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use shakmaty::{Color, Position};

use super::input;
use crate::app::terminal;
use crate::model::game::Game;
use crate::model::notation;
use crate::model::tree::{NodeId, Tree};
use crate::model::words::{printable, side};
use crate::view::text_board;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for standard input
    file: PathBuf,
    /// Which of the file's games
    #[arg(long, value_name = "N", default_value = "1")]
    game: NonZeroUsize,
    /// The pause after each move [default: 1 in a terminal, else 0]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    delay: Option<Duration>,
}

/// A game with a fault is shown as far as the fault.
pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let entry = input::game(&arguments.file, arguments.game)?;
    let (game, mut out) = (&entry.game, io::stdout());
    let delay = arguments
        .delay
        .unwrap_or(Duration::from_secs(out.is_terminal().into()));
    let name = |color| printable(game.tags().player(color).unwrap_or(side(color)));
    show(
        game,
        Tree::ROOT,
        &format!("{} – {}", name(Color::White), name(Color::Black)),
    )?;
    for node in game.tree().line_after(Tree::ROOT) {
        thread::sleep(delay);
        let signs = game.tree()[node].notes().signs();
        show(
            game,
            node,
            &(notation::numbered_san(game.tree(), node) + &signs),
        )?;
    }
    if let Some(error) = &entry.error {
        return Err(input::describe(&arguments.file, entry.number, error).into());
    }
    if let Some(outcome) = game.outcome() {
        writeln!(out, "{outcome}, {}", outcome.result())?;
    }
    Ok(())
}

fn show(game: &Game, node: NodeId, heading: &str) -> io::Result<()> {
    let node = &game.tree()[node];
    let comments = format!("{} {}", node.notes().text(), node.notes().remark());
    let heading = format!("{heading}  {}", printable(comments.trim()));
    let board = text_board::diagram(node.position().board(), Color::White, terminal::style());
    writeln!(io::stdout(), "{}\n{board}\n", heading.trim_end())
}

/// Any length, unlike an engine's times, which go into its commands.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("expected a number of seconds, such as 0.5")
}
