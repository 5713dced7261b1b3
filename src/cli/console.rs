//! `tabiya console`: chess in the terminal.

use std::error::Error;

use super::start;
use crate::app;

pub fn run(arguments: &start::Arguments) -> Result<(), Box<dyn Error>> {
    let mut session = app::new_session();
    let opening = arguments.apply(&mut session)?;
    Ok(app::terminal::run(session, &Ok(opening))?)
}
