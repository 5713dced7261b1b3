//! Background work. A feature starts a job and holds its [`Pending`]. Letting go of that calls the
//! job off, and the session drops whatever it still answers.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Goes out with a job, and comes back with each of its answers.
#[derive(Clone, Debug, Default)]
pub struct Ticket(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stop: AtomicBool,
    is_stale: AtomicBool,
}

impl Ticket {
    /// Set once the job is to end as soon as it can.
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.0.stop
    }

    /// Whether nobody waits for the answer any more.
    pub fn is_stale(&self) -> bool {
        self.0.is_stale.load(Ordering::Relaxed)
    }
}

#[derive(Debug, Default)]
pub struct Pending(Ticket);

impl Pending {
    pub fn ticket(&self) -> Ticket {
        self.0.clone()
    }

    /// Asks the job to end early, and still waits for its answer.
    pub fn cut_short(&self) {
        self.0.stop_flag().store(true, Ordering::Relaxed);
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.0.is_stale.store(true, Ordering::Relaxed);
        self.cut_short();
    }
}

/// Any job can fail, if only by a panic.
pub type JobResult<T> = Result<T, Failure>;

#[derive(Clone, Debug)]
pub enum Failure {
    /// The job panicked.
    Crashed,
    /// Some thread did, and this is the log if one could be written.
    Panic(Option<PathBuf>),
    PanicLastTime(PathBuf),
    NoDataFolder,
    NothingIsKept,
    NoMove,
    NoGameInText,
    UnknownEngine(String),
    Unreadable(PathBuf, Arc<io::Error>),
    Unwritable(PathBuf, Arc<io::Error>),
    /// An error of a lower layer, which describes itself.
    Error(Arc<dyn Error + Send + Sync>),
}

impl<E: Error + Send + Sync + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Error(Arc::new(error))
    }
}

/// Errors cannot be compared, but what they hold can.
impl PartialEq for Failure {
    fn eq(&self, other: &Self) -> bool {
        format!("{self:?}") == format!("{other:?}")
    }
}
