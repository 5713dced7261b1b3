//! Real mouse and key events, sent through xdotool.

use super::board::Point;
use super::desktop::Xvfb;

/// Events that are sent in one go, with no pause between them.
#[derive(Default)]
#[must_use = "a gesture does nothing until it is performed"]
pub struct Gesture {
    script: Vec<String>,
}

impl Gesture {
    pub fn new() -> Self {
        Self::default()
    }

    /// The point may lie beyond the window.
    pub fn move_to(self, (x, y): Point) -> Self {
        self.then(&format!("mousemove {x} {y}"))
    }

    pub fn press(self) -> Self {
        self.then("mousedown 1")
    }

    pub fn release(self) -> Self {
        self.then("mouseup 1")
    }

    pub fn click(self, point: Point) -> Self {
        self.move_to(point).press().release()
    }

    pub fn drag(self, from: Point, to: Point) -> Self {
        let halfway = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        self.move_to(from)
            .press()
            .move_to(halfway)
            .move_to(to)
            .release()
    }

    pub fn wheel_up(self) -> Self {
        self.then("mousedown 4 mouseup 4")
    }

    pub fn wheel_down(self) -> Self {
        self.then("mousedown 5 mouseup 5")
    }

    /// `chord` is in xdotool's notation: `Left`, `ctrl+z`.
    pub fn key(self, chord: &str) -> Self {
        self.then(&format!("key {chord}"))
    }

    fn then(mut self, step: &str) -> Self {
        self.script.extend(step.split(' ').map(str::to_owned));
        self
    }

    /// Returns once the X server has the events; the program may not have read them yet.
    #[track_caller]
    pub(super) fn perform(self, xvfb: &Xvfb) {
        let output = xvfb
            .command("xdotool")
            .args(self.script)
            .output()
            .expect("xdotool is installed");
        assert!(
            output.status.success(),
            "xdotool: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
