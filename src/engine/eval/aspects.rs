//! The evaluation in parts that have names, for the coach to explain a move by.

use shakmaty::{ByColor, Chess, Color, Position};

use super::tally::{Sum, Tally};
use super::terms::*;
use super::{OPENING_PHASE, count_play, count_skeleton, phase};

/// Material, and what only holds for a move such as a threat, are no aspects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Centre,
    Activity,
    KingPlace,
    Shelter,
    /// On the enemy's king.
    Attack,
    Structure,
    Passers,
    Pairs,
    Outposts,
    Files,
}

const ASPECTS: usize = Aspect::Files as usize + 1;

/// Centipawns, each for the side that has them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aspects(ByColor<[i32; ASPECTS]>);

impl Aspects {
    pub fn of(position: &Chess) -> Self {
        let mut sums = Sums::default();
        let passers = count_skeleton(position.board(), &mut sums);
        count_play(position, passers, &mut sums);
        let phase = phase(position.board());
        let blend = |it: Sum| {
            (it.middlegame() * phase + it.endgame() * (OPENING_PHASE - phase)) / OPENING_PHASE
        };
        Self(sums.0.map(|side| side.map(blend)))
    }

    pub fn get(&self, side: Color, aspect: Aspect) -> i32 {
        self.0[side][aspect as usize]
    }
}

#[derive(Default)]
struct Sums(ByColor<[Sum; ASPECTS]>);

impl Tally for Sums {
    fn add(&mut self, us: Color, feature: usize, times: i32) {
        if let Some(aspect) = aspect_of(feature) {
            self.0[us][aspect as usize].add(Color::White, feature, times);
        }
    }
}

fn aspect_of(feature: usize) -> Option<Aspect> {
    use Aspect::*;
    // Each holds from its feature up to the next one's.
    let starts = [
        (PLACEMENT.at([0, 0, 0]), Some(Centre)),
        (PLACEMENT.at([1, 0, 0]), Some(Activity)),
        (PLACEMENT.at([5, 0, 0]), Some(KingPlace)),
        (TEMPO.at([]), None),
        (CASTLING.at([0]), Some(Shelter)),
        (DOUBLED.at([0]), Some(Structure)),
        (CANDIDATE.at([0]), Some(Passers)),
        (KING_TO_PAWNS.at([0]), Some(KingPlace)),
        (PASSED.at([0, 0]), Some(Passers)),
        (KNIGHT_MOBILITY.at([0]), Some(Activity)),
        (PAIR.at([0]), Some(Pairs)),
        (KING_DISTANCE.at([0, 0]), Some(Activity)),
        (OUTPOST.at([0, 0]), Some(Outposts)),
        (BEHIND_PAWN.at([0]), Some(Activity)),
        (ROOK_FILE.at([0]), Some(Files)),
        (TRAPPED_ROOK.at([]), Some(Activity)),
        (SHELTER.at([0, 0]), Some(Shelter)),
        (KING_ZONE_HITS.at([0, 0]), Some(Attack)),
        (THREAT.at([0, 0, 0]), None),
        (CONTESTED.at([]), Some(Activity)),
        (SPACE.at([]), Some(Centre)),
    ];
    starts.into_iter().rfind(|it| it.0 <= feature)?.1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::fen;

    #[test]
    fn a_broken_pawn_cover_costs_its_owner_shelter_and_structure() {
        let [whole, broken] = ["5PPP", "5P1P"].map(|rank| {
            let third = if rank == "5PPP" { "8" } else { "5P2" };
            let text = format!("rq3rk1/5ppp/8/8/8/{third}/{rank}/RQ3RK1 w");
            Aspects::of(&fen::read(&text).unwrap())
        });
        for aspect in [Aspect::Shelter, Aspect::Structure] {
            assert!(broken.get(Color::White, aspect) < whole.get(Color::White, aspect));
            assert_eq!(
                whole.get(Color::White, aspect),
                whole.get(Color::Black, aspect)
            );
        }
    }
}
