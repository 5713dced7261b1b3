//! An engine's process and its pipes. A thread serves each pipe, so neither can block the caller.

use std::io::{BufReader, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::error::Fault;
use super::message::Message;
use crate::platform::lines;
use crate::platform::process::Process;

/// No real message comes near it.
const LONGEST_LINE: usize = 16 * 1024;
/// With this many messages unread, the engine has to wait.
const BACKLOG: usize = 64;
/// How soon a wait notices that it is cancelled.
const CANCEL_DELAY: Duration = Duration::from_millis(20);
const TIME_TO_QUIT: Duration = Duration::from_millis(250);

pub struct Connection {
    commands: Sender<String>,
    messages: Receiver<Message>,
    _process: Process,
}

impl Connection {
    pub fn open(program: &Path, arguments: &[String]) -> io::Result<Self> {
        // Given a bare name, the system would search PATH instead.
        let program = std::path::absolute(program)?;
        let (process, mut input, output) = Process::start(&program, arguments)?;
        let (commands, unsent) = mpsc::channel::<String>();
        let (received, messages) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            unsent
                .iter()
                .try_for_each(|line| input.write_all((line + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || {
            lines::bounded(BufReader::new(output), LONGEST_LINE)
                .map_while(Result::ok)
                .filter_map(|line| Message::parse(&line))
                .all(|message| received.send(message).is_ok())
        })?;
        Ok(Self {
            commands,
            messages,
            _process: process,
        })
    }

    /// If the engine is gone, the next wait says so.
    pub fn send(&self, line: impl Into<String>) {
        let _ = self.commands.send(line.into());
    }

    /// The next message, or `None` from `deadline` on, however many more there are.
    pub fn receive(&self, deadline: Instant, stop: &AtomicBool) -> Result<Option<Message>, Fault> {
        while !stop.load(Ordering::Relaxed) {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Ok(None);
            }
            match self.messages.recv_timeout(left.min(CANCEL_DELAY)) {
                Ok(message) => return Ok(Some(message)),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Exited),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Cancelled)
    }
}

impl Drop for Connection {
    /// Gives the engine a moment to leave by itself, before its process is killed.
    fn drop(&mut self) {
        self.send("quit");
        let deadline = Instant::now() + TIME_TO_QUIT;
        while let Ok(Some(_)) = self.receive(deadline, &AtomicBool::new(false)) {}
    }
}
