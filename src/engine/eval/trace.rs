//! The evaluation of a position as a function of the weights, for the tuner.

use shakmaty::{ByColor, Chess, Color, Position};

use super::tally::Tally;
use super::terms::FEATURES;
use super::{OPENING_PHASE, count_play, count_skeleton, ending, phase};

pub struct Trace {
    /// Each feature, with how many more of it White has than Black.
    pub features: Vec<(u16, i16)>,
    /// The middlegame's share of the blend. The endgame has the rest.
    pub middlegame: f32,
    /// What the blend is multiplied by, by the side that it favours.
    pub chances: ByColor<f32>,
}

impl Trace {
    /// A position that is evaluated with no weights has none.
    pub fn of(position: &Chess) -> Option<Self> {
        let board = position.board();
        if ending::against_lone_king(board).is_some() {
            return None;
        }
        let mut counts = Counts([0; FEATURES]);
        let passers = count_skeleton(board, &mut counts);
        count_play(position, passers, &mut counts);
        let phase = phase(board);
        let chances = |leader| {
            ending::winning_chances(board, leader, phase) as f32 / ending::FULL_CHANCES as f32
        };
        Some(Self {
            features: (0..)
                .zip(counts.0)
                .filter(|&(_, count)| count != 0)
                .collect(),
            middlegame: phase as f32 / OPENING_PHASE as f32,
            chances: ByColor::new_with(chances),
        })
    }
}

struct Counts([i16; FEATURES]);

impl Tally for Counts {
    fn add(&mut self, us: Color, feature: usize, times: i32) {
        self.0[feature] += us.fold_wb(times, -times) as i16;
    }
}
