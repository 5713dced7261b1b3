use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use shakmaty::Position;

use super::*;
use crate::model::fen;
use crate::model::game::Origin;
use crate::model::notes::Notes;
use crate::model::tags::Tags;
use crate::model::testing::seeded;
use crate::model::tree::{Tree, Visit};

const STARTS: &[&str] = &[
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/8/8/3pP3/8/1p4p1/R3K2R b KQkq e3 0 1",
    "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq - 4 30",
    "7k/8/8/Q2Q4/8/Q7/1b6/4K1N1 b - - 98 60",
];

/// What has a meaning in PGN, to be put where it must have none, or in any order.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "{", "}", "(", ")", "[", "]", "\"", "\\", "%", ";", "*", "$1", "1-0", "½", "1.", "1", "…", "–",
    "[Event \"x\"]", "[FEN ", "[%clk", "e4", "e5", "Nf3", "O-O", "--", "Sf3", "x", "=", "+", "“", "é",
    "好", "\u{a0}", "\u{feff}", "draw", "4k3/8/8/8/8/8/8/4K3",
];

fn text(separator: &'static str) -> impl Strategy<Value = String> {
    vec(select(PIECES), 1..30).prop_map(move |pieces| {
        let pieces: Vec<_> = pieces.iter().map(|it| it.trim_ascii()).collect();
        pieces.join(separator)
    })
}

fn notes() -> impl Strategy<Value = Notes> {
    let comments = || {
        vec(
            prop_oneof![4 => text(" "), 1 => text(""), 1 => text("\n\n")],
            0..2,
        )
    };
    (comments(), comments(), vec(any::<u8>(), 0..3)).prop_map(|(before, after, glyphs)| Notes {
        before,
        after,
        glyphs,
    })
}

/// Each step adds a move, or now and then a pass, after the last move or after any other.
fn tree() -> impl Strategy<Value = Tree> {
    let step = (
        prop::option::weighted(0.3, any::<Index>()),
        any::<Index>(),
        notes(),
    );
    (select(STARTS), vec(step, 0..40), notes()).prop_map(|(start, steps, about_game)| {
        let mut tree = Tree::new(fen::read(start).unwrap());
        tree.notes_mut(Tree::ROOT).after = about_game.after;
        let mut nodes = vec![Tree::ROOT];
        for (branch, choice, mut notes) in steps {
            let parent = branch.map_or(nodes[nodes.len() - 1], |it| *it.get(&nodes));
            let legal = tree[parent].position().legal_moves();
            let node = match legal.get(choice.index(legal.len() + 1)) {
                Some(&m) => Some(tree.add(parent, m)),
                None => tree.add_null(parent),
            };
            let Some(node) = node else { continue };
            // Elsewhere, PGN cannot tell a comment before a move from one after the last.
            if !tree.starts_side_line(node) {
                notes.before.clear();
            }
            *tree.notes_mut(node) = notes;
            nodes.push(node);
        }
        tree
    })
}

/// Every position with its notes, and `None` at each end of a side line.
fn contents(tree: &Tree) -> Vec<Option<(String, &Notes)>> {
    let visits = [Visit::Move(Tree::ROOT)].into_iter().chain(tree.walk());
    let content = |visit| match visit {
        Visit::Move(id) => Some((fen::write(tree[id].position()), tree[id].notes())),
        _ => None,
    };
    visits.map(content).collect()
}

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        20 => select(PIECES).prop_map(Vec::from),
        10 => select(&[" ", "\n", "\n\n", "\r"][..]).prop_map(Vec::from),
    ];
    let noise = (any::<Index>(), any::<u8>());
    (vec(piece, 0..60), vec(noise, 0..2)).prop_map(|(pieces, noise)| {
        let mut bytes = pieces.concat();
        for (place, byte) in noise {
            bytes.insert(place.index(bytes.len() + 1), byte);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_tree_survives_write_then_read(tree in tree(), name in text(" "), odd in text("")) {
        let mut tags = Tags::default();
        tags.set("White", &name);
        tags.set("Odd", &odd);
        let game = Game::from_parts(tree, tags, Origin::Played);
        let read = only_game(write(&game));
        prop_assert_eq!(contents(read.tree()), contents(game.tree()));
        prop_assert_eq!(read.tags().get("White"), Some(&*name));
        prop_assert_eq!(read.tags().get("Odd"), Some(&*odd));
        prop_assert_eq!(read.result(), game.result());
    }

    #[test]
    fn any_bytes_give_games_in_order_that_can_be_written(
        input in prop_oneof![4 => bytes(), 1 => vec(any::<u8>(), 0..200)],
    ) {
        let mut end = 0;
        for (entry, (span, _)) in entries(&input).into_iter().zip(places(&input)) {
            prop_assert!(end <= span.start && span.start < span.end);
            end = span.end;
            let read = entries(write(&entry.game));
            prop_assert_eq!(read.len(), 1);
            prop_assert_eq!(read[0].error.is_some(), entry.game.tree().diagram().is_some());
            prop_assert_eq!(read[0].game.position(), entry.game.position());
        }
        prop_assert!(end <= input.len() as u64);
    }
}
