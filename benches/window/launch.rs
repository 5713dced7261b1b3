//! One launch of one program, judged only by what appears on its screen.

use std::collections::HashSet;
use std::thread;
use std::time::{Duration, Instant};

use image::Rgb;
use tempfile::TempDir;

use crate::desktop::{Framebuffer, PATIENCE, Process, Xvfb};
use crate::program::{Program, SCREEN};
use crate::usage;

pub const SCREENSHOT_DIR: &str = env!("CARGO_TARGET_TMPDIR");

/// Only every so many rows and columns are watched, to leave the processor to the program.
const GRID_STEP: usize = 8;
const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// A screen with fewer colours is blank or half drawn.
const MIN_COLOURS: usize = 64;
/// A smaller change, in watched pixels, is a blinking caret or the like.
const MIN_CHANGE: usize = 20;
/// Long enough to outlast a splash screen.
const QUIET_SPELL: Duration = Duration::from_secs(3);

pub struct Launch {
    pub program: Program,
    pub first_paint_ms: f64,
    pub ready_ms: f64,
    pub pss_mib: f64,
    pub rss_mib: f64,
    pub resting_cpu_percent: f64,
}

/// An unmeasured launch. It leaves a screenshot, to show that the program reaches its board.
pub fn rehearse(program: Program) {
    let ready = Ready::reach(program);
    let path = format!("{SCREENSHOT_DIR}/{}.png", program.name());
    ready
        .xvfb
        .framebuffer
        .screenshot()
        .save(path)
        .expect("the target folder is writable");
}

pub fn measure(program: Program) -> Launch {
    let ready = Ready::reach(program);
    let pid = ready.process.id();
    Launch {
        program,
        first_paint_ms: ready.first_paint.as_secs_f64() * 1e3,
        ready_ms: ready.last_paint.as_secs_f64() * 1e3,
        pss_mib: usage::memory_mib(pid, "Pss:"),
        rss_mib: usage::memory_mib(pid, "Rss:"),
        resting_cpu_percent: usage::resting_cpu_percent(pid),
    }
}

/// A program whose window has settled.
struct Ready {
    first_paint: Duration,
    last_paint: Duration,
    process: Process,
    xvfb: Xvfb,
    _home: TempDir,
}

impl Ready {
    fn reach(program: Program) -> Self {
        let xvfb = Xvfb::start(SCREEN);
        let home = TempDir::new().expect("a temporary folder");
        let mut command = program.command(&xvfb, home.path());
        let start = Instant::now();
        let process = Process::spawn(&mut command);
        let paints = watch_paints(&xvfb.framebuffer, start);
        let name = program.name();
        let (Some(&first_paint), Some(&last_paint)) = (paints.first(), paints.last()) else {
            panic!("{name} drew nothing");
        };
        assert_eq!(
            xvfb.visible_windows().len(),
            1,
            "{name} must show one window and no dialog"
        );
        Self {
            first_paint,
            last_paint,
            process,
            xvfb,
            _home: home,
        }
    }
}

/// The times at which a new, colourful picture appeared, up to the first quiet spell.
fn watch_paints(framebuffer: &Framebuffer, start: Instant) -> Vec<Duration> {
    let mut paints = Vec::new();
    let mut shown = sample(framebuffer);
    while start.elapsed() < PATIENCE {
        thread::sleep(POLL_INTERVAL);
        let picture = sample(framebuffer);
        let now = start.elapsed();
        let change = picture
            .iter()
            .zip(&shown)
            .filter(|(new, old)| new != old)
            .count();
        if change >= MIN_CHANGE && picture.iter().collect::<HashSet<_>>().len() >= MIN_COLOURS {
            paints.push(now);
            shown = picture;
        } else if paints.last().is_some_and(|&last| now - last >= QUIET_SPELL) {
            return paints;
        }
    }
    assert!(paints.is_empty(), "the window never came to rest");
    paints
}

fn sample(framebuffer: &Framebuffer) -> Vec<Rgb<u8>> {
    let rows = (0..SCREEN.size.1).step_by(GRID_STEP);
    rows.flat_map(|y| framebuffer.row(y).into_iter().step_by(GRID_STEP))
        .collect()
}
