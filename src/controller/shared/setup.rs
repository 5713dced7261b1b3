//! A position that is being set up, in front of the open game.

use shakmaty::Chess;

use crate::model::game::Game;
use crate::model::setup::Draft;
use crate::storage::game_file::Home;

#[derive(Clone, Debug)]
pub struct Setup {
    draft: Draft,
    earlier: Vec<Draft>,
    later: Vec<Draft>,
    /// The entry that it came from, with its tags and text, if that cannot be played.
    pub diagram: Option<Game>,
    /// The position as a file has it, and the entry if Tabiya wrote that.
    pub stored: Option<(Draft, Option<Home>)>,
}

impl Setup {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            earlier: Vec::new(),
            later: Vec::new(),
            diagram: None,
            stored: None,
        }
    }

    /// `None` unless `game` is only a position that cannot be played.
    pub fn of_diagram(game: &Game) -> Option<Self> {
        let draft = game.tree().diagram()?.clone();
        Some(Self {
            diagram: Some(game.snapshot()),
            stored: Some((draft.clone(), None)),
            ..Self::new(draft)
        })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn is_stored(&self) -> bool {
        self.stored.as_ref().is_some_and(|it| it.0 == self.draft)
    }

    pub fn is_touched(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_of(&self, position: &Chess) -> bool {
        self.draft.position().as_ref() == Ok(position)
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Draft)) {
        let before = self.draft.clone();
        edit(&mut self.draft);
        if self.draft != before {
            self.earlier.push(before);
            self.later.clear();
        }
    }

    /// Undoes, or else redoes, one edit. `false` if there is none.
    pub fn step_history(&mut self, is_back: bool) -> bool {
        let (from, to) = match is_back {
            true => (&mut self.earlier, &mut self.later),
            false => (&mut self.later, &mut self.earlier),
        };
        let swap = |draft| to.push(std::mem::replace(&mut self.draft, draft));
        from.pop().map(swap).is_some()
    }
}
