//! A private X server. It has no window manager, since those drop very fast clicks.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, MapState, PropMode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Framebuffer, Process};

/// The kind of screen to simulate.
#[derive(Clone, Copy)]
pub struct Screen {
    pub size: (u32, u32),
    /// `Xft.dpi`, the desktop's scaling: 144 is 1.5 times.
    pub dpi: Option<u32>,
    pub has_glx: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            size: (1600, 1200),
            dpi: None,
            has_glx: true,
        }
    }
}

/// A running server, stopped when dropped.
pub struct Xvfb {
    pub framebuffer: Framebuffer,
    pub connection: RustConnection,
    display: String,
    _server: Process,
    _framebuffer_dir: TempDir,
}

impl Xvfb {
    pub fn start(screen: Screen) -> Self {
        let framebuffer_dir = TempDir::new().expect("a temporary folder");
        let (width, height) = screen.size;
        let mut server = Process::spawn(
            Command::new("Xvfb")
                // The server picks a free display, and prints its number once it is ready.
                .args(["-displayfd", "1", "-nolisten", "tcp"])
                .args(["-screen", "0", &format!("{width}x{height}x24")])
                .args([
                    if screen.has_glx {
                        "+extension"
                    } else {
                        "-extension"
                    },
                    "GLX",
                ])
                // The pointer would show in screenshots.
                .arg("-nocursor")
                // Should this process be killed, the server ends with its last client.
                .arg("-terminate")
                .arg("-fbdir")
                .arg(framebuffer_dir.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let stdout = server.stdout.take().expect("stdout is piped");
        let number = BufReader::new(stdout).lines().map_while(Result::ok).next();
        let display = format!(":{}", number.expect("Xvfb starts"));
        let (connection, _) = x11rb::connect(Some(&display)).expect("Xvfb takes connections");

        let xvfb = Self {
            framebuffer: Framebuffer::open(&framebuffer_dir.path().join("Xvfb_screen0")),
            connection,
            display,
            _server: server,
            _framebuffer_dir: framebuffer_dir,
        };
        if let Some(dpi) = screen.dpi {
            xvfb.set_resources(&format!("Xft.dpi:\t{dpi}\n"));
        }
        xvfb
    }

    /// A command that will run on this screen, and never on the developer's own desktop.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            // No random click may reach a site.
            .envs(
                [
                    "TABIYA_LICHESS_URL",
                    "TABIYA_CHESSCOM_URL",
                    "TABIYA_DOWNLOAD_URL",
                ]
                .map(|name| (name, "none")),
            )
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The top-level windows on show, from back to front.
    pub fn visible_windows(&self) -> Vec<Window> {
        let tree = self
            .connection
            .query_tree(self.root())
            .expect("Xvfb is running");
        let mut windows = tree.reply().expect("the root window exists").children;
        windows.retain(|&window| {
            let attributes = self
                .connection
                .get_window_attributes(window)
                .expect("Xvfb is running");
            attributes
                .reply()
                .is_ok_and(|reply| reply.map_state == MapState::VIEWABLE)
        });
        windows
    }

    pub fn root(&self) -> Window {
        self.connection.setup().roots[0].root
    }

    fn set_resources(&self, resources: &str) {
        self.connection
            .change_property8(
                PropMode::REPLACE,
                self.root(),
                AtomEnum::RESOURCE_MANAGER,
                AtomEnum::STRING,
                resources.as_bytes(),
            )
            .expect("Xvfb is running")
            .check()
            .expect("the root window takes properties");
    }
}
