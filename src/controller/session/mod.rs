//! Routes each command to the state machine that it is for.

mod analysing;
mod board;
mod clocks;
mod desk;
mod editing;
mod guarding;
mod opening;
mod opponent;
mod playing;
mod pointer;
mod premove;
mod reviewing;
mod saving;
mod starting;
mod time;
mod training;

use std::time::Duration;

use shakmaty::{Board, Chess, Position, Square};

pub use self::desk::DeskStamp;
use super::analysis::{Analysis, AnalysisCommand};
use super::command::{Annotation, Command, Query};
use super::contest::Contest;
use super::editor::{Editor, EditorCommand};
use super::files::{FileCommand, Files};
use super::hand::Hand;
use super::job::{Cue, DiskJob, Done, Job, Ticket};
use super::parse::parse;
use super::play::Play;
use super::preferences::{PreferenceCommand, Preferences};
use super::replay::Replay;
use super::reply::{Answer, Refusal, Reply};
use super::reviewing::{ReviewCommand, Reviewing};
use super::screen::{Screen, ScreenCommand, Sheet, Tab};
use super::training::Training;
use crate::coach::service::News;
use crate::coach::train::Day;
use crate::model::fen;
use crate::model::game::Game;
use crate::model::notes::Ink;
use crate::pgn;
use crate::storage::autosave::Desk;

/// What the controller cannot find out by itself.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// As PGN writes a date.
    pub today: Option<String>,
    pub luck: fastrand::Rng,
    /// Whether a script is playing, which wants no pause before the computer's move.
    pub is_scripted: bool,
    /// The time since the program started.
    pub now: Duration,
    /// When that was, in seconds since 1970 by the local clock.
    pub started_at: i64,
}

impl World {
    fn day(&self) -> Day {
        const SECONDS_A_DAY: i64 = 86_400;
        Day((self.started_at + self.now.as_secs() as i64).div_euclid(SECONDS_A_DAY) as i32)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Session {
    world: World,
    play: Play,
    contest: Contest,
    preferences: Preferences,
    editor: Option<Editor>,
    analysis: Analysis,
    reviewing: Reviewing,
    training: Training,
    files: Files,
    replay: Replay,
    hand: Hand,
    /// Where an arrow is being drawn from.
    sketch: Option<(Square, Ink)>,
    screen: Screen,
    /// The last answer that the window had reason to show.
    notice: Option<Answer>,
    warning: Option<String>,
    jobs: Vec<Job>,
    /// Of the questions put to an engine, and of asides.
    last_ticket: Ticket,
    /// The last state of each game that was replaced, until the autosave takes it.
    replaced: Vec<Desk>,
}

impl Session {
    pub fn new(world: World, preferences: Preferences) -> Self {
        let mut session = Self {
            world,
            preferences,
            ..Self::default()
        };
        session.play = Play::resumed(session.new_game(Chess::new()), false);
        session
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The open game, which an aside may be hiding.
    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn reviewing(&self) -> &Reviewing {
        &self.reviewing
    }

    pub fn training(&self) -> &Training {
        &self.training
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Whether the last command has a job that has yet to answer it.
    pub fn is_busy(&self) -> bool {
        self.files.is_busy()
            || self.preferences.is_busy()
            || self.contest.awaits_hint()
            || self.analysis.is_awaited
            || self.reviewing.is_awaited
            || self.training.is_reading()
            || self.exercise().is_some_and(|exercise| exercise.is_busy())
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn replay(&self) -> Replay {
        self.replay
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn notice(&self) -> Option<&Answer> {
        self.notice.as_ref()
    }

    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// The pieces shown: the editor's while it is open, else the game's.
    pub fn board(&self) -> &Board {
        self.editor()
            .map_or(self.on_board().position().board(), |editor| {
                editor.draft().board()
            })
    }

    pub fn fen(&self) -> String {
        self.editor().map_or_else(
            || fen::write(self.on_board().position()),
            |editor| editor.draft().fen(),
        )
    }

    /// The position that the next move would be played in.
    pub fn position_to_play(&self) -> Result<Chess, Refusal> {
        if let Some(editor) = self.editor() {
            return Ok(editor.draft().position()?);
        }
        self.on_board().check_can_move()?;
        Ok(self.on_board().position().clone())
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub fn run(&mut self, command: impl Into<Command>) -> Answer {
        self.with_consequences(|session| session.route(command.into()))
    }

    /// Takes the result of a job.
    pub fn finish(&mut self, done: Done) -> Answer {
        self.with_consequences(|session| session.route_result(done))
    }

    /// However the game has changed, the clock and the engine then follow from how it stands.
    fn with_consequences(&mut self, act: impl FnOnce(&mut Self) -> Answer) -> Answer {
        let (game_id, was_live) = (self.play.game_id(), self.game().is_live());
        let answer = act(self);
        if was_live && game_id == self.play.game_id() && !self.game().is_live() {
            (
                self.contest.premove,
                self.contest.is_paused,
                self.contest.failure,
            ) = (None, false, None);
            self.jobs
                .extend(self.contest.asked.take().map(|_| Job::StopThinking));
            self.count_result();
            self.sound(Cue::End);
        }
        self.steer_review();
        self.reviewing.is_awaited &= self.reviewing.is_running();
        self.steer_analysis();
        self.steer_guard();
        self.steer_engine();
        self.steer_clock();
        answer
    }

    fn ticket(&mut self) -> Ticket {
        self.last_ticket += 1;
        self.last_ticket
    }

    fn route(&mut self, command: Command) -> Answer {
        let reply = match command {
            Command::Typed(line) => {
                let Some(command) = parse(&line)? else {
                    return Ok(Reply::Quiet);
                };
                self.reviewing.is_awaited |= matches!(
                    command,
                    Command::Review(ReviewCommand::Open | ReviewCommand::Again)
                );
                return self.route(command);
            }
            Command::New(start, terms) => self.start(start, terms)?,
            Command::Play(command) if self.editor.is_some() => self.play_in_editor(command)?,
            Command::Annotate(_) | Command::Browse(_) | Command::Replay(_)
                if self.editor.is_some() =>
            {
                return Err(Refusal::Editing);
            }
            Command::Play(command) if self.screen.tab == Tab::Play => self.play_command(command)?,
            Command::Play(command) => self.play_outside_game(command)?,
            Command::Annotate(arrow @ Annotation::ToggleDrawing(_)) => {
                self.play_on_board_mut().annotate(arrow)?
            }
            Command::Annotate(_) if self.aside().is_some() => return Err(Refusal::GameIsAside),
            Command::Annotate(annotation) => self.play.annotate(annotation)?,
            Command::Browse(step) => {
                self.contest.premove = None;
                self.play_on_board_mut().browse(step)
            }
            Command::Editor(EditorCommand::Play) if self.screen.tab != Tab::Play => {
                self.open_tab(Tab::Play)?
            }
            Command::Editor(command) => self.edit(command)?,
            Command::Replay(command) => return self.steer_replay(command),
            Command::Contest(command) => return self.contest_command(command),
            Command::Prefer(PreferenceCommand::RemoveEngine(name)) if self.is_playing(&name) => {
                return Err(Refusal::EngineInUse);
            }
            Command::Prefer(command) => {
                self.notice = None;
                return self.preferences.run(command, &mut self.jobs);
            }
            Command::File(command) => return self.file(command),
            Command::Tab(tab)
                if tab != Tab::Play && self.editor().is_some_and(|it| !it.is_untouched()) =>
            {
                // The set-up is work that must not be lost, and most likely what is to be analysed.
                self.edit(EditorCommand::Play)?;
                self.open_tab(tab)?
            }
            Command::Tab(tab) => return self.open_tab(tab),
            Command::Analyse(command) => return self.analyse(command),
            Command::Review(command) => return self.review(command),
            Command::Train(command) => return self.train(command),
            Command::Pointer(event) => return self.point(event),
            Command::Screen(command) => {
                if matches!(
                    command,
                    ScreenCommand::Toggle(Sheet::Annotate | Sheet::Details)
                ) {
                    self.return_to_game();
                }
                return Ok(self.screen.run(command));
            }
            Command::Show(query) => return Ok(Reply::Show(query)),
            Command::Tick(now) => return self.tick(now),
            Command::Cancel => return Ok(self.cancel()),
            Command::Quit => return Ok(Reply::Quit),
        };
        self.settle();
        Ok(reply)
    }

    fn route_result(&mut self, done: Done) -> Answer {
        match done {
            Done::Thought(ticket, result) => self.thought(ticket, result),
            Done::Coached(ticket, news) => self.coached(ticket, news),
            Done::Training(done) => self.take_training(done),
            Done::Examined(ticket, result) => self.preferences.take_description(ticket, result),
            Done::Loaded(ticket, result) => self.loaded(ticket, result),
            Done::Listed(place, result) => self.listed(&place, result),
            Done::Saved(result) => self.saved(result),
            Done::PictureSaved(result) => result.map(Reply::PictureSaved).map_err(Refusal::Failed),
            Done::Picked(purpose, path) => self.picked(purpose, path),
            Done::Folder(purpose, result) => {
                self.files.browser = Some((purpose, result.map_err(Refusal::Failed)?));
                self.screen.open(Some(Sheet::Browser));
                Ok(Reply::Quiet)
            }
            Done::Copied(result) => result.map(|()| Reply::Copied).map_err(Refusal::Failed),
            Done::Pasted(result) => self.pasted(result.map_err(Refusal::Failed)?),
            Done::Warning(warning) => {
                self.warning = warning;
                Ok(Reply::Quiet)
            }
        }
    }

    fn coached(&mut self, ticket: Ticket, news: News) -> Answer {
        if self.reviewing.running == Some(ticket) {
            self.take_review_news(news)
        } else if self.is_judging(ticket) {
            self.take_judgement(news)
        } else if self
            .contest
            .guard
            .as_ref()
            .is_some_and(|guard| guard.ticket == ticket)
        {
            Ok(self.take_guards_verdict(news))
        } else {
            self.take_analysis(ticket, news)
        }
    }

    /// Shows `answer` in the window, unless the board says it already.
    pub fn tell(&mut self, answer: Answer) {
        match answer {
            // The panel offers ways to go on from that.
            Err(Refusal::EngineFailed(_)) => self.notice = None,
            Ok(
                Reply::Show(Query::At(_) | Query::Valid(_))
                | Reply::DrawOffered
                | Reply::DrawDeclined
                | Reply::Muted(_)
                | Reply::CoachMode(_)
                | Reply::Imported(_)
                | Reply::OpenedInPart(_)
                | Reply::Saved { .. }
                | Reply::PictureSaved(_)
                | Reply::Copied,
            )
            | Err(_) => self.notice = Some(answer),
            Ok(Reply::Show(query)) => self.screen.open(Some(Sheet::Output(query))),
            Ok(_) => {}
        }
    }

    /// What was under way for the last position is over once the board shows another.
    fn settle(&mut self) {
        self.screen.is_banner_dismissed = false;
        self.screen
            .sheet
            .take_if(|sheet| matches!(sheet, Sheet::Menu | Sheet::Output(_)));
        self.replay.pause();
        self.files.question = None;
        (self.hand, self.sketch, self.notice) = (Hand::Empty, None, None);
    }

    fn file(&mut self, command: FileCommand) -> Answer {
        self.screen.sheet.take_if(|sheet| *sheet == Sheet::Menu);
        match command {
            FileCommand::Open(place, number) => self.open(place, number),
            FileCommand::List(place) => self.list(place),
            FileCommand::Save => return self.save(),
            FileCommand::SaveTo(path, consent) => return self.save_to(path, consent),
            FileCommand::Pick(purpose) => self.jobs.push(Job::Pick {
                purpose,
                suggested: self.suggested_path(purpose),
            }),
            FileCommand::Visit(path) => {
                let purpose = self.files.browser.as_ref().map(|&(purpose, _)| purpose);
                self.jobs
                    .extend(purpose.map(|purpose| Job::Disk(DiskJob::Visit { purpose, path })));
            }
            FileCommand::CopyFen => self.jobs.push(Job::Copy(self.fen())),
            FileCommand::CopyPgn => self
                .jobs
                .push(Job::Copy(pgn::write(self.game_shown()?.as_ref()))),
            FileCommand::CopyText(text) => self.jobs.push(Job::Copy(text)),
            FileCommand::Paste => self.jobs.push(Job::Paste),
        }
        Ok(Reply::Quiet)
    }

    /// One thing at a time, innermost first.
    fn cancel(&mut self) -> Reply {
        let had_notice = self.notice.take().is_some();
        let was_something = std::mem::take(&mut self.hand) != Hand::Empty
            || self.sketch.take().is_some()
            || self.contest.premove.take().is_some()
            || self.play.withdraw_question()
            || self.files.question.take().is_some()
            || self.replay.pause()
            || had_notice
            || self.screen.sheet.is_none() && self.warning.take().is_some();
        let is_bare = self.screen.sheet.is_none();
        let was_coaching = !was_something
            && is_bare
            && (self.screen.tab == Tab::Analyse
                && self.analyse(AnalysisCommand::CloseScratch).is_ok()
                || self.stop_review()
                || std::mem::take(&mut self.analysis.is_awaited));
        if !was_something && !was_coaching {
            self.editor
                .take_if(|editor| is_bare && editor.is_untouched());
            self.screen.shut_one();
        }
        Reply::Quiet
    }
}
