//! Console commands on standard input, beside a live window.
//!
//! Threads do the reading and the printing, so a slow pipe never holds up the window.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::controller::command::Command;
use crate::controller::parse::is_move;
use crate::controller::play::messages::{PlayRefusal, PlayReply};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::session::Session;
use crate::controller::training::messages::TrainReply;
use crate::platform::waker::Waker;
use crate::view::answer::text;
use crate::view::text_board::Style;

/// How long one frame spends on a flood of lines.
const TIME_SLICE: Duration = Duration::from_millis(10);
const LAST_WORDS: Duration = Duration::from_secs(5);
const LINES_READ_AHEAD: usize = 256;

pub struct Console {
    lines: Receiver<String>,
    output: Sender<String>,
    printer: JoinHandle<()>,
    waker: Waker,
    style: Style,
    /// Whether the last line waits for a job to answer it.
    is_waiting: bool,
    /// A move that was typed before the computer had made its own.
    held: Option<String>,
    was_live: bool,
}

impl Console {
    pub fn start(waker: Waker) -> Self {
        let (sender, lines) = mpsc::sync_channel(LINES_READ_AHEAD);
        let (output, texts) = mpsc::channel();
        let (on_line, on_closed) = (waker.clone(), waker.clone());
        thread::spawn(move || {
            super::terminal::standard_input()
                .try_for_each(|line| sender.send(line).map(|()| on_line.wake()))
        });
        let printer = thread::spawn(move || {
            texts
                .iter()
                .try_for_each(|text: String| writeln!(io::stdout(), "{text}"))
                .ok();
            drop(texts);
            on_closed.wake();
        });
        Self {
            lines,
            output,
            printer,
            waker,
            style: super::terminal::style(),
            is_waiting: false,
            held: None,
            was_live: false,
        }
    }

    /// Answers the lines that have arrived. Returns `false` when the program should end.
    pub fn serve(&mut self, session: &mut Session) -> bool {
        let started = Instant::now();
        while let Some(line) = self.next_line(session) {
            let answer = session.run(Command::Typed(line));
            if answer == Ok(Reply::Quit) {
                return false;
            }
            self.print(session, &answer);
            self.is_waiting = session.is_busy();
            if started.elapsed() > TIME_SLICE {
                self.waker.wake();
                break;
            }
        }
        !self.printer.is_finished()
    }

    /// Prints what happened in the window, if it is a move, an ending, an engine's fault or the
    /// answer that a line waits for.
    pub fn overhear(&mut self, session: &Session, answer: &Answer) {
        let is_awaited = self.is_waiting && !session.is_busy();
        self.is_waiting &= !is_awaited;
        let has_ended =
            *answer == Ok(Reply::Position) && !session.game().is_live() && self.was_live;
        self.was_live = session.game().is_live();
        if is_awaited
            || has_ended
            || matches!(
                answer,
                Ok(Reply::Moved(_)
                    | Reply::Play(PlayReply::Warning)
                    | Reply::Training(TrainReply::Attempt))
                    | Err(Refusal::Play(PlayRefusal::EngineFailed(_)))
            )
        {
            self.print(session, answer);
        }
    }

    /// Prints what is left, unless nobody is reading it.
    pub fn close(self) {
        drop(self.output);
        let started = Instant::now();
        while !self.printer.is_finished() && started.elapsed() < LAST_WORDS {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// A move waits for the computer's, so that a script can play a whole game.
    fn next_line(&mut self, session: &Session) -> Option<String> {
        if session.is_busy() || session.library().is_behind() {
            return None;
        }
        let line = self.held.take().or_else(|| self.lines.try_recv().ok())?;
        self.held = Some(line);
        self.held
            .take_if(|line| !(session.play().is_thinking() && is_move(line)))
    }

    fn print(&self, session: &Session, answer: &Answer) {
        if let Some(text) = text(session, answer, self.style) {
            // A closed pipe ends the printer, which `serve` notices.
            self.output.send(text).ok();
        }
    }
}
