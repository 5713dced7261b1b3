//! What a file is being chosen for.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Png,
    Gif,
    Puzzles,
    Collection,
    Relocate,
    Import,
    Repertoire,
    Course,
    Network,
    Tables,
    Export,
    Pieces,
    Engine,
}

impl Purpose {
    /// The first is the one that a new file gets. With none, any file will do.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Open
            | Self::Collection
            | Self::Relocate
            | Self::Import
            | Self::Repertoire
            | Self::Course => &["pgn", "txt", "epd", "zip", "gz", "zst", "xz", "bz2"],
            Self::Save | Self::Export => &["pgn", "txt"],
            Self::Pieces => &["svg", "png"],
            Self::Engine => &[],
            Self::Network => &["gz"],
            Self::Tables => &["rtbw", "rtbz"],
            Self::Png => &["png"],
            Self::Gif => &["gif"],
            Self::Puzzles => &["csv", "txt", "zip", "gz", "zst", "xz", "bz2"],
        }
    }

    /// Whether the file is to be read, and not written.
    pub fn reads(self) -> bool {
        !matches!(self, Self::Save | Self::Export | Self::Png | Self::Gif)
    }

    pub fn fits(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        let known = self.extensions();
        known.is_empty() || known.iter().any(|it| extension.eq_ignore_ascii_case(it))
    }

    /// `path`, with the extension added if a file is to be written and it has none that fits.
    pub fn with_extension(self, path: PathBuf) -> PathBuf {
        if self.reads() || self.fits(&path) {
            path
        } else {
            path.with_added_extension(self.extensions()[0])
        }
    }
}
