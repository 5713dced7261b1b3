//! Lets the window sleep until there is something to draw.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use macroquad::miniquad::window::schedule_update;

use super::native::NativeWindow;

/// Input comes in bursts, so nudges are frequent for this long after any.
const LIVELY_SPELL: Duration = Duration::from_millis(500);
const LIVELY_NUDGE: Duration = Duration::from_millis(4);
const RESTING_NUDGE: Duration = Duration::from_millis(500);

const UNLINKED_PAUSE: Duration = Duration::from_millis(15);

enum Signal {
    Activity,
    /// A frame was drawn; the next one is due then, or only on input.
    Drawn(Option<Instant>),
}

/// Asks for frames, from any thread. The default has no window to wake.
#[derive(Clone, Default)]
pub struct Waker {
    link: Option<(Arc<NativeWindow>, Sender<Signal>)>,
}

impl Waker {
    pub(super) fn start() -> Self {
        let link = NativeWindow::find().map(|native| {
            let (sender, receiver) = mpsc::channel();
            let (watched, timed, activity) = (native.clone(), native.clone(), sender.clone());
            thread::spawn(move || watched.watch(|| drop(activity.send(Signal::Activity))));
            thread::spawn(move || keep_time(&timed, &receiver));
            (native, sender)
        });
        Self { link }
    }

    pub fn wake(&self) {
        self.window().into_iter().for_each(NativeWindow::wake);
    }

    pub(super) fn window(&self) -> Option<&NativeWindow> {
        self.link.as_ref().map(|(native, _)| &**native)
    }

    /// Called on the window's thread after each frame, with how soon the picture changes.
    pub(super) fn plan(&self, after: Option<Duration>) {
        // Where no other thread can wake the window, it has to keep looking for their results.
        let Some((_, timer)) = &self.link else {
            if after != Some(Duration::ZERO) {
                thread::sleep(after.unwrap_or(UNLINKED_PAUSE).min(UNLINKED_PAUSE));
            }
            return schedule_update();
        };
        let later = after.filter(|delay| !delay.is_zero());
        timer
            .send(Signal::Drawn(
                later.and_then(|delay| Instant::now().checked_add(delay)),
            ))
            .ok();
        if after == Some(Duration::ZERO) {
            schedule_update();
        }
    }
}

fn keep_time(native: &NativeWindow, signals: &Receiver<Signal>) {
    let (mut active, mut nudged) = (Instant::now(), Instant::now());
    let mut frame_due: Option<Instant> = None;
    loop {
        let pause = if active.elapsed() < LIVELY_SPELL {
            LIVELY_NUDGE
        } else {
            RESTING_NUDGE
        };
        let nudge_due = NativeWindow::NEEDS_NUDGES.then_some(nudged + pause);
        let now = Instant::now();
        if frame_due.take_if(|due| *due <= now).is_some() {
            native.wake();
        } else if nudge_due.is_some_and(|due| due <= now) {
            native.nudge();
            nudged = now;
        } else {
            let next = frame_due.into_iter().chain(nudge_due).min();
            match signals.recv_timeout(next.map_or(Duration::MAX, |due| due - now)) {
                Ok(Signal::Activity) => active = Instant::now(),
                Ok(Signal::Drawn(due)) => (active, frame_due) = (Instant::now(), due),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}
