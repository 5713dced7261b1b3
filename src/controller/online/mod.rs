//! Fetching games from the sites: one source at a time, and only when asked.

pub mod messages;
#[cfg(test)]
mod tests;
pub mod verbs;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use self::messages::{OnlineCommand, OnlineDone, OnlineJob, OnlineRefusal, OnlineReply, Source};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::{Event, Request};
use crate::controller::shared::places::Tab;
use crate::controller::shared::screen::Sheet;
use crate::controller::shared::work::{Failure, JobResult, Pending};
use crate::engine::maia::Maia;
use crate::model::account::Account;
use crate::online::{Headway, Reach};
use crate::settings::Assignment;
use crate::storage::{fetched, networks};

#[derive(Debug, Default)]
pub struct Online {
    fetch: Option<Fetch>,
    waiting: VecDeque<Source>,
    /// What this round has brought so far, and the first thing that went wrong in it.
    brought: Vec<(Source, usize)>,
    failure: Option<Failure>,
    /// Whether a typed command waits for the end of the round.
    is_awaited: bool,
    /// One that only writes a file.
    small_job: Option<Pending>,
}

#[derive(Debug)]
pub struct Fetch {
    pub source: Source,
    /// `None` until the site has answered.
    pub headway: Option<Headway>,
    /// For one that is being added: whether it is the user's own.
    newcomer: Option<bool>,
    file: PathBuf,
    job: Pending,
}

impl Online {
    pub fn fetch(&self) -> Option<&Fetch> {
        self.fetch.as_ref()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_awaited && self.fetch.is_some() || self.small_job.is_some()
    }

    pub(super) fn run(&mut self, command: OnlineCommand, cx: &mut Context) -> Answer {
        let accounts = cx.settings.accounts.clone();
        let recent = |account| Source::Account(account, Reach::Recent);
        match command {
            OnlineCommand::List => Ok(OnlineReply::Accounts.into()),
            OnlineCommand::Add(account, is_own) => {
                self.begin(vec![recent(account)], Some(is_own), cx)
            }
            OnlineCommand::Update => {
                self.begin(accounts.into_iter().map(recent).collect(), None, cx)
            }
            OnlineCommand::Fetch(Source::Account(account, _)) if !accounts.contains(&account) => {
                Err(OnlineRefusal::NoSuchAccount(account.name.as_str().to_owned()).into())
            }
            OnlineCommand::Fetch(source @ (Source::Maia(_) | Source::Tables(_))) => {
                self.begin(vec![source.clone()], None, cx)?;
                Ok(OnlineReply::Downloading(source).into())
            }
            OnlineCommand::Adopt(path, maia) => {
                let maia = maia
                    .or(cx.settings.new_game.maia)
                    .unwrap_or(Maia::nearest(1500));
                self.small_job = Some(cx.start(OnlineJob::Adopt(path, maia)));
                Ok(Reply::Quiet)
            }
            OnlineCommand::Fetch(source) => {
                let newcomer = matches!(source, Source::Tournaments(_)).then_some(false);
                self.begin(vec![source], newcomer, cx)
            }
            OnlineCommand::Forget(name) => {
                self.forget(&name, |it| it.name.as_str().eq_ignore_ascii_case(&name), cx)
            }
            OnlineCommand::Drop(account) => {
                self.forget(account.name.as_str(), |it| *it == account, cx)
            }
            OnlineCommand::Stop => {
                let fetch = self.fetch.as_ref().ok_or(OnlineRefusal::NothingToStop)?;
                fetch.job.cut_short();
                self.waiting.clear();
                Ok(Reply::Noted)
            }
            OnlineCommand::Token(token) => {
                self.small_job = Some(cx.start(OnlineJob::Token(token)));
                Ok(Reply::Quiet)
            }
        }
    }

    pub(super) fn finish(&mut self, done: OnlineDone, cx: &mut Context) -> Answer {
        match (done, &mut self.fetch) {
            (OnlineDone::TokenKept(result), _) => {
                self.small_job = None;
                Ok(OnlineReply::TokenKept(result?).into())
            }
            (OnlineDone::Adopted(result), _) => {
                self.small_job = None;
                let maia = result?;
                cx.world.networks.push(maia);
                cx.settings.new_game.maia = Some(maia);
                Ok(OnlineReply::Adopted(maia).into())
            }
            (OnlineDone::Headway(headway), Some(fetch)) => {
                fetch.take(headway, cx);
                Ok(Reply::Quiet)
            }
            (OnlineDone::Ended(result), _) => self.end(result, cx),
            (OnlineDone::Headway(_), None) => Ok(Reply::Quiet),
        }
    }

    fn begin(&mut self, sources: Vec<Source>, newcomer: Option<bool>, cx: &mut Context) -> Answer {
        cx.world.folder().ok_or(Failure::NoDataFolder)?;
        if self.fetch.is_some() {
            return Err(OnlineRefusal::FetchingAlready.into());
        } else if sources.is_empty() {
            return Err(OnlineRefusal::NoAccount.into());
        }
        (self.waiting, self.is_awaited, cx.screen.notice) = (sources.into(), cx.is_typed, None);
        self.start_next(newcomer, cx);
        Ok(Reply::Quiet)
    }

    fn start_next(&mut self, newcomer: Option<bool>, cx: &mut Context) {
        self.fetch = self.waiting.pop_front().and_then(|source| {
            Some(Fetch {
                file: source.file(cx.world.folder()?),
                job: cx.start(OnlineJob::Fetch(source.clone())),
                headway: None,
                newcomer,
                source,
            })
        });
    }

    /// One account that fails does not keep the others from their update.
    fn end(&mut self, result: JobResult<()>, cx: &mut Context) -> Answer {
        let Some(mut fetch) = self.fetch.take() else {
            return Ok(Reply::Quiet);
        };
        match (&fetch.source, &result) {
            (_, Err(_)) => {}
            (Source::Maia(maia), _) => {
                cx.world.networks.push(*maia);
                cx.emit(Event::Downloaded);
            }
            (Source::Tables(_), _) => cx.emit(Request::UseTables(fetch.file.clone())),
            _ => fetch.register(cx),
        }
        // What follows from those gives the answer.
        if result.is_ok() && matches!(fetch.source, Source::Maia(_) | Source::Tables(_)) {
            return Ok(Reply::Quiet);
        }
        let stored = fetch.headway.map_or(0, |it| it.stored);
        self.brought.push((fetch.source, stored));
        self.failure = self.failure.take().or(result.err());
        self.start_next(None, cx);
        if self.fetch.is_some() {
            return Ok(Reply::Quiet);
        }
        let brought = std::mem::take(&mut self.brought);
        match self.failure.take() {
            Some(it) => Err(OnlineRefusal::Failed(it, brought.iter().map(|it| it.1).sum()).into()),
            None => Ok(OnlineReply::Fetched(brought).into()),
        }
    }

    fn forget(
        &mut self,
        name: &str,
        is_it: impl Fn(&Account) -> bool,
        cx: &mut Context,
    ) -> Result<Reply, Refusal> {
        if self.fetch.is_some() {
            return Err(OnlineRefusal::FetchingAlready.into());
        }
        let gone = Vec::from_iter(cx.settings.accounts.extract_if(.., |it| is_it(it)));
        for account in &gone {
            let file = cx.world.folder().map(|it| fetched::account(it, account));
            let listed = file.filter(|it| cx.settings.collections.contains(it));
            listed
                .into_iter()
                .for_each(|it| cx.emit(Request::Forget(it)));
        }
        match gone.is_empty() {
            true => Err(OnlineRefusal::NoSuchAccount(name.to_owned()).into()),
            false => Ok(Reply::Noted),
        }
    }
}

impl Fetch {
    fn take(&mut self, headway: Headway, cx: &mut Context) {
        let before = self.headway.replace(headway).map_or(0, |it| it.stored);
        if headway.stored == before {
            return;
        }
        self.register(cx);
        cx.emit(Event::FileWritten(self.file.clone()));
        // A terminal would have to wait for them, and has `library review` for that.
        if let Source::Account(account, _) = &self.source
            && !cx.world.is_terminal
        {
            let player = Some(account.name.as_str().to_owned());
            cx.emit(Event::ReviewAll(Assignment::of(&self.file, player)));
        }
    }

    /// Puts a new source on the lists and in sight, once it has a file.
    fn register(&mut self, cx: &mut Context) {
        let Some(is_own) = self.newcomer.take() else {
            return;
        };
        let (settings, file) = (&mut cx.settings, self.file.clone());
        settings.add_collection(&file);
        let Source::Account(account, _) = &self.source else {
            return show(Request::ShowFile(file), cx);
        };
        settings.add_account(account.clone(), &file);
        let name = account.name.as_str();
        if is_own && settings.could_own(name) {
            settings.set_own_name(name, true);
        }
        show(Request::ShowPlayer(file, name.to_owned()), cx);
    }
}

/// No game or exercise is interrupted for it.
fn show(request: Request, cx: &mut Context) {
    let is_free = cx.boards.tab().is_page()
        || cx.boards.tab() == Tab::Play && cx.game().is_blank() && cx.boards.setup.is_none();
    if is_free && !cx.world.is_terminal && !cx.is_playing() {
        cx.screen.shut(&Sheet::Online);
        cx.emit(request);
    }
}

impl Source {
    pub fn file(&self, data_dir: &Path) -> PathBuf {
        match self {
            Self::Account(account, _) => fetched::account(data_dir, account),
            Self::Tournaments(year) => fetched::tournaments(data_dir, *year),
            Self::Maia(maia) => networks::path(data_dir, *maia),
            Self::Tables(_) => fetched::tables(data_dir),
        }
    }
}
