//! The two repertoires: keeping them read, changing them, and choosing what to drill.

pub mod messages;
pub mod verbs;

use std::sync::Arc;

use shakmaty::{ByColor, Chess, Color, Move, Position};

use self::messages::{
    Change, Changed, Courses, Drill, RepertoireCommand, RepertoireDone, RepertoireJob,
    RepertoireRefusal, RepertoireReply, Survey,
};
use crate::coach::repertoire::{Course, Gap, Pacing, Repertoire, Scope};
use crate::coach::review::Subject;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::boards::Topic;
use crate::controller::shared::context::Context;
use crate::controller::shared::event::{Event, Request};
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::shared::work::{Failure, Pending};
use crate::index::Query;
use crate::model::game::Game;
use crate::model::notation::san_of;
use crate::model::position::{after, along};

#[derive(Debug)]
pub struct Repertoires {
    courses: Courses,
    survey: Option<Box<Survey>>,
    shown: Color,
    is_read: bool,
    job: Option<Pending>,
    /// From a change until the repertoire has been read again. It holds the answer once that is known.
    change: Option<Option<(Color, Changed)>>,
    /// What waits for the job.
    waiting: Option<RepertoireCommand>,
    /// The files are looked at again in each tab that the user goes to.
    tab: Tab,
}

impl Default for Repertoires {
    fn default() -> Self {
        let empty = |color| {
            Course::new(
                Repertoire::of(color, &[]).into(),
                Arc::default(),
                &Scope::All,
            )
        };
        Self {
            courses: ByColor::new_with(|color| empty(color).into()),
            survey: None,
            shown: Color::White,
            is_read: false,
            job: None,
            change: None,
            waiting: None,
            tab: Tab::Play,
        }
    }
}

impl Repertoires {
    pub fn course(&self, color: Color) -> &Arc<Course> {
        &self.courses[color]
    }

    pub fn shown(&self) -> Color {
        self.shown
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.survey.as_deref()
    }

    pub fn gaps(&self) -> &[Gap] {
        self.survey().map_or(&[], |it| &it.gaps[self.shown])
    }

    pub fn is_changing(&self) -> bool {
        self.change.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_changing() || self.waiting.is_some()
    }

    pub(super) fn run(&mut self, command: RepertoireCommand, cx: &mut Context) -> Answer {
        cx.boards.check_no_touched_setup()?;
        // A terminal has no tabs to go to, and a script wants to know how things are now.
        if cx.is_typed && !self.is_changing() {
            self.job = None;
        }
        if !self.is_read || cx.is_typed {
            self.read(cx);
        }
        match self.job {
            Some(_) if !self.is_read || cx.is_typed => {
                self.waiting = Some(command);
                Ok(Reply::Quiet)
            }
            _ => self.obey(command, cx),
        }
    }

    pub(super) fn finish(&mut self, done: RepertoireDone, cx: &mut Context) -> Answer {
        match done {
            RepertoireDone::Changed(result) => {
                self.change = result.clone().ok().map(Some);
                result?;
            }
            RepertoireDone::Read(courses) => {
                self.survey
                    .iter_mut()
                    .for_each(|it| it.gaps = ByColor::default());
                self.take_courses(courses, cx);
                if let Some(Some((color, changed))) = self.change.take() {
                    return Ok(RepertoireReply::Changed(color, changed).into());
                }
            }
            RepertoireDone::Surveyed(result) => {
                let waiting = self.waiting.take();
                (self.job, self.change, self.is_read) = (None, None, true);
                if let Some(survey) = result? {
                    self.take_courses(survey.courses.clone(), cx);
                    cx.emit(Event::Forgot(survey.forgotten.clone()));
                    self.survey = Some(survey);
                }
                return waiting.map_or(Ok(Reply::Quiet), |it| self.obey(it, cx));
            }
        }
        Ok(Reply::Quiet)
    }

    pub(super) fn follow(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.tab, cx.boards.tab()) != self.tab {
            self.follow_files(cx);
        }
    }

    /// Nothing of it shows in Play.
    pub(super) fn follow_files(&mut self, cx: &mut Context) {
        if self.tab != Tab::Play {
            self.read(cx);
        }
    }

    fn read(&mut self, cx: &mut Context) {
        if self.job.is_none() && cx.world.folder().is_some() {
            self.start(None, cx);
        }
    }

    fn start(&mut self, change: Option<(Color, Change)>, cx: &mut Context) {
        self.job = Some(
            cx.start(RepertoireJob {
                stamp: self
                    .survey()
                    .filter(|_| change.is_none())
                    .map(|it| it.stamp.clone()),
                collections: cx.collections().cloned().collect(),
                own: cx.settings.personalised(Query::default()).into(),
                change,
            }),
        );
    }

    fn take_courses(&mut self, courses: Courses, cx: &mut Context) {
        if !self.is_read && courses.white.is_empty() && !courses.black.is_empty() {
            self.shown = Color::Black;
        }
        cx.emit(Event::Courses(courses.clone().into_iter().collect()));
        self.is_read |= self.waiting.is_none();
        self.courses = courses;
    }

    fn obey(&mut self, command: RepertoireCommand, cx: &mut Context) -> Answer {
        match command {
            RepertoireCommand::Report => Ok(RepertoireReply::Report.into()),
            RepertoireCommand::List(listed) => Ok(RepertoireReply::List(listed).into()),
            RepertoireCommand::Show(color) => {
                self.shown = color;
                Ok(Reply::Noted)
            }
            RepertoireCommand::Change(color, change) => {
                self.change(color.unwrap_or(self.shown), change, cx)
            }
            RepertoireCommand::Line(is_added) => {
                let (color, line) = (
                    cx.boards.bottom(),
                    line_on_board(cx.on_board()).ok_or(RepertoireRefusal::NoLine)?,
                );
                let change = if is_added {
                    Change::Add(line)
                } else {
                    Change::TakeOut(vec![line])
                };
                self.change(color, change, cx)
            }
            RepertoireCommand::Fill(place) => {
                let gap = self.gaps().get(place).ok_or(RepertoireRefusal::NoSuchGap)?;
                let line = gap.line.iter().chain(&gap.answer).copied().collect();
                self.change(self.shown, Change::Add(line), cx)
            }
            RepertoireCommand::Study(color, start, line) => study(color, *start, &line, cx),
            RepertoireCommand::WorkOn(color, line) => {
                let scope = Scope::From(after(&Chess::new(), &line).into());
                let drilled = self.drill(&[color], &scope, Pacing::Free, cx);
                drilled.or_else(|_| study(color, Chess::new(), &line, cx))
            }
            RepertoireCommand::Drill(Drill::Today) => {
                self.drill(&Color::ALL, &Scope::All, Pacing::Daily, cx)
            }
            RepertoireCommand::Drill(Drill::Whole(color)) => {
                let colors = color.map_or(Color::ALL.to_vec(), |it| vec![it]);
                self.drill(&colors, &Scope::All, Pacing::Free, cx)
            }
            RepertoireCommand::Drill(Drill::Chapter(number)) => self.drill(
                &[self.shown],
                &Scope::Chapter(number.wrapping_sub(1)),
                Pacing::Free,
                cx,
            ),
            RepertoireCommand::Drill(Drill::Here) => {
                let scope = Scope::From(cx.on_board().position().clone().into());
                self.drill(&[cx.boards.bottom()], &scope, Pacing::Free, cx)
            }
            RepertoireCommand::OpenTrain => {
                cx.emit(Request::OpenTrain);
                Ok(Reply::Quiet)
            }
        }
    }

    fn change(&mut self, color: Color, change: Change, cx: &mut Context) -> Answer {
        cx.world.folder().ok_or(Failure::NoDataFolder)?;
        if self.is_changing() {
            return Err(RepertoireRefusal::StillChanging.into());
        }
        check(&change, &self.courses[color].repertoire)?;
        (self.shown, self.change, cx.screen.notice) = (color, Some(None), None);
        self.start(Some((color, change)), cx);
        Ok(Reply::Quiet)
    }

    fn drill(&self, colors: &[Color], scope: &Scope, pacing: Pacing, cx: &mut Context) -> Answer {
        let course = |&color: &Color| match (scope, &self.courses[color]) {
            (Scope::All, whole) => whole.clone(),
            (_, whole) => Course::new(whole.repertoire.clone(), whole.habits.clone(), scope).into(),
        };
        let courses = Vec::from_iter(colors.iter().map(course));
        if pacing == Pacing::Free && courses.iter().all(|it| it.is_empty()) {
            return Err(RepertoireRefusal::NothingToDrill.into());
        }
        cx.emit(Request::Drill(courses, pacing));
        Ok(Reply::Quiet)
    }
}

/// The moves to the position shown, if they are from the usual start and none is a pass.
pub fn line_on_board(game: &Game) -> Option<Vec<Move>> {
    let subject =
        Some(Subject::up_to(game, game.cursor())).filter(|it| it.start == Chess::new())?;
    let line: Vec<Move> = subject.moves.into_iter().collect::<Option<_>>()?;
    Some(line).filter(|it| !it.is_empty())
}

fn check(change: &Change, repertoire: &Repertoire) -> Result<(), Refusal> {
    let steps = |line: &[Move]| along(&Chess::new(), line).into_iter().zip(line.to_vec());
    let refusal = match change {
        Change::Add(line) => steps(line)
            .find(|(position, m)| repertoire.objection_to(position, *m).is_some())
            .map(|(position, m)| RepertoireRefusal::MarkedAsBad(san_of(&position, m))),
        Change::TakeOut(lines) => (lines.iter().filter_map(|it| steps(it).next_back()))
            .find(|(position, m)| !repertoire.plays(position, *m))
            .map(|_| RepertoireRefusal::NotInIt),
        Change::Choose(number, _) if *number > repertoire.chapters.len() => {
            Some(RepertoireRefusal::NoSuchChapter)
        }
        _ => None,
    };
    refusal.map_or(Ok(()), |it| Err(it.into()))
}

fn study(color: Color, start: Chess, line: &[Move], cx: &mut Context) -> Answer {
    if !start.is_game_over() {
        let mut game = Game::new(start);
        game.play_line(line)?;
        cx.screen.pane = Pane::Explorer;
        cx.open_scratch(game.snapshot(), Topic::Openings);
        cx.boards.current_mut().flipped = color.is_black();
    }
    Ok(Reply::Position)
}
