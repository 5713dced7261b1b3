//! Chess in a terminal, with no window.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::{disk, lines};
use crate::controller::command::{Command, Query};
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::view::console;
use crate::view::text_board::Style;

/// Ctrl+C stops a replay, and not the program with its unsaved game.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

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

fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Answers lines until `quit` or the end of input. `opening` is the answer that set `session` up.
pub fn run(session: Session, opening: &Answer) -> io::Result<()> {
    let mut terminal = Terminal {
        session,
        style: style(),
        now: Duration::ZERO,
    };
    let lines: Box<dyn Iterator<Item = String>> = if is_interactive() {
        writeln!(io::stdout(), "Type a move such as e4 or Nf3, or help.")?;
        terminal.print(opening)?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        Box::new(edited_lines().map_err(io::Error::other)?)
    } else {
        if matches!(opening, Ok(Reply::OpenedInPart(_))) {
            terminal.print(opening)?;
        }
        Box::new(lines::standard_input())
    };
    for line in lines {
        let answer = disk::run_to_end(&mut terminal.session, Command::Typed(line));
        if answer == Ok(Reply::Quit) {
            break;
        }
        terminal.print(&answer)?;
        terminal.play_out()?;
        terminal.forget_window_work();
    }
    Ok(())
}

struct Terminal {
    session: Session,
    style: Style,
    now: Duration,
}

impl Terminal {
    /// Prints the board too, whenever it has changed.
    fn print(&self, answer: &Answer) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if let Some(text) = console::text(&self.session, answer, self.style) {
            writeln!(out, "{text}")?;
        }
        if answer.as_ref().is_ok_and(Reply::changes_board) {
            writeln!(
                out,
                "{}",
                console::shown(&self.session, &Query::Board, self.style)
            )?;
        }
        out.flush()
    }

    /// Runs a replay to its end: at its pace for a person, and at once for a script.
    fn play_out(&mut self) -> io::Result<()> {
        while let Some(due) = self.session.next_tick() {
            if is_interactive() {
                thread::sleep(due.saturating_sub(self.now));
            }
            self.now = due;
            let is_stopped = INTERRUPTED.swap(false, Ordering::Relaxed);
            let answer = self.session.run(if is_stopped {
                Command::Cancel
            } else {
                Command::Tick(due)
            });
            self.print(&answer)?;
        }
        Ok(())
    }

    /// The terminal shows no list of games, and writes only on `save`.
    fn forget_window_work(&mut self) {
        self.session.take_jobs();
        self.session.take_replaced();
    }
}

/// Lines with a prompt, history and editing. Ctrl+C drops the line and Ctrl+D ends the input.
fn edited_lines() -> rustyline::Result<impl Iterator<Item = String>> {
    let mut editor = DefaultEditor::with_config(Config::builder().auto_add_history(true).build())?;
    Ok(std::iter::from_fn(move || match editor.readline("> ") {
        Err(ReadlineError::Interrupted) => Some(String::new()),
        line => line.ok(),
    }))
}
