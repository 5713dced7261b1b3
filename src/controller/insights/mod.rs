//! The You page: whose games it is about, what they add up to, and the ways on from there.

pub mod messages;
pub mod verbs;

use std::path::PathBuf;
use std::sync::Arc;

use self::messages::{
    Gathered, Gathering, InsightCommand, InsightDone, InsightJob, InsightRefusal, InsightReply,
    Whose,
};
use crate::coach::insights::{Filter, Finding, Practice, Report};
use crate::controller::reply::{Answer, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::{Event, Request};
use crate::controller::shared::places::Tab;
use crate::controller::shared::work::Pending;
use crate::index::Query;
use crate::settings::Assignment;
use crate::storage::fetched;

#[derive(Debug, Default)]
pub struct Insights {
    whose: Whose,
    filter: Filter,
    gathered: Option<Arc<Gathered>>,
    /// With the games that its numbers refer to.
    report: Option<(Arc<Gathered>, Arc<Report>)>,
    /// What has to be done again, the next time that the page is in sight.
    is_gathered: bool,
    is_counted: bool,
    /// The user's names and collections at the last gathering.
    known: (Vec<String>, Vec<PathBuf>),
    job: Option<Pending>,
    exercises: Option<Pending>,
    /// Whether a typed command waits for the report.
    is_awaited: bool,
}

impl Insights {
    pub fn filter(&self) -> Filter {
        self.filter
    }

    pub fn report(&self) -> Option<(&Gathered, &Report)> {
        self.report
            .as_ref()
            .map(|(games, report)| (&**games, &**report))
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_awaited || self.exercises.is_some()
    }

    /// `listed` is the file that the library shows.
    pub(super) fn run(
        &mut self,
        command: InsightCommand,
        listed: Option<PathBuf>,
        cx: &mut Context,
    ) -> Answer {
        cx.boards.check_no_touched_setup()?;
        match command {
            InsightCommand::Report => self.is_gathered = false,
            InsightCommand::ReportOn(name) => self.choose(Whose {
                file: listed,
                player: Some(name),
            }),
            InsightCommand::Choose(whose) => self.choose(whose),
            InsightCommand::Filter(filter) => (self.filter, self.is_counted) = (filter, false),
            InsightCommand::Games(games) => return self.show_games(games, cx),
            InsightCommand::Practise(practice) => return self.practise(practice, cx),
            InsightCommand::GamesOfFinding(place) => {
                return self.show_games(self.finding(place)?.games.clone(), cx);
            }
            InsightCommand::PractiseFinding(place) => {
                return self.practise(self.finding(place)?.practice.clone(), cx);
            }
            InsightCommand::ReviewAll => {
                let (games, _) = self.report().ok_or(InsightRefusal::NoGames)?;
                let assignment = Assignment::of(&games.collection.path, games.player.clone());
                cx.emit(Event::ReviewAll(assignment));
                return Ok(Reply::Noted);
            }
        }
        self.is_awaited = cx.is_typed;
        if !cx.world.is_terminal && cx.boards.tab() != Tab::You {
            cx.open_tab(Tab::You)?;
        }
        self.follow(cx);
        Ok(Reply::Quiet)
    }

    pub(super) fn finish(&mut self, done: InsightDone, cx: &mut Context) -> Answer {
        let result = match done {
            InsightDone::Sketched(report) => {
                self.report = self.gathered.clone().zip(Some(report));
                return Ok(Reply::Quiet);
            }
            InsightDone::Fetched(result) => {
                self.exercises = None;
                cx.emit(Request::Practise(result?));
                return Ok(Reply::Quiet);
            }
            InsightDone::Gathered(result) => {
                self.gathered = result.clone().ok().flatten();
                self.report.take_if(|_| self.gathered.is_none());
                self.is_counted = false;
                result.map(drop)
            }
            InsightDone::Counted(result) => {
                result.map(|it| self.report = self.gathered.clone().zip(Some(it)))
            }
        };
        self.job = None;
        self.follow(cx);
        let is_due = self.is_awaited && (self.job.is_none() || result.is_err());
        self.is_awaited &= !is_due;
        result?;
        match self.report {
            _ if !is_due => Ok(Reply::Quiet),
            Some(_) => Ok(InsightReply::Report.into()),
            None => Err(InsightRefusal::NoGames.into()),
        }
    }

    /// Keeps the page up to date while it is in sight, one job at a time.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        let known = (
            cx.settings.own_names.clone(),
            Vec::from_iter(cx.collections().cloned()),
        );
        if self.known != known {
            let file = self.whose.file.as_ref();
            if file.is_some_and(|it| self.known.1.contains(it) && !known.1.contains(it)) {
                self.choose(Whose::default());
            }
            (self.known, self.gathered, self.is_gathered) = (known, None, false);
            self.job = None;
        }
        if cx.boards.tab() != Tab::You && !self.is_awaited {
            // Any file may change meanwhile.
            self.is_gathered = false;
        } else if self.job.is_some() {
        } else if !self.is_gathered && (self.is_counted || self.gathered.is_none()) {
            self.is_gathered = true;
            self.job = Some(cx.start(InsightJob::Gather(self.gathering(cx).into())));
        } else if !std::mem::replace(&mut self.is_counted, true) {
            let count = |games| InsightJob::Count(games, self.filter);
            self.job = self.gathered.clone().map(|games| cx.start(count(games)));
        }
    }

    /// After a file has changed.
    pub(super) fn gather_again(&mut self, cx: &mut Context) {
        self.is_gathered = false;
        self.follow(cx);
    }

    /// After a review has been kept.
    pub(super) fn count_again(&mut self, cx: &mut Context) {
        self.is_counted = false;
        self.follow(cx);
    }

    fn choose(&mut self, whose: Whose) {
        *self = Self {
            known: std::mem::take(&mut self.known),
            is_awaited: self.is_awaited,
            whose,
            ..Self::default()
        };
    }

    fn gathering(&self, cx: &Context) -> Gathering {
        let accounts = cx.settings.accounts.iter();
        let accounts = accounts.filter_map(|it| Some(fetched::account(cx.world.folder()?, it)));
        let others = cx.settings.collections.iter().chain(&cx.world.my_games);
        Gathering {
            files: match &self.whose.file {
                Some(file) => vec![file.clone()],
                None => accounts.chain(others.cloned()).collect(),
            },
            player: self.whose.player.clone(),
            own: cx.settings.personalised(Query {
                only_own: true,
                ..Query::default()
            }),
            takes_anyone: self.whose.file.is_some(),
            before: self.gathered.clone(),
        }
    }

    fn finding(&self, place: usize) -> Result<&Finding, InsightRefusal> {
        let (_, report) = self.report().ok_or(InsightRefusal::NoSuchFinding)?;
        report
            .findings
            .get(place)
            .ok_or(InsightRefusal::NoSuchFinding)
    }

    fn show_games(&self, mut games: Vec<u32>, cx: &mut Context) -> Answer {
        let (gathered, _) = self.report().ok_or(InsightRefusal::NoGames)?;
        games.sort_unstable();
        cx.emit(Request::ShowGames(
            gathered.collection.path.clone(),
            games.into(),
        ));
        Ok(Reply::Quiet)
    }

    fn practise(&mut self, practice: Practice, cx: &mut Context) -> Answer {
        let collection = self
            .report()
            .ok_or(InsightRefusal::NoGames)?
            .0
            .collection
            .clone();
        match practice {
            Practice::Opening(color, line) => cx.emit(Request::StudyOpening(color, line)),
            Practice::Mistakes(spots) => {
                self.exercises = Some(cx.start(InsightJob::Fetch(collection, spots)));
            }
            Practice::PlayOn(game, color) if (game as usize) < collection.index.len() => {
                let game = collection.index.main_line(game as usize);
                cx.emit(Request::PlayOn(
                    game.tree()[game.end()].position().clone().into(),
                    color,
                ));
            }
            Practice::PlayOn(..) => return Err(InsightRefusal::NoGames.into()),
            Practice::Puzzles => cx.emit(Request::Practise(Vec::new())),
        }
        Ok(Reply::Quiet)
    }
}
