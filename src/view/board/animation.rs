//! Sliding pieces, found by comparing one board with the next.
//!
//! A piece always sets off from where it was last drawn. That one rule covers moves, castling,
//! undo, jumps through the game, an interrupted slide and a dropped piece going back.

use std::time::{Duration, Instant};

use shakmaty::{Board, Piece, Role, Square};

use crate::controller::shared::geometry::{Spot, spot_of};

const SLIDE: Duration = Duration::from_millis(200);

/// A piece as it is to be drawn now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub piece: Piece,
    pub square: Square,
    pub spot: Spot,
    pub opacity: f32,
}

#[derive(Clone, Copy)]
struct Slide {
    piece: Piece,
    from: Spot,
    to: Square,
    started: Instant,
}

impl Slide {
    fn progress(self, now: Instant) -> f32 {
        now.duration_since(self.started)
            .div_duration_f32(SLIDE)
            .min(1.0)
    }

    fn spot(self, now: Instant) -> Spot {
        let remaining = (1.0 - self.progress(now)).powi(2);
        let to = spot_of(self.to);
        [0, 1].map(|axis| to[axis] + (self.from[axis] - to[axis]) * remaining)
    }
}

#[derive(Default)]
pub struct Animation {
    pieces: Vec<Slide>,
    /// Captured pieces, which fade where they stood.
    leaving: Vec<Slide>,
}

impl Animation {
    /// Heads for `board`, with the piece on the `held` square kept at the pointer.
    pub fn follow(&mut self, board: &Board, held: Option<(Square, Spot)>, now: Instant) {
        let (mut staying, mut lifted): (Vec<Slide>, Vec<Slide>) =
            (self.pieces.iter()).partition(|slide| board.piece_at(slide.to) == Some(slide.piece));
        let arrivals: Vec<(Square, Piece)> = board
            .iter()
            .filter(|&(square, _)| staying.iter().all(|slide| slide.to != square))
            .collect();
        let is_one_move = arrivals.len() == 1;
        for (to, piece) in arrivals {
            let is_same = |other: Piece| other == piece;
            let is_promotion = |other: Piece| {
                is_one_move && other.color == piece.color && other.role == Role::Pawn
            };
            let source =
                nearest(&lifted, to, is_same).or_else(|| nearest(&lifted, to, is_promotion));
            let from = source.map_or(spot_of(to), |index| lifted.swap_remove(index).spot(now));
            staying.push(Slide {
                piece,
                from,
                to,
                started: now,
            });
        }
        if let Some((square, spot)) = held
            && let Some(slide) = staying.iter_mut().find(|slide| slide.to == square)
        {
            (slide.from, slide.started) = (spot, now);
        }
        self.pieces = staying;
        self.leaving.retain(|slide| slide.progress(now) < 1.0);
        self.leaving.extend(lifted.iter().map(|&slide| Slide {
            from: slide.spot(now),
            started: now,
            ..slide
        }));
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        !self.leaving.is_empty()
            || self
                .pieces
                .iter()
                .any(|slide| slide.spot(now) != spot_of(slide.to))
    }

    /// Bottom first, so that a moving piece passes over the others.
    pub fn figures(&self, now: Instant) -> Vec<Figure> {
        let figure = |slide: &Slide, opacity| Figure {
            piece: slide.piece,
            square: slide.to,
            spot: slide.spot(now),
            opacity,
        };
        let leaving = self
            .leaving
            .iter()
            .map(|slide| figure(slide, 1.0 - slide.progress(now)));
        let mut pieces: Vec<Figure> = self.pieces.iter().map(|slide| figure(slide, 1.0)).collect();
        pieces.sort_by_key(|figure| figure.spot != spot_of(figure.square));
        leaving.chain(pieces).collect()
    }
}

fn nearest(lifted: &[Slide], to: Square, fits: impl Fn(Piece) -> bool) -> Option<usize> {
    let candidates = (0..lifted.len()).filter(|&index| fits(lifted[index].piece));
    candidates.min_by_key(|&index| lifted[index].to.distance(to))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moving(animation: &Animation, now: Instant) -> Vec<(Square, Spot)> {
        let figures = animation.figures(now).into_iter();
        figures
            .filter(|it| it.spot != spot_of(it.square))
            .map(|it| (it.square, it.spot))
            .collect()
    }

    #[test]
    fn castling_slides_the_king_and_the_rook_and_then_rests() {
        let (mut animation, now) = (Animation::default(), Instant::now());
        animation.follow(&"4k3/8/8/8/8/8/8/R3K2R".parse().unwrap(), None, now);
        assert!(!animation.is_moving(now));
        animation.follow(&"4k3/8/8/8/8/8/8/R4RK1".parse().unwrap(), None, now);
        let halfway = [(Square::F1, [5.5, 0.0]), (Square::G1, [5.5, 0.0])];
        assert_eq!(moving(&animation, now + SLIDE / 2), halfway);
        assert!(!animation.is_moving(now + SLIDE));
    }

    #[test]
    fn a_dropped_piece_goes_back_from_the_pointer() {
        let (mut animation, now) = (Animation::default(), Instant::now());
        animation.follow(&Board::new(), Some((Square::E2, [4.0, 5.0])), now);
        animation.follow(&Board::new(), None, now + SLIDE / 2);
        assert_eq!(
            moving(&animation, now + SLIDE / 2),
            [(Square::E2, [4.0, 2.0])]
        );
    }
}
