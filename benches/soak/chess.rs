//! Random moves, and a collection of games made of them.

use fastrand::Rng;
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Position};

const PLIES: usize = 80;
pub const PLAYERS: usize = 50;

/// `None` where there is no legal move.
pub fn random_move(fen: &str, luck: &mut Rng) -> Option<SanPlus> {
    let fen: Fen = fen.parse().expect("the console gives a FEN");
    let position = fen.into_position(CastlingMode::Standard);
    play_any(&mut position.expect("the position is legal"), luck)
}

/// As PGN. The players are called `Player0` and so on.
pub fn collection(games: usize, luck: &mut Rng) -> String {
    let game = |_| {
        let [white, black] = [(); 2].map(|()| luck.usize(..PLAYERS));
        let mut position = Chess::new();
        let moves: String = (0..PLIES)
            .map_while(|_| play_any(&mut position, luck))
            .map(|san| format!("{san} "))
            .collect();
        format!("[White \"Player{white}\"]\n[Black \"Player{black}\"]\n\n{moves}*\n\n")
    };
    (0..games).map(game).collect()
}

fn play_any(position: &mut Chess, luck: &mut Rng) -> Option<SanPlus> {
    let chosen = luck.choice(position.legal_moves())?;
    Some(SanPlus::from_move_and_play_unchecked(position, chosen))
}
