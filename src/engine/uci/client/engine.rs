//! The conversation with one engine: greeting, options, and a search at a time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use shakmaty::{CastlingMode, Chess, Move, Position};

use super::analysis::{Digest, Inquiry};
use super::command::{self, Limit};
use super::connection::Connection;
use super::error::{EngineError, Fault};
use super::message::{Info, Message};
use super::option::{ANALYSING, CHESS960, LINES, OptionInfo};
use super::{Description, Spec};
use crate::engine::score::Score;
use crate::engine::search::{Limits, Report};
use crate::model::position::{after, uci_move};

const MOST_OPTIONS: usize = 500;

/// How long an engine has for each kind of answer.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// For `uci` and `isready`, at either of which an engine may load its network and tables.
    pub loading: Duration,
    pub stop: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            loading: Duration::from_secs(90),
            stop: Duration::from_secs(1),
        }
    }
}

/// A position that has a legal move, and how long to think about it.
pub struct Question<'a> {
    pub start: &'a Chess,
    pub moves: &'a [Move],
    pub limit: Limit,
    /// With no move after this long, the engine has failed.
    pub allowed: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub best: Move,
    /// For the side to move.
    pub score: Option<Score>,
    pub took: Duration,
}

/// A running engine. After an error it is only fit to be dropped, which ends its process.
pub struct Engine {
    connection: Connection,
    patience: Patience,
    /// What the user calls it.
    name: String,
    /// What it calls itself.
    own_name: Option<String>,
    options: Vec<OptionInfo>,
    castling: CastlingMode,
}

impl Engine {
    pub fn start(spec: &Spec, patience: Patience, stop: &AtomicBool) -> Result<Self, EngineError> {
        let named = |fault| EngineError {
            engine: spec.name.clone(),
            fault,
        };
        let connection = Connection::open(spec).map_err(Fault::cannot_start);
        let mut engine = Self {
            connection: connection.map_err(named)?,
            patience,
            name: spec.name.clone(),
            own_name: None,
            options: Vec::new(),
            castling: CastlingMode::Standard,
        };
        engine.greet(stop).map_err(named)?;
        engine.set("Ponder", "false");
        for (name, value) in &spec.options {
            if engine.option(name).is_some_and(|one| !one.is_managed()) {
                engine.set(name, value);
            }
        }
        Ok(engine)
    }

    pub fn description(&self) -> Description {
        let options = self.options.iter().filter(|option| !option.is_managed());
        Description {
            name: self.own_name.as_ref().unwrap_or(&self.name).clone(),
            options: options.cloned().collect(),
        }
    }

    /// Comes before the first search of each game.
    pub fn new_game(&mut self, start: &Chess) -> Result<(), EngineError> {
        // Chess960 differs only in castling, so with none left any engine can play it.
        let castles = start.castles();
        let is_960 = castles.mode().is_chess960() && castles.any();
        if is_960 && self.option(CHESS960).is_none() {
            return Err(self.error(Fault::NoChess960));
        }
        if is_960 != self.castling.is_chess960() {
            self.set(CHESS960, &is_960.to_string());
            self.castling = CastlingMode::from_chess960(is_960);
        }
        self.connection.send("ucinewgame");
        Ok(())
    }

    /// Returns once the engine has loaded all that its options ask for.
    pub fn wait_until_ready(&self, stop: &AtomicBool) -> Result<(), EngineError> {
        self.synchronise(stop).map_err(|fault| self.error(fault))
    }

    /// The engine's move. `None` if `stop` was set and the engine is idle again.
    pub fn search(
        &mut self,
        question: &Question,
        stop: &AtomicBool,
    ) -> Result<Option<Answer>, EngineError> {
        self.wait_until_ready(stop)?;
        match self.ask(question, stop) {
            Err(Fault::Cancelled) => self.halt().map(|()| None),
            other => other.map(Some),
        }
        .map_err(|fault| self.error(fault))
    }

    /// The engine's best lines. If `stop` is set, they are those found so far, and it is idle again.
    pub fn analyse(
        &mut self,
        inquiry: &Inquiry,
        stop: &AtomicBool,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        if Digest::new(inquiry).has_no_move() {
            return Ok(Report::default());
        }
        self.set(ANALYSING, "true");
        self.set(LINES, &inquiry.limits.lines.max(1).to_string());
        let mut report = self.inquire(inquiry, inquiry.limits, stop, on_progress)?;
        if inquiry.is_skimped_by(&report) && !stop.load(Ordering::Relaxed) {
            report = self.inquire(inquiry, &inquiry.by_time(), stop, on_progress)?;
        }
        let fault = match () {
            () if stop.load(Ordering::Relaxed) => return Ok(report),
            () if report.lines.is_empty() => Fault::NoEvaluation,
            () if inquiry.is_skimped_by(&report) && !inquiry.is_plain(&report) => Fault::NoSearch,
            () => return Ok(report),
        };
        Err(self.error(fault))
    }

    /// One search, for which the engine is told `limits`.
    fn inquire(
        &self,
        inquiry: &Inquiry,
        limits: &Limits,
        stop: &AtomicBool,
        on_progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        let mut digest = Digest::new(inquiry);
        let heard = self.synchronise(stop).and_then(|()| {
            let position = command::position(inquiry.start, inquiry.moves, self.castling);
            self.connection.send(position);
            self.connection.send(command::go_within(limits));
            self.listen(inquiry.allowed(), stop, |info| {
                let report = digest.take(info).inspect(|report| on_progress(report));
                report.is_some_and(|report| inquiry.is_met_by(report))
            })
        });
        match heard {
            Ok(()) | Err(Fault::Cancelled) => Ok(digest.into_report()),
            Err(fault) => Err(self.error(fault)),
        }
    }

    /// Until the search ends, or an `info` is enough.
    fn listen(
        &self,
        allowed: Duration,
        stop: &AtomicBool,
        mut is_enough: impl FnMut(&Info) -> bool,
    ) -> Result<(), Fault> {
        let deadline = Instant::now() + allowed;
        loop {
            match self.connection.receive(deadline, stop) {
                Ok(Some(Message::Info(info))) if is_enough(&info) => return self.halt(),
                Ok(Some(Message::BestMove(_))) => return Ok(()),
                Ok(Some(_)) => {}
                Ok(None) => return self.halt(),
                Err(Fault::Cancelled) => return self.halt().and(Err(Fault::Cancelled)),
                Err(fault) => return Err(fault),
            }
        }
    }

    fn greet(&mut self, stop: &AtomicBool) -> Result<(), Fault> {
        self.connection.send("uci");
        let deadline = Instant::now() + self.patience.loading;
        while let Some(message) = self.connection.receive(deadline, stop)? {
            match message {
                Message::Name(name) => self.own_name = Some(name),
                Message::Option(option) if self.options.len() < MOST_OPTIONS => {
                    self.options.push(option);
                }
                Message::UciOk => return Ok(()),
                _ => {}
            }
        }
        Err(Fault::NoAnswer("uci"))
    }

    /// Drops all that the engine still had to say, so none of it passes for the next answer.
    fn synchronise(&self, stop: &AtomicBool) -> Result<(), Fault> {
        let is_answer = |message: &Message| *message == Message::ReadyOk;
        self.exchange("isready", is_answer, self.patience.loading, stop)
    }

    /// Every `go` earns one `bestmove`, even when it is stopped.
    fn halt(&self) -> Result<(), Fault> {
        let is_answer = |message: &Message| matches!(message, Message::BestMove(_));
        let never = AtomicBool::new(false);
        self.exchange("stop", is_answer, self.patience.stop, &never)
    }

    fn exchange(
        &self,
        command: &'static str,
        is_answer: impl Fn(&Message) -> bool,
        allowed: Duration,
        stop: &AtomicBool,
    ) -> Result<(), Fault> {
        self.connection.send(command);
        let deadline = Instant::now() + allowed;
        while let Some(message) = self.connection.receive(deadline, stop)? {
            if is_answer(&message) {
                return Ok(());
            }
        }
        Err(Fault::NoAnswer(command))
    }

    fn ask(&self, question: &Question, stop: &AtomicBool) -> Result<Answer, Fault> {
        let position = command::position(question.start, question.moves, self.castling);
        self.connection.send(position);
        self.connection.send(command::go(question.limit));
        let began = Instant::now();
        let mut score = None;
        while let Some(message) = self.connection.receive(began + question.allowed, stop)? {
            match message {
                Message::Info(info) if info.rank == 1 => score = Some(info.score),
                Message::BestMove(text) => {
                    let took = began.elapsed();
                    let best = question.legal_move(&text).ok_or(Fault::IllegalMove(text))?;
                    return Ok(Answer { best, score, took });
                }
                _ => {}
            }
        }
        Err(Fault::NoMove)
    }

    fn option(&self, name: &str) -> Option<&OptionInfo> {
        self.options.iter().find(|option| option.is_named(name))
    }

    /// Does nothing if the engine has no such option.
    fn set(&self, name: &str, value: &str) {
        if let Some(option) = self.option(name) {
            self.connection
                .send(command::set_option(&option.name, value));
        }
    }

    fn error(&self, fault: Fault) -> EngineError {
        EngineError {
            engine: self.name.clone(),
            fault,
        }
    }
}

impl Question<'_> {
    fn legal_move(&self, text: &str) -> Option<Move> {
        uci_move(&after(self.start, self.moves), &text.to_ascii_lowercase())
    }
}
