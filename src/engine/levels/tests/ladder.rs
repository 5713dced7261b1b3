use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use shakmaty::{Chess, Position};

use super::{game, level, line, position, reply, reply_in_san};
use crate::engine::levels::{Level, book_move, choose};
use crate::engine::search::{Root, Searcher, TimeLeft};

fn italian_game() -> Root {
    game(&Chess::default(), "e4 e5 Nf3 Nc6 Bc4 Bc5")
}

fn time_left(own: Duration) -> Option<TimeLeft> {
    Some(TimeLeft {
        own,
        ..TimeLeft::default()
    })
}

#[test]
fn ten_levels_have_their_own_names_and_rising_ratings() {
    assert_eq!((Level::new(0), Level::new(11)), (None, None));
    assert_eq!(
        Level::all().map(Level::name).collect::<HashSet<_>>().len(),
        10
    );
    assert!(Level::all().is_sorted_by(|a, b| a.rating() < b.rating()));
}

#[test]
fn a_level_is_stored_as_its_number_or_its_rating() {
    assert_eq!(serde_json::to_string(&level(3)).unwrap(), "3");
    assert_eq!(serde_json::from_str::<Level>("10").unwrap(), Level::MAX);
    assert_eq!(
        serde_json::from_str::<Level>("1234").ok(),
        Level::rated(1234)
    );
    assert!(serde_json::from_str::<Level>("11").is_err());
}

#[test]
fn a_move_depends_on_neither_threads_nor_memory_nor_a_healthy_clock() {
    let root = italian_game();
    let mut searcher = Searcher::new(4, 2);
    let (time, stop) = (time_left(Duration::from_secs(600)), AtomicBool::new(false));
    for level in [1, 4, 7].map(level) {
        let timed = choose(level, &mut searcher, &root, time, 7, &stop).unwrap();
        assert_eq!(timed.moves, line(level, &root, 7).unwrap().moves);
    }
}

#[test]
fn the_seed_varies_a_weak_level() {
    let root = italian_game();
    let moves: HashSet<_> = (0..10).map(|seed| reply(level(3), &root, seed)).collect();
    assert!(moves.len() > 3);
}

#[test]
fn every_level_moves_at_once_when_stopped_or_out_of_time() {
    let root = italian_game();
    for (own, stopped) in [(Duration::ZERO, false), (Duration::from_secs(600), true)] {
        for level in Level::all() {
            let (time, stop) = (time_left(own), AtomicBool::new(stopped));
            let began = Instant::now();
            let line = choose(level, &mut Searcher::new(1, 1), &root, time, 0, &stop);
            assert!(root.position().is_legal(line.unwrap().moves[0]));
            assert!(began.elapsed() < Duration::from_secs(3), "{level:?}");
        }
    }
}

#[test]
fn the_top_level_plays_a_mate_in_one() {
    let root = game(&position("6k1/5ppp/8/8/8/8/q4PPP/R3R1K1 w - - 0 1"), "");
    assert_eq!(reply_in_san(Level::MAX, &root, 0), "Re8");
}

#[test]
fn weak_levels_leave_the_book_early() {
    let start = game(&Chess::default(), "");
    assert!(Level::all().all(|level| book_move(level, &start, 0).is_some()));
    assert_eq!(book_move(level(2), &italian_game(), 0), None);
    assert!(book_move(level(8), &italian_game(), 0).is_some());
}
