//! Reading on all cores, and without trees, gives what the plain reader gives.

use std::io::{self, ErrorKind, Read};

use fastrand::Rng;

use super::*;
use crate::pgn::replay::MainLine;
use crate::pgn::{Batches, Outline, Place};

#[rustfmt::skip]
const SCRAPS: &[&[u8]] = &[
    b"[Event \"a\"]\n[White \"b\"]\n\n1. e4 e5 2. Nf3+!? $1 {c} Nc6 1-0\n\n",
    b"[Event \"a\"]\r\n\r\n1. d4 (1. c4) 1... d5 1/2-1/2\r\n",
    b"[White \"M\xfcller, J\xf6rg\"]\n\n1. f3 e5 2. g4 Qh4# *\n\n",
    b"[Event \"b\"]\n\n1. e4 {quotes\n\n[Event \"c\"]\n\n1. d4 0-1\n} c5 0-1\n\n",
    b"[Event \"c\"]\n\n1. e4 {never closed\n\n",
    b"\xef\xbb\xbf[Event \"no moves\"]\n\n",
    b"[Event \"d\"]\n{between}\n[Site \"e\"]\n1. e4 Ke7 1-0\n",
    b"A title\n\n1. c4 c5 resigns\n",
    b"1. g3 ",
];

fn outlines(input: impl Read, stretch_bytes: usize) -> Vec<Outline> {
    let mut batches = Batches::with_stretch(input, Place::START, stretch_bytes);
    let mut games = Vec::new();
    while let Some(runs) = batches.next::<Vec<Outline>>().unwrap() {
        games.extend(runs.into_iter().flat_map(|run| run.games));
    }
    games
}

#[track_caller]
fn assert_read_alike(input: &[u8], stretch_bytes: usize) {
    let (outlines, entries) = (outlines(input, stretch_bytes), entries(input));
    for ((outline, entry), (span, encoding)) in outlines.iter().zip(&entries).zip(places(input)) {
        assert_eq!(outline.span, span);
        assert_eq!(outline.main_line, MainLine::of(&entry.game));
        assert_eq!((&outline.error, outline.encoding), (&entry.error, encoding));
    }
    assert_eq!(outlines.len(), entries.len());
}

#[test]
fn a_cut_may_fall_anywhere() {
    for (seed, stretch_bytes) in [(1, 9_000), (2, 25_000), (3, 50_000)] {
        let mut random = Rng::with_seed(seed);
        let mut input = Vec::new();
        // Several times what a reader looks ahead, so that there are several batches.
        while input.len() < 700_000 {
            input.extend(*random.choice(SCRAPS).unwrap());
            input.extend(b" ".repeat(random.usize(..1_500)));
            input.push(b'\n');
        }
        assert_read_alike(&input, stretch_bytes);
    }
}

#[test]
fn a_game_may_be_longer_than_a_batch() {
    let long = format!(
        "[Event \"a\"]\n\n1. e4 {{{}}} e5 *\n\n",
        "x".repeat(500_000)
    );
    assert_read_alike(&[SCRAPS[0], long.as_bytes(), SCRAPS[1]].concat(), 100);
}

#[test]
fn every_short_word_is_read_alike_with_and_without_a_tree() {
    let fen = "r3k2r/1P6/2n5/3pP3/1B6/2N3N1/1P6/R3K2R w KQkq d6 0 1";
    let mut input = String::new();
    for head in [
        "", "x", "b", "bx", "e", "ex", "B", "Bx", "N", "Nc", "Ngx", "N3", "K", "R", "Rh",
    ] {
        for to in ["a8", "b8", "b3", "d5", "d6", "e4", "e6", "f1", "g1"] {
            for tail in ["", "=Q", "=N+", "!?", "+!", "=", " 2", " $300", " 1.- Kd7"] {
                input += &format!("[FEN \"{fen}\"]\n\n1. {head}{to}{tail} 1-0\n\n");
            }
        }
    }
    assert_read_alike(input.as_bytes(), 1 << 20);
}

#[test]
fn an_input_that_breaks_off_gives_its_games_and_then_says_so() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(ErrorKind::UnexpectedEof.into())
        }
    }
    let read = Reader::new(SCRAPS[0].chain(SCRAPS[1]).chain(Broken));
    assert_eq!(
        Vec::from_iter(read.map(|it| it.is_ok())),
        [true, true, false]
    );
}
