//! A year of tournament games, from Lichess's monthly files of broadcasts.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Headway;
use super::client::Client;
use super::download::{Download, checksums};
use super::error::OnlineError;
use crate::storage::bookmark::Bookmark;
use crate::storage::collection::changes::import;
use crate::storage::fetched;

pub const FIRST_YEAR: i16 = 2020;
const HOST: &str = "https://database.lichess.org";
const MOST_BYTES: u64 = 1 << 30;

#[derive(Default, Serialize, Deserialize)]
struct Fetched {
    /// The checksums of the months that the file has.
    months: BTreeSet<String>,
    /// In bytes. A shorter file has lost some games.
    length: u64,
}

/// Adds the months that the year's collection lacks, the newest first.
pub fn fetch_tournaments(
    client: &Client<'_>,
    year: i16,
    data_dir: &Path,
    on_headway: &mut dyn FnMut(Headway),
) -> Result<(), OnlineError> {
    let url = |name: &str| client.download_url(HOST, &format!("/broadcast/{name}"));
    let sums = checksums(client, url("sha256sums.txt"))?;
    let names = (1..=12).rev();
    let names = names.map(|month| format!("lichess_db_broadcast_{year}-{month:02}.pgn.zst"));
    let mut months = Vec::from_iter(names.filter_map(|name| sums.get_key_value(&name)));
    if months.is_empty() {
        return Err(OnlineError::NoSuchYear(year));
    }
    let file = fetched::tournaments(data_dir, year);
    fetched::credit_tournaments(&file).map_err(|it| OnlineError::Unwritable(file.clone(), it))?;
    let bookmark = Bookmark::of(Some(data_dir), &file, "");
    let stored = bookmark.read::<Fetched>();
    let is_intact = |it: &Fetched| fetched::length(&file) >= it.length;
    let mut known = stored.filter(is_intact).unwrap_or_default();
    months.retain(|(_, sum)| !known.months.contains(*sum));
    let mut stored = 0;
    for (done, &(name, checksum)) in months.iter().enumerate() {
        let mut report = |stored, share: f32| {
            on_headway(Headway {
                stored,
                received: stored,
                share: Some((done as f32 + share) / months.len() as f32),
            })
        };
        let download = Download {
            url: url(name),
            checksum,
            most_bytes: MOST_BYTES,
        };
        let month = fetched::Scratch(file.with_file_name(name));
        download.fetch(client, &month.0, &mut |share| report(stored, share))?;
        stored += import(Some(data_dir), &file, &month.0, client.stop)?.added;
        report(stored, 1.0);
        known.months.insert(checksum.clone());
        known.length = fetched::length(&file);
        bookmark.write(&known);
    }
    Ok(())
}
