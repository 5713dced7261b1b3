mod rules;
mod searches;
mod summary;

use super::*;
use crate::model::fen;
use crate::model::game::Game;
use crate::model::game::tests::{game_of, play};

fn subject(moves: &str) -> Subject {
    Subject::of(&game_of(moves))
}

fn subject_from(start: &str, moves: &str) -> Subject {
    let mut game = Game::new(fen::read(start).unwrap());
    play(&mut game, moves);
    Subject::of(&game)
}

fn classes(review: &Review) -> Vec<Class> {
    review.known().map(|(_, verdict)| verdict.class).collect()
}

#[test]
fn a_subject_has_no_null_move() {
    let mut entries = crate::pgn::Reader::new("1. e4 e5 2. -- Nc6 3. d4 *".as_bytes());
    let game = entries.next().unwrap().unwrap().game;
    assert_eq!(Subject::of(&game), subject("e4 e5"));
    let tail = Subject::up_to(&game, game.end());
    assert_eq!((tail.moves.len(), tail.mover(0)), (2, Color::Black));
    assert_eq!(tail.positions().last(), Some(game.position()));
}
