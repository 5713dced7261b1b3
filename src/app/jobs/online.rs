//! The jobs that reach a site.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::app::mailbox::Mailbox;
use crate::controller::online::messages::{OnlineDone, OnlineJob, Source};
use crate::controller::shared::work::{Failure, JobResult};
use crate::engine::maia::{Maia, Network};
use crate::engine::players::PlayerError;
use crate::online::{self, Client, Headway, OnlineError};
use crate::platform::checksum::sha256;
use crate::storage::{fetched, full_path, networks, token};

const REPORT_INTERVAL: Duration = Duration::from_millis(200);

pub fn perform(job: OnlineJob, folder: Option<&Path>, mailbox: &Mailbox) {
    let folder = folder.ok_or(Failure::NoDataFolder);
    match job {
        OnlineJob::Fetch(it) => mailbox.answer(OnlineDone::Ended, || fetch(&it, folder?, mailbox)),
        OnlineJob::Adopt(path, maia) => mailbox.answer(OnlineDone::Adopted, || {
            adopt(&full_path(&path), maia, folder?)
        }),
        OnlineJob::Token(it) => mailbox.answer(OnlineDone::TokenKept, || {
            token::write(folder?, it.as_ref())?;
            Ok(it.is_some())
        }),
    }
}

pub fn client<'a>(folder: Option<&Path>, mailbox: &'a Mailbox) -> Client<'a> {
    Client::new(folder.and_then(token::read), mailbox.stop())
}

/// To be stopped is no failure where what has come is of use.
fn fetch(source: &Source, folder: &Path, mailbox: &Mailbox) -> JobResult<()> {
    let (client, mut last) = (client(Some(folder), mailbox), None::<(usize, Instant)>);
    let mut report = |headway: Headway| {
        if last.is_none_or(|it| it.0 != headway.stored || it.1.elapsed() >= REPORT_INTERVAL) {
            last = Some((headway.stored, Instant::now()));
            mailbox.post(OnlineDone::Headway(headway));
        }
    };
    let fetched = match source {
        Source::Account(account, reach) => {
            let file = fetched::prepare_account(folder, account)?;
            online::fetch_account(&client, account, (&file, Some(folder)), *reach, &mut report)
        }
        Source::Maia(maia) => {
            return Ok(online::fetch_maia(
                &client,
                *maia,
                &source.file(folder),
                &mut report,
            )?);
        }
        Source::Tables(pieces) => {
            return Ok(online::fetch_tables(
                &client,
                *pieces,
                &source.file(folder),
                &mut report,
            )?);
        }
        Source::Tournaments(year) => online::fetch_tournaments(&client, *year, folder, &mut report),
    };
    match fetched {
        Err(OnlineError::Stopped) if last.is_some() => Ok(()),
        other => Ok(other?),
    }
}

fn adopt(path: &Path, otherwise: Maia, folder: &Path) -> JobResult<Maia> {
    Network::open(path).map_err(|it| PlayerError::Network(path.to_owned(), it))?;
    let bytes = std::fs::read(path)?;
    let maia = online::maia_with_checksum(&sha256(&*bytes)?).unwrap_or(otherwise);
    networks::keep(folder, maia, &bytes)?;
    Ok(maia)
}
