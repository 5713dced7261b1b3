//! Files that are known by their checksums.

use std::collections::BTreeMap;
use std::path::Path;

use super::client::{Client, Request};
use super::error::{Fault, OnlineError};
use crate::platform::checksum;
use crate::storage::partial::Partial;

pub struct Download<'a> {
    pub url: String,
    /// SHA-256, in hexadecimal.
    pub checksum: &'a str,
    pub most_bytes: u64,
}

impl Download<'_> {
    /// Goes on from where an earlier try ended. `path` appears only once it is whole and right.
    /// `on_share` hears how much of the file is there, from 0 to 1.
    pub fn fetch(
        &self,
        client: &Client<'_>,
        path: &Path,
        on_share: &mut dyn FnMut(f32),
    ) -> Result<(), OnlineError> {
        let unwritable = |error| OnlineError::Unwritable(path.to_owned(), error);
        let mut partial = Partial::open(path).map_err(unwritable)?;
        loop {
            let had = partial.length();
            let mut response = client.get(Request {
                url: self.url.clone(),
                headers: Vec::from_iter((had > 0).then(|| ("range", format!("bytes={had}-")))),
                token: None,
                most_bytes: self.most_bytes,
            })?;
            // That says that there is nothing after what has come already.
            if response.status != 416 {
                response = response.accepted()?;
                if response.status == 200 {
                    partial.clear().map_err(unwritable)?;
                }
                let rest = response.header("content-length");
                let whole = rest.and_then(|it| Some(it.parse::<u64>().ok()? + partial.length()));
                while let Some(bytes) = response.next_bytes()? {
                    partial.append(&bytes).map_err(unwritable)?;
                    on_share(whole.map_or(0.0, |it| partial.length() as f32 / it as f32));
                }
            }
            if partial.has_checksum(self.checksum).map_err(unwritable)? {
                return partial.publish().map_err(unwritable);
            }
            partial.clear().map_err(unwritable)?;
            // The fault may have been in the earlier part.
            if had == 0 {
                return Err(response.fault(Fault::WrongChecksum));
            }
        }
    }
}

/// By the files' bare names.
pub type Checksums = BTreeMap<String, String>;

/// A list as `sha256sum` prints it.
pub fn checksums(client: &Client<'_>, url: String) -> Result<Checksums, OnlineError> {
    let request = Request {
        url,
        most_bytes: 4 << 20,
        ..Request::default()
    };
    let text = client.get(request)?.accepted()?.all_bytes()?;
    Ok(checksum::listed(&String::from_utf8_lossy(&text)).collect())
}
