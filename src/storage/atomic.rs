//! Writing a file so that a crash leaves all of the old one or all of the new.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use tempfile::NamedTempFile;

const DRAFT_SUFFIX: &str = ".tabiya-draft";

/// As on Linux. A longer chain is a loop.
const MAX_LINKS: usize = 40;

/// Creates or replaces the file. It follows links, keeps permissions and refuses a read-only file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::write(path, bytes)?.publish()
}

/// New contents, safely on disk beside the file that they are for. Dropping it removes them.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    pub fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = follow_links(path)?;
        let permissions = permissions_to_keep(&target)?;
        let mut file = tempfile::Builder::new()
            .prefix(&draft_prefix(&target))
            .suffix(DRAFT_SUFFIX)
            // Not `tempfile_in`, which would make every new file private.
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            // Some file systems have no permissions, and refuse.
            let _ = file.as_file().set_permissions(permissions);
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Self { file, target })
    }

    pub fn publish(self) -> io::Result<()> {
        self.file.persist(&self.target)?;
        // This makes the new name survive a power cut. Not every system can open a folder.
        let _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Clears away what a killed program left while writing `path`. The caller holds that file's lock.
pub fn remove_drafts(path: &Path) {
    let prefix = draft_prefix(path);
    let entries = fs::read_dir(folder_of(path)).into_iter().flatten();
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(&prefix) && name.ends_with(DRAFT_SUFFIX) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn draft_prefix(target: &Path) -> String {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    // Cut short, since the target's own name may be as long as a name can be.
    format!(".{name:.32}.")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links form a loop"))
}

/// A rename asks nothing of the file that it replaces, so this does.
fn permissions_to_keep(target: &Path) -> io::Result<Option<Permissions>> {
    let Some(metadata) = regular_file(target)? else {
        return Ok(None);
    };
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    File::options().write(true).open(target)?;
    Ok(Some(metadata.permissions()))
}

/// `None` if nothing is there, and an error for a folder, a pipe or a device.
pub fn regular_file(path: &Path) -> io::Result<Option<fs::Metadata>> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(Some(metadata)),
        Ok(metadata) if metadata.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(_) => Err(io::Error::other("it is not an ordinary file")),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_file_changes_only_when_its_draft_is_published() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("n".repeat(250));
        write_atomically(&path, b"old").unwrap();
        let draft = Draft::write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        draft.publish().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn only_the_drafts_of_the_named_file_are_cleared_away() {
        let folder = TempDir::new().unwrap();
        let [mine, other] = ["1.toml", "11.toml"].map(|name| folder.path().join(name));
        let drafts = [&mine, &other].map(|path| Draft::write(path, b"").unwrap());
        remove_drafts(&mine);
        assert_eq!(drafts.map(|draft| draft.publish().is_ok()), [false, true]);
    }
}
