//! What a move achieves, as a predicate.

use shakmaty::{File, Role};

use super::phrases::{bare, numbered, piece, weakness};
use crate::coach::why::aim::{Aim, Profit};
use crate::coach::why::future::Future;
use crate::model::words::{role, side};

pub fn achievement(play: &Future, aim: Aim) -> String {
    let (us, them) = (side(play.attacker()), side(!play.attacker()));
    let moved = play.moves()[0].role();
    let from = play.moves()[0].from().unwrap_or(play.moves()[0].to());
    match aim {
        Aim::StopsMate(square) => format!("stops the mate on {square}"),
        Aim::Saves(it) => format!("moves the {} out of danger", role(it.role)),
        Aim::Defends(it) => format!("defends {}", piece(it)),
        Aim::Shields(it) => format!("blocks the attack on {}", piece(it)),
        Aim::TakesAttacker(it) => format!("takes the attacker of {}", piece(it)),
        Aim::TakesBack(it) => format!("takes back, capturing {}", piece(it)),
        Aim::KeepsOut(Role::Pawn, square) => format!("stops {them}'s pawn from going to {square}"),
        Aim::KeepsOut(kind, square) => format!("keeps the {} out of {square}", role(kind)),
        Aim::KeepsGuard(square) => format!("keeps {square} guarded"),
        Aim::KeepsSafe(kind) => format!("keeps the {}", role(kind)),
        Aim::Sidesteps(kind) => format!("gets the {} out of the way", role(kind)),
        Aim::HitsBack(ply) => format!(
            "answers {} with {}",
            numbered(play, ply),
            numbered(play, ply + 1)
        ),
        Aim::Skewers(front, back) if front.role == Role::Queen => {
            format!("attacks {}, with {} behind it", piece(front), piece(back))
        }
        Aim::Skewers(_, back) => format!("gives check, with {} behind the king", piece(back)),
        Aim::AttacksTwo(one, other) if one.role == Role::King => {
            format!("gives check and attacks {}", piece(other))
        }
        Aim::AvoidsMate => "avoids that mate".into(),
        Aim::HoldsOut => "holds out longer".into(),
        Aim::PlaysOn => "keeps the winning chances alive".into(),
        Aim::ThreatensMate(square) => format!("threatens mate on {square}"),
        Aim::DrivesKing => "starts a run of checks that drives the king about".into(),
        Aim::StopsCastling => format!(
            "gives check, and after {} {them} cannot castle",
            bare(play, 1)
        ),
        Aim::OpensKing(king) => format!("breaks up the pawns in front of {}", piece(king)),
        Aim::AttacksKing(king, 0) if moved == Role::Pawn => {
            format!("sends a pawn at {}", piece(king))
        }
        Aim::AttacksKing(_, 0) => format!("brings the {} into an attack on the king", role(moved)),
        Aim::AttacksKing(_, ply) => format!(
            "starts an attack on the king, with {} to follow",
            bare(play, ply)
        ),
        Aim::GuardsKing(Role::King) => "takes the king to a safer square".into(),
        Aim::GuardsKing(Role::Pawn) => "holds back the attack on the king".into(),
        Aim::GuardsKing(kind) => format!("brings the {} to the king's defence", role(kind)),
        Aim::Attacks(it) => format!("attacks {}", piece(it)),
        Aim::AttacksTwo(one, other) => format!("attacks both {} and {}", piece(one), piece(other)),
        Aim::Chases(it) => format!("gains time by attacking {}", piece(it)),
        Aim::Pins(pin) => format!(
            "pins {} to the {}",
            piece(pin.pinned),
            role(pin.shielded.role)
        ),
        Aim::Takes(it) => format!("takes {}", piece(it)),
        Aim::Runs(_, to) if play.moves()[0].to() == to && moved == Role::Pawn => {
            "pushes the passed pawn close to queening".into()
        }
        Aim::Runs(pawn, _) => format!("gets {} running toward promotion", piece(pawn)),
        Aim::MakesPasser(file) => format!("makes a passed pawn on the {file}-file"),
        Aim::StopsPasser(pawn) => format!("holds back the passed pawn on {}", pawn.square),
        Aim::TakesCentre => "takes space in the centre".into(),
        Aim::Breaks(pawn) => format!("strikes in the centre, against {}", piece(pawn)),
        Aim::Castles if !matches!(from.file(), File::D | File::E | File::F) => "castles".into(),
        Aim::Castles => "gets the king out of the centre".into(),
        Aim::Develops(kind) => format!("brings the {} into play", role(kind)),
        Aim::Frees(it) => format!("opens a line for {}", piece(it)),
        Aim::Activates(kind) => format!("puts the {} on a more active square", role(kind)),
        Aim::Enters(it) => format!(
            "gets the {} in behind the lines, on {}",
            role(it.role),
            it.square
        ),
        Aim::Outpost(it) if play.moves()[0].to() != it.square => format!(
            "heads for {}, where no pawn can attack the {}",
            it.square,
            role(it.role)
        ),
        Aim::OpensFile(file) => format!("opens the {file}-file against the uncastled king"),
        Aim::Outpost(it) => format!(
            "gets the {} to {}, where no pawn can drive it away",
            role(it.role),
            it.square
        ),
        Aim::TakesFile(file) => format!("puts the rook on the open {file}-file"),
        Aim::SpoilsPawns(it) => format!("leaves {them} with {}", weakness(it)),
        Aim::Trades(kind, profit) => {
            let trades = if play.moves()[0].is_capture() {
                "trades"
            } else {
                "offers to trade"
            };
            let what = match kind {
                Role::Queen | Role::Rook => format!("{}s", role(kind)),
                _ => format!("off the {}", role(kind)),
            };
            match profit {
                Profit::PawnEnding => format!("{trades} into a pawn ending"),
                Profit::Ahead => format!("{trades} {what} while {us} is ahead in material"),
                Profit::EndsAttack => format!("{trades} {what}, easing the attack on the king"),
                Profit::BishopPair => format!("{trades} a knight for one of {them}'s two bishops"),
                Profit::Plain => format!("{trades} {what}"),
                Profit::ActivePiece => format!("{trades} off {them}'s active {}", role(kind)),
            }
        }
        Aim::KingMarches(Some(pawn)) => format!("heads for {} with the king", piece(pawn)),
        Aim::KingMarches(None) => "brings the king into play".into(),
        Aim::Opposition => {
            "takes the opposition: the kings face each other, with the other side to move".into()
        }
        Aim::Zugzwang => format!("leaves {them} in zugzwang: every move makes things worse"),
    }
}
