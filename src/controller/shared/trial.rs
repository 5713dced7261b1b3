//! Moves from the explorer or the engine, which are looked at on a copy until they are kept.

use shakmaty::Move;

use super::boards::{Boards, Topic};
use super::context::Context;
use crate::controller::reply::{Answer, Reply};
use crate::model::tree::{NodeId, Tree};

pub fn is_shown(boards: &Boards) -> bool {
    boards.aside().is_some_and(|it| it.topic == Topic::Trial)
}

/// Shows the legal `moves`. Any other aside is a copy already, and takes them itself.
pub fn start(moves: &[Move], cx: &mut Context) -> Answer {
    if cx.boards.aside().is_none() {
        cx.game().check_can_move()?;
        cx.open_scratch(cx.game().snapshot(), Topic::Trial);
    }
    let answer = cx.try_moves(moves)?;
    Ok(if end_if_over(cx) {
        Reply::Moved(cx.game().cursor())
    } else {
        answer
    })
}

/// Adds the line on the board to the open game.
pub fn keep(cx: &mut Context) -> Answer {
    let (fork, moves) = beyond_the_game(&cx.boards);
    leave_at(fork, cx);
    cx.try_moves(&moves)
}

/// A trial is over once the board shows a position that the game has.
pub fn end_if_over(cx: &mut Context) -> bool {
    let place = is_shown(&cx.boards).then(|| beyond_the_game(&cx.boards));
    let fork = place.filter(|(_, moves)| moves.is_empty());
    fork.map(|(fork, _)| leave_at(fork, cx)).is_some()
}

/// Where the line on the board leaves the open game, and its moves from there.
pub fn beyond_the_game(boards: &Boards) -> (NodeId, Vec<Move>) {
    let (game, trial) = (boards.open.game().tree(), boards.current().game());
    let path = trial.tree().path_to(trial.cursor()).into_iter();
    let mut line = path
        .filter(|&it| it != Tree::ROOT)
        .map(|it| (it, trial.tree()[it].played()))
        .peekable();
    let mut fork = Tree::ROOT;
    // A game can have one move twice, so the very node that was copied comes first.
    while let Some(&next) = line.peek().and_then(|&(node, played)| {
        let alike = || {
            game[fork]
                .children()
                .iter()
                .filter(|&&it| game[it].played() == played)
        };
        alike().find(|&&it| it == node).or(alike().next_back())
    }) {
        (fork, _) = (next, line.next());
    }
    (fork, line.filter_map(|(_, played)| played).collect())
}

fn leave_at(fork: NodeId, cx: &mut Context) {
    cx.boards.open.flipped = cx.boards.current().flipped;
    cx.return_to_game();
    cx.boards.open.go_to(fork);
}
