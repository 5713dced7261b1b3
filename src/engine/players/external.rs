//! A move from another UCI engine, whose process is kept from one move to the next.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use shakmaty::Position;

use super::request::{Clocks, Decision, Request};
use crate::engine::uci::client::{Engine, EngineError, Limit, Patience, Question, Spec};
use crate::model::position::is_same_start;

const MOVE_TIME: Duration = Duration::from_secs(1);
/// How long past its time an engine may stay silent before it counts as hung.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct External {
    /// With the last request that it was given.
    running: Option<(Engine, Request)>,
}

impl External {
    /// `None` if it was stopped. An engine that fails is ended, so the next call starts afresh.
    pub fn decide(
        &mut self,
        spec: &Spec,
        request: &Request,
        stop: &AtomicBool,
        on_loading: impl Fn(bool),
    ) -> Result<Option<Decision>, EngineError> {
        // Another engine ends here, before this one starts.
        let running = self
            .running
            .take()
            .filter(|(_, last)| last.player == request.player);
        let is_fresh = running.is_none();
        let (mut engine, is_same_game) = match running {
            Some((engine, last)) => (engine, continues(request, &last)),
            None => {
                on_loading(true);
                (Engine::start(spec, Patience::default(), stop)?, false)
            }
        };
        if !is_same_game {
            engine.new_game(&request.start)?;
        }
        if is_fresh {
            engine.wait_until_ready(stop)?;
            on_loading(false);
        }
        let answer = engine.search(&question(request), stop)?;
        self.running = Some((engine, request.clone()));
        Ok(answer.map(|answer| Decision {
            best: answer.best,
            score: answer.score,
        }))
    }

    pub fn quit(&mut self) {
        self.running = None;
    }
}

fn continues(request: &Request, last: &Request) -> bool {
    is_same_start(&request.start, &last.start) && request.moves.starts_with(&last.moves)
}

fn question(request: &Request) -> Question<'_> {
    let (limit, time) = match request.clocks {
        Some(Clocks { left, increment }) => (
            Limit::Clocks { left, increment },
            left[request.position().turn()],
        ),
        None => (Limit::MoveTime(MOVE_TIME), MOVE_TIME),
    };
    Question {
        start: &request.start,
        moves: &request.moves,
        limit,
        allowed: time + GRACE,
    }
}
