//! Pieces, moves and material as parts of a sentence.

use std::ops::Range;

use shakmaty::{Position, Role};

use crate::coach::why::confirm::Win;
use crate::coach::why::finding::Placed;
use crate::coach::why::future::Future;
use crate::coach::why::haul::Haul;
use crate::coach::why::terrain::Weakness;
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

/// [`bare`] or [`numbered`].
pub type Write = fn(&Future, usize) -> String;

/// `10… Bxf3 11. Qxf3 Nd4`.
pub fn sequence(play: &Future, plies: Range<usize>, write: Write) -> String {
    let first = plies.start;
    let written = plies.map(
        |ply| match play.position(ply).turn().is_white() || ply == first {
            true => write(play, ply),
            false => bare(play, ply),
        },
    );
    written.collect::<Vec<_>>().join(" ")
}

/// `sentence` as a later part of another.
pub fn within_sentence(sentence: &str) -> String {
    match sentence.split_once(' ') {
        Some(("This", rest)) => format!("it {rest}"),
        Some((first, rest)) => format!("{} {rest}", first.to_lowercase()),
        None => sentence.to_owned(),
    }
}

pub fn number(count: usize) -> String {
    let small = ["no", "one", "two", "three", "four"].get(count);
    small.map_or(count.to_string(), |it| it.to_string())
}

pub fn weakness(it: Weakness) -> String {
    match it {
        Weakness::Doubled(file) => format!("doubled pawns on the {file}-file"),
        Weakness::Isolated(file) => format!("an isolated {file}-pawn"),
    }
}

/// As much as is sure.
pub fn winnings(win: &Win) -> String {
    match win.is_vague {
        true => "material".to_owned(),
        false => material(&win.haul),
    }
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

pub fn counted(roles: &[Role]) -> Vec<String> {
    let named = roles
        .chunk_by(Role::eq)
        .map(|same| match (same.len(), same[0]) {
            (1, Role::Queen) => "the queen".to_owned(),
            (1, one) => format!("a {}", role(one)),
            (many, each) => format!("{} {}s", number(many), role(each)),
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
