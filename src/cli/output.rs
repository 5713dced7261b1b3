//! Messages for standard error. None of them can steer a terminal.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use super::input;
use crate::model::words::printable;

pub fn report(error: &impl ToString) {
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "error: {}", printable(&error.to_string()));
}

pub fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", input::name(path))
}

/// Prints the help, or what is wrong with the call.
pub fn explain_call(error: &clap::Error) -> ExitCode {
    // clap quotes a wrong argument as it is, and a shell's `*` can put any file's name there.
    let has_controls = |argument: OsString| argument.to_string_lossy().contains(char::is_control);
    if error.use_stderr() && env::args_os().any(has_controls) {
        for line in error.to_string().lines() {
            let _ = writeln!(io::stderr(), "{}", printable(line));
        }
    } else {
        let _ = error.print();
    }
    ExitCode::from(error.exit_code() as u8)
}

/// Writes over the line before. A log file would only fill up with it.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{text:24}\r");
    }
}
