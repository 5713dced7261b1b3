//! `tabiya console`: chess in the terminal.

use std::error::Error;
use std::path::PathBuf;

use super::start;
use crate::app;
use crate::app::data_folder::DataFolder;
use crate::controller::settings::messages::{Setting, SettingsCommand};
use crate::controller::shared::world::World;
use crate::platform::terminal;
use crate::settings::switch::Switch;
use crate::view::answer;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    start: start::Arguments,
    /// Say moves and positions in words, for a screen reader
    #[arg(long)]
    words: bool,
}

pub fn run(arguments: &Arguments, data_dir: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let world = World {
        is_scripted: !app::terminal::is_interactive(),
        is_terminal: true,
        ..World::default()
    };
    let (data_folder, mut session) = DataFolder::restore(data_dir, world);
    // What a script is answered must not depend on a stored choice.
    if arguments.words || !app::terminal::is_interactive() {
        let words = Setting::Turn(Switch::Words, arguments.words);
        session.run(SettingsCommand::Set(words)).ok();
    }
    let opening = arguments
        .start
        .apply(&mut session)
        .map_err(|it| answer::refusal(&it))?;
    if app::terminal::is_interactive() {
        terminal::claim_keyboard();
    }
    Ok(app::terminal::run(session, data_folder, &Ok(opening))?)
}
