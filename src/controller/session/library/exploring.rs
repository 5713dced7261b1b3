//! Counting the moves from the position on the board.

use std::path::{Path, PathBuf};

use shakmaty::Position;

use crate::controller::analysis::Pane;
use crate::controller::explorer::{ExplorerCommand, Games};
use crate::controller::job::Ticket;
use crate::controller::library::{LibraryJob, Shelf};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::controller::session::Session;
use crate::engine::book::{self, Continuation};
use crate::index::{Branch, Query};

impl Session {
    /// Whether some of the files that the explorer counts have yet to be read.
    pub fn is_explorer_reading(&self) -> bool {
        self.explored_shelves().any(Shelf::is_being_read)
    }

    pub(in crate::controller::session) fn explorer_command(
        &mut self,
        command: ExplorerCommand,
    ) -> Answer {
        if self.editor.is_some() {
            return Err(Refusal::Editing);
        } else if self.exercise().is_some() {
            return Err(Refusal::Exercising);
        }
        match command {
            ExplorerCommand::Choose(games) => self.explorer.games = games,
            ExplorerCommand::Report(games) => {
                self.explorer.games = games.unwrap_or(self.explorer.games.clone());
                self.explorer.is_awaited = true;
                self.open_pane(Pane::Explorer);
            }
            ExplorerCommand::Play(m) if self.on_board().position().is_legal(m) => {
                return self.try_moves(&[m]).inspect(|_| self.settle());
            }
            ExplorerCommand::Play(_) => return Err(Refusal::Nothing("no such move here")),
            ExplorerCommand::FindGames => {
                self.look_for_position();
                let (query, richest) = (self.explorer_query(), self.explorer.richest.clone());
                self.show_collection(richest.or(self.library.shown.clone()));
                self.library.query = query;
            }
        }
        Ok(Reply::Quiet)
    }

    pub(super) fn is_exploring(&self) -> bool {
        self.explorer.is_awaited
            || self.screen.tab == Tab::Analyse && self.analysis.pane == Pane::Explorer
    }

    pub(super) fn explored_files(&self) -> Vec<PathBuf> {
        match &self.explorer.games {
            Games::Masters => Vec::new(),
            Games::Own(_) => self.collections().cloned().collect(),
            Games::Collection(path) => vec![path.clone()],
        }
    }

    pub(super) fn forget_explored(&mut self, path: &Path) {
        if self.explorer.games == Games::Collection(path.to_owned()) {
            self.explorer.games = Games::Masters;
        }
    }

    pub(super) fn steer_explorer(&mut self) {
        if !self.is_exploring() {
            self.explorer.asked = None;
            return;
        }
        let (position, games) = (
            self.on_board().position().clone(),
            self.explorer.games.clone(),
        );
        let is_same = self
            .explorer
            .asked
            .as_ref()
            .is_some_and(|asked| (&asked.0, &asked.1) == (&position, &games));
        let editions = self.explored_shelves().map(|shelf| shelf.edition).collect();
        let wanted = Some((position.clone(), games, editions));
        if self.explorer.asked == wanted || is_same && self.explorer.counting.is_some() {
            return;
        }
        (self.explorer.asked, self.explorer.counting) = (wanted, None);
        self.explorer.branches.take_if(|_| !is_same);
        self.explorer.richest.take_if(|_| !is_same);
        if self.explorer.games == Games::Masters {
            self.explorer.branches = Some(
                book::statistics(&position)
                    .into_iter()
                    .map(branch)
                    .collect(),
            );
        } else {
            let collections = self
                .explored_shelves()
                .filter_map(|shelf| shelf.collection.clone())
                .collect();
            let ticket = self.ticket();
            self.explorer.counting = Some(ticket);
            self.library_job(LibraryJob::Explore(
                ticket,
                collections,
                self.explorer_query(),
            ));
        }
    }

    pub(super) fn take_branches(
        &mut self,
        ticket: Ticket,
        branches: Vec<Branch>,
        richest: Option<PathBuf>,
    ) {
        if self
            .explorer
            .counting
            .take_if(|awaited| *awaited == ticket)
            .is_some()
        {
            (self.explorer.branches, self.explorer.richest) = (Some(branches), richest);
        }
    }

    pub(super) fn branches_if_ready(&mut self) -> Option<Answer> {
        let is_ready = self.explorer.is_awaited
            && self.explorer.counting.is_none()
            && !self.is_explorer_reading();
        self.explorer.is_awaited &= !is_ready;
        is_ready.then(|| match &self.explorer.games {
            Games::Collection(path) => self.check_shelf(path).map(|()| Reply::Branches),
            _ => Ok(Reply::Branches),
        })
    }

    fn explored_shelves(&self) -> impl Iterator<Item = &Shelf> {
        self.explored_files()
            .into_iter()
            .filter_map(|path| self.library.shelf(&path))
    }

    fn explorer_query(&self) -> Query {
        let color = match self.explorer.games {
            Games::Own(color) => Some(color),
            _ => None,
        };
        self.preferences.settings.personalised(Query {
            position: Some(self.on_board().position().clone()),
            only_own: color.is_some(),
            color,
            ..Query::default()
        })
    }
}

fn branch(Continuation { played, results }: Continuation) -> Branch {
    Branch {
        played,
        white_wins: results.white_wins.into(),
        draws: results.draws.into(),
        black_wins: results.black_wins.into(),
        games: results.games(),
    }
}
