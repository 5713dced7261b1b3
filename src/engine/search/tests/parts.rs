//! The search's own shortcuts agree with the plain way of doing the same.

use std::collections::HashSet;

use super::*;
use crate::engine::score::MATE;
use crate::engine::search::exchange_wins;
use crate::engine::search::history::{History, Precedents};
use crate::engine::search::node::Node;
use crate::engine::search::picker::Picker;
use crate::engine::search::table::{Bound, Entry, ShortMove, Table};

/// The nodes of some random games, each made from the one before.
fn random_nodes() -> impl Iterator<Item = Node> {
    let starts = [
        TANGLE,
        "1r2k1r1/pPpp1p1p/8/4P3/1p6/8/P1PP1PpP/1RK1R3 w KQkq",
    ];
    (0..30)
        .zip(starts.into_iter().cycle())
        .flat_map(|(seed, start)| {
            let mut random = fastrand::Rng::with_seed(seed);
            let next =
                move |node: &Node| Some(node.after(random.choice(node.position.legal_moves())?));
            std::iter::successors(Some(root(start, "").node), next).take(40)
        })
}

#[test]
fn keys_follow_every_move() {
    for node in random_nodes() {
        for m in node.position.legal_moves() {
            let child = node.after(m);
            assert_eq!(child.key, Node::new(child.position).key, "{m}");
        }
    }
}

#[test]
fn keys_tell_turns_and_rights_apart() {
    let rights = ["w", "b", "w K", "w Q", "w k", "w q", "w KQkq", "w - d6"];
    let key = |rights| {
        root(&format!("r3k2r/8/8/3pP3/8/8/8/R3K2R {rights}"), "")
            .node
            .key
    };
    assert_eq!(HashSet::from(rights.map(key)).len(), rights.len());
}

#[test]
fn the_picker_gives_each_legal_move_once() {
    let history = History::default();
    for Node { position, .. } in random_nodes() {
        let moves = position.legal_moves();
        let context = Precedents {
            mover: position.turn(),
            earlier: [None; 3],
        };
        let mut picker = Picker::all(moves.first().copied(), moves.last().copied(), context);
        let picked: Vec<Move> = std::iter::from_fn(|| picker.next(&position, &history)).collect();
        assert_eq!(picked.len(), moves.len());
        assert!(moves.iter().all(|m| picked.contains(m)));
        assert!(
            moves
                .iter()
                .all(|&m| ShortMove::of(m).in_position(&position) == Some(m))
        );
    }
}

#[test]
fn an_exchange_is_worth_exactly_what_best_play_gets() {
    for (start, m, gain) in [
        ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
        ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", -400),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "d2d5", -400),
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "e5d6", 100),
        ("r3k3/1P6/8/8/8/8/8/4K3 w", "b7b8q", -100),
        ("4k3/8/2p5/8/8/2N5/8/4K3 w", "c3d5", -320),
    ] {
        let position = fen::read(start).unwrap();
        let wins = |threshold| exchange_wins(&position, legal(&position, m), threshold);
        assert!(wins(gain) && !wins(gain + 1), "{start}");
    }
}

#[test]
fn the_table_counts_a_mate_from_where_it_is_asked() {
    let table = Table::new(1);
    let entry = Entry {
        best: ShortMove::NONE,
        value: 9 - MATE,
        bound: Bound::Exact,
        depth: 7,
        eval: -35,
        was_principal: true,
    };
    table.store(42, 5, entry);
    assert_eq!(
        table.probe(42, 2),
        Some(Entry {
            value: 6 - MATE,
            ..entry
        })
    );
    assert_eq!(table.probe(43, 2), None);
}
