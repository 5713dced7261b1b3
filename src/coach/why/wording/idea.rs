//! What to look for: the first hint, which names no square and no move.

use shakmaty::{Chess, Position};

use crate::coach::motif::Motif;
use crate::coach::why::aim::Aim;
use crate::coach::why::purpose::Purpose;
use crate::coach::why::reason::{Reason, SHORT_MATE};
use crate::coach::why::terrain::is_pawn_ending;

pub fn idea(position: &Chess, purpose: Option<&Purpose>) -> String {
    let idea = match purpose {
        None | Some(Purpose::Aim(_)) if position.is_check() => "Compare the ways out of check",
        None if is_pawn_ending(position.board()) => {
            "Count the moves of both kings and of the pawns"
        }
        None => "Ask what each side threatens, and which piece could do more",
        Some(Purpose::Blow(blow)) if let Reason::Mate(mate) = blow.reason => {
            return match mate.moves {
                moves @ ..=SHORT_MATE => format!("There is a mate in {moves}."),
                _ => "There is a forced mate.".to_owned(),
            };
        }
        Some(Purpose::Aim(aim)) if let Some(idea) = of_aim(aim.fact) => idea,
        Some(purpose) => of_motif(purpose.motif()),
    };
    format!("{idea}.")
}

/// Where the motif alone would point the wrong way.
fn of_aim(aim: Aim) -> Option<&'static str> {
    Some(match aim {
        Aim::StopsMate(_) => "Your opponent threatens mate",
        Aim::Saves(_) | Aim::Defends(_) | Aim::Shields(_) | Aim::TakesAttacker(_) => {
            "Something of yours is under attack"
        }
        Aim::TakesBack(_) => "Your opponent has just captured something",
        Aim::Takes(_) => "Look at the captures",
        Aim::Castles | Aim::GuardsKing(_) => "Look after your king",
        Aim::StopsPasser(_) => "A passed pawn needs watching",
        _ => return None,
    })
}

fn of_motif(motif: Motif) -> &'static str {
    match motif {
        Motif::HangingPiece | Motif::BadExchange => "Something can be taken at a profit",
        Motif::Fork => "Look for a move that attacks two things at once",
        Motif::Pin => "Look for a piece that is pinned, or can be",
        Motif::Skewer => "Two enemy pieces stand on one line",
        Motif::DiscoveredAttack => "One of your pieces can uncover another's attack",
        Motif::RemovedDefender => "A defender has too much to do",
        Motif::TrappedPiece => "An enemy piece is short of squares",
        Motif::BackRankMate | Motif::Mate | Motif::KingSafety => "Go after the enemy king",
        Motif::Promotion | Motif::PassedPawn => "Think of a pawn's way to queening",
        Motif::Stalemate | Motif::Repetition => "There is a way to draw",
        Motif::Combination => "There is a way to win material",
        Motif::Threat | Motif::LostTime => "Make a threat",
        Motif::Development => "Get another piece into play",
        Motif::Centre => "Play in the centre",
        Motif::PawnStructure => "You can spoil the enemy pawns",
        Motif::Trade => "Think about a trade",
        Motif::Activity | Motif::Outpost => "One of your pieces has a better square",
        Motif::OpenFile => "There is an open file",
        Motif::ActiveKing | Motif::Opposition => "In an ending the king is a fighting piece",
        Motif::Zugzwang => "Leave your opponent with no good move",
    }
}

/// What a move has missed, without giving the better one away.
pub fn passed_over(motif: Option<Motif>) -> &'static str {
    match motif {
        Some(Motif::Mate | Motif::BackRankMate) => "You had a way to mate.",
        Some(Motif::HangingPiece | Motif::BadExchange) => "You had something to take.",
        Some(Motif::Stalemate | Motif::Repetition) => "You had a way to draw.",
        _ => "You had something much stronger.",
    }
}
