//! The programs under comparison, and a fair first launch of each.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::desktop::{Screen, Xvfb};

const XBOARD_SETTINGS_FILE: &str = "xboardrc";

/// Spares xboard the wait for an engine, and the tip that it draws over the board.
const XBOARD_SETTINGS: &str = r#"
-noChessProgram true
-saveSettingsOnExit false
-startupMessage ""
"#;

/// Spares ChessX its first-run dialog, and keeps it off the network.
const CHESSX_SETTINGS: &str = "\
[%General]
BuiltinDbInstalled=true
onlineTablebases=false
onlineVersionCheck=false
";

pub const SCREEN: Screen = Screen {
    size: (1280, 800),
    dpi: None,
    has_glx: true,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Tabiya,
    /// Another build of it, such as the last release.
    Older(&'static str),
    Xboard,
    ChessX,
}

impl Program {
    pub const ALL: [Self; 3] = [Self::Tabiya, Self::Xboard, Self::ChessX];
    pub const PEERS: [Self; 2] = [Self::Xboard, Self::ChessX];

    pub fn name(self) -> &'static str {
        match self {
            Self::Tabiya => "Tabiya",
            Self::Older(_) => "The other build",
            Self::Xboard => "xboard",
            Self::ChessX => "ChessX",
        }
    }

    pub fn is_installed(self) -> bool {
        Path::new(self.path()).exists()
    }

    /// A command that opens straight on a board. `home` is empty, so nothing is cached in it.
    pub fn command(self, xvfb: &Xvfb, home: &Path) -> Command {
        let mut command = xvfb.command(self.path());
        // The developer's own desktop, settings and caches must not count.
        for (name, _) in env::vars_os().filter(|(name, _)| name != "DISPLAY" && name != "PATH") {
            command.env_remove(name);
        }
        command
            .env("HOME", home)
            .env("XDG_RUNTIME_DIR", home)
            .env("LANG", "C.UTF-8")
            .current_dir(home)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if self == Self::Xboard {
            // It looks for its settings in the account's home folder, whatever HOME says.
            command.args(["-settingsFile", XBOARD_SETTINGS_FILE]);
        }
        if let Some((file, text)) = self.settings() {
            let path = home.join(file);
            fs::create_dir_all(path.parent().unwrap_or(home))
                .and_then(|()| fs::write(path, text))
                .expect("the home folder is writable");
        }
        command
    }

    /// A file in the home folder, and its text.
    fn settings(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Tabiya | Self::Older(_) => None,
            Self::Xboard => Some((XBOARD_SETTINGS_FILE, XBOARD_SETTINGS)),
            Self::ChessX => Some((".config/chessx/chessx.ini", CHESSX_SETTINGS)),
        }
    }

    fn path(self) -> &'static str {
        match self {
            Self::Tabiya => env!("CARGO_BIN_EXE_tabiya"),
            Self::Older(path) => path,
            Self::Xboard => "/usr/games/xboard",
            Self::ChessX => "/usr/games/chessx",
        }
    }
}
