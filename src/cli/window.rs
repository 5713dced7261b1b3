//! `tabiya`, with no subcommand: the window.

use std::error::Error;

use crate::app;
use crate::controller::command::PlayCommand;
use crate::controller::session::Session;
use crate::model::fen;

const LONGEST_SIDE: i32 = 16384;

#[derive(clap::Args)]
pub struct Arguments {
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// Open at this size in pixels, such as 1200x760
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(i32, i32)>,
    /// Also take console commands on standard input
    #[arg(long)]
    console: bool,
}

pub fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let mut session = Session::default();
    if let Some(text) = arguments.fen {
        session.run(PlayCommand::NewFrom(fen::read(&text)?.into()))?;
    }
    Ok(app::window::open(
        session,
        arguments.size,
        arguments.console,
    )?)
}

fn size(text: &str) -> Result<(i32, i32), String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=LONGEST_SIDE).contains(side))
    };
    let sides = text.split_once(['x', 'X', '×']);
    (sides.and_then(|(width, height)| side(width).zip(side(height)))).ok_or_else(|| {
        format!("expected a size such as 1200x760, each side from 1 to {LONGEST_SIDE}")
    })
}
