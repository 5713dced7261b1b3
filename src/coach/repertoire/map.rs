//! The moves of all chapters by their position, so that a transposition is one entry.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use shakmaty::{Chess, Color, Move, Position};
use smallvec::SmallVec;

use super::chapter::{Chapter, Kind, choice_in};
use super::edit::is_taken_out;
use crate::coach::review::Class;
use crate::engine::book;
use crate::model::notation::position_before;
use crate::model::notes::Notes;
use crate::model::position::PositionKey;
use crate::model::tree::{NodeId, Tree, Visit};
use crate::pgn::Entry;

#[derive(Debug)]
pub struct Repertoire {
    pub color: Color,
    pub chapters: Vec<Chapter>,
    pub conflicts: Vec<Conflict>,
    /// The first move of each is the one that is asked. The end of a line has none.
    moves: HashMap<PositionKey, Vec<Edge>>,
    /// Own moves that are marked as bad, with what is said of them.
    condemned: HashMap<(PositionKey, Move), Arc<Notes>>,
    taken_out: HashSet<(PositionKey, Move)>,
    answered: usize,
}

#[derive(Debug)]
pub struct Edge {
    pub played: Move,
    pub(super) to: PositionKey,
    /// Places among the chapters, from 0.
    pub(super) chapters: SmallVec<[usize; 2]>,
    /// The first that say anything.
    pub notes: Option<Arc<Notes>>,
    /// Of the masters' games from its position.
    pub(super) share: f32,
}

/// A position in which chapters give different answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub start: Chess,
    pub line: Vec<Move>,
    /// Each with the place of its first chapter. The first is the one that is asked.
    pub answers: Vec<(Move, usize)>,
}

/// The move with which a game left the repertoire.
#[derive(Clone, Debug, PartialEq)]
pub struct Departure {
    /// From 1.
    pub ply: usize,
    pub node: NodeId,
    pub by: Leaver,
    pub expected: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaver {
    Me,
    Opponent,
    /// The repertoire has no move there.
    End,
}

/// For each position: the first answer of each chapter, and the way there in the first chapter.
type Answers = HashMap<PositionKey, (Vec<(Move, usize)>, NodeId)>;

impl Repertoire {
    pub fn of(color: Color, entries: &[Entry]) -> Self {
        let mut it = Self {
            color,
            chapters: entries.iter().map(Chapter::of).collect(),
            conflicts: Vec::new(),
            moves: HashMap::new(),
            condemned: HashMap::new(),
            taken_out: HashSet::new(),
            answered: 0,
        };
        it.leave_out_older_versions(entries);
        for (place, entry) in entries.iter().enumerate() {
            it.note_rejections(place, entry.game.tree());
        }
        it.find_exercises(entries);
        let mut answers = Answers::new();
        for (place, entry) in entries.iter().enumerate() {
            if it.chapters[place].is_used {
                it.add(place, entry.game.tree(), &mut answers);
            }
        }
        it.answered = answers.len();
        it.conflicts = conflicts(answers, entries);
        it
    }

    /// How many positions have a move for its colour.
    pub fn positions(&self) -> usize {
        self.answered
    }

    pub fn has(&self, position: &Chess) -> bool {
        self.moves.contains_key(&PositionKey::of(position))
    }

    pub fn moves_in(&self, position: &Chess) -> &[Edge] {
        self.moves_at(PositionKey::of(position))
    }

    pub fn plays(&self, position: &Chess, m: Move) -> bool {
        self.moves_in(position).iter().any(|it| it.played == m)
    }

    /// What is said of `m`, if it is marked as bad.
    pub fn objection_to(&self, position: &Chess, m: Move) -> Option<&Notes> {
        self.condemned
            .get(&(PositionKey::of(position), m))
            .map(|it| &**it)
    }

    /// `None` for a game that ended inside the repertoire. Coming back by another order of moves is
    /// no departure, so it is the last known position that counts.
    pub fn departure(&self, tree: &Tree) -> Option<Departure> {
        let nodes = Vec::from_iter([Tree::ROOT].into_iter().chain(tree.line_after(Tree::ROOT)));
        let last = nodes
            .iter()
            .rposition(|&it| self.has(tree[it].position()))
            .unwrap_or(0);
        let position = tree[nodes[last]].position();
        let expected = Vec::from_iter(self.moves_in(position).iter().map(|it| it.played));
        Some(Departure {
            ply: last + 1,
            node: *nodes.get(last + 1)?,
            by: match position.turn() {
                _ if expected.is_empty() => Leaver::End,
                turn if turn == self.color => Leaver::Me,
                _ => Leaver::Opponent,
            },
            expected,
        })
    }

    pub(super) fn moves_at(&self, key: PositionKey) -> &[Edge] {
        self.moves.get(&key).map_or(&[], Vec::as_slice)
    }

    fn is_rejected(&self, key: PositionKey, m: Move) -> bool {
        self.condemned.contains_key(&(key, m)) || self.taken_out.contains(&(key, m))
    }

    /// A chapter of a study that has been edited and imported again counts in its newest form.
    fn leave_out_older_versions(&mut self, entries: &[Entry]) {
        let mut seen = HashSet::new();
        for (chapter, entry) in self.chapters.iter_mut().zip(entries).rev() {
            let tags = entry.game.tags();
            let in_study = |it: &&str| {
                it.split_once("/study/")
                    .is_some_and(|it| it.1.contains('/'))
            };
            let address = tags
                .known("ChapterURL")
                .or(tags.known("Site").filter(in_study));
            chapter.is_used &=
                address.is_none_or(|it| seen.insert(it)) || choice_in(tags).is_some();
        }
    }

    /// A chapter that starts from a position is an exercise, unless another leads there.
    fn find_exercises(&mut self, entries: &[Entry]) {
        let mut waiting = HashMap::<_, Vec<usize>>::new();
        let mut joined = Vec::new();
        for (place, chapter) in self.chapters.iter().enumerate().filter(|it| it.1.is_used) {
            if chapter.start == Chess::new() || choice_in(entries[place].game.tags()).is_some() {
                joined.push(place);
            } else {
                waiting
                    .entry(PositionKey::of(&chapter.start))
                    .or_default()
                    .push(place);
            }
        }
        while let Some(place) = joined.pop().filter(|_| !waiting.is_empty()) {
            let tree = entries[place].game.tree();
            let mut open = vec![Tree::ROOT];
            while let Some(node) = open.pop() {
                let key = PositionKey::of(tree[node].position());
                joined.extend(waiting.remove(&key).into_iter().flatten());
                let is_played = |it: &&NodeId| {
                    tree[**it]
                        .played()
                        .is_some_and(|m| !self.is_rejected(key, m))
                };
                open.extend(tree[node].children().iter().filter(is_played));
            }
        }
        for place in waiting.into_values().flatten() {
            let chapter = &mut self.chapters[place];
            (chapter.kind, chapter.is_used) = (Kind::Exercise, false);
        }
    }

    fn note_rejections(&mut self, place: usize, tree: &Tree) {
        let chapter = &self.chapters[place];
        for node in nodes_of(tree).filter(|_| chapter.is_used || chapter.kind == Kind::TakenOut) {
            let (before, notes) = (position_before(tree, node), tree[node].notes());
            let key = || Some((PositionKey::of(before), tree[node].played()?));
            if is_taken_out(notes) {
                self.taken_out.extend(key());
            } else if before.turn() == self.color && is_bad(tree, node) {
                self.condemned
                    .extend(key().map(|it| (it, notes.clone().into())));
            }
        }
    }

    /// Main lines first, so that theirs is the answer where a side line transposes.
    fn add(&mut self, place: usize, tree: &Tree, answers: &mut Answers) {
        let mut pending = vec![(Tree::ROOT, PositionKey::of(tree[Tree::ROOT].position()))];
        while let Some((node, key)) = pending.pop() {
            let (position, first_new) = (tree[node].position(), pending.len());
            let is_own = position.turn() == self.color;
            let children = tree[node]
                .children()
                .iter()
                .filter_map(|&it| Some((it, tree[it].played()?)));
            let children: SmallVec<[_; 4]> =
                children.filter(|it| !self.is_rejected(key, it.1)).collect();
            let edges = self.moves.entry(key).or_default();
            for (child, played) in children {
                let to = PositionKey::of(tree[child].position());
                let known = edges.iter().position(|it| it.played == played);
                let at = known.unwrap_or(edges.len());
                edges.extend(known.is_none().then(|| Edge {
                    share: if is_own {
                        1.0
                    } else {
                        masters_share(position, played)
                    },
                    chapters: SmallVec::new(),
                    notes: None,
                    played,
                    to,
                }));
                edges[at].take(place, tree[child].notes());
                if is_own {
                    let (firsts, _) = answers.entry(key).or_insert((Vec::new(), node));
                    if firsts.last().is_none_or(|it| it.1 != place) {
                        firsts.push((played, place));
                    }
                }
                pending.push((child, to));
            }
            pending[first_new..].reverse();
        }
    }
}

impl Edge {
    fn take(&mut self, chapter: usize, notes: &Notes) {
        if self.chapters.last() != Some(&chapter) {
            self.chapters.push(chapter);
        }
        if self.notes.is_none() && !(notes.text().is_empty() && notes.drawings().is_empty()) {
            self.notes = Some(notes.clone().into());
        }
    }
}

fn nodes_of(tree: &Tree) -> impl Iterator<Item = NodeId> {
    tree.walk().filter_map(|visit| match visit {
        Visit::Move(node) => Some(node),
        _ => None,
    })
}

/// A gambit's own moves are often marked as dubious. That rejects one only beside a better move.
fn is_bad(tree: &Tree, node: NodeId) -> bool {
    let mark = |node: NodeId| Class::marked_by(&tree[node].notes().glyphs);
    let mut others = tree[node]
        .parent()
        .into_iter()
        .flat_map(|it| tree[it].children());
    mark(node).is_some_and(|it| it >= Class::Mistake || others.any(|&it| mark(it).is_none()))
}

pub(super) fn masters_share(position: &Chess, m: Move) -> f32 {
    let known = book::statistics(position);
    let games = |only: Option<Move>| -> u32 {
        let counted = known
            .iter()
            .filter(|it| only.is_none_or(|m| it.played == m));
        counted.map(|it| it.results.games()).sum()
    };
    games(Some(m)) as f32 / games(None).max(1) as f32
}

/// The earliest first.
fn conflicts(answers: Answers, entries: &[Entry]) -> Vec<Conflict> {
    let conflict = |(mut answers, node): (Vec<(Move, usize)>, NodeId)| {
        let mut seen = HashSet::new();
        answers.retain(|it| seen.insert(it.0));
        let tree = entries[answers[0].1].game.tree();
        (answers.len() > 1).then(|| Conflict {
            start: tree[Tree::ROOT].position().clone(),
            line: tree
                .path_to(node)
                .into_iter()
                .filter_map(|it| tree[it].played())
                .collect(),
            answers,
        })
    };
    let mut all = Vec::from_iter(answers.into_values().filter_map(conflict));
    all.sort_by_cached_key(|it| (it.line.len(), format!("{:?}", it.line)));
    all
}
