//! The real binary, on a screen and with a data folder of its own.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use image::RgbImage;
use tempfile::TempDir;
use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;

use super::board::Board;
use super::console::Console;
use super::desktop::{PATIENCE, Process, Screen, Xvfb, wait_for};
use super::input::Gesture;
use super::state::State;
use super::window::Window;

pub const TABIYA: &str = env!("CARGO_BIN_EXE_tabiya");

/// How to launch.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub size: (u32, u32),
    pub fen: Option<&'a str>,
    pub screen: Screen,
    /// Where the file browser starts. With one, the desktop's own dialogs are out of reach too.
    pub home: Option<&'a Path>,
    /// The address of a session bus.
    pub bus: Option<&'a str>,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        Self {
            size: (1200, 760),
            fen: None,
            screen: Screen::default(),
            home: None,
            bus: None,
        }
    }
}

/// A running Tabiya.
///
/// Input and console commands travel separately, so a test waits for what input should bring about.
/// To show that some input does nothing, follow it with input that does something, and wait for that.
pub struct App {
    // First, so that the program ends before its screen and its folder go.
    process: Process,
    console: Option<Console>,
    window: Window,
    xvfb: Xvfb,
    own_data_dir: Option<TempDir>,
}

/// Launching and ending.
impl App {
    pub fn start() -> Self {
        Self::launch(Setup::default())
    }

    pub fn with_fen(fen: &str) -> Self {
        Self::launch(Setup {
            fen: Some(fen),
            ..Setup::default()
        })
    }

    pub fn with_size(size: (u32, u32)) -> Self {
        Self::launch(Setup {
            size,
            ..Setup::default()
        })
    }

    pub fn launch(setup: Setup) -> Self {
        let xvfb = Xvfb::start(setup.screen);
        let data_dir = TempDir::new().expect("a temporary folder");
        let (width, height) = setup.size;
        let mut command = xvfb.command(TABIYA);
        command
            .args(["--size", &format!("{width}x{height}")])
            .args(setup.fen.into_iter().flat_map(|fen| ["--fen", fen]))
            .envs(setup.bus.map(|it| ("DBUS_SESSION_BUS_ADDRESS", it)))
            // Away from the sources: the binary must need no file beside it.
            .current_dir(data_dir.path());
        if let Some(home) = setup.home {
            command
                .env("HOME", home)
                .env("XDG_RUNTIME_DIR", home)
                .env("PATH", home);
        }
        let mut app = Self::run(xvfb, command, data_dir.path());
        app.own_data_dir = Some(data_dir);
        app.expect_size(setup.size);
        app
    }

    /// Launches on a data folder that outlives the program, and at whatever size that remembers.
    pub fn resume(data_dir: &Path) -> Self {
        let xvfb = Xvfb::start(Screen::default());
        let mut command = xvfb.command("sh");
        // With the signal ignored, a write past `limit_file_size` fails as on a full disk.
        command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, TABIYA]);
        command.stderr(Stdio::piped());
        Self::run(xvfb, command, data_dir)
    }

    fn run(xvfb: Xvfb, mut command: Command, data_dir: &Path) -> Self {
        let mut process = Process::spawn(
            command
                .args(["--console", "--data-dir"])
                .arg(data_dir)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
        );
        let console = Some(Console::attach(&mut process, PATIENCE));
        let window = Window::adopt(&xvfb);
        Self {
            process,
            console,
            window,
            xvfb,
            own_data_dir: None,
        }
    }

    /// Of a program that was not resumed.
    pub fn data_dir(&self) -> &Path {
        self.own_data_dir
            .as_ref()
            .expect("a folder of its own")
            .path()
    }

    /// Lets no file of a resumed program grow past `bytes`; `None` lifts the limit.
    pub fn limit_file_size(&self, bytes: Option<u64>) {
        let limit = bytes.map_or("unlimited".to_owned(), |bytes| bytes.to_string());
        let status = Command::new("prlimit")
            .arg(format!("--pid={}", self.process.id()))
            .arg(format!("--fsize={limit}:"))
            .status();
        assert!(status.expect("prlimit is installed").success());
    }

    /// As `kill -9` does. Returns what a resumed program wrote to standard error.
    pub fn kill(mut self) -> String {
        self.process.kill().expect("the process is ours");
        self.process.wait().expect("the process is ours");
        let stderr = self.process.stderr.take().expect("stderr is piped");
        io::read_to_string(stderr).expect("messages are UTF-8")
    }

    /// Types `quit`, and waits for the program to end.
    #[track_caller]
    pub fn quit(mut self) -> ExitStatus {
        self.console().send("quit");
        wait_for(|| {
            let status = self.process.try_wait().expect("the process is ours");
            status.ok_or_else(|| "the program is still running".to_owned())
        })
    }
}

/// The console.
impl App {
    #[track_caller]
    pub fn state(&self) -> State {
        self.console().json()
    }

    /// Runs a command that must be accepted, and returns the first line of its reply.
    #[track_caller]
    pub fn command(&self, command: &str) -> String {
        // Clears away the lines that nobody asked for.
        self.state();
        self.console().send(command);
        let reply = self.console().read_line();
        assert!(
            !reply.starts_with("error:"),
            "`{command}` was refused: {reply}"
        );
        reply
    }

    /// Types each command of a list such as `e4 e5 new`, and waits for no reply.
    pub fn send(&self, commands: &str) {
        for command in commands.split_whitespace() {
            self.send_line(command);
        }
    }

    /// Types a command that may be refused.
    pub fn send_line(&self, line: &str) {
        self.console().send(line);
    }

    /// Waits for a line that the program prints by itself.
    #[track_caller]
    pub fn next_line(&self) -> String {
        self.console().read_line()
    }

    pub fn end_input(&mut self) {
        self.console = None;
    }

    #[track_caller]
    fn console(&self) -> &Console {
        self.console.as_ref().expect("input has not been ended")
    }
}

/// The mouse, the keys and the window's frame.
impl App {
    #[track_caller]
    pub fn board(&self) -> Board {
        Board::of(&self.state())
    }

    #[track_caller]
    pub fn perform(&self, gesture: Gesture) {
        gesture.perform(&self.xvfb);
    }

    /// Clicks the middle of each square in a list such as `e2 e4`, as fast as X allows.
    #[track_caller]
    pub fn click(&self, squares: &str) {
        let board = self.board();
        let centres = squares
            .split_whitespace()
            .map(|square| board.centre(square));
        self.perform(centres.fold(Gesture::new(), Gesture::click));
    }

    #[track_caller]
    pub fn drag(&self, from: &str, to: &str) {
        let board = self.board();
        self.perform(Gesture::new().drag(board.centre(from), board.centre(to)));
    }

    #[track_caller]
    pub fn key(&self, chord: &str) {
        self.perform(Gesture::new().key(chord));
    }

    /// `chords` are separated by spaces.
    #[track_caller]
    pub fn keys(&self, chords: &str) {
        self.perform(chords.split(' ').fold(Gesture::new(), Gesture::key));
    }

    /// Holds down the keys of these X key codes in turn, and lets go. xdotool would choose the layout.
    pub fn press_codes(&self, codes: &[u8]) {
        let down = codes.iter().map(|code| (KEY_PRESS_EVENT, code));
        for (kind, &code) in down.chain(codes.iter().rev().map(|code| (KEY_RELEASE_EVENT, code))) {
            let sent = (self.xvfb.connection).xtest_fake_input(kind, code, 0, x11rb::NONE, 0, 0, 0);
            sent.expect("Xvfb is running")
                .check()
                .expect("Xvfb takes keys");
        }
    }

    /// With the arguments of `setxkbmap`.
    pub fn set_layout(&self, arguments: &[&str]) {
        let status = self.xvfb.command("setxkbmap").args(arguments).status();
        assert!(status.expect("setxkbmap is installed").success());
    }

    pub fn drop_on_window(&self, format: &str, data: &str) {
        super::drop::perform(&self.xvfb, self.window.0, format, data);
    }

    #[track_caller]
    pub fn resize(&self, size: (u32, u32)) {
        self.window.resize(&self.xvfb, size);
        self.expect_size(size);
    }
}

/// Expectations. Each waits until it holds, and fails the test if it never does.
impl App {
    #[track_caller]
    pub fn expect(&self, what: &str, holds: impl Fn(&State) -> bool) -> State {
        wait_for(|| match self.state() {
            state if holds(&state) => Ok(state),
            state => Err(format!("expected {what}, found {state:?}")),
        })
    }

    /// `moves` is a list in SAN, such as `e4 e5`.
    #[track_caller]
    pub fn expect_moves(&self, moves: &str) -> State {
        self.expect(&format!("the moves [{moves}]"), |state| {
            state.moves.iter().eq(moves.split_whitespace())
        })
    }

    #[track_caller]
    pub fn expect_selected(&self, square: Option<&str>) -> State {
        self.expect(&format!("the selection {square:?}"), |state| {
            state.selected.as_deref() == square
        })
    }

    #[track_caller]
    pub fn expect_warning(&self, words: &str) -> State {
        self.expect(&format!("a warning with {words:?}"), |state| {
            state.warning.as_ref().is_some_and(|it| it.contains(words))
        })
    }

    #[track_caller]
    pub fn expect_in_pgn(&self, text: &str) {
        wait_for(|| {
            self.send("pgn json");
            let lines = std::iter::repeat_with(|| self.next_line());
            let pgn = Vec::from_iter(lines.take_while(|it| !it.starts_with("{\""))).join("\n");
            (pgn.contains(text).then_some(())).ok_or(format!("expected {text} in {pgn}"))
        });
    }

    /// A line of `settings.toml`.
    #[track_caller]
    pub fn expect_setting(&self, line: &str) {
        wait_for(|| {
            let text = std::fs::read_to_string(self.data_dir().join("settings.toml"));
            let text = text.map_err(|error| error.to_string())?;
            (text.contains(line).then_some(())).ok_or(format!("expected {line} in {text}"))
        });
    }

    /// `check` says what is wrong with a screenshot, if anything.
    #[track_caller]
    pub fn expect_screen(&self, check: impl Fn(&RgbImage) -> Result<(), String>) {
        wait_for(|| check(&self.xvfb.framebuffer.screenshot()));
    }

    #[track_caller]
    fn expect_size(&self, size: (u32, u32)) {
        self.expect(&format!("the size {size:?}"), |state| {
            (state.window.width, state.window.height) == size
        });
    }
}
