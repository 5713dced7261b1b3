//! A TOML file of the data folder that several windows share. It carries the version of its
//! format, and changes under a lock, starting from how it is now.

mod difference;

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use thiserror::Error;
use toml::{Table, Value};

pub use self::difference::Difference;
use super::atomic::{Draft, keep_original, regular_file};
use super::reason::reason;
use super::refuge::Refuge;
use crate::pgn;

/// Completes a sentence that starts with the file's name.
#[derive(Debug, Error)]
pub enum Unusable {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer version of Tabiya")]
    Newer,
    #[error("cannot be read ({})", reason(.0))]
    Unreadable(io::Error),
    #[error("cannot be written ({})", reason(.0))]
    Unwritable(io::Error),
}

#[derive(Clone, Debug)]
pub struct SharedFile {
    pub path: PathBuf,
    kind: &'static str,
    version: u32,
    /// Reads the text, or says that it is damaged.
    parse: fn(&str) -> Option<Table>,
    refuge: Refuge,
}

impl SharedFile {
    pub fn new(
        data_dir: &Path,
        kind: &'static str,
        version: u32,
        parse: fn(&str) -> Option<Table>,
    ) -> Self {
        let path = data_dir.join(kind).with_extension("toml");
        Self {
            path,
            kind,
            version,
            parse,
            refuge: Refuge::of(data_dir),
        }
    }

    #[cfg(test)]
    pub fn with_refuge(self, refuge: Refuge) -> Self {
        Self { refuge, ..self }
    }

    /// With the changes that wait in the refuge.
    pub fn read(&self) -> Result<Table, Unusable> {
        Ok(self.read_all()?.0)
    }

    /// Whether an earlier run left changes that the file lacks.
    pub fn is_behind(&self) -> bool {
        !self.refuge.files(self.kind).is_empty()
    }

    /// A file that cannot be used is left as it is.
    pub fn change<T>(
        &self,
        edit: impl FnOnce(&mut Table) -> Result<T, Unusable>,
    ) -> Result<T, Unusable> {
        let mut draft = Draft::begin_with_folder(&self.path).map_err(Unusable::Unwritable)?;
        let (before, sheltered) = self.read_all()?;
        let mut table = before.clone();
        let made = edit(&mut table)?;
        if table != before || !sheltered.is_empty() {
            if read_text(&self.path).is_ok_and(|text| text.parse::<Table>().is_err()) {
                // A line with a slip is not in the table, and may be worth mending.
                keep_original(&self.path).map_err(Unusable::Unwritable)?;
            }
            table.insert("version".to_owned(), self.version.into());
            let text = toml::to_string_pretty(&table).map_err(|_| Unusable::Damaged)?;
            let written = draft
                .write_all(text.as_bytes())
                .and_then(|()| draft.publish());
            written.map_err(Unusable::Unwritable)?;
        }
        // One that stays is applied again.
        sheltered
            .iter()
            .for_each(|path| drop(fs::remove_file(path)));
        Ok(made)
    }

    /// For a change that could not be written by closing time.
    pub fn shelter(&self, difference: &Difference) -> Option<PathBuf> {
        self.refuge
            .put(self.kind, &toml::to_string(difference).ok()?)
    }

    fn read_all(&self) -> Result<(Table, Vec<PathBuf>), Unusable> {
        let mut table = match read_text(&self.path) {
            Err(Unusable::Unreadable(error)) if is_absent(&error) => Table::new(),
            text => checked((self.parse)(&text?), self.version)?,
        };
        let mut sheltered = self.refuge.files(self.kind);
        sheltered.retain(|path| {
            let difference = read_text(path)
                .ok()
                .and_then(|it| toml::from_str::<Difference>(&it).ok());
            difference.map(|it| it.apply_to(&mut table)).is_some()
        });
        Ok((table, sheltered))
    }
}

/// A file that only one window uses at a time.
pub fn read(path: &Path, newest_version: u32) -> Result<Table, Unusable> {
    checked(read_text(path)?.parse().ok(), newest_version)
}

pub fn read_text(path: &Path) -> Result<String, Unusable> {
    // Reading a pipe would wait for a writer.
    let bytes = regular_file(path).and_then(|_| fs::read(path));
    Ok(pgn::text_of(&bytes.map_err(Unusable::Unreadable)?).into_owned())
}

pub fn table_of(value: &impl Serialize) -> Table {
    Table::try_from(value).expect("what is stored holds only text, numbers and lists")
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn checked(table: Option<Table>, newest_version: u32) -> Result<Table, Unusable> {
    let table = table.ok_or(Unusable::Damaged)?;
    match table.get("version").and_then(Value::as_integer) {
        None => Err(Unusable::Damaged),
        Some(version) if version > newest_version.into() => Err(Unusable::Newer),
        Some(_) => Ok(table),
    }
}
