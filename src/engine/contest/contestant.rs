//! Who plays in a match.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use shakmaty::{Chess, Position};

use crate::engine::uci::client::{Answer, Engine, EngineError, Limit, Patience, Question, Spec};

pub enum Contestant {
    /// Plays any legal move.
    Random {
        name: String,
    },
    Uci(Program),
}

pub struct Program {
    pub spec: Spec,
    /// For a clock, the times at the start of a game.
    pub limit: Limit,
}

impl Contestant {
    pub fn name(&self) -> &str {
        match self {
            Self::Random { name } => name,
            Self::Uci(program) => &program.spec.name,
        }
    }

    pub fn limit(&self) -> Limit {
        match self {
            Self::Random { .. } => Limit::Own,
            Self::Uci(program) => program.limit,
        }
    }
}

impl Program {
    pub fn start(&self, stop: &AtomicBool) -> Result<Engine, EngineError> {
        Engine::start(&self.spec, Patience::default(), stop)
    }
}

/// A contestant at one board. Its process lasts from game to game, until it fails.
pub struct Entrant<'a> {
    pub contestant: &'a Contestant,
    engine: Option<Engine>,
    is_new_game: bool,
    random: fastrand::Rng,
}

impl<'a> Entrant<'a> {
    pub fn new(contestant: &'a Contestant) -> Self {
        Self {
            contestant,
            engine: None,
            is_new_game: true,
            random: fastrand::Rng::with_seed(0),
        }
    }

    pub fn new_game(&mut self, seed: u64) {
        self.is_new_game = true;
        self.random.seed(seed);
    }

    /// A move in `position`, where `question` leads. `None` once `stop` is set.
    pub fn answer(
        &mut self,
        question: &Question,
        position: &Chess,
        stop: &AtomicBool,
    ) -> Result<Option<Answer>, EngineError> {
        let Contestant::Uci(program) = self.contestant else {
            let best = self.random.choice(position.legal_moves());
            return Ok(best.map(|best| Answer {
                best,
                score: None,
                took: Duration::ZERO,
            }));
        };
        let mut engine = self.engine.take().map_or_else(|| program.start(stop), Ok)?;
        if std::mem::take(&mut self.is_new_game) {
            engine.new_game(question.start)?;
        }
        let answer = engine.search(question, stop)?;
        self.engine = Some(engine);
        Ok(answer)
    }
}
