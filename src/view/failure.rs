//! Why something in the background went wrong.

use std::path::Path;

use super::wording::file_name;
use crate::controller::session::Session;
use crate::controller::shared::work::Failure;
use crate::model::words::{printable, quoted};
use crate::storage::reason::reason;

pub fn text(failure: &Failure) -> String {
    const FAULT: &str = "Tabiya has run into a fault and should be restarted";
    match failure {
        Failure::Crashed => "that ran into a fault in Tabiya".into(),
        Failure::Panic(None) => FAULT.into(),
        Failure::Panic(Some(log)) => format!("{FAULT}; the log is {}", log.display()),
        Failure::PanicLastTime(log) => {
            format!("Tabiya crashed last time; the log is {}", log.display())
        }
        Failure::NoDataFolder => "this system has no data folder; start with --data-dir".into(),
        Failure::NothingIsKept => {
            "nothing is being kept: there is no data folder (see --data-dir)".into()
        }
        Failure::NoMove => "there is no move to play".into(),
        Failure::NoGameInText => "there is no game or position in the text".into(),
        Failure::UnknownEngine(name) => format!(
            "no engine is called {}; type engine for the list",
            quoted(name)
        ),
        Failure::Unreadable(path, error) => {
            format!("cannot read {}: {}", file_name(path), reason(error))
        }
        Failure::Unwritable(path, error) => {
            format!("cannot write {}: {}", file_name(path), reason(error))
        }
        Failure::Error(error) => error.to_string(),
    }
}

/// All that are in sight, as one line.
pub fn warnings(session: &Session) -> Option<String> {
    let mut texts = Vec::new();
    for text in session.screen().warnings.iter().map(text) {
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    (!texts.is_empty()).then(|| texts.join("; "))
}

/// For standard error.
pub fn warning(text: &str) -> String {
    format!("warning: {}", printable(text))
}

pub fn sheltered(path: &Path) -> String {
    format!("the changes wait in {} for the next launch", path.display())
}
