//! Other programs, run so that they cannot outlive this one.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub use self::system::is_executable;

/// A running program. Dropping it kills the program, with whatever that started.
pub struct Process(Child);

impl Process {
    /// Runs `program` with no shell, and returns it with its input and output.
    pub fn start(
        program: &Path,
        arguments: &[String],
    ) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = Self(system::spawn(command)?);
        let pipes = process.0.stdin.take().zip(process.0.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, input, output))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::kill(&mut self.0);
        let _ = self.0.wait();
    }
}
