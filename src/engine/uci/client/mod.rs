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
mod invocation;
mod last_words;
mod message;
mod option;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

pub use self::analysis::Inquiry;
pub use self::command::Limit;
pub use self::engine::{Answer, Engine, Patience, Question};
pub use self::error::{EngineError, Fault};
pub use self::find::{find_program, find_stockfish};
pub use self::invocation::Invocation;
pub use self::option::{OptionInfo, OptionKind};
#[cfg(feature = "internals")]
pub use self::{analysis::Digest, message::Message};

/// An engine as the user set it up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    pub name: String,
    pub path: PathBuf,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<String>,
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
            arguments: Vec::new(),
            options: BTreeMap::new(),
        }
    }

    /// One program may be several engines, by its arguments.
    pub fn is_same_engine(&self, other: &Self) -> bool {
        (&self.path, &self.arguments) == (&other.path, &other.arguments)
    }

    /// Where the engine keeps its files. For an installed program such as `java`, that is beside
    /// the file that it is given.
    fn folder(&self) -> io::Result<PathBuf> {
        let program = path::absolute(&self.path)?;
        let mut files = self.arguments.iter().map(Path::new);
        let given = files.find(|it| it.is_absolute() && it.is_file());
        let own = given.filter(|_| find::is_installed(&program));
        let own = own.unwrap_or(&program);
        Ok(own.parent().unwrap_or(own).to_owned())
    }
}

/// Runs the engine just long enough to ask what it is.
pub fn probe(spec: &Spec) -> Result<Description, EngineError> {
    let never = AtomicBool::new(false);
    let engine = Engine::start(spec, Patience::default(), &never)?;
    Ok(engine.description())
}
