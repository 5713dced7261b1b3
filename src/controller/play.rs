//! Playing and browsing the open game.

use shakmaty::Move;

use super::command::{Browse, PlayCommand, Question};
use super::reply::{Answer, Refusal, Reply};
use crate::model::game::{Game, GameOver};
use crate::model::legality;
use crate::model::notation::{self, MoveError};
use crate::model::tree::Tree;

#[derive(Clone, Debug, Default)]
pub struct Play {
    game: Game,
    question: Option<Question>,
    revision: u64,
}

impl Play {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    /// Grows whenever the game may have changed, so that work derived from it can be kept.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Withdraws the open question; `false` if there is none.
    pub fn withdraw_question(&mut self) -> bool {
        self.question.take().is_some()
    }

    pub fn run(&mut self, command: PlayCommand) -> Answer {
        let reply = match command {
            PlayCommand::Move(attempt) => {
                self.play(legality::resolve(self.game.position(), attempt)?)?
            }
            PlayCommand::TypedMove(text) => self.play(self.read_move(text)?)?,
            PlayCommand::Undo if self.game.undo() => Reply::Position,
            PlayCommand::Undo => return Err(Refusal::NothingToUndo),
            PlayCommand::Redo if self.game.redo() => Reply::Position,
            PlayCommand::Redo => return Err(Refusal::NothingToRedo),
            PlayCommand::New => self.replace(Game::default()),
            PlayCommand::NewFrom(start) => self.replace(Game::new(*start)),
            PlayCommand::Ask(question) => return self.ask(question),
            PlayCommand::Resign => self
                .game
                .resign(self.game.side_to_play())
                .map(|()| Reply::Position)?,
            PlayCommand::Draw => self.game.draw().map(|()| Reply::Position)?,
        };
        self.question = None;
        self.revision += 1;
        Ok(reply)
    }

    pub fn browse(&mut self, step: Browse) -> Reply {
        let (tree, cursor) = (self.game.tree(), self.game.cursor());
        let node = match step {
            Browse::First => Tree::ROOT,
            Browse::Back => tree[cursor].parent().unwrap_or(cursor),
            Browse::Forward => tree[cursor].next().unwrap_or(cursor),
            // At the end of a side line, Last goes on to where the game stands.
            Browse::Last if tree[cursor].next().is_none() => self.game.end(),
            Browse::Last => tree.line_end(cursor),
            Browse::To(node) => node,
        };
        self.game.go_to(node);
        self.question = None;
        Reply::Position
    }

    fn read_move(&self, text: String) -> Result<Move, Refusal> {
        notation::read_move(self.game.position(), &text).map_err(|error| match error {
            MoveError::Unreadable => Refusal::NotUnderstood(text),
            _ if self.game.check_can_move().is_err() => GameOver.into(),
            error => Refusal::TypedMove { text, error },
        })
    }

    fn play(&mut self, m: Move) -> Answer {
        self.game.play(m)?;
        Ok(Reply::Moved(self.game.cursor()))
    }

    fn replace(&mut self, game: Game) -> Reply {
        self.game = game;
        Reply::NewGame
    }

    fn ask(&mut self, question: Question) -> Answer {
        if self.game.outcome().is_some() {
            return Err(GameOver.into());
        }
        // The question is about the game as it stands, so that is what the board must show.
        self.game.go_to(self.game.end());
        self.question = Some(question);
        Ok(Reply::Quiet)
    }
}
