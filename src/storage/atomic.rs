//! Writing a file so that a crash leaves all of the old one or all of the new.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempPath;

const DRAFT_SUFFIX: &str = ".tabiya-draft";
const BUFFER_BYTES: usize = 64 << 10;

/// As on Linux. A longer chain is a loop.
const MAX_LINKS: usize = 40;

/// Creates or replaces the file. It follows links, keeps permissions and refuses a read-only file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::starting_with(path, bytes)?.publish()
}

/// New contents, on disk beside the file that they are for. Dropping it removes them.
pub struct Draft {
    file: BufWriter<File>,
    name: TempPath,
    target: PathBuf,
}

impl Draft {
    /// An empty one, to be written to.
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        let permissions = permissions_to_keep(&target)?;
        let file = tempfile::Builder::new()
            .prefix(&draft_prefix(&target))
            .suffix(DRAFT_SUFFIX)
            // Not `tempfile_in`, which would make every new file private.
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            // Some file systems have no permissions, and refuse.
            let _ = file.as_file().set_permissions(permissions);
        }
        let (file, name) = file.into_parts();
        let file = BufWriter::with_capacity(BUFFER_BYTES, file);
        Ok(Self { file, name, target })
    }

    pub fn starting_with(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let mut draft = Self::begin(path)?;
        draft.write_all(bytes)?;
        Ok(draft)
    }

    /// What has been written so far.
    pub fn read_back(&mut self) -> io::Result<File> {
        self.file.flush()?;
        File::open(&self.name)
    }

    /// The slow part of publishing, for a caller that has a last check to make.
    pub fn sync(&mut self) -> io::Result<()> {
        self.file.flush()?;
        self.file.get_ref().sync_all()
    }

    /// Gives it a time of change. A later write would undo that.
    pub fn backdate(&mut self, time: SystemTime) -> io::Result<()> {
        self.file.flush()?;
        self.file.get_ref().set_modified(time)
    }

    pub fn publish(mut self) -> io::Result<()> {
        self.sync()?;
        drop(self.file);
        self.name.persist(&self.target)?;
        // This makes the new name survive a power cut. Not every system can open a folder.
        let _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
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
        let draft = Draft::starting_with(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        draft.publish().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn only_the_drafts_of_the_named_file_are_cleared_away() {
        let folder = TempDir::new().unwrap();
        let [mine, other] = ["1.toml", "11.toml"].map(|name| folder.path().join(name));
        let drafts = [&mine, &other].map(|path| Draft::starting_with(path, b"").unwrap());
        remove_drafts(&mine);
        assert_eq!(drafts.map(|draft| draft.publish().is_ok()), [false, true]);
    }
}
