//! The position editor.

pub mod messages;
pub mod verbs;

use shakmaty::{Chess, Piece, Square};

use self::messages::{EditorCommand, EditorRefusal, Tool};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Request;
use crate::controller::shared::geometry::Point;
use crate::controller::shared::input::Pointer;
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::shared::setup::Setup;
use crate::controller::shared::shown::{MoveCommand, MoveInput};
use crate::model::legality::Illegal;
use crate::model::setup::Draft;

/// A piece under the pointer, from a square or from the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    pub piece: Piece,
    pub from: Option<Square>,
    pub at: Option<Point>,
}

#[derive(Debug, Default)]
pub struct Editor {
    tool: Tool,
    carried: Option<Carried>,
    /// The square whose piece a key has picked up.
    picked: Option<Square>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn carried(&self) -> Option<Carried> {
        self.carried
    }

    pub fn picked(&self) -> Option<Square> {
        self.picked
    }

    /// `false` if no piece was picked up.
    pub(super) fn cancel(&mut self) -> bool {
        self.picked.take().is_some()
    }

    pub(super) fn run(&mut self, command: EditorCommand, cx: &mut Context) -> Answer {
        self.picked = None;
        let is_empty = |square| cx.boards.shown().pieces.piece_at(square).is_none();
        match command {
            EditorCommand::Finish if cx.boards.tab() != Tab::Play => return cx.open_tab(Tab::Play),
            EditorCommand::Finish => {
                let setup = cx.boards.setup.as_ref().ok_or(EditorRefusal::NoSetup)?;
                return cx.start_from(setup.draft().position()?);
            }
            EditorCommand::Analyse => {
                let setup = cx.boards.setup.as_ref().ok_or(EditorRefusal::NoSetup)?;
                let started = cx.start_from(setup.draft().position()?);
                cx.show_pane(Pane::Engine);
                return started;
            }
            EditorCommand::Replace(draft) => open(cx)?.edit(|it| *it = *draft),
            EditorCommand::Close => return close(cx),
            EditorCommand::Set(square, None) if is_empty(square) => {
                return Err(Illegal::NoPiece(square).into());
            }
            EditorCommand::Set(square, piece) => open(cx)?.edit(|it| it.set(square, piece)),
            EditorCommand::Clear => open(cx)?.edit(Draft::clear),
            EditorCommand::StartPosition => open(cx)?.edit(|it| *it = Draft::of(&Chess::new())),
            EditorCommand::Turn(color) => open(cx)?.edit(|it| it.set_turn(color)),
            EditorCommand::ToggleCastling(color, side) => {
                open(cx)?.edit(|it| it.toggle_castling(color, side))
            }
            EditorCommand::Open => {
                open(cx)?;
                cx.screen.open(None);
            }
            EditorCommand::Choose(tool) => {
                open(cx)?;
                self.tool = tool;
                // Chosen as the button goes down, so the piece can be dragged straight over.
                self.carry(self.brush(), None);
            }
        }
        Ok(Reply::Edited)
    }

    pub(super) fn take(&mut self, command: MoveCommand, cx: &mut Context) -> Answer {
        let setup = cx.boards.setup.as_mut().ok_or(EditorRefusal::NoSetup)?;
        match command {
            MoveCommand::Undo if setup.step_history(true) => {}
            MoveCommand::Undo => return close(cx),
            MoveCommand::Redo if setup.step_history(false) => {}
            MoveCommand::Redo => return Err(Refusal::NothingToRedo),
            MoveCommand::Play(input @ (MoveInput::Text(_) | MoveInput::Words(_))) => {
                return start_with(input, cx);
            }
            MoveCommand::Play(_) | MoveCommand::Hint => return Err(Refusal::Editing),
        }
        cx.settle();
        Ok(Reply::Edited)
    }

    /// A click, but with the Move tool one key picks a piece up and the next puts it down.
    pub(super) fn choose(&mut self, square: Square, cx: &mut Context) -> Reply {
        let still = Point { x: 0, y: 0 };
        self.carried = None;
        match self.picked.take() {
            Some(from) => {
                self.point(Pointer::Press(still), Some(from), cx);
                self.point(Pointer::Release(still), Some(square), cx);
            }
            None if self.tool == Tool::Move => {
                self.picked = cx.boards.shown().pieces.piece_at(square).map(|_| square);
            }
            None => drop(self.point(Pointer::Press(still), Some(square), cx)),
        }
        Reply::Edited
    }

    /// `under` is the square under the pointer.
    pub(super) fn point(&mut self, at: Pointer, under: Option<Square>, cx: &mut Context) -> Reply {
        self.picked.take_if(|_| matches!(at, Pointer::Press(_)));
        let here = under.and_then(|square| cx.boards.shown().pieces.piece_at(square));
        let mut edit = |changes: &[(Option<Square>, Option<Piece>)]| {
            let changes = changes.iter().filter_map(|&(at, it)| Some((at?, it)));
            if let Some(setup) = &mut cx.boards.setup {
                setup.edit(|draft| changes.for_each(|(square, piece)| draft.set(square, piece)));
            }
        };
        match (at, &mut self.carried) {
            (Pointer::Press(_), _) if under.is_none() => {}
            (Pointer::Press(_), _) if self.tool == Tool::Move => self.carry(here, under),
            // A second click with the same piece takes it off again.
            (Pointer::Press(_), _) => edit(&[(under, self.brush().filter(|&it| here != Some(it)))]),
            (Pointer::RightPress(..), _) => edit(&[(under, None)]),
            (Pointer::Move(point), Some(carried)) => {
                carried.at = Some(point);
                // A piece dragged out of the drawer needs the squares under it.
                if under.is_some() {
                    cx.screen.uncover_board();
                }
            }
            // A piece let go off the board leaves it.
            (Pointer::Release(_), Some(carried)) => {
                if carried.from != under {
                    edit(&[(carried.from, None), (under, Some(carried.piece))]);
                }
                self.carried = None;
            }
            _ => {}
        }
        Reply::Quiet
    }

    pub(super) fn follow(&mut self, cx: &Context) {
        if cx.boards.setup.is_none() {
            *self = Self::default();
        }
    }

    fn carry(&mut self, piece: Option<Piece>, from: Option<Square>) {
        self.carried = piece.map(|piece| Carried {
            piece,
            from,
            at: None,
        });
    }

    fn brush(&self) -> Option<Piece> {
        match self.tool {
            Tool::Place(piece) => Some(piece),
            Tool::Move | Tool::Erase => None,
        }
    }
}

fn open(cx: &mut Context) -> Result<&mut Setup, Refusal> {
    let shown = Draft::of(cx.on_board().position());
    if cx.boards.tab() != Tab::Play {
        cx.open_tab(Tab::Play)?;
    }
    cx.settle();
    Ok(cx.boards.setup.get_or_insert_with(|| Setup::new(shown)))
}

fn close(cx: &mut Context) -> Answer {
    if cx.boards.aside().is_none() {
        cx.boards.setup.take().ok_or(EditorRefusal::NoSetup)?;
    }
    cx.return_to_game();
    cx.settle();
    Ok(Reply::Position)
}

/// Everything is checked first, since a refused move must leave the editor open.
fn start_with(input: MoveInput, cx: &mut Context) -> Answer {
    if let Err(refusal @ Refusal::NotUnderstood(_)) = input.resolve(cx.game().position()) {
        return Err(refusal);
    }
    let game = cx.game_shown()?.into_owned();
    game.check_can_move()?;
    input.resolve(game.position())?;
    cx.start_from(game.position().clone())?;
    cx.emit(Request::Move(input));
    Ok(Reply::Quiet)
}
