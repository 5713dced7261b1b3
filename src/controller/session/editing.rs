//! Going into the position editor, and out of it into a game.

use std::borrow::Cow;

use super::Session;
use crate::controller::command::{PlayCommand, Start};
use crate::controller::contest::Terms;
use crate::controller::editor::{Editor, EditorCommand};
use crate::controller::play::read_move;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::model::game::Game;
use crate::model::legality::Illegal;
use crate::model::setup::Draft;

impl Session {
    /// The game on the board or, in the editor, the game that would start from its position.
    pub fn game_shown(&self) -> Result<Cow<'_, Game>, Refusal> {
        Ok(match self.editor() {
            Some(editor) => Cow::Owned(self.new_game(editor.draft().position()?)),
            None => Cow::Borrowed(self.on_board()),
        })
    }

    pub(super) fn edit(&mut self, command: EditorCommand) -> Answer {
        match command {
            EditorCommand::Play if self.screen.tab != Tab::Play => self.open_tab(Tab::Play),
            EditorCommand::Close if self.aside().is_some() => {
                self.return_to_game();
                Ok(Reply::Position)
            }
            EditorCommand::Play | EditorCommand::Close if self.editor.is_none() => {
                Err(Refusal::Nothing("no position being set up"))
            }
            EditorCommand::Set(square, None) if self.board().piece_at(square).is_none() => {
                Err(Illegal::NoPiece(square).into())
            }
            EditorCommand::Play => self.start(Start::Here, Terms::default()),
            EditorCommand::Close => {
                self.editor = None;
                Ok(Reply::Position)
            }
            _ => {
                let shown = Draft::of(self.on_board().position());
                if self.screen.tab != Tab::Play {
                    self.open_tab(Tab::Play)?;
                }
                if command == EditorCommand::Open {
                    self.screen.open(None);
                }
                self.editor
                    .get_or_insert_with(|| Editor::new(shown))
                    .run(command);
                Ok(Reply::Edited)
            }
        }
    }

    pub(super) fn play_in_editor(&mut self, command: PlayCommand) -> Answer {
        let Some(editor) = &mut self.editor else {
            return self.play_command(command);
        };
        match command {
            PlayCommand::Undo if editor.undo() => Ok(Reply::Edited),
            PlayCommand::Undo => self.edit(EditorCommand::Close),
            PlayCommand::Redo if editor.redo() => Ok(Reply::Edited),
            PlayCommand::Redo => Err(Refusal::Nothing("nothing to redo")),
            PlayCommand::TypedMove(text) => {
                // Everything is checked first, since a refused move must leave the editor open.
                let game = self.game_shown();
                let position = game
                    .as_ref()
                    .map_or(self.game().position(), |game| game.position());
                let read = read_move(position, text.clone());
                if let Err(refusal @ Refusal::NotUnderstood(_)) = read {
                    return Err(refusal);
                }
                game.as_ref().map_err(Clone::clone)?.check_can_move()?;
                read?;
                self.edit(EditorCommand::Play)?;
                self.play_command(PlayCommand::TypedMove(text))
            }
            _ => Err(Refusal::Editing),
        }
    }
}
