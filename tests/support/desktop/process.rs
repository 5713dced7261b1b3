//! A child process that cannot outlive its test.

use std::ops::{Deref, DerefMut};
use std::process::{Child, Command};

/// A [`Child`] that is killed when dropped, during a panic too.
pub struct Process(Child);

impl Process {
    #[track_caller]
    pub fn spawn(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self(child),
            Err(error) => panic!("cannot start {}: {error}", command.get_program().display()),
        }
    }
}

impl Deref for Process {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.0
    }
}

impl DerefMut for Process {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
