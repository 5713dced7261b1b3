//! Routes each command to the state machine that it is for.

mod desk;
mod editing;
mod opening;
mod pointer;
mod saving;

use std::time::Duration;

use shakmaty::{Board, CastlingMode, Chess, Position, Setup, Square};

pub use self::desk::DeskStamp;
use super::command::{Browse, Command, Query, Start};
use super::editor::Editor;
use super::files::{FileCommand, Files};
use super::hand::Hand;
use super::job::{DiskJob, Done, Job};
use super::parse::parse;
use super::play::Play;
use super::replay::{Replay, ReplayCommand};
use super::reply::{Answer, Refusal, Reply};
use super::screen::{Screen, Sheet};
use crate::model::fen;
use crate::model::game::{Game, Origin};
use crate::model::notes::Ink;
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::pgn;
use crate::storage::autosave::Desk;

/// What the controller cannot find out by itself.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// As PGN writes a date.
    pub today: Option<String>,
    pub seed: u64,
    /// The time since the program started.
    pub now: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Session {
    world: World,
    play: Play,
    editor: Option<Editor>,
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
    /// The last state of each game that was replaced, until the autosave takes it.
    replaced: Vec<Desk>,
}

impl Session {
    pub fn new(world: World) -> Self {
        let mut session = Self {
            world,
            ..Self::default()
        };
        session.play = Play::resumed(session.new_game(Chess::new()), false);
        session
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn game(&self) -> &Game {
        self.play.game()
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
            .map_or(self.game().position().board(), |editor| {
                editor.draft().board()
            })
    }

    pub fn fen(&self) -> String {
        self.editor().map_or_else(
            || fen::write(self.game().position()),
            |editor| editor.draft().fen(),
        )
    }

    /// The position that the next move would be played in.
    pub fn position_to_play(&self) -> Result<Chess, Refusal> {
        if let Some(editor) = self.editor() {
            return Ok(editor.draft().position()?);
        }
        self.game().check_can_move()?;
        Ok(self.game().position().clone())
    }

    /// When a [`Command::Tick`] would next change something.
    pub fn next_tick(&self) -> Option<Duration> {
        self.replay.due()
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub fn run(&mut self, command: impl Into<Command>) -> Answer {
        let reply = match command.into() {
            Command::Typed(line) => {
                return parse(&line)?.map_or(Ok(Reply::Quiet), |command| self.run(command));
            }
            Command::New(start) => self.start(start),
            Command::Play(command) if self.editor.is_some() => self.play_in_editor(command)?,
            Command::Annotate(_) | Command::Browse(_) | Command::Replay(_)
                if self.editor.is_some() =>
            {
                return Err(Refusal::Editing);
            }
            Command::Play(command) => self.play.run(command)?,
            Command::Annotate(annotation) => self.play.annotate(annotation)?,
            Command::Browse(step) => self.play.browse(step),
            Command::Editor(command) => self.edit(command)?,
            Command::Replay(command) => return self.steer_replay(command),
            Command::File(command) => return self.file(command),
            Command::Pointer(event) => return self.point(event),
            Command::Screen(command) => return Ok(self.screen.run(command)),
            Command::Show(query) => return Ok(Reply::Show(query)),
            Command::Tick(now) => return Ok(self.tick(now)),
            Command::Cancel => return Ok(self.cancel()),
            Command::Quit => return Ok(Reply::Quit),
        };
        self.settle();
        Ok(reply)
    }

    /// Takes the result of a job.
    pub fn finish(&mut self, done: Done) -> Answer {
        match done {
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

    /// Shows `answer` in the window, unless the board says it already.
    pub fn tell(&mut self, answer: Answer) {
        match answer {
            Ok(
                Reply::Show(Query::At(_) | Query::Valid(_))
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

    fn start(&mut self, start: Start) -> Reply {
        let position = match start {
            Start::Standard => Chess::new(),
            Start::Chess960 => self.random_chess960(),
            Start::From(position) => *position,
        };
        self.replace_game(self.new_game(position), false);
        Reply::NewGame
    }

    fn new_game(&self, start: Chess) -> Game {
        let mut tags = Tags::default();
        self.world
            .today
            .iter()
            .for_each(|today| tags.set("Date", today));
        Game::from_parts(Tree::new(start), tags, Origin::Played)
    }

    fn random_chess960(&mut self) -> Chess {
        let mut random = fastrand::Rng::with_seed(self.world.seed);
        let board = Board::chess960(random.u32(0..960));
        self.world.seed = random.get_seed();
        let setup = Setup {
            castling_rights: board.rooks(),
            board,
            ..Setup::initial()
        };
        setup
            .position(CastlingMode::Chess960)
            .expect("every Chess960 start is playable")
    }

    fn replace_game(&mut self, game: Game, is_unsaved: bool) {
        (self.editor, self.files.loading) = (None, None);
        self.replaced.push(self.desk());
        self.play.replace(game, is_unsaved);
        (self.files.source, self.files.listing, self.screen.sheet) = (None, None, None);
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

    fn steer_replay(&mut self, command: ReplayCommand) -> Answer {
        let (tree, cursor) = (self.game().tree(), self.game().cursor());
        let is_at_end = tree[cursor].next().is_none();
        if tree[Tree::ROOT].next().is_none() {
            return Err(Refusal::Nothing("no move to replay"));
        }
        match command {
            ReplayCommand::NextSpeed => self.replay.next_speed(),
            ReplayCommand::Toggle if self.replay.pause() => {}
            ReplayCommand::Toggle | ReplayCommand::FromStart => {
                if is_at_end || command == ReplayCommand::FromStart {
                    self.play.browse(Browse::First);
                }
                self.settle();
                self.replay.count_from(self.world.now);
            }
        }
        Ok(Reply::Position)
    }

    fn tick(&mut self, now: Duration) -> Reply {
        self.world.now = now;
        if self.replay.due().is_none_or(|due| now < due) {
            return Reply::Quiet;
        }
        self.play.browse(Browse::Forward);
        self.settle();
        let cursor = self.game().cursor();
        if self.game().tree()[cursor].next().is_some() {
            self.replay.count_from(now);
        }
        Reply::Moved(cursor)
    }

    /// One thing at a time, innermost first.
    fn cancel(&mut self) -> Reply {
        let had_notice = self.notice.take().is_some();
        let was_something = std::mem::take(&mut self.hand) != Hand::Empty
            || self.sketch.take().is_some()
            || self.play.withdraw_question()
            || self.files.question.take().is_some()
            || self.replay.pause()
            || had_notice
            || self.screen.sheet.is_none() && self.warning.take().is_some();
        if !was_something {
            let is_bare = self.screen.sheet.is_none();
            self.editor
                .take_if(|editor| is_bare && editor.is_untouched());
            self.screen.shut_one();
        }
        Reply::Quiet
    }
}
