//! What is wrong with a move in itself, as a clause.

use shakmaty::Role;

use super::phrases::{number, piece, weakness};
use crate::coach::why::comparison::Comparison;
use crate::coach::why::flaw::{Flaw, Regret};
use crate::model::words::{role, side};

pub fn fault(both: &Comparison, flaw: Flaw) -> String {
    let (moved, us, them) = (
        role(both.played.role()),
        side(both.mover),
        side(!both.mover),
    );
    let does = match flaw {
        Flaw::EarlyQueen => "brings the queen out before the knights and bishops".into(),
        Flaw::MovedTwice => format!("moves the {moved} again while other pieces are still at home"),
        Flaw::Slow(count) => format!(
            "spends a move on a side pawn while {} pieces are still at home",
            number(count)
        ),
        Flaw::KingInCentre => "leaves the king in the centre".into(),
        Flaw::LosesCastling => "gives up the right to castle".into(),
        Flaw::LoosensKing => "loosens the pawns in front of the king".into(),
        Flaw::DesertsKing => format!("takes the {moved} away from the king's defence"),
        Flaw::KingInDanger => "puts the king where it is easier to attack".into(),
        Flaw::KingStrays => "takes the king away from the centre".into(),
        Flaw::WeakPawns(it) => format!("leaves {us} with {}", weakness(it)),
        Flaw::Abandons(it) => format!("leaves {} without a defender", piece(it)),
        Flaw::ShutsIn(it) => format!("shuts in {}", piece(it)),
        Flaw::Passive => format!("puts the {moved} on a passive square"),
        Flaw::OnTheRim => "puts the knight on the edge, where it does little".into(),
        Flaw::Trades(kind, regret) => {
            let what = match kind {
                Role::Queen | Role::Rook => format!("{}s", role(kind)),
                _ => format!("off the {}", role(kind)),
            };
            match regret {
                Regret::PawnEnding if both.score.centipawns() < -50 => {
                    format!("leads to a pawn ending that favours {them}")
                }
                Regret::PawnEnding => "leads to a pawn ending that is harder to win".into(),
                Regret::Behind => format!("trades {what} while {us} is behind in material"),
                Regret::EndsAttack => {
                    format!("trades {what}, which takes the pressure off {them}'s king")
                }
                Regret::BishopPair => "gives up the pair of bishops for a knight".into(),
                Regret::Helps(it) => {
                    format!("trades {what} in a way that improves {them}'s {}", role(it))
                }
            }
        }
    };
    format!("This {does}")
}
