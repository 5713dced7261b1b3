//! A review as part of its game, in notes that any PGN program keeps.

mod eval;
mod record;
#[cfg(test)]
mod tests;

use shakmaty::{Move, Position};

use self::record::{Header, Record};
use super::{Review, Subject, Verdict};
use crate::coach::evaluation::Evaluation;
use crate::model::game::{Annotator, Game};
use crate::model::notation::position_before;
use crate::model::notes::{MOVE_GLYPHS, Notes};
use crate::model::suggestion;
use crate::model::tree::{NodeId, Tree, Visit};

const COMMAND: &str = "tabiya";
/// How the names of Tabiya's own tags start.
const OWN_TAGS: &str = "Tabiya";
const EVAL: &str = "eval";

impl Review {
    /// Replaces any earlier review, as one step of the history. Only the moves that are still the
    /// start of the main line get their verdict; if there is none, nothing changes.
    pub fn write_into(&self, game: &mut Game) {
        let judged = self.judged_nodes(game.tree());
        if judged.is_empty() {
            return;
        }
        game.annotate(|annotator| {
            erase(annotator);
            let header = Header {
                engine: self.engine.clone(),
                opening: self.opening,
            };
            annotator
                .notes(Tree::ROOT)
                .set_value(COMMAND, &header.write());
            for (node, played, verdict) in judged {
                write_verdict(annotator, node, played, verdict);
            }
        });
    }

    /// `game` without its review.
    pub fn erased_from(game: &Game) -> Game {
        let mut game = game.snapshot();
        game.go_to(Tree::ROOT);
        game.annotate(erase);
        game
    }

    /// `game` as it is fit to send: with the review's words, marks and lines, but with none of the
    /// records and tags that only Tabiya reads.
    pub fn cleaned(game: &Game) -> Game {
        let mut game = game.snapshot();
        game.annotate(|annotator| {
            let moves = annotator.tree().walk().filter_map(|visit| match visit {
                Visit::Move(node) => Some(node),
                _ => None,
            });
            for node in Vec::from_iter(moves.chain([Tree::ROOT])) {
                let notes = annotator.notes(node);
                notes.set_value(COMMAND, "");
                notes.disown_remark();
                suggestion::unmark(notes);
            }
            let names = annotator.tags().iter().map(|it| it.0.to_owned());
            for name in Vec::from_iter(names.filter(|it| it.starts_with(OWN_TAGS))) {
                annotator.tags().remove(&name);
            }
        });
        game
    }

    /// The review in the notes of `game`, up to the first move that it does not cover.
    pub fn stored_in(game: &Game) -> Option<Self> {
        let tree = game.tree();
        let header = Header::read(tree[Tree::ROOT].notes().values(COMMAND).next()?)?;
        let mut review = Self::new(Subject::of(game), &header.engine);
        review.opening = header.opening;
        let stored = tree.line_after(Tree::ROOT);
        for (slot, node) in review.verdicts.iter_mut().zip(stored) {
            *slot = read_verdict(tree, node);
            if slot.is_none() && tree[node].played().is_some() {
                break;
            }
        }
        Some(review)
    }

    /// Whether `game` holds a review in a later form than this version knows.
    pub fn is_newer_in(game: &Game) -> bool {
        game.tree()[Tree::ROOT]
            .notes()
            .values(COMMAND)
            .any(record::is_newer)
    }

    fn judged_nodes(&self, tree: &Tree) -> Vec<(NodeId, Move, &Verdict)> {
        let has_same_start = *tree[Tree::ROOT].position() == self.subject.start;
        (tree.line_after(Tree::ROOT))
            .zip(self.subject.moves.iter().zip(&self.verdicts))
            .take_while(|&(node, (&m, _))| has_same_start && tree[node].played() == m)
            .filter_map(|(node, (&m, verdict))| Some((node, m?, verdict.as_ref()?)))
            .collect()
    }
}

fn write_verdict(annotator: &mut Annotator, node: NodeId, played: Move, verdict: &Verdict) {
    let is_mate = annotator.tree()[node].position().is_checkmate();
    let notes = annotator.notes(node);
    // The user's own judgement of the move stands.
    let is_marked = MOVE_GLYPHS.iter().any(|it| notes.glyphs.contains(&it.0));
    let glyph = verdict.class.glyph().filter(|_| !is_marked);
    notes.glyphs.splice(..0, glyph);
    notes.set_value(COMMAND, &record::write(played, verdict, glyph));
    // Like Lichess, since `%eval` has no way to say who has mated.
    let evaluation = (!is_mate).then(|| eval::write(verdict.evaluation));
    notes.set_value(EVAL, &evaluation.unwrap_or_default());
    notes.set_remark(&verdict.explanation.text);
    annotator.suggest(node, &verdict.explanation.best_line);
}

fn read_verdict(tree: &Tree, node: NodeId) -> Option<Verdict> {
    let (notes, after) = (tree[node].notes(), tree[node].position());
    let evaluation =
        Evaluation::of_mate(after).or_else(|| eval::read(notes.values(EVAL).next()?))?;
    let played = tree[node].played()?;
    let mut verdict = record_in(notes)?.verdict(position_before(tree, node), played, evaluation)?;
    verdict.explanation.text = notes.remark();
    Some(verdict)
}

fn record_in(notes: &Notes) -> Option<Record<'_>> {
    Record::read(notes.values(COMMAND).next()?)
}

/// Takes out all that a review wrote, also from moves that have left the main line since.
fn erase(annotator: &mut Annotator) {
    let visits: Vec<Visit> = annotator.tree().walk().collect();
    for visit in visits {
        let Visit::Move(node) = visit else { continue };
        annotator.withdraw_suggestion(node);
        let notes = annotator.tree()[node].notes();
        if notes.values(COMMAND).next().is_some() {
            let our_glyph = record_in(notes).and_then(|record| record.glyph());
            let notes = annotator.notes(node);
            notes.glyphs.retain(|&glyph| Some(glyph) != our_glyph);
            notes.set_remark("");
            notes.set_value(COMMAND, "");
            notes.set_value(EVAL, "");
        }
    }
}
