//! Chess in a terminal, with no window.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::data_folder::DataFolder;
use super::workers::Workers;
use crate::controller::command::Command;
use crate::controller::files::messages::FileReply;
use crate::controller::job::Job;
use crate::controller::parse::LONGEST_LINE;
use crate::controller::parse::is_move;
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::model::game::GameOver;
use crate::model::words::may_hold_token;
use crate::platform::lines;
use crate::view::answer;
use crate::view::text_board::Style;

/// Ctrl+C stops a replay, and not the program with its unsaved game.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
const INTERRUPT_CHECK: Duration = Duration::from_millis(100);

/// Colour for a person at a terminal who has not asked for none.
pub fn style() -> Style {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_interactive() && !is_refused && !is_dumb {
        Style::Colored
    } else {
        Style::Plain
    }
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Answers lines until `quit` or the end of input. `opening` is the answer that set `session` up.
pub fn run(session: Session, mut data_folder: DataFolder, opening: &Answer) -> io::Result<()> {
    let workers = Workers::new(data_folder.path.clone(), || {});
    data_folder.report_to(&workers.mailbox);
    let mut terminal = Terminal {
        session,
        workers,
        data_folder,
        started: Instant::now(),
        skipped: Duration::ZERO,
    };
    let lines: Box<dyn Iterator<Item = String>> = if is_interactive() {
        writeln!(io::stdout(), "{}", answer::GREETING)?;
        terminal.print(opening)?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        Box::new(edited_lines().map_err(io::Error::other)?)
    } else {
        if matches!(
            opening,
            Ok(Reply::Files(
                FileReply::OpenedWithFault(_) | FileReply::OpenedDiagram
            ))
        ) {
            terminal.print(opening)?;
        }
        Box::new(standard_input())
    };
    for line in lines {
        let was_live = terminal.session.game().is_live();
        terminal.tick()?;
        // The flag fell while this move was being typed.
        let is_late = was_live && !terminal.session.game().is_live() && is_move(&line);
        let answer = if is_late {
            Err(GameOver.into())
        } else {
            terminal.session.run(Command::Typed(line))
        };
        if answer == Ok(Reply::Quit) {
            break;
        }
        terminal.print(&answer)?;
        terminal.wait_for_turn()?;
    }
    Ok(())
}

struct Terminal {
    session: Session,
    workers: Workers,
    data_folder: DataFolder,
    started: Instant,
    /// The pauses of replays that a script did not wait for.
    skipped: Duration,
}

impl Terminal {
    /// Prints the board too, whenever it has changed.
    fn print(&self, answer: &Answer) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if let Some(text) = answer::text_with_board(&self.session, answer, style()) {
            writeln!(out, "{text}")?;
        }
        out.flush()
    }

    fn now(&self) -> Duration {
        self.started.elapsed() + self.skipped
    }

    fn tick(&mut self) -> io::Result<()> {
        let answer = self.session.run(Command::Tick(self.now()));
        self.print(&answer)
    }

    /// Lets a file, a replay or the computer finish, so that the next line finds it done.
    fn wait_for_turn(&mut self) -> io::Result<()> {
        self.dispatch();
        while self.session.is_busy()
            || self.session.play().is_thinking()
            || self.session.board().due(self.session.context()).is_some()
        {
            if INTERRUPTED.swap(false, Ordering::Relaxed) {
                self.session.run(Command::Cancel).ok();
                continue;
            }
            let replay = self.session.board().replay();
            if let Some(due) = replay.due().filter(|_| !is_interactive()) {
                self.skipped += due.saturating_sub(self.now());
            }
            let until_tick = self
                .session
                .next_tick()
                .map_or(Duration::MAX, |due| due.saturating_sub(self.now()));
            let done = self
                .workers
                .results
                .recv_timeout(until_tick.min(INTERRUPT_CHECK));
            self.tick()?;
            if let Ok((ticket, done)) = done {
                let answer = self.session.finish(&ticket, done);
                self.print(&answer)?;
            }
            self.dispatch();
        }
        Ok(())
    }

    /// The terminal is silent for a script.
    fn dispatch(&mut self) {
        self.data_folder.keep(&mut self.session);
        for (ticket, job) in self.session.take_jobs(|_| true) {
            if is_interactive() || !matches!(job, Job::Sound(_)) {
                self.workers.start(ticket, job);
            }
        }
    }
}

/// Lines with a prompt, history and editing. Ctrl+C drops the line and Ctrl+D ends the input.
fn edited_lines() -> rustyline::Result<impl Iterator<Item = String>> {
    let mut editor = DefaultEditor::new()?;
    Ok(std::iter::from_fn(move || match editor.readline("> ") {
        Err(ReadlineError::Interrupted) => Some(String::new()),
        Ok(line) if !may_hold_token(&line) => {
            editor.add_history_entry(&line).ok();
            Some(line)
        }
        line => line.ok(),
    }))
}

/// A line that is too long is cut just past the limit, for the parser to refuse.
pub fn standard_input() -> impl Iterator<Item = String> {
    lines::bounded(io::BufReader::new(io::stdin()), LONGEST_LINE).map_while(Result::ok)
}
