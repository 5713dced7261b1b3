//! The state machines together, and what follows from each change to them.

mod analysing;
mod board;
mod cancelling;
mod clocks;
mod desk;
mod editing;
mod filing;
mod guarding;
mod library;
mod opening;
mod opponent;
mod playing;
mod pointer;
mod premove;
mod reviewing;
mod routing;
mod saving;
mod starting;
mod time;
mod training;

use std::time::Duration;

use jiff::civil::{Date, date};
use shakmaty::{Board, Chess, Position, Square};

pub use self::desk::WorkspaceStamp;
use super::analysis::Analysis;
use super::command::{Command, Pointer, Query};
use super::contest::Contest;
use super::editor::Editor;
use super::explorer::Explorer;
use super::files::Files;
use super::hand::Hand;
use super::job::{Cue, DiskJob, Done, Job, Ticket};
use super::library::Library;
use super::play::Play;
use super::preferences::Preferences;
use super::replay::Replay;
use super::reply::{Answer, Lesson, Refusal, Reply};
use super::reviewing::Reviewing;
use super::screen::{Screen, Sheet};
use super::setting::Setting;
use super::training::{Page, TrainCommand, Training};
use super::warnings::Warnings;
use crate::coach::train::Day;
use crate::model::fen;
use crate::model::game::{Game, GameId};
use crate::model::notes::Ink;
use crate::storage::autosave::Workspace;

/// What the controller cannot find out by itself.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// Reads the local date. It is asked each time, since a window outlasts nights and sleeps.
    pub calendar: Option<fn() -> Date>,
    pub luck: fastrand::Rng,
    /// Whether a script is playing, which wants no pause before the computer's move.
    pub is_scripted: bool,
    /// A terminal has no tabs, and shows nothing by itself.
    pub is_terminal: bool,
    /// The time since the program started.
    pub now: Duration,
}

impl World {
    fn day(&self) -> Day {
        let since_1970 =
            |today: fn() -> Date| today().duration_since(date(1970, 1, 1)).as_hours() / 24;
        Day(self.calendar.map_or(0, since_1970) as i32)
    }

    /// As PGN writes a date.
    fn today(&self) -> Option<String> {
        self.calendar
            .map(|today| today().strftime("%Y.%m.%d").to_string())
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
    library: Library,
    explorer: Explorer,
    files: Files,
    replay: Replay,
    hand: Hand,
    /// Where an arrow is being drawn from.
    sketch: Option<(Square, Ink)>,
    screen: Screen,
    /// The last answer that the window had reason to show.
    notice: Option<Answer>,
    warnings: Warnings,
    jobs: Vec<Job>,
    /// Of the questions put to an engine, and of asides.
    last_ticket: Ticket,
    /// The last state of each game that was replaced, until the autosave takes it.
    replaced: Vec<Workspace>,
}

impl Session {
    pub fn new(world: World, preferences: Preferences) -> Self {
        let mut session = Self {
            world,
            preferences,
            ..Self::default()
        };
        session.play = Play::resumed(GameId::random(), session.new_game(Chess::new()), false);
        if let Some(folder) = session
            .preferences
            .settings
            .appearance
            .pieces
            .clone()
            .filter(|_| !session.world.is_terminal)
        {
            session
                .preferences
                .set(Setting::Pieces(Some(folder)), &mut session.jobs);
        }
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

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn explorer(&self) -> &Explorer {
        &self.explorer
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
            || self.library.is_awaited
            || self.library.is_changing
            || self.explorer.is_awaited
            || self.world.is_terminal && self.library.is_working()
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

    pub fn warning(&self) -> Option<String> {
        self.warnings.text()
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

    pub fn take_disk_jobs(&mut self) -> Vec<DiskJob> {
        let mut taken = Vec::new();
        for job in self.take_jobs() {
            match job {
                Job::Disk(job) => taken.push(job),
                other => self.jobs.push(other),
            }
        }
        taken
    }

    pub fn run(&mut self, command: impl Into<Command>) -> Answer {
        match command.into() {
            // Much the commonest command, and nothing follows from it.
            Command::Pointer(event @ Pointer::Move(_)) => self.point(event),
            command => self.with_consequences(|session| session.route(command)),
        }
    }

    /// Takes the result of a job.
    pub fn finish(&mut self, done: Done) -> Answer {
        self.with_consequences(|session| session.route_result(done))
    }

    /// However the game has changed, the clock and the engine then follow from how it stands.
    fn with_consequences(&mut self, act: impl FnOnce(&mut Self) -> Answer) -> Answer {
        let (game_id, was_live) = (self.play.game_id(), self.game().is_live());
        let (end, was_turning) = (self.game().end(), self.preferences.settings.turn_board);
        let mut answer = act(self);
        let has_moved = (game_id, end) != (self.play.game_id(), self.game().end());
        if self.preferences.settings.turn_board && (has_moved || !was_turning) {
            self.turn_board();
        }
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
        self.steer_library();
        if answer == Ok(Reply::Quiet) {
            answer = self.awaited_list().unwrap_or(answer);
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

    /// Shows `answer` in the window, unless the board says it already.
    pub fn tell(&mut self, answer: Answer) {
        match answer {
            // The panel offers ways to go on from that.
            Err(Refusal::EngineFailed(_)) => self.notice = None,
            Ok(
                Reply::Show(Query::At(_) | Query::Valid(_))
                | Reply::DrawOffered
                | Reply::DrawDeclined
                | Reply::DrawClaimAnnounced
                | Reply::Muted(_)
                | Reply::CoachMode(_)
                | Reply::Summary(_)
                | Reply::Deleted(_)
                | Reply::OpenedInPart(_)
                | Reply::OpenedWithFault(_)
                | Reply::Saved { .. }
                | Reply::PictureSaved(_)
                | Reply::Copied,
            )
            | Err(_) => self.notice = Some(answer),
            Ok(Reply::Lesson(Lesson::Progress)) => {
                drop(self.run(TrainCommand::Open(Page::WeakSpots)))
            }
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
}
