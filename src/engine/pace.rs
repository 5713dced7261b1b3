//! Thins out a search's reports to a rate that is worth showing.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The latest of `items`, first after `delay` and then with at least `gap` between two. One that
/// is held back follows when its time comes, unless the sender is gone by then.
pub fn paced<T>(items: Receiver<T>, delay: Duration, gap: Duration) -> impl Iterator<Item = T> {
    let mut due = Instant::now() + delay;
    std::iter::from_fn(move || {
        let mut latest = items.recv().ok()?;
        while let Some(left) = due.checked_duration_since(Instant::now()) {
            match items.recv_timeout(left) {
                Ok(item) => latest = item,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return None,
            }
        }
        due = Instant::now() + gap;
        Some(latest)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn reports_that_come_too_soon_are_held_back() {
        let (sender, reports) = mpsc::channel();
        (1..=3).for_each(|depth| sender.send(depth).unwrap());
        drop(sender);
        let shown: Vec<_> = paced(reports, Duration::ZERO, Duration::from_secs(3600)).collect();
        assert_eq!(shown, [1]);
    }
}
