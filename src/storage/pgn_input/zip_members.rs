//! The wanted files of a zip archive, as one text.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::vec;

use self_cell::{MutBorrow, self_cell};
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::unpacking::{Fault, Metered};
use crate::pgn::Recoded;
use crate::pgn::foreign::{Foreign, has_extension};

type Archive = ZipArchive<Metered<Arc<File>>>;
type Member<'a> = Box<dyn Read + 'a>;

self_cell!(
    struct OpenMember {
        owner: MutBorrow<Archive>,
        #[not_covariant]
        dependent: Member,
    }
);

/// As UTF-8, in the archive's order, with a blank line after each.
pub struct ZipMembers {
    open: Option<OpenMember>,
    waiting: vec::IntoIter<usize>,
}

impl ZipMembers {
    pub fn open(file: Metered<Arc<File>>, extensions: &'static [&'static str]) -> io::Result<Self> {
        let mut archive = ZipArchive::new(file).map_err(broken)?;
        let names: Vec<PathBuf> = (archive.file_names_raw())
            .map(|name| String::from_utf8_lossy(name).as_ref().into())
            .collect();
        // macOS adds a `._NAME` of attributes for each file.
        let is_wanted = |name: &PathBuf| {
            let own_name = name.file_name().unwrap_or_default();
            has_extension(name, extensions) && !own_name.as_encoded_bytes().starts_with(b"._")
        };
        let wanted: Vec<usize> = (0..names.len())
            .filter(|&index| is_wanted(&names[index]))
            .collect();
        if wanted.is_empty() {
            return Err(Foreign::of_zip(&names).refusal(extensions));
        }
        for &index in &wanted {
            let member = archive.by_index_data(index).map_err(broken)?;
            match member.compression() {
                _ if member.encrypted() => return Err(Fault::Password.into()),
                CompressionMethod::Stored | CompressionMethod::Deflated => {}
                _ => return Err(Fault::RareMethod.into()),
            }
        }
        // Files that share their bytes could repeat them without end.
        if archive.has_overlapping_files().map_err(broken)? {
            return Err(Fault::BrokenZip.into());
        }
        let mut members = Self {
            open: None,
            waiting: wanted.into_iter(),
        };
        members.open_next(archive)?;
        Ok(members)
    }

    fn open_next(&mut self, archive: Archive) -> io::Result<()> {
        let open = |index| {
            OpenMember::try_new(MutBorrow::new(archive), |archive| {
                let member = archive.borrow_mut().by_index(index).map_err(broken)?;
                let text = Recoded::new(member);
                io::Result::Ok(Box::new(text.chain(&b"\n\n"[..])) as Member)
            })
        };
        self.open = self.waiting.next().map(open).transpose()?;
        Ok(())
    }
}

impl Read for ZipMembers {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(mut open) = self.open.take() {
            match open.with_dependent_mut(|_, member| member.read(buffer)) {
                Ok(0) if !buffer.is_empty() => self.open_next(open.into_owner().into_inner())?,
                read => {
                    self.open = Some(open);
                    return read;
                }
            }
        }
        Ok(0)
    }
}

fn broken(error: ZipError) -> io::Error {
    match error {
        ZipError::Io(error) if error.raw_os_error().is_some() => error,
        _ => Fault::BrokenZip.into(),
    }
}
