//! Other programs, run so that they cannot outlive this one.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};

pub use self::system::is_executable;

/// A running program. Dropping it kills the program, with whatever that started.
pub struct Process(Child);

impl Process {
    /// Runs `program` in `folder` with no shell, and returns it with its three pipes.
    pub fn start(
        program: &Path,
        arguments: &[String],
        folder: &Path,
    ) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = Self(system::spawn(command)?);
        let pipes = process.0.stdin.take().zip(process.0.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let errors = process.0.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, input, output, errors))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        system::kill(&mut self.0);
        let _ = self.0.wait();
    }
}
