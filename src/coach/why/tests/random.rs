//! What holds for any legal lines, however senseless.

use std::collections::HashSet;

use fastrand::Rng;
use shakmaty::{Role, Square};

use super::*;
use crate::coach::why::describe_threat;
use crate::model::words::role;

/// Up to `plies` moves. Half of them capture where they can, so that things happen.
fn wander(position: &mut Chess, plies: usize, rng: &mut Rng) -> Vec<Move> {
    let step = |_| {
        let capture = rng.choice(position.capture_moves()).filter(|_| rng.bool());
        let m = capture.or_else(|| rng.choice(position.legal_moves()))?;
        position.play_unchecked(m);
        Some(m)
    };
    (0..plies).map_while(step).collect()
}

fn random_line(position: &Chess, centipawns: i32, rng: &mut Rng) -> Line {
    let moves = wander(&mut position.clone(), rng.usize(..10), rng);
    Line {
        score: Score::from_centipawns(centipawns),
        moves,
    }
}

/// `start`, and the position after each of `moves`, which must be legal.
fn positions(start: &Chess, moves: &[Move]) -> Vec<Chess> {
    let mut all = vec![start.clone()];
    for &m in moves {
        all.push(all[all.len() - 1].clone().play(m).unwrap());
    }
    all
}

/// Each `knight on d4` in `text`.
fn pieces_named(text: &str) -> Vec<(Role, Square)> {
    let words: Vec<&str> = text.split([' ', ',', '.', ':']).collect();
    let named = words.windows(3).filter_map(|it| {
        let kind = Role::ALL.into_iter().find(|&kind| role(kind) == it[0]);
        kind.filter(|_| it[1] == "on").zip(it[2].parse().ok())
    });
    named.collect()
}

#[test]
fn every_piece_that_is_named_stands_there_in_the_line_that_is_shown() {
    let (mut rng, start) = (Rng::with_seed(5), Chess::default());
    let mut motifs = HashSet::new();
    for _ in 0..300 {
        let mut before = start.clone();
        let history = wander(&mut before, rng.usize(..90), &mut rng);
        let mut after = before.clone();
        let [played] = wander(&mut after, 1, &mut rng)[..] else {
            continue;
        };
        let line = &random_line(&after, rng.i32(-900..=0), &mut rng);
        let best_line = &random_line(&before, rng.i32(0..900), &mut rng);
        let said = explain(&Case {
            start: start.clone(),
            history,
            played,
            line: line.clone(),
            best_line: best_line.clone(),
            nodes: 50,
        });

        let shown = [
            positions(&after, &said.line),
            positions(&before, &said.best_line),
        ];
        for (kind, square) in pieces_named(&said.text) {
            let mut boards = shown.iter().flatten().map(Chess::board);
            assert!(
                boards.any(|it| it.role_at(square) == Some(kind)),
                "{}: {}",
                fen::write(&before),
                said.text
            );
        }
        for text in describe_threat(&after, line).iter().chain([&said.text]) {
            assert!(
                text.ends_with('.') && !text.contains(['{', '}', '[']),
                "{text}"
            );
            assert!(!text.contains("  ") && !text.contains(" ."), "{text}");
        }
        motifs.extend(said.motif);
    }
    assert!(motifs.len() >= 7, "too few motifs came up: {motifs:?}");
}
