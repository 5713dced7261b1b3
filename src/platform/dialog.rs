//! The system's file dialog.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// With no desktop portal, rfd answers just as it does for Cancel, but sooner than a person can.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

pub enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

/// Blocks until the user has chosen. With `new_name` it asks for a file to write.
pub fn choose_file(
    title: &str,
    extensions: &[&str],
    folder: &Path,
    new_name: Option<&OsStr>,
) -> Choice {
    // There rfd needs AppKit's own event loop, which miniquad never runs, and panics without it.
    if cfg!(target_os = "macos") {
        return Choice::NoDialog;
    }
    let dialog = rfd::FileDialog::new()
        .set_title(title)
        .set_directory(folder);
    let dialog = match extensions.first() {
        Some(usual) => dialog.add_filter(usual.to_uppercase(), extensions),
        None => dialog,
    };
    let opened = Instant::now();
    let chosen = match new_name {
        Some(name) => dialog.set_file_name(name.to_string_lossy()).save_file(),
        None if extensions.is_empty() => dialog.pick_file(),
        None => dialog.add_filter("All files", &["*"]).pick_file(),
    };
    match chosen {
        Some(path) => Choice::File(path),
        None if opened.elapsed() < QUICKEST_CANCEL => Choice::NoDialog,
        None => Choice::Cancelled,
    }
}
