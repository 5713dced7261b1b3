//! An engine's process and its pipes. A thread serves each pipe, so neither can block the caller.

use std::io::{BufReader, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::Spec;
use super::error::Fault;
use super::last_words::LastWords;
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
    /// Each comes when its pipe closes.
    last_output: Receiver<LastWords>,
    last_errors: Receiver<LastWords>,
    _process: Process,
}

impl Connection {
    pub fn open(spec: &Spec) -> io::Result<Self> {
        // Given a bare name, the system would search PATH instead.
        let program = std::path::absolute(&spec.path)?;
        let (process, mut input, output, errors) =
            Process::start(&program, &spec.arguments, &spec.folder()?)?;
        let (commands, unsent) = mpsc::channel::<String>();
        let (received, messages) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            unsent
                .iter()
                .try_for_each(|line| input.write_all((line + "\n").as_bytes()))
        })?;
        let last_output = listen(output, move |line, words| {
            let message = Message::parse(line);
            match message {
                None => words.note(line),
                // What it said before work that went well explains nothing.
                Some(Message::UciOk | Message::BestMove(_)) => *words = LastWords::default(),
                Some(_) => {}
            }
            message.is_none_or(|message| received.send(message).is_ok())
        })?;
        let last_errors = listen(errors, |line, words| {
            words.note(line);
            true
        })?;
        Ok(Self {
            commands,
            messages,
            last_output,
            last_errors,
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
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Fault::Exited(self.last_words()));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Cancelled)
    }

    fn last_words(&self) -> LastWords {
        let [output, errors] = [&self.last_output, &self.last_errors]
            .map(|pipe| pipe.recv_timeout(TIME_TO_QUIT).unwrap_or_default());
        output.followed_by(errors)
    }
}

/// Shows `hear` each line of `pipe`, on a thread of its own, for as long as it returns `true`.
fn listen(
    pipe: impl Read + Send + 'static,
    mut hear: impl FnMut(&str, &mut LastWords) -> bool + Send + 'static,
) -> io::Result<Receiver<LastWords>> {
    let (closed, last_words) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut words = LastWords::default();
        lines::bounded(BufReader::new(pipe), LONGEST_LINE)
            .map_while(Result::ok)
            .all(|line| hear(&line, &mut words));
        closed.send(words)
    })?;
    Ok(last_words)
}

impl Drop for Connection {
    /// Gives the engine a moment to leave by itself, before its process is killed.
    fn drop(&mut self) {
        self.send("quit");
        let deadline = Instant::now() + TIME_TO_QUIT;
        while let Ok(Some(_)) = self.receive(deadline, &AtomicBool::new(false)) {}
    }
}
