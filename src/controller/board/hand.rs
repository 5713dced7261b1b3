//! The user's hand on the board: selecting, dragging and choosing a promotion.

use shakmaty::{Position, Rank, Role, Square};

use crate::controller::shared::geometry::Point;
use crate::controller::shared::shown::{Mover, Shown};
use crate::model::legality::{self, Attempt, Illegal};

/// How far the pointer travels, in pixels, before a press becomes a drag.
const DRAG_THRESHOLD: i32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Empty,
    /// A piece is selected; `grip` is there while the button is down.
    Holding {
        from: Square,
        grip: Option<Grip>,
    },
    Promoting {
        from: Square,
        to: Square,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    pressed_at: Point,
    dragged_to: Option<Point>,
    was_selected: bool,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub shown: Shown<'a>,
    pub always_queen: bool,
}

/// A legal move to play, nothing yet, or why the move that was tried is not legal.
pub type Gesture = Result<Option<Attempt>, Illegal>;

/// The promotion picker: the queen on the promotion square, the others towards the middle.
pub fn promotion_choices(to: Square) -> impl Iterator<Item = (Square, Role)> {
    let step = if to.rank() == Rank::Eighth { -8 } else { 8 };
    let squares = std::iter::successors(Some(to), move |square| square.offset(step));
    squares.zip([Role::Queen, Role::Knight, Role::Rook, Role::Bishop])
}

impl Hand {
    pub fn selected(self) -> Option<Square> {
        match self {
            Self::Empty => None,
            Self::Holding { from, .. } | Self::Promoting { from, .. } => Some(from),
        }
    }

    /// The square of the piece being dragged, and where the pointer has it.
    pub fn dragged(self) -> Option<(Square, Point)> {
        match self {
            Self::Holding { from, grip } => Some((from, grip?.dragged_to?)),
            _ => None,
        }
    }

    /// The button went down at `point`, which is on `square` or off the board.
    pub fn press(&mut self, rules: Rules<'_>, square: Option<Square>, point: Point) -> Gesture {
        let before = std::mem::take(self);
        let Some(square) = square else {
            return Ok(None);
        };
        let gesture = match before {
            Self::Promoting { from, to } => {
                let choice = promotion_choices(to).find(|choice| choice.0 == square);
                return Ok(choice.map(|(_, role)| Attempt {
                    from,
                    to,
                    promotion: Some(role),
                }));
            }
            // A premove onto one's own piece, to take back, needs a drag.
            _ if rules.shown.mover != Mover::SideToMove
                && rules.shown.movable().contains(square) =>
            {
                Ok(None)
            }
            Self::Holding { from, .. } if from != square => match self.move_to(rules, from, square)
            {
                // That only picks up another piece.
                Err(reason) if !reason.is_subtle() && rules.shown.movable().contains(square) => {
                    Ok(None)
                }
                gesture => gesture,
            },
            _ if rules.shown.mover == Mover::SideToMove
                && rules.shown.position.them().contains(square) =>
            {
                Err(Illegal::WrongTurn(rules.shown.position.turn()))
            }
            _ => Ok(None),
        };
        let has_castled = matches!(gesture, Ok(Some(_)));
        if rules.shown.movable().contains(square) && !has_castled {
            let was_selected = before.selected() == Some(square);
            let grip = Some(Grip {
                pressed_at: point,
                dragged_to: None,
                was_selected,
            });
            *self = Self::Holding { from: square, grip };
        }
        gesture
    }

    /// A press and a release on `square`. A move that fails says why, and the piece stays in hand.
    pub fn choose(&mut self, rules: Rules<'_>, square: Square) -> Gesture {
        let (before, still) = (*self, Point { x: 0, y: 0 });
        let pressed = self.press(rules, Some(square), still);
        self.release(rules, Some(square), still)?;
        let from = before.selected().unwrap_or(square);
        let is_put_back =
            before.selected() == Some(square) || matches!(before, Self::Promoting { .. });
        if *self != Self::Empty || is_put_back || matches!(pressed, Ok(Some(_))) {
            return pressed;
        }
        *self = before;
        let attempt = Attempt {
            from,
            to: square,
            promotion: None,
        };
        legality::resolve(rules.shown.position, attempt).map(|_| None)
    }

    pub fn travel(&mut self, point: Point) {
        if let Self::Holding {
            grip: Some(grip), ..
        } = self
        {
            let offset = |a: i32, b: i32| f64::from(a) - f64::from(b);
            let distance =
                offset(point.x, grip.pressed_at.x).hypot(offset(point.y, grip.pressed_at.y));
            if grip.dragged_to.is_some() || distance >= DRAG_THRESHOLD.into() {
                grip.dragged_to = Some(point);
            }
        }
    }

    pub fn release(&mut self, rules: Rules<'_>, square: Option<Square>, point: Point) -> Gesture {
        self.travel(point);
        let Self::Holding {
            from,
            grip: Some(grip),
        } = *self
        else {
            return Ok(None);
        };
        *self = Self::Empty;
        // Without a drag, slipping over a border is still a click on the piece.
        match grip.dragged_to.map_or(Some(from), |_| square) {
            Some(to) if to != from => return self.move_to(rules, from, to),
            Some(_) if !grip.was_selected => *self = Self::Holding { from, grip: None },
            _ => {}
        }
        Ok(None)
    }

    fn move_to(&mut self, rules: Rules<'_>, from: Square, to: Square) -> Gesture {
        let attempt = Attempt {
            from,
            to,
            promotion: None,
        };
        if rules.shown.mover != Mover::SideToMove {
            return Ok(rules
                .shown
                .destinations(from)
                .contains(to)
                .then_some(attempt));
        }
        match legality::resolve(rules.shown.position, attempt) {
            Ok(_) => Ok(Some(attempt)),
            Err(Illegal::PromotionNeeded) if rules.always_queen => Ok(Some(Attempt {
                promotion: Some(Role::Queen),
                ..attempt
            })),
            Err(Illegal::PromotionNeeded) => {
                *self = Self::Promoting { from, to };
                Ok(None)
            }
            Err(reason) => Err(reason),
        }
    }
}
