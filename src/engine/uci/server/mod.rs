//! The built-in engine as a UCI program.
//!
//! One thread reads commands and never waits for the other, which does the thinking.

mod bench;
mod go;
mod options;
mod output;
mod position;
mod signals;
mod thinker;

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, Thread};

use shakmaty::Chess;

pub use self::bench::{DEFAULT_BENCH_DEPTH, bench};
pub use self::go::Go;
pub use self::options::Options;
use self::output::Output;
pub use self::position::read as read_position;
use self::signals::Signals;
use self::thinker::{Job, Thinker};
use crate::engine::search::Root;
use crate::platform::lines;

/// Room for a `position` with the longest game that a file may hold.
const LONGEST_LINE: usize = 1 << 20;

/// Answers the commands in `input` until `quit` or its end.
pub fn serve(input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let output = &Output::new(output);
    thread::scope(|scope| {
        let (jobs, inbox) = mpsc::channel();
        let thinker =
            thread::Builder::new().spawn_scoped(scope, move || Thinker::new(output).work(inbox))?;
        let mut server = Server {
            output,
            jobs,
            thinker: thinker.thread().clone(),
            options: Options::default(),
            root: Some(Root::new(&Chess::default(), &[])),
            searches: Vec::new(),
        };
        let ended = server.read(input);
        // A script may end its input right after `go depth 10`, and still wants the answer.
        server.stop_endless_searches();
        ended
    })
}

struct Server<'a, W> {
    output: &'a Output<W>,
    jobs: Sender<Job>,
    thinker: Thread,
    options: Options,
    /// There is none after a faulty `position`, so that no move is given for the wrong one.
    root: Option<Root>,
    /// The thinker drops its end of each when that search is over.
    searches: Vec<Weak<Signals>>,
}

impl<W: Write> Server<'_, W> {
    fn read(&mut self, input: impl BufRead) -> io::Result<()> {
        for line in lines::bounded(input, LONGEST_LINE) {
            let line = line?;
            if line.len() > LONGEST_LINE {
                // It may have been a `position`.
                self.root = None;
                let most = LONGEST_LINE >> 20;
                self.output
                    .complain(format!("a line may be at most {most} MiB long"));
                continue;
            }
            let words: Vec<&str> = line.split_whitespace().collect();
            if self.obey(&words, &line).is_break() || self.output.is_closed() {
                self.signal(Signals::stop);
                break;
            }
        }
        Ok(())
    }

    /// Unknown words before a command are passed over, as the protocol asks.
    fn obey(&mut self, mut words: &[&str], line: &str) -> ControlFlow<()> {
        self.searches.retain(|search| search.strong_count() > 0);
        while let [command, rest @ ..] = words {
            match *command {
                "uci" => self.introduce(),
                "isready" if self.searches.is_empty() => self.send(Job::Ready),
                "isready" => self.output.say("readyok"),
                "setoption" => self.set_option(line),
                "ucinewgame" => self.send(Job::NewGame),
                "position" => self.set_position(rest),
                "go" => self.go(rest),
                "stop" => self.signal(Signals::stop),
                "ponderhit" => self.signal(Signals::ponder_hit),
                "bench" => self.send(Job::Bench),
                "debug" | "register" => {}
                "quit" => return ControlFlow::Break(()),
                _ => {
                    words = rest;
                    continue;
                }
            }
            break;
        }
        ControlFlow::Continue(())
    }

    fn introduce(&self) {
        self.output
            .say(concat!("id name Tabiya ", env!("CARGO_PKG_VERSION")));
        self.output.say("id author the Tabiya developers");
        for declaration in Options::declarations() {
            self.output.say(declaration);
        }
        self.output.say("uciok");
    }

    fn set_option(&mut self, line: &str) {
        match self.options.set(line) {
            Ok(()) => self.send(Job::Configure(self.options.clone())),
            Err(error) => self.output.complain(error),
        }
    }

    fn set_position(&mut self, words: &[&str]) {
        self.root = read_position(words, self.options.chess960)
            .map_err(|error| self.output.complain(error))
            .ok();
    }

    fn go(&mut self, words: &[&str]) {
        self.stop_endless_searches();
        let Some(root) = self.root.clone() else {
            return self.send(Job::NoMove);
        };
        let go = Go::read(words, root.position());
        let signals = Arc::new(Signals::new(&go));
        self.searches.push(Arc::downgrade(&signals));
        self.send(Job::Search(Box::new((root, go)), signals));
    }

    fn stop_endless_searches(&self) {
        self.signal(|search| {
            if search.is_endless() {
                search.stop();
            }
        });
    }

    fn signal(&self, give: impl Fn(&Signals)) {
        for search in self.searches.iter().filter_map(Weak::upgrade) {
            give(&search);
        }
        self.thinker.unpark();
    }

    fn send(&self, job: Job) {
        self.jobs
            .send(job)
            .expect("the thinker works until the last job");
    }
}
