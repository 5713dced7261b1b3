//! A move made while the computer thinks, to be played after its own.

use shakmaty::{Color, Position, Role};

use super::Session;
use crate::controller::play::read_move;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::model::legality::{self, Attempt, Illegal};

impl Session {
    /// The user's colour, when a move of theirs would have to wait for the computer's.
    pub fn premover(&self) -> Option<Color> {
        let (game, computer) = (self.game(), self.contest.computer_in(self.game())?);
        (self.screen.tab == Tab::Play
            && game.cursor() == game.end()
            && game.side_to_play() == computer)
            .then_some(!computer)
    }

    pub(super) fn premove(&mut self, attempt: Attempt) -> Answer {
        self.contest.premove = Some(attempt);
        Ok(Reply::Premoved)
    }

    /// Read as if the computer had passed.
    pub(super) fn typed_premove(&mut self, text: String) -> Answer {
        let position = self
            .game()
            .position()
            .clone()
            .swap_turn()
            .map_err(|_| Refusal::ComputersMove)?;
        let m = read_move(&position, text)?;
        self.premove(Attempt {
            from: m.from().unwrap_or(m.to()),
            to: m.to(),
            promotion: m.promotion(),
        })
    }

    /// Plays the premove if it has turned out legal, and forgets it either way.
    pub(super) fn play_premove(&mut self) -> Answer {
        let Some(attempt) = self.contest.premove.take() else {
            return Ok(Reply::Quiet);
        };
        let position = self.game().position();
        let resolved = legality::resolve(position, attempt).or_else(|reason| match reason {
            Illegal::PromotionNeeded => legality::resolve(
                position,
                Attempt {
                    promotion: Some(Role::Queen),
                    ..attempt
                },
            ),
            reason => Err(reason),
        });
        resolved.map_or(Ok(Reply::Quiet), |m| self.make_users_move(m))
    }
}
