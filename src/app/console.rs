//! Console commands on standard input, beside a live window.

use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use crate::controller::parse::parse;
use crate::controller::reply::Reply;
use crate::controller::session::Session;
use crate::platform::waker::Waker;
use crate::view;

pub struct Console {
    /// `None` after the end of input.
    lines: Option<Receiver<String>>,
}

impl Console {
    pub fn start(waker: Waker) -> Self {
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
                sender
                    .send(String::from_utf8_lossy(&line).into_owned())
                    .ok();
                waker.wake();
            }
        });
        Self { lines: Some(lines) }
    }

    pub fn is_open(&self) -> bool {
        self.lines.is_some()
    }

    /// Answers the lines that have arrived. Returns `false` when the program should end.
    pub fn serve(&mut self, session: &mut Session) -> bool {
        while let Some(line) = self.next_line() {
            let text = match parse(&line).map(|command| command.map(|command| session.run(command)))
            {
                Ok(None) => None,
                Ok(Some(Ok(Reply::Quit))) => return false,
                Ok(Some(Ok(reply))) => view::console::text(session, reply),
                Ok(Some(Err(refusal))) => Some(format!("error: {refusal}")),
                Err(fault) => Some(format!("error: {fault}")),
            };
            if text.is_some_and(|text| writeln!(io::stdout(), "{text}").is_err()) {
                return false;
            }
        }
        true
    }

    fn next_line(&mut self) -> Option<String> {
        let line = self.lines.as_ref()?.try_recv();
        if line == Err(TryRecvError::Disconnected) {
            self.lines = None;
        }
        line.ok()
    }
}
