//! Ends a game early, when both engines agree on how it stands.

use shakmaty::{Chess, Color, KnownOutcome, Position};

const WON_CENTIPAWNS: i32 = 800;
const WON_PLIES: usize = 8;
const DRAWN_CENTIPAWNS: i32 = 10;
const DRAWN_PLIES: usize = 16;
/// Before this move, level scores say little.
const FIRST_DRAWN_MOVE: u32 = 40;

#[derive(Default)]
pub struct Adjudicator {
    /// For White, since the last move that came with no score.
    scores: Vec<i32>,
    move_number: u32,
}

impl Adjudicator {
    /// Takes the score that the side to move gave itself in `position`.
    pub fn note(&mut self, position: &Chess, centipawns: Option<i32>) {
        self.move_number = position.fullmoves().get();
        match centipawns {
            Some(score) => self.scores.push(position.turn().fold_wb(score, -score)),
            None => self.scores.clear(),
        }
    }

    pub fn verdict(&self) -> Option<KnownOutcome> {
        let is_winning = |side: &Color| {
            self.agree(WON_PLIES, |score| {
                side.fold_wb(score, -score) >= WON_CENTIPAWNS
            })
        };
        let winner = Color::ALL.into_iter().find(is_winning);
        let is_drawn = self.move_number >= FIRST_DRAWN_MOVE
            && self.agree(DRAWN_PLIES, |score| score.abs() <= DRAWN_CENTIPAWNS);
        (winner.is_some() || is_drawn).then(|| KnownOutcome::from_winner(winner))
    }

    fn agree(&self, plies: usize, holds: impl Fn(i32) -> bool) -> bool {
        let streak = self.scores.iter().rev().take_while(|&&score| holds(score));
        streak.count() >= plies
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::fen;

    /// The verdict when the sides keep giving these scores, each for itself.
    fn verdict(move_number: u32, scores: [Option<i32>; 2]) -> Option<KnownOutcome> {
        let mut adjudicator = Adjudicator::default();
        for (turn, score) in ["w", "b"].into_iter().zip(scores).cycle().take(DRAWN_PLIES) {
            let position = fen::read(&format!("k7/p7/8/8/8/8/P7/K7 {turn} - - 0 {move_number}"));
            adjudicator.note(&position.unwrap(), score);
        }
        adjudicator.verdict()
    }

    #[test]
    fn a_win_takes_the_word_of_both_engines() {
        assert_eq!(
            verdict(9, [Some(-900), Some(900)]),
            Some(KnownOutcome::from_winner(Some(Color::Black)))
        );
        assert_eq!(verdict(9, [Some(900), Some(900)]), None);
        assert_eq!(verdict(9, [Some(900), None]), None);
    }

    #[test]
    fn only_a_long_game_is_dead_drawn() {
        assert_eq!(verdict(20, [Some(0), Some(5)]), None);
        assert_eq!(verdict(60, [Some(0), Some(5)]), Some(KnownOutcome::Draw));
    }
}
