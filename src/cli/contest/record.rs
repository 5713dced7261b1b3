//! The PGN file of a match.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use crate::cli::output::cannot_write;
use crate::engine::contest::Played;
use crate::pgn;

pub struct Record<'a> {
    path: &'a Path,
    file: File,
}

impl<'a> Record<'a> {
    pub fn create(path: &'a Path) -> Result<Self, String> {
        let file = File::create(path).map_err(|error| cannot_write(path, &error))?;
        Ok(Self { path, file })
    }

    pub fn add(&mut self, played: &mut Played) -> Result<(), String> {
        let today = jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string();
        played.game.set_tag("Date", &today);
        let text = pgn::write(&played.game) + "\n";
        let written = self.file.write_all(text.as_bytes());
        written.map_err(|error| cannot_write(self.path, &error))
    }
}
