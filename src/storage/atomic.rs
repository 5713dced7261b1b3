//! Writing a file so that a crash leaves all of the old one or all of the new, and so that
//! writers take turns.
//!
//! A file's draft has a fixed name and is locked, so it is also the file's lock. The system lets
//! go of that however a program ends, and the next writer then clears the draft away.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use same_file::Handle;

use crate::platform::file::{copy_ownership, is_held};

const BUFFER_BYTES: usize = 64 << 10;
/// As on Linux. A longer chain is a loop.
const MAX_LINKS: usize = 40;
/// A program that is suspended while it writes must not keep another from closing.
const PATIENCE: Duration = Duration::from_secs(10);
/// A scanner lets go of a file sooner than this, and a true refusal should not be long in coming.
const PATIENCE_WITH_SCANNER: Duration = Duration::from_secs(3);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Creates or replaces the file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::begin(path)?;
    draft.write_all(bytes)?;
    draft.publish()
}

/// New contents, on disk beside the file that they are for. No other Tabiya writes that file
/// until this is published or dropped.
pub struct Draft {
    file: BufWriter<File>,
    /// `None` once it is published.
    name: Option<PathBuf>,
    target: PathBuf,
}

impl Draft {
    /// Waits for its turn. It follows links, keeps the file's owner, permissions and attributes,
    /// and refuses a read-only file.
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        regular_file(&target)?;
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        // Cut short, since the target's own name may be as long as a name can be.
        let name = target.with_file_name(format!(".{name:.48}.tabiya-draft"));
        let file = BufWriter::with_capacity(BUFFER_BYTES, wait_for_turn(&name)?);
        let draft = Self {
            file,
            name: Some(name),
            target,
        };
        draft.take_after_target()?;
        Ok(draft)
    }

    /// For a file of the data folder, which is made when it is first needed.
    pub fn begin_with_folder(path: &Path) -> io::Result<Self> {
        create_folder(folder_of(path))?;
        Self::begin(path)
    }

    /// All that was written, now safely on disk. Nothing more is to be written after this.
    pub fn sync(&mut self) -> io::Result<&File> {
        self.file.flush()?;
        self.file.get_ref().sync_all()?;
        Ok(self.file.get_ref())
    }

    pub fn publish(mut self) -> io::Result<()> {
        self.sync()?;
        let folder = File::open(folder_of(&self.target));
        self.publish_unsynced()?;
        // This makes the new name survive a power cut. Not every system can open a folder.
        let _ = folder.and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// A power cut may leave the file damaged, which will do for a cache with a checksum.
    pub fn publish_unsynced(mut self) -> io::Result<()> {
        self.file.flush()?;
        if let Some(name) = &self.name {
            once_free(is_held, || fs::rename(name, &self.target))?;
        }
        self.name = None;
        Ok(())
    }

    /// A rename asks nothing of the file that it replaces, so this does.
    fn take_after_target(&self) -> io::Result<()> {
        let Some(metadata) = regular_file(&self.target)? else {
            return Ok(());
        };
        if metadata.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        copy_ownership(
            &once_free(is_held, || File::options().write(true).open(&self.target))?,
            self.file.get_ref(),
        );
        // Some file systems have no permissions, and refuse.
        let _ = self.file.get_ref().set_permissions(metadata.permissions());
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

impl Drop for Draft {
    fn drop(&mut self) {
        // One that stays is cleared away by the next writer.
        self.name.as_ref().map(fs::remove_file);
    }
}

/// Tries again while the fault is that another program holds the file.
fn once_free<T>(
    is_held: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let deadline = Instant::now() + PATIENCE_WITH_SCANNER;
    loop {
        match attempt() {
            Err(error) if is_held(&error) && Instant::now() < deadline => {
                thread::sleep(POLL_INTERVAL)
            }
            result => return result,
        }
    }
}

/// Makes the draft of this name, and locks it.
fn wait_for_turn(name: &Path) -> io::Result<File> {
    let deadline = Instant::now() + PATIENCE;
    let open = |is_new| {
        File::options()
            .read(true)
            .write(true)
            .create_new(is_new)
            .open(name)
    };
    while Instant::now() < deadline {
        match once_free(is_held, || open(true)) {
            Ok(new) if take(&new, name) => return Ok(new),
            Ok(_) => {}
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if name.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Err(_) => match open(false) {
                Ok(left_behind) if take(&left_behind, name) => {
                    once_free(is_held, || fs::remove_file(name))?
                }
                _ => thread::sleep(POLL_INTERVAL),
            },
        }
    }
    Err(io::Error::other("another Tabiya is writing it"))
}

/// Whether `file` is now locked, and has not been published or cleared away meanwhile.
fn take(file: &File, name: &Path) -> bool {
    // Where the file system has no locks, one writer must still be able to save.
    let is_locked = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    let is_named_so =
        || io::Result::Ok(Handle::from_file(file.try_clone()?)? == Handle::from_path(name)?);
    is_locked && is_named_so().unwrap_or(false)
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })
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

/// By any spelling or link, and also for a file that has gone or is yet to be made.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    real_path(a) == real_path(b)
}

pub fn real_path(path: &Path) -> PathBuf {
    let path = follow_links(path).unwrap_or_else(|_| path.to_owned());
    let resolved = |start: &Path| {
        Some(
            start
                .canonicalize()
                .ok()?
                .join(path.strip_prefix(start).ok()?),
        )
    };
    let real = path.ancestors().find_map(resolved);
    real.as_deref().unwrap_or(&path).components().collect()
}

/// Copies a file that is about to lose something to a free name beside it.
pub fn keep_original(path: &Path) -> io::Result<PathBuf> {
    let numbered = (2..).map(|number| format!("original-{number}"));
    let mut names = ["original".to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|it| path.with_added_extension(it));
    let copy = names
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_default();
    fs::copy(path, &copy)?;
    Ok(copy)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_path_is_the_same_however_it_is_spelt_and_before_it_exists() {
        let folder = TempDir::new().unwrap();
        let before = real_path(&folder.path().join("a/./b/"));
        fs::create_dir_all(&before).unwrap();
        assert_eq!(
            real_path(&folder.path().join("a/b")).as_os_str(),
            before.as_os_str()
        );
    }

    #[test]
    fn a_held_file_is_tried_again_and_any_other_fault_is_final() {
        let mut faults = [
            ErrorKind::ResourceBusy,
            ErrorKind::ResourceBusy,
            ErrorKind::NotFound,
        ]
        .into_iter();
        let is_held = |error: &io::Error| error.kind() == ErrorKind::ResourceBusy;
        let result = once_free(is_held, || {
            faults.next().map_or(Ok(()), |it| Err(it.into()))
        });
        assert_eq!(result.unwrap_err().kind(), ErrorKind::NotFound);
    }

    #[test]
    fn a_file_changes_only_when_its_draft_is_published() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("n".repeat(250));
        write_atomically(&path, b"old").unwrap();
        for (is_published, expected) in [(false, b"old"), (true, b"new")] {
            let mut draft = Draft::begin(&path).unwrap();
            draft.write_all(b"new").unwrap();
            draft.sync().unwrap();
            assert_eq!(fs::read(&path).unwrap(), b"old");
            if is_published {
                draft.publish().unwrap();
            } else {
                drop(draft);
            }
            assert_eq!(fs::read(&path).unwrap(), expected);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}
