//! `tabiya image`: a position as PNG, or a game as GIF.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::input;
use super::output::cannot_write;
use crate::controller::shared::purpose::Purpose;
use crate::model::fen;
use crate::model::game::Game;
use crate::storage::write_atomically;
use crate::view::board::picture::{GIF_SIDE, PNG_SIDE, Painter};

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for standard input
    file: Option<PathBuf>,
    /// A position, in place of a file
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
    /// A .png for the last position, or a .gif for the whole game
    #[arg(short, long, value_name = "OUT", value_parser = picture_path)]
    output: PathBuf,
    /// Which of the file's games
    #[arg(long, value_name = "N", default_value = "1")]
    game: NonZeroUsize,
    /// The side in pixels [default: 800 for a PNG, 480 for a GIF]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(64..=4096))]
    side: Option<u16>,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let (game, path) = (game(arguments)?, &arguments.output);
    let painter = |usual| Painter::new(arguments.side.unwrap_or(usual), arguments.flip);
    let bytes = if Purpose::Gif.fits(path) {
        painter(GIF_SIDE).gif(game.tree())?
    } else {
        painter(PNG_SIDE).png(&game.tree()[game.end()])?
    };
    Ok(write_atomically(path, &bytes).map_err(|error| cannot_write(path, &error))?)
}

/// A game with a fault in its main line is refused, since its picture would pass for the real ending.
fn game(arguments: &Arguments) -> Result<Game, Box<dyn Error>> {
    match (&arguments.file, &arguments.fen) {
        (Some(file), _) => Ok(input::playable(file, input::game(file, arguments.game)?)?),
        (None, Some(text)) => Ok(Game::new(fen::read(text)?)),
        (None, None) => Ok(Game::default()),
    }
}

fn picture_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_picture = Purpose::Png.fits(&path) || Purpose::Gif.fits(&path);
    is_picture
        .then_some(path)
        .ok_or("expected a name that ends in .png or .gif")
}
