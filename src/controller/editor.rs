//! The position editor.

use shakmaty::{CastlingSide, Chess, Color, Piece, Square};

use super::geometry::Point;
use crate::model::game::Game;
use crate::model::setup::Draft;
use crate::model::tree::Tree;
use crate::storage::game_file::Home;

/// Any of these opens the editor on the position shown, if it is not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    Open,
    Set(Square, Option<Piece>),
    Clear,
    StartPosition,
    Turn(Color),
    ToggleCastling(Color, CastlingSide),
    Choose(Tool),
    /// Starts a game from the position.
    Play,
    Close,
}

/// What the mouse does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move,
    Place(Piece),
    Erase,
}

/// A piece under the pointer, from a square or from the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    pub piece: Piece,
    pub from: Option<Square>,
    pub at: Option<Point>,
}

#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    /// The paragraphs that came with a diagram.
    caption: Vec<String>,
    /// The position as a file has it, and the entry if Tabiya wrote that.
    pub(super) stored: Option<(Draft, Option<Home>)>,
    earlier: Vec<Draft>,
    later: Vec<Draft>,
    tool: Tool,
    carried: Option<Carried>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            caption: Vec::new(),
            stored: None,
            earlier: Vec::new(),
            later: Vec::new(),
            tool: Tool::Move,
            carried: None,
        }
    }

    /// `None` unless `game` is only a position that cannot be played.
    pub fn of_diagram(game: &Game) -> Option<Self> {
        let draft = game.tree().diagram()?.clone();
        let names = ["ChapterName", "White", "Black"].map(|name| game.tags().known(name));
        let title = Vec::from_iter(names.into_iter().flatten()).join(" · ");
        let mut caption = vec![title, game.tree()[Tree::ROOT].notes().text()];
        caption.retain(|paragraph| !paragraph.is_empty());
        Some(Self {
            caption,
            stored: Some((draft.clone(), None)),
            ..Self::new(draft)
        })
    }

    pub fn caption(&self) -> &[String] {
        &self.caption
    }

    /// As an earlier run left it, in front of a board that showed `shown`.
    pub fn resumed(shown: Draft, draft: Draft) -> Self {
        let mut editor = Self::new(shown);
        editor.edit(|it| *it = draft);
        editor
    }

    pub fn is_stored(&self) -> bool {
        self.stored
            .as_ref()
            .is_some_and(|(draft, _)| *draft == self.draft)
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn is_untouched(&self) -> bool {
        self.earlier.is_empty()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn carried(&self) -> Option<Carried> {
        self.carried
    }

    pub(super) fn run(&mut self, command: EditorCommand) {
        match command {
            EditorCommand::Set(square, piece) => self.edit(|draft| draft.set(square, piece)),
            EditorCommand::Clear => self.edit(Draft::clear),
            EditorCommand::StartPosition => self.edit(|draft| *draft = Draft::of(&Chess::new())),
            EditorCommand::Turn(color) => self.edit(|draft| draft.set_turn(color)),
            EditorCommand::ToggleCastling(color, side) => {
                self.edit(|draft| draft.toggle_castling(color, side))
            }
            EditorCommand::Choose(tool) => {
                self.tool = tool;
                // Chosen as the button goes down, so the piece can be dragged straight over.
                self.carried = self.brush().map(|piece| Carried {
                    piece,
                    from: None,
                    at: None,
                });
            }
            EditorCommand::Open | EditorCommand::Play | EditorCommand::Close => {}
        }
    }

    /// `false` if there is no edit to take back.
    pub(super) fn undo(&mut self) -> bool {
        let draft = self.earlier.pop();
        draft
            .map(|draft| self.later.push(std::mem::replace(&mut self.draft, draft)))
            .is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        let draft = self.later.pop();
        draft
            .map(|draft| self.earlier.push(std::mem::replace(&mut self.draft, draft)))
            .is_some()
    }

    pub(super) fn press(&mut self, square: Square) {
        let here = self.draft.board().piece_at(square);
        if self.tool == Tool::Move {
            self.carried = here.map(|piece| Carried {
                piece,
                from: Some(square),
                at: None,
            });
        } else {
            // A second click with the same piece takes it off again.
            let piece = self.brush().filter(|&piece| here != Some(piece));
            self.edit(|draft| draft.set(square, piece));
        }
    }

    pub(super) fn travel(&mut self, point: Point) {
        if let Some(carried) = &mut self.carried {
            carried.at = Some(point);
        }
    }

    /// A piece let go off the board leaves it.
    pub(super) fn release(&mut self, square: Option<Square>) {
        if let Some(Carried { piece, from, .. }) =
            self.carried.take().filter(|it| it.from != square)
        {
            self.edit(|draft| {
                from.into_iter().for_each(|from| draft.set(from, None));
                square.into_iter().for_each(|to| draft.set(to, Some(piece)));
            });
        }
    }

    fn brush(&self) -> Option<Piece> {
        match self.tool {
            Tool::Place(piece) => Some(piece),
            Tool::Move | Tool::Erase => None,
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        edit(&mut self.draft);
        if self.draft != before {
            self.earlier.push(before);
            self.later.clear();
        }
    }
}
