//! Where changes go that the data folder does not take at closing, until the next launch.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use directories::ProjectDirs;
use xxhash_rust::xxh3::xxh3_64;

use super::atomic::{real_path, write_atomically};
use crate::model::game::GameId;
use crate::platform::file::{create_private_folder, is_private_folder};

/// Folders that stand in for one data folder, the best first.
#[derive(Clone, Debug, Default)]
pub struct Refuge(pub Vec<PathBuf>);

impl Refuge {
    /// The temporary folder is often on another disk, but may be emptied at a restart.
    pub fn of(data_dir: &Path) -> Self {
        let name = format!(
            "tabiya-unsaved-{:016x}",
            xxh3_64(real_path(data_dir).as_os_str().as_encoded_bytes())
        );
        let users = ProjectDirs::from("", "", "Tabiya").map(|it| it.cache_dir().to_owned());
        let places = users.into_iter().chain([env::temp_dir()]);
        Self(places.map(|place| place.join(&name)).collect())
    }

    /// Writes `text` to the first folder that takes it.
    pub fn put(&self, kind: &str, text: &str) -> Option<PathBuf> {
        let put = |folder: &PathBuf| {
            create_private_folder(folder)?;
            if !is_private_folder(folder) {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            let path = folder.join(format!("{kind}-{}.toml", GameId::random()));
            write_atomically(&path, text.as_bytes()).map(|()| path)
        };
        self.0.iter().find_map(|folder| put(folder).ok())
    }

    /// The files of this kind, the oldest first.
    pub fn files(&self, kind: &str) -> Vec<PathBuf> {
        let folders = self.0.iter().filter(|folder| is_private_folder(folder));
        let entries = folders
            .filter_map(|folder| fs::read_dir(folder).ok())
            .flatten()
            .flatten();
        let mut files: Vec<PathBuf> = entries
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(kind))
            .map(|entry| entry.path())
            .filter(|path| path.extension() == Some("toml".as_ref()))
            .collect();
        files.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        files
    }
}
