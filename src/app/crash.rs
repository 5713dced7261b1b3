//! Writes down a panic on any thread, and tells the user where.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::storage::{self, crash_log};

/// The first ones hold the cause, and a fault in something that is retried never stops.
const MOST_ENTRIES_A_RUN: usize = 10;

type Listener = Box<dyn Fn(String) + Send + Sync>;

/// A process has one panic hook, and so one listener.
static LISTENER: OnceLock<Listener> = OnceLock::new();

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
        let whereabouts = log.map(|log| format!("; the log is {}", log.display()));
        if let Some(warn) = LISTENER.get() {
            let whereabouts = whereabouts.unwrap_or_default();
            warn(format!(
                "Tabiya has run into a fault and should be restarted{whereabouts}"
            ));
        }
    }));
}

/// The window outlives a panic on any thread but its own.
pub(super) fn on_warning(listener: impl Fn(String) + Send + Sync + 'static) {
    LISTENER.get_or_init(|| Box::new(listener));
}

/// What to say of a panic in an earlier run. Only one launch gets it.
pub(super) fn take_notice(data_dir: &Path) -> Option<String> {
    let log = crash_log::take_untold(data_dir)?;
    Some(format!(
        "Tabiya crashed last time; the log is {}",
        log.display()
    ))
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
