//! `tabiya fetch`: all the games of an account that a file lacks.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::{input, output};
use crate::controller::shared::work::Failure;
use crate::model::account::{Account, Site, UserName};
use crate::model::words::counted;
use crate::online::{self, Client, Reach};
use crate::storage::settings_file::SettingsFile;
use crate::storage::{self, fetched, token};
use crate::view::failure;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Arguments {
    /// lichess or chesscom
    #[arg(value_parser = |word: &str| Site::named(word).ok_or("expected lichess or chesscom"))]
    site: Site,
    /// The user's name there
    #[arg(value_parser = |name: &str| UserName::try_from(name.to_owned()))]
    name: UserName,
    /// Add the games to this file [default: the account's collection in the data folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments, data_dir: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let (folder, Arguments { site, name, output }) = (storage::data_dir(data_dir), arguments);
    let (folder, account) = (folder.as_deref(), Account { site, name });
    let file = match (&output, folder) {
        (Some(file), _) if file == Path::new("-") => {
            return Err("-o needs a file, since it is read to see which games it lacks".into());
        }
        (Some(file), _) => storage::full_path(file),
        (None, Some(folder)) => fetched::prepare_account(folder, &account)?,
        (None, None) => return Err(failure::text(&Failure::NoDataFolder).into()),
    };
    // The games that have come are then still written.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let (client, mut stored) = (
        Client::new(folder.and_then(token::read), &INTERRUPTED),
        None,
    );
    let done = online::fetch_account(&client, &account, (&file, folder), Reach::All, &mut |it| {
        stored = Some(it.stored);
        output::show_progress(&counted(it.received, "game"));
    });
    output::show_progress("");
    if let Some(stored) = stored.filter(|&it| it > 0 || done.is_ok()) {
        if let Some(folder) = folder.filter(|_| output.is_none()) {
            add_to_library(folder, account, &file)?;
        }
        let added = counted(stored, "game");
        writeln!(io::stdout(), "Added {added} to {}", input::name(&file))?;
    }
    Ok(done?)
}

fn add_to_library(folder: &Path, account: Account, file: &Path) -> Result<(), Box<dyn Error>> {
    let settings_file = SettingsFile::in_folder(folder);
    let before = settings_file.read().0;
    let mut after = before.clone();
    // Any later one may be an opponent's.
    if after.accounts.is_empty()
        && after.own_names.is_empty()
        && after.could_own(account.name.as_str())
    {
        after.set_own_name(account.name.as_str(), true);
    }
    after.add_account(account, file);
    Ok(settings_file.change(&before, &after)?)
}
