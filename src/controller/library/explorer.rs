//! Counting the moves that have been played from the position on the board.

use std::path::PathBuf;

use super::messages::{Games, LibraryJob};
use super::shelves::{Shelf, Shelves};
use crate::controller::shared::context::Context;
use crate::controller::shared::work::Pending;
use crate::engine::book::{self, Continuation};
use crate::index::{Branch, Hit, Query, Sort};
use crate::storage::collection::Collection;

type Counted = (Query, Games, Vec<PathBuf>);

#[derive(Debug, Default)]
pub struct Explorer {
    pub games: Games,
    /// `None` until they have been counted for the position on the board.
    pub branches: Option<Vec<Branch>>,
    /// The collection that has most of the games counted, and the newest of them there.
    pub examples: Option<(Collection, Vec<Hit>)>,
    /// What was counted last, and in which editions of the files.
    asked: Option<(Counted, Vec<u64>)>,
    pub(super) count: Option<Pending>,
}

impl Explorer {
    /// `listed` is the file that the library shows.
    pub(super) fn files(&self, listed: &Option<PathBuf>, cx: &Context) -> Vec<PathBuf> {
        match &self.games {
            Games::Masters => Vec::new(),
            Games::Own(_) => cx.collections().cloned().collect(),
            Games::Collection | Games::Search => Vec::from_iter(listed.clone()),
            Games::File(path) => vec![path.clone()],
        }
    }

    /// `search` is the library's.
    pub(super) fn query(&self, search: &Query, cx: &Context) -> Query {
        let mut query = Query {
            position: Some(cx.on_board().position().clone()),
            sort: Sort::Date,
            is_reversed: false,
            ..if self.games == Games::Search {
                search.clone()
            } else {
                Query::default()
            }
        };
        if let Games::Own(color) = self.games {
            (query.only_own, query.color) = (true, Some(color));
        }
        cx.settings.personalised(query)
    }

    pub(super) fn follow(
        &mut self,
        files: Vec<PathBuf>,
        search: &Query,
        shelves: &Shelves,
        cx: &mut Context,
    ) {
        let read: Vec<&Shelf> = files.iter().filter_map(|path| shelves.get(path)).collect();
        let editions = read.iter().map(|shelf| shelf.edition).collect();
        let question = (self.query(search, cx), self.games.clone(), files);
        match &self.asked {
            Some((last, _)) if *last != question => (self.branches, self.examples) = (None, None),
            Some((_, counted)) if *counted == editions || self.count.is_some() => return,
            _ => {}
        }
        if self.games == Games::Masters {
            let moves = book::statistics(cx.on_board().position());
            (self.branches, self.count) = (Some(moves.into_iter().map(branch).collect()), None);
        } else {
            let collections = read.iter().filter_map(|it| it.collection.clone()).collect();
            let job = LibraryJob::Explore(collections, question.0.clone().into());
            self.count = Some(cx.start(job));
        }
        self.asked = Some((question, editions));
    }
}

fn branch(Continuation { played, results }: Continuation) -> Branch {
    Branch {
        played,
        white_wins: results.white_wins.into(),
        draws: results.draws.into(),
        black_wins: results.black_wins.into(),
        games: results.games(),
        last_year: None,
    }
}
