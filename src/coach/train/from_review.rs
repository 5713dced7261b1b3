//! Which moves of a reviewed game are worth a card.

use std::collections::HashSet;

use shakmaty::{ByColor, Color, Position};

use super::Mistake;
use crate::coach::review::{Judged, Review, Verdict};
use crate::model::game::Game;
use crate::model::notation::position_before;
use crate::model::tree::{NodeId, Tree};
use crate::model::words::side;

const CARDS_A_GAME: usize = 3;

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

    /// The few mistakes and blunders of the `own` sides that teach most, in the order of the game.
    pub fn clearest_in(game: &Game, review: &Review, own: ByColor<bool>) -> Vec<Self> {
        let nodes = Vec::from_iter(game.tree().line_after(Tree::ROOT));
        let own_moves = review
            .known()
            .filter(|&(index, _)| own[review.mover(index)]);
        let mut found = Vec::from_iter(own_moves.filter_map(|(index, verdict)| {
            let clarity = Judged::of(review, index, verdict).clarity()?;
            Some((clarity, index, Self::at(game, *nodes.get(index)?, verdict)?))
        }));
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        // One oversight often stands for several moves running, with the same cure.
        let mut cures = HashSet::new();
        found.retain(|(.., mistake)| cures.insert(mistake.best_line[0]));
        found.truncate(CARDS_A_GAME);
        found.sort_by_key(|it| it.1);
        found.into_iter().map(|it| it.2).collect()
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
