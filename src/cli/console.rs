//! `tabiya console`: chess in the terminal.

use std::error::Error;
use std::path::PathBuf;

use super::start;
use crate::app;

pub fn run(arguments: &start::Arguments, data_dir: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    // The terminal reads the settings, and never writes them.
    let (mut session, _) = app::new_session(data_dir.clone(), !app::terminal::is_interactive());
    let opening = arguments.apply(&mut session)?;
    Ok(app::terminal::run(session, &Ok(opening), data_dir)?)
}
