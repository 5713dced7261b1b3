use std::collections::HashSet;

use shakmaty::san::San;
use shakmaty::{Chess, Position};

use super::*;

fn after(moves: &str) -> Chess {
    let play = |position: Chess, san: &str| {
        let m = san.parse::<San>().unwrap().to_move(&position).unwrap();
        position.play(m).unwrap()
    };
    moves.split_whitespace().fold(Chess::default(), play)
}

#[test]
fn the_file_is_small_sorted_and_reads_back_as_written() {
    assert!(size_of_val(RECORDS) < 500_000);
    assert!(RECORDS.is_sorted_by_key(|bytes| Record::from_bytes(bytes).key));
    for bytes in RECORDS {
        assert_eq!(Record::from_bytes(bytes).to_bytes(), *bytes);
    }
}

#[test]
fn the_most_played_move_comes_first() {
    let start = Chess::default();
    let moves = continuations(&start);
    assert_eq!(San::from_move(&start, moves[0].played).to_string(), "e4");
    assert!(moves[0].results.white_wins > moves[0].results.black_wins);
    assert!(moves.iter().rev().is_sorted_by_key(|m| m.results.games()));
}

#[test]
fn a_move_is_picked_as_often_as_it_was_played() {
    let start = Chess::default();
    let moves = continuations(&start);
    let games: u32 = moves.iter().map(|m| m.results.games()).sum();
    let picks: Vec<_> = (0..2000).filter_map(|seed| pick(&start, seed)).collect();
    for Continuation { played, results } in moves {
        let share = picks.iter().filter(|&&m| m == played).count() as f64 / 2000.0;
        let expected = f64::from(results.games()) / f64::from(games);
        assert!((share - expected).abs() < 0.04, "{played}: {share}");
    }
}

#[test]
fn one_seed_a_game_gives_many_openings() {
    let opening = |seed| {
        let mut position = Chess::default();
        for _ in 0..8 {
            position.play_unchecked(pick(&position, seed)?);
        }
        Some(Record::key_of(&position))
    };
    assert!((0..100).filter_map(opening).collect::<HashSet<_>>().len() > 50);
}

#[test]
fn transpositions_meet() {
    let moves = continuations(&after("d4 Nf6 c4 e6"));
    assert!(!moves.is_empty());
    assert_eq!(moves, continuations(&after("c4 e6 d4 Nf6")));
}

#[test]
fn castling_is_in_the_book() {
    let moves = continuations(&after("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6"));
    assert!(moves[0].played.is_castle());
}

#[test]
fn an_unknown_position_has_no_move() {
    assert_eq!(pick(&after("h4 a5 Rh3 Ra6"), 0), None);
}

fn games_in(moves: &[Continuation]) -> usize {
    moves.iter().map(|m| m.results.games() as usize).sum()
}

#[test]
fn the_whole_file_fits_in_two_megabytes_and_reads_back_as_written() {
    assert!(FILE.len() <= 2_000_000);
    assert!(TABLES.to_bytes() == FILE);
    assert!((TABLES.sidelines).is_sorted_by_key(|bytes| Sideline::from_bytes(bytes).key));
    for bytes in TABLES.sidelines {
        assert_eq!(Sideline::from_bytes(bytes).to_bytes(), *bytes);
    }
}

#[test]
fn the_statistics_count_every_game_once() {
    const WITH_NO_MOVE: usize = 19;
    assert_eq!(
        games_in(&statistics(&Chess::default())),
        GAMES - WITH_NO_MOVE
    );
}

#[test]
fn the_statistics_have_rarer_moves_than_the_book() {
    let najdorf = after("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6");
    let (all, book) = (statistics(&najdorf), continuations(&najdorf));
    assert!(all.len() > book.len() && all.starts_with(&book));
    assert!(all.iter().rev().is_sorted_by_key(|m| m.results.games()));
    // Scid finds 4,055, with the games that the builder skips.
    assert!(
        (4_000..=4_055).contains(&games_in(&all)),
        "{}",
        games_in(&all)
    );
}

#[test]
fn the_statistics_go_deeper_than_the_book() {
    let marshall = after(
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5 exd5 Nxd5 Nxe5 Nxe5 Rxe5 c6 d4 Bd6",
    );
    assert_eq!(pick(&marshall, 0), None);
    let most_played = statistics(&marshall)[0].played;
    assert_eq!(San::from_move(&marshall, most_played).to_string(), "Re1");
}
