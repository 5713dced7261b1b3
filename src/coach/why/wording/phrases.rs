//! Pieces, moves and material as parts of a sentence.

use shakmaty::{Position, Role};

use crate::coach::why::finding::Placed;
use crate::coach::why::future::Future;
use crate::coach::why::haul::Haul;
use crate::model::notation::san_of;
use crate::model::words::role;

/// `the knight on d4`.
pub fn piece(placed: Placed) -> String {
    format!("the {} on {}", role(placed.role), placed.square)
}

/// `Qxd4`.
pub fn bare(play: &Future, ply: usize) -> String {
    san_of(play.position(ply), play.moves()[ply])
}

/// `10. Ne5` or `10… Qxd4`.
pub fn numbered(play: &Future, ply: usize) -> String {
    let position = play.position(ply);
    let dots = position.turn().fold_wb(".", "…");
    format!("{}{dots} {}", position.fullmoves(), bare(play, ply))
}

/// `10… Bxf3 11. Qxf3 Nd4`.
pub fn sequence(play: &Future, plies: std::ops::Range<usize>) -> String {
    let first = plies.start;
    let written = plies.map(
        |ply| match play.position(ply).turn().is_white() || ply == first {
            true => numbered(play, ply),
            false => bare(play, ply),
        },
    );
    written.collect::<Vec<_>>().join(" ")
}

/// `a rook for a knight`, or just `material` where a list would be too long to take in.
pub fn material(haul: &Haul) -> String {
    let mut won = counted(&haul.taken);
    won.extend(
        haul.promoted
            .first()
            .map(|&it| format!("a new {}", role(it))),
    );
    let given = counted(&haul.given);
    if !haul.conceded.is_empty() || haul.promoted.len() > 1 || won.len() + given.len() > 3 {
        return "material".to_owned();
    }
    match given.is_empty() {
        true => list(&won),
        false => format!("{} for {}", list(&won), list(&given)),
    }
}

/// What it costs to stop a pawn, which goes without saying that the pawn is taken.
pub fn price(haul: &Haul) -> String {
    let mut rest = haul.clone();
    rest.given.pop_if(|last| *last == Role::Pawn);
    material(&rest)
}

fn counted(roles: &[Role]) -> Vec<String> {
    let named = roles
        .chunk_by(Role::eq)
        .map(|same| match (same.len(), same[0]) {
            (1, Role::Queen) => "the queen".to_owned(),
            (1, one) => format!("a {}", role(one)),
            (2, each) => format!("two {}s", role(each)),
            (3, each) => format!("three {}s", role(each)),
            (many, each) => format!("{many} {}s", role(each)),
        });
    named.collect()
}

/// `a, b and c`.
pub fn list(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
