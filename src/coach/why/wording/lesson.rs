//! The motif that decided a game: what to call it, and what to remember.

use crate::coach::motif::Motif;

/// `is_missed` says that the motif was the player's to use.
pub fn lesson(motif: Motif, is_missed: bool) -> &'static str {
    match (motif, is_missed) {
        (Motif::HangingPiece | Motif::BadExchange, false) => {
            "before each move, check what can be taken after it"
        }
        (Motif::HangingPiece | Motif::BadExchange, true) => {
            "after each of your opponent's moves, look at what you can take"
        }
        (Motif::Fork, false) => "watch for squares from which two of your pieces can be attacked",
        (Motif::Fork, true) => "look for moves that attack two things at once",
        (Motif::Pin | Motif::Skewer | Motif::DiscoveredAttack, _) => {
            "notice when two pieces stand on one line"
        }
        (Motif::RemovedDefender, _) => "ask what each defender is busy with",
        (Motif::TrappedPiece, _) => "count a piece's ways back",
        (Motif::BackRankMate, false) => {
            "give the king a way out before the rooks leave the back rank"
        }
        (Motif::Mate, false) => "before each move, look at your opponent's checks",
        (Motif::BackRankMate | Motif::Mate | Motif::KingSafety, true) => {
            "look at every check before you settle on a move"
        }
        (Motif::Promotion | Motif::PassedPawn, _) => {
            "count a passed pawn's steps before you do anything else"
        }
        (Motif::Stalemate, _) => "check that a cornered king still has a move",
        (Motif::Repetition, _) => "watch for checks that never end",
        (Motif::Combination | Motif::Threat, _) => {
            "look at checks, captures and threats for both sides"
        }
        (Motif::KingSafety, false) => {
            "castle early, and keep the pawns and a defender near the king"
        }
        (Motif::Development | Motif::LostTime, _) => {
            "bring out each piece once, to a square where it can stay"
        }
        (Motif::Centre, _) => "fight for the centre with pawns",
        (Motif::PawnStructure, _) => "think of the pawns that a capture leaves",
        (Motif::Trade, _) => "before a trade, ask whom the remaining pieces suit",
        (Motif::Activity | Motif::OpenFile | Motif::Outpost, _) => {
            "when nothing is forced, improve your worst piece"
        }
        (Motif::ActiveKing | Motif::Opposition | Motif::Zugzwang, _) => {
            "in an ending, the king goes to work first"
        }
    }
}

/// What the move that turned a game did, where a motif says so in a few words.
pub fn deed(motif: Motif, is_missed: bool) -> Option<String> {
    let noun = match motif {
        Motif::HangingPiece | Motif::BadExchange if !is_missed => {
            return Some("gave material away".to_owned());
        }
        Motif::HangingPiece | Motif::BadExchange => "a capture",
        Motif::Fork => "a fork",
        Motif::Pin => "a pin",
        Motif::Skewer => "a skewer",
        Motif::DiscoveredAttack => "a discovered attack",
        Motif::RemovedDefender | Motif::Combination => "a combination",
        Motif::TrappedPiece => "a trap",
        Motif::BackRankMate | Motif::Mate => "a mate",
        Motif::Promotion | Motif::PassedPawn => "a pawn's run",
        Motif::Stalemate => "a stalemate",
        Motif::Repetition => "a repetition",
        Motif::KingSafety if !is_missed => return Some("put the king in danger".to_owned()),
        _ => return None,
    };
    Some(format!(
        "{} {noun}",
        if is_missed { "missed" } else { "allowed" }
    ))
}
