//! How soon Tabiya shows a click, and how long one of its frames takes. Both are read off the screen.

use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use image::Rgb;
use serde_json::Value;
use tempfile::TempDir;
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, MOTION_NOTIFY_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;

use crate::console::Console;
use crate::desktop::{PATIENCE, Process, Xvfb, wait_for};
use crate::program::{Program, SCREEN};
use crate::samples::Samples;

/// All 32 pieces, with a rook free to slide along one row of pixels.
const POSITION: &str = "rnbqkbnr/pppppppp/8/8/8/R7/PPPPPPPP/1NBQKBNR w Kkq - 0 1";
const ROOK_ROW: u32 = 5;
const PAWN_ROW: u32 = 6;

const CLICKS: u32 = 60;
const SLIDES: usize = 10;
/// From the pointer's arrival to the press: some clicks meet a frame under way, others a window asleep.
const AIMING_MS: [u64; 6] = [0, 5, 20, 100, 300, 700];
/// Longer than any animation.
const SETTLING: Duration = Duration::from_millis(400);
const POLL_INTERVAL: Duration = Duration::from_micros(250);
const LEFT_BUTTON: u8 = 1;

pub struct Response {
    pub click_ms: Samples,
    pub frame_ms: Samples,
}

pub fn measure() -> Response {
    let xvfb = Xvfb::start(SCREEN);
    let home = TempDir::new().expect("a temporary folder");
    let mut process = Process::spawn(
        Program::Tabiya
            .command(&xvfb, home.path())
            .args(["--console", "--fen", POSITION])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped()),
    );
    let console = Console::attach(&mut process, PATIENCE);
    let board = Board::find(&xvfb, &console);
    thread::sleep(SETTLING);
    Response {
        click_ms: (0..CLICKS).map(|click| board.time_click(click)).collect(),
        frame_ms: (0..SLIDES)
            .flat_map(|_| board.time_frames(&console))
            .collect(),
    }
}

/// The board on the screen. With no window manager, the window is in the screen's top left corner.
struct Board<'a> {
    xvfb: &'a Xvfb,
    origin: (u32, u32),
    side: u32,
}

impl<'a> Board<'a> {
    fn find(xvfb: &'a Xvfb, console: &Console) -> Self {
        wait_for(|| {
            let state: Value = console.json();
            let figure = |name: &str| {
                let value = state["window"]["board"][name].clone();
                serde_json::from_value::<u32>(value).map_err(|_| format!("no board in {state}"))
            };
            Ok(Self {
                xvfb,
                origin: (figure("x")?, figure("y")?),
                side: figure("size")? / 8,
            })
        })
    }

    /// Milliseconds from a press on a pawn until its square changes colour.
    fn time_click(&self, click: u32) -> f64 {
        // Inner files, a different one each time, so that every click selects.
        let left = self.origin.0 + (1 + click % 5) * self.side;
        let top = self.origin.1 + PAWN_ROW * self.side;
        let corner = || self.xvfb.framebuffer.row(top + 2)[left as usize + 2];
        let centre = (left + self.side / 2, top + self.side / 2);

        let plain = corner();
        self.send(MOTION_NOTIFY_EVENT, 0, centre);
        thread::sleep(Duration::from_millis(
            AIMING_MS[click as usize % AIMING_MS.len()],
        ));
        assert_eq!(corner(), plain, "hovering must not pass for the click");
        let start = Instant::now();
        self.send(BUTTON_PRESS_EVENT, LEFT_BUTTON, centre);
        while corner() == plain {
            assert!(start.elapsed() < PATIENCE, "a click was lost");
            thread::sleep(POLL_INTERVAL);
        }
        let elapsed = start.elapsed();
        self.send(BUTTON_RELEASE_EVENT, LEFT_BUTTON, centre);
        thread::sleep(SETTLING);
        elapsed.as_secs_f64() * 1e3
    }

    /// Milliseconds between the pictures of a sliding rook, when frames follow without a pause.
    fn time_frames(&self, console: &Console) -> Vec<f64> {
        let mut pictures = Vec::new();
        let mut shown = self.rook_row();
        let start = Instant::now();
        console.send("a3h3");
        while start.elapsed() < SETTLING {
            let row = self.rook_row();
            if row != shown {
                pictures.push(start.elapsed().as_secs_f64() * 1e3);
                shown = row;
            }
            thread::sleep(POLL_INTERVAL);
        }
        console.send("undo");
        thread::sleep(SETTLING);
        pictures.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    fn rook_row(&self) -> Vec<Rgb<u8>> {
        let mut row = self
            .xvfb
            .framebuffer
            .row(self.origin.1 + ROOK_ROW * self.side + self.side / 2);
        row.truncate((self.origin.0 + 8 * self.side) as usize);
        row
    }

    /// Straight through XTEST: starting xdotool would take longer than a frame.
    fn send(&self, event: u8, button: u8, (x, y): (u32, u32)) {
        let [x, y] = [x, y].map(|value| i16::try_from(value).expect("the point is on the screen"));
        self.xvfb
            .connection
            .xtest_fake_input(
                event,
                button,
                x11rb::CURRENT_TIME,
                self.xvfb.root(),
                x,
                y,
                0,
            )
            .expect("Xvfb is running")
            .check()
            .expect("Xvfb has XTEST");
    }
}
