//! Writes down a panic on any thread, and tells the user where.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::mailbox::Mailbox;
use crate::controller::shared::work::Failure;
use crate::storage::{self, crash_log};

/// The first ones hold the cause, and a fault in something that is retried never stops.
const MOST_ENTRIES_A_RUN: usize = 10;

/// A process has one panic hook, and so one listener.
static LISTENER: OnceLock<Mailbox> = OnceLock::new();

/// From now on, and beside the usual message on standard error.
pub fn log_panics(data_dir: Option<PathBuf>) {
    let (folder, entries) = (storage::data_dir(data_dir), AtomicUsize::new(0));
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        if entries.fetch_add(1, Ordering::Relaxed) >= MOST_ENTRIES_A_RUN {
            return;
        }
        let log = folder
            .as_deref()
            .and_then(|folder| crash_log::append(folder, &entry(panic)).ok());
        if let Some(mailbox) = LISTENER.get() {
            mailbox.warn(Failure::Panic(log));
        }
    }));
}

/// The window outlives a panic on any thread but its own. Only one launch hears of an earlier one.
pub(super) fn report_to(mailbox: &Mailbox, data_dir: &Path) {
    LISTENER.get_or_init(|| mailbox.clone());
    if let Some(log) = crash_log::take_untold(data_dir) {
        mailbox.warn(Failure::PanicLastTime(log));
    }
}

fn entry(panic: &PanicHookInfo<'_>) -> String {
    format!(
        "{} Tabiya {} on {OS} {ARCH}\nthread '{}' {panic}\n{}\n",
        jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M:%S"),
        env!("CARGO_PKG_VERSION"),
        thread::current().name().unwrap_or("worker"),
        Backtrace::force_capture()
    )
}
