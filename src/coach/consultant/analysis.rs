//! The analysis of one position: paced for a window, and ended when it is deep enough.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::coach::review::Subject;
use crate::engine::analyst::Analyst;
use crate::engine::pace::paced;
use crate::engine::search::{Limits, Report};
use crate::engine::uci::client::EngineError;

/// How far past a mate the search has to see before no quicker one is expected.
const PLIES_PAST_A_MATE: u32 = 10;
/// The first depths come within a millisecond, and would only flicker.
const FIRST_NEWS: Duration = Duration::from_millis(50);
/// Each report repaints the window.
const BETWEEN_NEWS: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    #[default]
    Usual,
    Deeper,
    Endless,
}

impl Effort {
    /// The search ends at the first of these that it reaches.
    fn depth_and_time(self) -> Option<(u8, Duration)> {
        match self {
            Self::Usual => Some((24, Duration::from_secs(8))),
            Self::Deeper => Some((40, Duration::from_secs(60))),
            Self::Endless => None,
        }
    }
}

/// Calls `tell` with each report before the last. A proven mate sets `stop`.
pub fn run(
    analyst: &mut Analyst,
    subject: &Subject,
    (lines, effort): (usize, Effort),
    stop: &AtomicBool,
    tell: &(dyn Fn(Report) + Sync),
) -> Result<Report, EngineError> {
    let (depth, move_time) = effort.depth_and_time().unzip();
    let limits = Limits {
        depth,
        move_time,
        lines,
        ..Limits::default()
    };
    let is_wanted = || !stop.load(Ordering::Relaxed);
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        scope.spawn(move || {
            let wanted = paced(reports, FIRST_NEWS, BETWEEN_NEWS).filter(|_| is_wanted());
            wanted.for_each(tell);
        });
        let on_progress = &mut |report: &Report| {
            if proves_mate(report) {
                stop.store(true, Ordering::Relaxed);
            }
            let _ = sender.send(report.clone());
        };
        let (start, moves) = subject.for_engine_at_end();
        analyst.analyse(&start, &moves, &limits, stop, on_progress)
    })
}

fn proves_mate(report: &Report) -> bool {
    let mate = report.lines.first().and_then(|line| line.score.mate_in());
    mate.is_some_and(|moves| {
        u32::from(report.depth) >= 2 * moves.unsigned_abs() + PLIES_PAST_A_MATE
    })
}
