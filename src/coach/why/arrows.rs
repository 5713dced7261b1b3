//! The arrows that go with an explanation, for the position after the bad move.

use shakmaty::Move;

use super::diagnosis::Diagnosis;
use super::play::landing;
use super::story::Story;
use crate::model::notes::{Drawing, Ink};

pub fn draw(story: &Story, diagnosis: &Diagnosis) -> Vec<Drawing> {
    let reply = story.reply.get(0).filter(|_| !diagnosis.is_missed);
    let red = reply.and_then(|m| arrow(m, Ink::Red));
    let green = story.better().and_then(|m| arrow(m, Ink::Green));
    red.into_iter().chain(green).collect()
}

fn arrow(m: Move, ink: Ink) -> Option<Drawing> {
    let (from, to) = (m.from()?, landing(m));
    Some(Drawing { from, to, ink })
}
