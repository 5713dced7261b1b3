//! `tabiya`, with no subcommand: the window.

use std::error::Error;
use std::path::PathBuf;

use super::start;
use crate::app;
use crate::app::data_folder::DataFolder;
use crate::controller::shared::world::World;
use crate::platform::window::Size;
use crate::platform::{memory, terminal};
use crate::view::answer;

const LONGEST_SIDE: i32 = 16384;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    pub start: start::Arguments,
    /// Open at this size in pixels, such as 1200x760
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(i32, i32)>,
    /// Also take console commands on standard input
    #[arg(long)]
    console: bool,
}

impl Arguments {
    /// Whether there is a flag that no subcommand has.
    pub fn has_own_flag(&self) -> bool {
        self.size.is_some() || self.console
    }
}

pub fn run(arguments: &Arguments, data_dir: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    memory::give_back_big_blocks();
    app::crash::log_panics(data_dir.clone());
    let (data_folder, mut session) = DataFolder::restore(data_dir, World::default());
    let last_size = session.screen().windowed_size;
    let answer = arguments.start.apply(&mut session);
    match answer.as_ref().map_err(answer::refusal) {
        // After a double click on a file there is no terminal, so the window has to say it.
        Err(error) if arguments.start.names_existing_file() => super::report(&error),
        Err(error) => return Err(error.into()),
        Ok(_) => {}
    }
    app::driver::tell(&mut session, answer);
    let last_size = last_size.filter(|&(width, height)| is_side(width) && is_side(height));
    let size = arguments.size.map_or(Size::Last(last_size), Size::Exactly);
    app::window::open(session, data_folder, size, arguments.console).map_err(|error| {
        let advice = format!("{error}. To play in the terminal, run: tabiya console");
        terminal::alert_if_absent(&advice);
        advice.into()
    })
}

fn is_side(pixels: i32) -> bool {
    (1..=LONGEST_SIDE).contains(&pixels)
}

fn size(text: &str) -> Result<(i32, i32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| is_side(side));
    let sides = text.split_once(['x', 'X', '×']);
    (sides.and_then(|(width, height)| side(width).zip(side(height)))).ok_or_else(|| {
        format!("expected a size such as 1200x760, each side from 1 to {LONGEST_SIDE}")
    })
}
