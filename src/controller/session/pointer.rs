//! The mouse on the board: moving pieces, drawing arrows and editing a position.

use shakmaty::Square;

use super::Session;
use crate::controller::command::{Annotation, PlayCommand, Pointer};
use crate::controller::editor::EditorCommand;
use crate::controller::geometry::Point;
use crate::controller::hand::{Hand, Rules};
use crate::controller::reply::{Answer, Reply};
use crate::model::notes::Drawing;

impl Session {
    pub fn rules(&self) -> Rules<'_> {
        Rules {
            position: self.on_board().position(),
            premover: self.premover(),
            always_queen: self.preferences.settings.always_queen,
        }
    }

    /// Whether a piece can be picked up.
    pub fn takes_moves(&self) -> bool {
        self.on_board().check_can_move().is_ok() && !self.exercise().is_some_and(|it| it.is_busy())
    }

    /// The arrow or circle that letting go of the right button would add.
    pub fn sketch(&self) -> Option<Drawing> {
        let ((from, ink), to) = self.sketch.zip(self.screen.hovered())?;
        Some(Drawing { from, to, ink })
    }

    /// The square of the piece being dragged, in the game or the editor, and where it is held.
    pub fn dragged(&self) -> Option<(Square, Point)> {
        let carried = self.editor().and_then(|editor| editor.carried());
        self.hand
            .dragged()
            .or_else(|| carried.and_then(|it| it.from.zip(it.at)))
    }

    pub(super) fn point(&mut self, event: Pointer) -> Answer {
        let (Pointer::Press(point)
        | Pointer::Move(point)
        | Pointer::Release(point)
        | Pointer::RightPress(point, _)
        | Pointer::RightRelease(point)) = event;
        self.screen.pointer = Some(point);
        let square = self.screen.hovered();
        if matches!(event, Pointer::Press(_)) && square.is_some() {
            self.screen.uncover_board();
            self.notice = None;
            self.play.withdraw_question();
            self.replay.pause();
        }
        if self.editor.is_some() {
            self.point_in_editor(event)
        } else {
            self.point_in_game(event)
        }
    }

    fn point_in_game(&mut self, event: Pointer) -> Answer {
        let (square, position) = (self.screen.hovered(), self.on_board().position().clone());
        let Rules {
            premover,
            always_queen,
            ..
        } = self.rules();
        let rules = Rules {
            position: &position,
            premover,
            always_queen,
        };
        let gesture = match event {
            Pointer::Press(point) => {
                let square = square.filter(|_| self.takes_moves());
                self.contest.premove.take_if(|_| square.is_some());
                self.hand.press(rules, square, point)
            }
            Pointer::Move(point) => {
                self.hand.travel(point);
                Ok(None)
            }
            Pointer::Release(point) => self.hand.release(rules, square, point),
            Pointer::RightPress(_, ink) => {
                // With a piece in hand or a premove, the right button only lets go of it.
                let had_premove = self.contest.premove.take().is_some();
                let is_free = std::mem::take(&mut self.hand) == Hand::Empty && !had_premove;
                self.sketch = square.filter(|_| is_free).map(|square| (square, ink));
                Ok(None)
            }
            Pointer::RightRelease(_) => {
                let drawing = self.sketch();
                self.sketch = None;
                return drawing.map_or(Ok(Reply::Quiet), |it| {
                    self.route(Annotation::ToggleDrawing(it).into())
                });
            }
        };
        gesture?.map_or(Ok(Reply::Quiet), |attempt| {
            self.route(PlayCommand::Move(attempt).into())
        })
    }

    fn point_in_editor(&mut self, event: Pointer) -> Answer {
        let square = self.screen.hovered();
        if let Some(editor) = &mut self.editor {
            match (event, square) {
                (Pointer::Press(_), Some(square)) => editor.press(square),
                (Pointer::Move(point), _) => {
                    editor.travel(point);
                    // A piece dragged out of the drawer needs the squares under it.
                    if editor.carried().is_some() && square.is_some() {
                        self.screen.uncover_board();
                    }
                }
                (Pointer::Release(_), _) => editor.release(square),
                (Pointer::RightPress(..), Some(square)) => {
                    editor.run(EditorCommand::Set(square, None))
                }
                _ => {}
            }
        }
        Ok(Reply::Quiet)
    }
}
