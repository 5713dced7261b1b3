//! The thread that owns the engine and does the server's slow jobs, in order.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Receiver;

use shakmaty::{CastlingMode, Position};

use super::bench::{DEFAULT_BENCH_DEPTH, bench};
use super::go::{Go, Mode};
use super::options::Options;
use super::output::Output;
use super::signals::Signals;
use crate::engine::levels::{self, Level};
use crate::engine::maia;
use crate::engine::score::Score;
use crate::engine::search::{Limits, Line, Report, Root, Searcher};

pub enum Job {
    /// Say so once the jobs before it are done.
    Ready,
    Configure(Options),
    NewGame,
    Search(Box<(Root, Go)>, Arc<Signals>),
    /// Answer a `go` that has no position.
    NoMove,
    Bench,
}

pub struct Thinker<'a, W> {
    output: &'a Output<W>,
    options: Options,
    searcher: Searcher,
}

impl<'a, W: Write> Thinker<'a, W> {
    pub fn new(output: &'a Output<W>) -> Self {
        let options = Options::default();
        Self {
            output,
            searcher: Searcher::new(options.hash_mb, options.threads),
            options,
        }
    }

    pub fn work(mut self, jobs: Receiver<Job>) {
        for job in jobs {
            match job {
                Job::Ready => self.output.say("readyok"),
                Job::Configure(options) => self.configure(options),
                Job::NewGame => self.searcher.clear(),
                Job::Search(request, signals) => self.answer(&request.0, &request.1, signals),
                Job::NoMove => self.output.best_move(&[], CastlingMode::Standard),
                Job::Bench => self.output.say(bench(DEFAULT_BENCH_DEPTH)),
            }
        }
    }

    fn configure(&mut self, options: Options) {
        if (options.hash_mb, options.threads) != (self.options.hash_mb, self.options.threads) {
            // The old table goes first, so that two large ones are never held at once.
            self.searcher = Searcher::new(0, 1);
            self.searcher = Searcher::new(options.hash_mb, options.threads);
        }
        self.options = options;
    }

    fn answer(&mut self, root: &Root, go: &Go, signals: Arc<Signals>) {
        let mut best = None;
        if go.mode != Mode::Play {
            let untimed = Limits {
                clock: None,
                move_time: None,
                ..go.limits.clone()
            };
            best = self.search(root, &untimed, go, &signals, &signals.released);
            signals.wait_for_release();
            best = best.map(|it| match go.limits.only.is_empty() {
                true => self.options.tables.correct(root.position(), it),
                false => it,
            });
        }
        // After a ponder hit the search starts again, and the table takes it quickly to where it was.
        if go.mode == Mode::Play || !signals.is_stopped() {
            best = self.choose_move(root, go, &signals);
        }
        // The search must count as over before anyone can act on its answer.
        drop(signals);
        let moves = best.map(|line| line.moves).unwrap_or_default();
        self.output.best_move(&moves, self.castling_mode(root));
    }

    /// The move to play in a game. Only the full search can keep to `searchmoves` or seek a mate.
    fn choose_move(&mut self, root: &Root, go: &Go, signals: &Signals) -> Option<Line> {
        let (level, seed, stop) = (self.options.level(), fastrand::u64(..), &signals.stopped);
        let is_free_choice = go.limits.only.is_empty() && go.goal.is_none();
        if is_free_choice
            && self.options.own_book
            && let Some(m) = levels::book_move(level, root, seed)
        {
            let (score, moves) = (Score::default(), vec![m]);
            return Some(Line { score, moves });
        }
        let line = match self.options.maia.clone() {
            _ if !is_free_choice => return self.search(root, &go.limits, go, signals, stop),
            Some(network) => maia::choose(&network, root.game(), self.options.variety, seed, stop)?,
            None if level == Level::MAX => {
                let searched = self.search(root, &go.limits, go, signals, stop)?;
                self.options
                    .tables
                    .probe(root.position())
                    .map_err(|it| self.output.complain(it))
                    .ok();
                match self
                    .options
                    .tables
                    .correct(root.position(), searched.clone())
                {
                    same if same == searched => return Some(same),
                    exact => exact,
                }
            }
            None => levels::choose(level, &mut self.searcher, root, go.limits.clock, seed, stop)?,
        };
        let report = Report {
            depth: 1,
            lines: vec![line.clone()],
            ..Report::default()
        };
        self.output.report(&report, self.castling_mode(root));
        Some(line)
    }

    /// Searches at full strength, and says what it finds on the way.
    fn search(
        &mut self,
        root: &Root,
        limits: &Limits,
        go: &Go,
        signals: &Signals,
        stop: &AtomicBool,
    ) -> Option<Line> {
        let (output, mode) = (self.output, self.castling_mode(root));
        let limits = Limits {
            lines: self.options.lines,
            ..limits.clone()
        };
        let mut on_progress = |report: &Report| {
            output.report(report, mode);
            let is_at_goal = go.goal.is_some_and(|goal| report.lines[0].score >= goal);
            if (is_at_goal && go.mode == Mode::Play) || output.is_closed() {
                signals.stop();
            }
        };
        let report = self.searcher.search(root, &limits, stop, &mut on_progress);
        match report.lines.first() {
            Some(_) => output.report(&report, mode),
            None if root.position().is_check() => output.say("info depth 0 score mate 0"),
            None => output.say("info depth 0 score cp 0"),
        }
        report.lines.into_iter().next()
    }

    /// In a Chess960 position the usual spelling could name another move, whatever the option says.
    fn castling_mode(&self, root: &Root) -> CastlingMode {
        CastlingMode::from_chess960(
            self.options.chess960 || root.position().castles().mode().is_chess960(),
        )
    }
}
