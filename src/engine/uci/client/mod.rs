//! Other UCI engines, run as processes. Nothing that one sends is trusted, and no wait for one
//! is without a limit.

mod analysis;
mod command;
mod connection;
mod engine;
mod error;
#[cfg(test)]
#[path = "../../../../tests/engines/fake.rs"]
pub mod fake;
mod find;
mod message;
mod option;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

pub use self::analysis::Inquiry;
pub use self::command::Limit;
pub use self::engine::{Answer, Engine, Patience, Question};
pub use self::error::{EngineError, Fault};
pub use self::find::{find_program, find_stockfish};
pub use self::option::{OptionInfo, OptionKind};
#[cfg(feature = "internals")]
pub use self::{analysis::Digest, message::Message};

/// An engine as the user set it up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    pub name: String,
    pub path: PathBuf,
    /// Those that the engine does not have, perhaps since an update, are passed over.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
}

/// What an engine says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    pub name: String,
    /// Those that are the user's to set.
    pub options: Vec<OptionInfo>,
}

impl Spec {
    /// The engine at `path`, named after its file, with no option set.
    pub fn at(path: &Path) -> Self {
        let name = path.file_stem().unwrap_or(path.as_os_str());
        Self {
            name: name.to_string_lossy().into_owned(),
            path: path.to_owned(),
            options: BTreeMap::new(),
        }
    }
}

/// Runs the program at `path` just long enough to ask what it is.
pub fn probe(path: &Path) -> Result<Description, EngineError> {
    let never = AtomicBool::new(false);
    let engine = Engine::start(&Spec::at(path), &[], Patience::default(), &never)?;
    Ok(engine.description())
}
