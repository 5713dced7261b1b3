//! Which moves of a reviewed game are worth a card.

use shakmaty::{ByColor, Color, Position};

use super::Mistake;
use crate::coach::review::{Class, Review, Verdict};
use crate::model::game::Game;
use crate::model::notation::position_before;
use crate::model::tree::{NodeId, Tree};
use crate::model::words::side;

impl Mistake {
    /// The move to `node`; `None` if the verdict knows no better one.
    pub fn at(game: &Game, node: NodeId, verdict: &Verdict) -> Option<Self> {
        let why = verdict.explanation.clone();
        Some(Self {
            position: position_before(game.tree(), node).clone(),
            played: game.tree()[node].played()?,
            best_line: Some(why.best_line).filter(|line| !line.is_empty())?,
            motif: why.motif,
            is_missed: why.is_missed,
            why: why.text,
            cost: verdict.cost(),
            game: title(game, position_before(game.tree(), node).turn()),
        })
    }

    /// The mistakes and blunders of the `own` sides.
    pub fn all_in(game: &Game, review: &Review, own: ByColor<bool>) -> Vec<Self> {
        let moves = game
            .tree()
            .line_after(Tree::ROOT)
            .zip(&review.verdicts)
            .enumerate();
        moves
            .filter(|&(index, _)| own[review.mover(index)])
            .filter_map(|(_, (node, verdict))| {
                Self::at(
                    game,
                    node,
                    verdict.as_ref().filter(|it| it.class >= Class::Mistake)?,
                )
            })
            .collect()
    }
}

fn title(game: &Game, mover: Color) -> String {
    let unnamed = |color| if color == mover { "You" } else { side(color) };
    let [white, black] = Color::ALL.map(|it| game.tags().player(it).unwrap_or(unnamed(it)));
    let date = game
        .tags()
        .known("Date")
        .map(|date| format!(", {}", date.replace(".??", "")));
    format!("{white} – {black}{}", date.unwrap_or_default())
}
