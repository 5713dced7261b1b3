//! Where what is fetched goes in the data folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::atomic::{create_folder, write_atomically};
use crate::model::account::Account;

const ACCOUNTS: &str = "accounts";
const TOURNAMENTS: &str = "tournaments";

pub const TOURNAMENT_CREDIT: &str = "From Lichess's broadcasts, database.lichess.org, CC BY-SA 4.0";

pub fn account(data_dir: &Path, account: &Account) -> PathBuf {
    let name = format!("{} on {}.pgn", account.name.as_str(), account.site.name());
    data_dir.join(ACCOUNTS).join(name)
}

pub fn tournaments(data_dir: &Path, year: i16) -> PathBuf {
    (data_dir.join(TOURNAMENTS)).join(format!("Tournaments {year}.pgn"))
}

pub fn tables(data_dir: &Path) -> PathBuf {
    data_dir.join("syzygy")
}

pub fn holds(data_dir: &Path, file: &Path) -> bool {
    is_of_tournaments(data_dir, file) || file.starts_with(data_dir.join(ACCOUNTS))
}

pub fn is_of_tournaments(data_dir: &Path, file: &Path) -> bool {
    file.starts_with(data_dir.join(TOURNAMENTS))
}

/// Makes the folder for an account's file.
pub fn prepare_account(data_dir: &Path, of: &Account) -> io::Result<PathBuf> {
    create_folder(&data_dir.join(ACCOUNTS))?;
    Ok(account(data_dir, of))
}

/// Makes the folder for a year's file, with the credit that the games' licence asks for.
pub fn credit_tournaments(file: &Path) -> io::Result<()> {
    create_folder(file.parent().unwrap_or(file))?;
    let text = format!("{TOURNAMENT_CREDIT}\nhttps://creativecommons.org/licenses/by-sa/4.0/\n");
    write_atomically(&file.with_file_name("Credit.txt"), text.as_bytes())
}

/// 0 for a file that is not there.
pub fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |it| it.len())
}

/// A file that is deleted when this is dropped.
pub struct Scratch(pub PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}
