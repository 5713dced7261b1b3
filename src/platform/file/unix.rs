use std::fs::{self, DirBuilder, File};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, fchown};
use std::path::Path;

use xattr::FileExt;

/// Gives `new` the owner, group and extended attributes of `old`, as far as this user may.
pub fn copy_ownership(old: &File, new: &File) {
    if let Ok(metadata) = old.metadata() {
        let _ = fchown(new, None, Some(metadata.gid()));
        let _ = fchown(new, Some(metadata.uid()), None);
    }
    for name in old.list_xattr().into_iter().flatten() {
        if let Ok(Some(value)) = old.get_xattr(&name) {
            let _ = new.set_xattr(&name, &value);
        }
    }
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Whether it is this user's, and closed to others. Anyone can make a folder in `/tmp`.
pub fn is_private_folder(path: &Path) -> bool {
    // SAFETY: `geteuid` takes nothing and cannot fail.
    let user = unsafe { libc::geteuid() };
    fs::symlink_metadata(path)
        .is_ok_and(|it| it.is_dir() && it.uid() == user && it.mode() & 0o077 == 0)
}

/// No program here can keep others from a file by having it open.
pub fn is_held(_error: &io::Error) -> bool {
    false
}
