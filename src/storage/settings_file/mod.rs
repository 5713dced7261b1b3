//! `settings.toml`, which people also edit by hand. One slip costs one setting.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use thiserror::Error;
use toml::{Table, Value};

use crate::settings::Settings;
use crate::storage::toml_file::{self, Difference, SharedFile, Unusable, table_of};

const VERSION: u32 = 1;
/// A file with more lines that are not TOML is something else.
const MOST_BAD_LINES: usize = 10;

#[derive(Debug, Error)]
pub enum SettingsError {
    #[error("settings are not being kept: {0} {1}")]
    Unusable(PathBuf, Unusable),
    #[error("{0} has a slip in {list}, for which the default is used", list = .1.join(" and "))]
    Slips(PathBuf, Vec<String>),
}

#[derive(Clone, Debug)]
pub struct SettingsFile(SharedFile);

impl SettingsFile {
    pub fn in_folder(data_dir: &Path) -> Self {
        Self(SharedFile::new(data_dir, "settings", VERSION, |text| {
            Some(parse(text)?.0)
        }))
    }

    /// As much as can be used, and what is wrong with the rest.
    pub fn read(&self) -> (Settings, Option<SettingsError>) {
        let mut table = match self.0.read() {
            Ok(table) => table,
            Err(fault) => return (Settings::default(), Some(self.unusable(fault))),
        };
        let text = toml_file::read_text(&self.0.path).unwrap_or_default();
        let mut slips = parse(&text).map(|(_, slips)| slips).unwrap_or_default();
        drop_slips(&mut table, &mut slips);
        let fault = (!slips.is_empty()).then(|| SettingsError::Slips(self.0.path.clone(), slips));
        (table.try_into().unwrap_or_default(), fault)
    }

    /// Makes the change from `before` to `after`, and leaves all else as the file has it now.
    pub fn change(&self, before: &Settings, after: &Settings) -> Result<(), SettingsError> {
        let change = |table: &mut Table| {
            difference(before, after).apply_to(table);
            Ok(())
        };
        self.0.change(change).map_err(|fault| self.unusable(fault))
    }

    pub fn is_behind(&self) -> bool {
        self.0.is_behind()
    }

    pub fn shelter(&self, before: &Settings, after: &Settings) -> Option<PathBuf> {
        self.0.shelter(&difference(before, after))
    }

    fn unusable(&self, fault: Unusable) -> SettingsError {
        SettingsError::Unusable(self.0.path.clone(), fault)
    }
}

fn difference(before: &Settings, after: &Settings) -> Difference {
    let table = |settings: &Settings| {
        // TOML holds only Unicode. Better to forget such a path than to lose the other settings.
        let mut settings = settings.clone();
        settings.collections.retain(|path| path.to_str().is_some());
        settings.tablebases.take_if(|it| it.to_str().is_none());
        settings.reviewing.retain(|it| it.file.to_str().is_some());
        settings
            .engines
            .retain(|engine| engine.path.to_str().is_some());
        settings
            .appearance
            .pieces
            .take_if(|path| path.to_str().is_none());
        table_of(&settings)
    };
    Difference {
        before: table(before),
        after: table(after),
    }
}

/// Leaves out each `key = value` line that is not TOML, and names those keys.
fn parse(text: &str) -> Option<(Table, Vec<String>)> {
    let (mut text, mut slips) = (text.to_owned(), Vec::new());
    for _ in 0..=MOST_BAD_LINES {
        let at = match text.parse::<Table>() {
            Ok(table) => return Some((table, slips)),
            Err(error) => text.floor_char_boundary(error.span()?.start),
        };
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let end = text[at..]
            .find('\n')
            .map_or(text.len(), |length| at + length);
        slips.push(text[start..end].split_once('=')?.0.trim().to_owned());
        text.replace_range(start..end, "");
    }
    None
}

/// Tries each setting, and each item of a list, in a table of its own.
fn drop_slips(table: &mut Table, slips: &mut Vec<String>) {
    let alone = |key: &str, value: Value| Table::from_iter([(key.to_owned(), value)]);
    table.retain(|key, value| {
        let fits = |value: Value| alone(key, value).try_into::<Settings>().is_ok();
        let mut check = |name: String, value: Value| {
            fits(value) || {
                slips.push(name);
                false
            }
        };
        match value {
            // Its fields make sense only together.
            Value::Table(_) if key == "rating" => {}
            Value::Table(fields) => {
                fields.retain(|field, it| {
                    check(format!("{key}.{field}"), alone(field, it.clone()).into())
                });
            }
            Value::Array(items) => {
                items.retain(|it| check(key.to_owned(), vec![it.clone()].into()))
            }
            _ => {}
        }
        check(key.to_owned(), value.clone())
    });
    slips.dedup();
}
