//! A UCI engine that scores positions.

use std::error::Error;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use shakmaty::{Chess, Position};
use tabiya::internals::{Engine, Inquiry, Limits, Patience, Spec};

/// Many shallow opinions teach more than a few deep ones.
const DEPTH: u8 = 2;
static NEVER_STOP: AtomicBool = AtomicBool::new(false);

pub struct Teacher(Engine);

impl Teacher {
    pub fn start(program: &Path) -> Result<Self, Box<dyn Error>> {
        let engine = Engine::start(&Spec::at(program), Patience::default(), &NEVER_STOP)?;
        Ok(Self(engine))
    }

    /// Centipawns for White, unless the teacher sees a mate or begins with a capture.
    pub fn score(&mut self, position: &Chess) -> Result<Option<i32>, Box<dyn Error>> {
        let limits = &Limits {
            depth: Some(DEPTH),
            ..Limits::default()
        };
        let inquiry = Inquiry {
            start: position,
            moves: &[],
            limits,
        };
        let report = self.0.analyse(&inquiry, &NEVER_STOP, &mut |_| {})?;
        let quiet = report.lines.first().filter(|line| {
            let best = line.moves[0];
            line.score.mate_in().is_none() && !best.is_capture() && !best.is_promotion()
        });
        Ok(quiet.map(|line| line.score.centipawns() * position.turn().fold_wb(1, -1)))
    }
}
