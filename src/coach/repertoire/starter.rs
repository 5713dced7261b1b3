//! A first repertoire, of the moves that the user plays most.

use std::collections::{BinaryHeap, HashSet};

use shakmaty::{Chess, Color, Position};

use super::Habits;
use crate::coach::review::{Class, Subject, Verdict};
use crate::engine::book;
use crate::model::game::{Game, Origin};
use crate::model::position::PositionKey;
use crate::model::tags::Tags;
use crate::model::tree::Tree;

const NAME: &str = "From my games";
/// Less is no habit.
const LEAST_GAMES: u32 = 3;
const MOST_ANSWERS: usize = 50;

/// The chapter, and how many habits in it are unsound. `judge` gives the verdict on a last move.
/// An unsound move is marked and explained, so that the better one beside it is what is taught.
pub fn starter<E>(
    color: Color,
    habits: &Habits,
    mut judge: impl FnMut(&Subject) -> Result<Option<Verdict>, E>,
) -> Result<Option<(Game, usize)>, E> {
    let (mut tree, mut ways) = (Tree::new(Chess::new()), vec![(Tree::ROOT, None)]);
    let (mut open, mut seen) = (BinaryHeap::from([(habits.games, 0)]), HashSet::new());
    let (mut answers, mut unsound) = (0, 0);
    while let Some((_, way)) = open.pop().filter(|_| answers < MOST_ANSWERS) {
        // A reply goes into the tree only together with its answer.
        let (mut node, reply) = ways[way];
        let mut position = tree[node].position().clone();
        reply.into_iter().for_each(|m| position.play_unchecked(m));
        if position.turn() == color {
            let habit = habits
                .moves_in(&position)
                .into_iter()
                .find(|it| it.1 >= LEAST_GAMES);
            let Some((played, _)) = habit.filter(|_| seen.insert(PositionKey::of(&position)))
            else {
                continue;
            };
            answers += 1;
            let parent = reply.map_or(node, |m| tree.add(node, m));
            let mut moves =
                Vec::from_iter(tree.path_to(parent).into_iter().map(|it| tree[it].played()));
            moves.push(Some(played));
            let is_theory = book::continuations(&position)
                .iter()
                .any(|it| it.played == played);
            let verdict = match is_theory {
                true => None,
                false => judge(&Subject {
                    start: Chess::new(),
                    moves,
                })?,
            };
            let error = verdict.filter(|it| it.class.is_error());
            let better = error
                .iter()
                .find(|it| it.class >= Class::Mistake)
                .and_then(|it| it.best);
            let better = better.map(|m| tree.add(parent, m));
            node = tree.add(parent, played);
            if let Some(error) = error {
                unsound += 1;
                tree.notes_mut(node).glyphs.extend(error.class.glyph());
                for noted in better.into_iter().chain([node]) {
                    tree.notes_mut(noted).set_text(&error.explanation.text);
                }
            }
            if better.is_some() {
                continue;
            }
        }
        for (reply, games) in habits.moves_in(tree[node].position()) {
            if games >= LEAST_GAMES {
                open.push((games, ways.len()));
                ways.push((node, Some(reply)));
            }
        }
    }
    let mut tags = Tags::default();
    tags.set("Event", NAME);
    Ok((answers > 0).then(|| (Game::from_parts(tree, tags, Origin::Opened), unsound)))
}
