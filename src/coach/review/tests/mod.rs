mod plain;
mod rules;
mod searches;
mod story;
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

fn read(text: &str) -> Game {
    let entry = crate::pgn::Reader::new(text.as_bytes()).next();
    entry.unwrap().unwrap().game
}

#[test]
fn an_engine_is_given_no_null_move() {
    let game = read("1. e4 e5 2. -- Nc6 3. d4 *");
    let subject = Subject::of(&game);
    assert_eq!(subject.for_engine(2).1.len(), 2);
    let (start, moves) = subject.for_engine_at_end();
    assert_eq!((&start, moves.len()), (&subject.positions()[3], 2));
    assert_eq!(subject.positions().last(), Some(game.position()));
}
