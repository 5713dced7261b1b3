//! Position search and the explorer, against a plain replay of every game.

use std::collections::HashMap;
use std::iter::once;

use shakmaty::{Bitboard, Chess, EnPassantMode, Move, Position, Setup};

use super::{found, index_of, random};
use crate::index::{Hit, Query, explore, search};
use crate::model::fen;
use crate::model::game::Game;
use crate::model::tree::{Node, Tree};

fn nodes(game: &Game) -> impl Iterator<Item = &Node> {
    let line = once(Tree::ROOT).chain(game.tree().line_after(Tree::ROOT));
    line.map(|node| &game.tree()[node])
}

fn at(position: Chess) -> Query {
    Query {
        position: Some(position),
        ..Query::default()
    }
}

/// `position`, and those that differ from it in one thing that the board does not show.
fn with_near_misses(position: &Chess) -> impl Iterator<Item = Chess> + use<> {
    let setup = position.to_setup(EnPassantMode::Legal);
    let mode = position.castles().mode();
    let setups = [
        setup.clone(),
        Setup {
            ep_square: None,
            ..setup.clone()
        },
        Setup {
            castling_rights: Bitboard::EMPTY,
            ..setup.clone()
        },
        Setup {
            castling_rights: setup.board.rooks() & Bitboard::CORNERS,
            ..setup.clone()
        },
        setup.into_swapped_turn(),
    ];
    setups
        .into_iter()
        .filter_map(move |setup| fen::playable(setup, mode).ok())
}

#[test]
fn hits_and_counts_are_those_of_a_plain_replay() {
    for seed in 0..2 {
        let games = random::games(seed, 60);
        let index = index_of(&random::pgn_of(&games));
        assert_eq!((index.len(), index.faulty()), (games.len(), 0));

        let mut expected = HashMap::<Chess, Vec<Hit>>::new();
        for (game, played) in (0..).zip(&games) {
            for (ply, node) in (0..).zip(nodes(played)) {
                let hits = expected.entry(node.position().clone()).or_default();
                if hits.last().is_none_or(|hit| hit.game != game) {
                    hits.push(Hit { game, ply });
                }
            }
        }
        for position in expected.keys().flat_map(with_near_misses) {
            let hits = expected.get(&position).map_or(&[][..], Vec::as_slice);
            let case = format!("seed {seed}, {}", fen::write(&position));
            let query = at(position);
            assert_eq!(search(&index, &query), hits, "{case}");
            let branches = explore(&[&index], &query);
            assert!(branches.is_sorted_by(|a, b| a.games >= b.games), "{case}");
            let counts = branches.iter().map(|it| {
                (
                    it.played,
                    [it.white_wins, it.draws, it.black_wins, it.games],
                )
            });
            assert_eq!(
                HashMap::from_iter(counts),
                next_moves(&games, hits),
                "{case}"
            );
        }
    }
}

fn next_moves(games: &[Game], hits: &[Hit]) -> HashMap<Move, [u32; 4]> {
    let mut counts = HashMap::<Move, [u32; 4]>::new();
    for hit in hits {
        let game = &games[hit.game as usize];
        if let Some(m) = nodes(game)
            .nth(usize::from(hit.ply) + 1)
            .and_then(Node::played)
        {
            let adds = ["1-0", "1/2-1/2", "0-1"].map(|it| it == game.result());
            for (count, adds) in counts
                .entry(m)
                .or_default()
                .iter_mut()
                .zip(adds.into_iter().chain([true]))
            {
                *count += u32::from(adds);
            }
        }
    }
    counts
}

#[test]
fn the_main_line_comes_back_whole_with_every_kind_of_move() {
    let games = random::games(9, 150);
    let index = index_of(&random::pgn_of(&games));
    let fens = |game: &Game| Vec::from_iter(nodes(game).map(|node| fen::write(node.position())));
    for (number, game) in games.iter().enumerate() {
        assert_eq!(fens(&index.main_line(number)), fens(game));
    }
    let moves = Vec::from_iter(
        games
            .iter()
            .flat_map(|game| nodes(game).skip(1))
            .map(Node::played),
    );
    assert!(moves.contains(&None));
    for is_kind in [Move::is_castle, Move::is_en_passant, Move::is_promotion] {
        assert!(moves.iter().flatten().copied().any(is_kind));
    }
}

#[test]
fn en_passant_counts_only_where_it_is_legal() {
    let index =
        index_of("1. e4 a6 2. e5 d5 *\n\n1. e3 d6 2. e4 a6 3. e5 d5 *\n\n1. e4 d5 2. e5 a6 *\n");
    let board = "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq";
    let games = |fen: &str| found(&index, at(fen::read(fen).unwrap()));
    assert_eq!(games(&format!("{board} d6 7 70")), [0]);
    assert_eq!(games(&format!("{board} -")), [1, 2]);
    assert_eq!(
        games("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3"),
        [0, 2]
    );
}
