//! What the board shows, as a list of things to draw, bottom first.

use egui::Color32;
use shakmaty::{Bitboard, Board, Chess, Position, Square};

use super::advice;
use super::animation::Figure;
use crate::controller::board::hand::{self, Hand};
use crate::controller::editor::Carried;
use crate::controller::session::Session;
use crate::controller::shared::geometry::{Geometry, Point, Rect};
use crate::model::legality;
use crate::model::notes::Drawing;
use crate::model::tree::Node;
use crate::settings::appearance::BoardTheme;
use crate::view::badge::Badge;
use crate::view::sprite::Sprite;
use crate::view::{palette, theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Fill(Rect, Color32),
    Sprite {
        sprite: Sprite,
        rect: Rect,
        opacity: f32,
    },
}

pub struct Scene {
    geometry: Geometry,
    pub items: Vec<Item>,
    /// The dragged piece, which goes over the panel too.
    pub held: Option<Item>,
}

impl Scene {
    pub fn of_session(session: &Session, figures: &[Figure]) -> Self {
        let (game, shown) = (session.on_board(), session.boards().shown());
        let (hand, hovered) = (session.board().hand(), session.context().hovered());
        let look = &session.settings().appearance;
        let mut scene = Self::squares(session.geometry(), look.board);
        if session.boards().setup.is_none() {
            scene.highlights(&game.tree()[game.cursor()]);
        }
        for square in session
            .board()
            .premove()
            .iter()
            .flat_map(|it| [it.from, it.to])
        {
            scene.fill(square, theme::PREMOVE.gamma_multiply(0.5));
        }
        if let Hand::Holding { from, .. } = hand {
            let targets = if look.dots {
                shown.destinations(from)
            } else {
                Bitboard::EMPTY
            };
            scene.selection(
                shown.pieces,
                from,
                targets,
                hovered.filter(|_| hand.dragged().is_some()),
            );
        }
        if let Some(from) = session.editor().picked() {
            scene.selection(shown.pieces, from, Bitboard::EMPTY, None);
        }
        scene.labels();
        scene.figures(figures, dragged(session).map(|(square, _)| square));
        match session.boards().setup {
            Some(_) => session
                .editor()
                .carried()
                .into_iter()
                .for_each(|carried| scene.carried(carried)),
            None => scene.drawings(
                game.notes()
                    .drawings()
                    .into_iter()
                    .chain(session.board().sketch(hovered))
                    .chain(advice::drawings(session)),
            ),
        }
        advice::badge(session)
            .into_iter()
            .for_each(|(square, badge)| scene.badge(square, badge));
        if let Hand::Promoting { to, .. } = hand {
            scene.picker(game.position(), to, hovered);
        }
        scene
    }

    /// A position at rest, with its arrows and circles.
    pub fn of_node(geometry: Geometry, board: BoardTheme, node: &Node) -> Self {
        let mut scene = Self::squares(geometry, board);
        scene.highlights(node);
        scene.labels();
        for (square, piece) in node.position().board() {
            scene.sprite(square, Sprite::Piece(piece));
        }
        scene.drawings(node.notes().drawings().into_iter());
        scene
    }

    fn squares(geometry: Geometry, board: BoardTheme) -> Self {
        let mut scene = Self {
            geometry,
            items: Vec::new(),
            held: None,
        };
        for square in Square::ALL {
            scene.fill(
                square,
                palette::squares(board)[usize::from(square.is_dark())],
            );
        }
        scene
    }

    /// The last move, and a check.
    fn highlights(&mut self, node: &Node) {
        let last_move = node.played().into_iter();
        for square in last_move.flat_map(|m| m.from().into_iter().chain([legality::landing(m)])) {
            self.fill(square, theme::LAST_MOVE.gamma_multiply(0.5));
        }
        let position = node.position();
        if let Some(king) = position
            .board()
            .king_of(position.turn())
            .filter(|_| position.is_check())
        {
            self.sprite(king, Sprite::Check);
        }
    }

    fn selection(
        &mut self,
        board: &Board,
        from: Square,
        targets: Bitboard,
        dragged_over: Option<Square>,
    ) {
        self.fill(from, theme::SELECTION.gamma_multiply(0.5));
        for target in targets {
            let is_occupied = board.occupied().contains(target);
            self.sprite(
                target,
                if is_occupied {
                    Sprite::Ring
                } else {
                    Sprite::Dot
                },
            );
            if dragged_over == Some(target) {
                self.sprite(target, Sprite::Frame);
            }
        }
    }

    /// Ranks down the left edge and files along the bottom, in corners that pieces leave free.
    fn labels(&mut self) {
        const SMALLEST_READABLE: i32 = 12;
        let side = (self.geometry.square / 5).max(SMALLEST_READABLE);
        let inset = self.geometry.square - side;
        if inset < side {
            return;
        }
        for index in 0..8 {
            let (left, bottom) = (
                self.geometry.square_in_cell(0, index),
                self.geometry.square_in_cell(index, 7),
            );
            for (square, letter, inset) in [
                (left, left.rank().char(), 0),
                (bottom, bottom.file().char(), inset),
            ] {
                let Rect { x, y, .. } = self.geometry.rect_of(square);
                let rect = Rect::new(x + inset, y + inset, side, side);
                self.items.push(Item::Sprite {
                    sprite: Sprite::Label(letter),
                    rect,
                    opacity: 1.0,
                });
            }
        }
    }

    fn figures(&mut self, figures: &[Figure], dragged: Option<Square>) {
        for figure in figures {
            let sprite = Sprite::Piece(figure.piece);
            let mut item = Item::Sprite {
                sprite,
                rect: self.geometry.rect_at(figure.spot),
                opacity: figure.opacity,
            };
            if dragged == Some(figure.square) {
                self.held = Some(item);
                item = Item::Sprite {
                    sprite,
                    rect: self.geometry.rect_of(figure.square),
                    opacity: 0.3,
                };
            }
            self.items.push(item);
        }
    }

    /// A piece on its way from the palette. One from a square is among the figures.
    fn carried(&mut self, carried: Carried) {
        if let Carried {
            piece,
            from: None,
            at: Some(point),
        } = carried
        {
            let rect = self.geometry.rect_at(self.geometry.spot_at(point));
            self.held = Some(Item::Sprite {
                sprite: Sprite::Piece(piece),
                rect,
                opacity: 1.0,
            });
        }
    }

    fn drawings(&mut self, drawings: impl Iterator<Item = Drawing>) {
        // Each arrow is a picture of its own, and more than this could not be told apart.
        const MOST_SHOWN: usize = 64;
        for Drawing { from, to, ink } in drawings.take(MOST_SHOWN) {
            let (tail, tip) = (self.geometry.rect_of(from), self.geometry.rect_of(to));
            let reach =
                [tip.x - tail.x, tip.y - tail.y].map(|pixels| pixels / self.geometry.square.max(1));
            let sprite = if reach == [0, 0] {
                Sprite::Circle(ink)
            } else {
                Sprite::Arrow(ink, reach)
            };
            let rect = Rect {
                x: tail.x.min(tip.x),
                y: tail.y.min(tip.y),
                ..tail
            };
            self.items.push(Item::Sprite {
                sprite,
                rect,
                opacity: 1.0,
            });
        }
    }

    /// In the square's top right corner, which pieces leave free.
    fn badge(&mut self, square: Square, badge: Badge) {
        let Rect { x, y, width, .. } = self.geometry.rect_of(square);
        let side = width * 32 / 100;
        let rect = Rect::new(x + width - side, y, side, side);
        self.items.push(Item::Sprite {
            sprite: Sprite::Badge(badge),
            rect,
            opacity: 1.0,
        });
    }

    fn picker(&mut self, position: &Chess, to: Square, hovered: Option<Square>) {
        self.items.push(Item::Fill(
            self.geometry.bounds(),
            theme::BLACK_SIDE.gamma_multiply(0.6),
        ));
        for (square, role) in hand::promotion_choices(to) {
            let piece = role.of(position.turn());
            self.sprite(
                square,
                Sprite::Choice {
                    piece,
                    hovered: hovered == Some(square),
                },
            );
        }
    }

    fn fill(&mut self, square: Square, color: Color32) {
        self.items
            .push(Item::Fill(self.geometry.rect_of(square), color));
    }

    fn sprite(&mut self, square: Square, sprite: Sprite) {
        self.items.push(Item::Sprite {
            sprite,
            rect: self.geometry.rect_of(square),
            opacity: 1.0,
        });
    }
}

/// The square of the piece being dragged, in a game or the editor, and where it is held.
pub fn dragged(session: &Session) -> Option<(Square, Point)> {
    let carried = session.editor().carried().and_then(|it| it.from.zip(it.at));
    session.board().hand().dragged().or(carried)
}
