//! A session whose clock and workers the test plays.

use std::time::Duration;

use shakmaty::{Chess, Color, Move, Position, Square};

use crate::coach::evaluation::Evaluation;
use crate::coach::review::{Class, Verdict};
use crate::coach::train::Mistake;
use crate::coach::why::Explanation;
use crate::controller::command::Command;
use crate::controller::job::{Done, Job};
use crate::controller::parse::parse;
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::controller::shared::geometry::Point;
use crate::controller::shared::input::Pointer;
use crate::controller::shared::layout::Layout;
use crate::controller::shared::screen::ScreenCommand;
use crate::controller::shared::work::{Failure, Ticket};
use crate::controller::shared::world::World;
use crate::controller::training::exercise::Exercise;
use crate::controller::workspace;
use crate::model::game::Game;
use crate::model::notation;
use crate::settings::Settings;
use crate::storage::autosave::Workspace;
use crate::storage::game_file::OpenGame;

pub struct Table {
    pub session: Session,
    now: Duration,
}

impl Table {
    /// In a window, after these lines.
    pub fn new(lines: &str) -> Self {
        let mut table = Self::of(Session::default());
        table.say(lines).unwrap();
        table
    }

    pub fn of(mut session: Session) -> Self {
        let layout = Layout::new(1200, 760, 1.0);
        session.run(ScreenCommand::Resized(layout)).unwrap();
        Self {
            session,
            now: Duration::ZERO,
        }
    }

    pub fn restored(workspace: Workspace) -> Self {
        Self::of(workspace::restored(
            World::default(),
            Settings::default(),
            workspace,
        ))
    }

    pub fn say(&mut self, lines: &str) -> Answer {
        lines
            .split(';')
            .try_fold(Reply::Quiet, |_, line| self.session.run(command(line)))
    }

    pub fn wait(&mut self, seconds: f64) {
        self.now += Duration::from_secs_f64(seconds);
        self.session.run(Command::Tick(self.now)).unwrap();
    }

    /// The jobs of this kind that have been started since the last call, and are still wanted.
    pub fn jobs(&mut self, which: fn(&Job) -> bool) -> Vec<(Ticket, Job)> {
        self.session.take_jobs(which)
    }

    /// The last of those.
    pub fn ticket(&mut self, which: fn(&Job) -> bool) -> Ticket {
        self.jobs(which).pop().expect("the job was started").0
    }

    /// Answers that one.
    pub fn report<D: Into<Done>>(
        &mut self,
        which: fn(&Job) -> bool,
        results: impl IntoIterator<Item = D>,
    ) -> Answer {
        let ticket = self.ticket(which);
        results
            .into_iter()
            .try_fold(Reply::Quiet, |_, done| self.session.finish(&ticket, done))
    }

    /// For a job that is never called off.
    pub fn hear(&mut self, done: impl Into<Done>) -> Answer {
        self.session.finish(&Ticket::default(), done)
    }

    pub fn clock(&self, color: Color) -> Option<Duration> {
        self.session.play().clock(color, self.session.context())
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.session.training().shown(self.session.context())
    }

    pub fn is_flipped(&self) -> bool {
        self.session.boards().current().flipped
    }
}

pub fn failure(text: &str) -> Failure {
    std::io::Error::other(text).into()
}

/// Moves in any notation, each played after the one before.
pub fn line(start: &Chess, moves: &str) -> Vec<Move> {
    let mut position = start.clone();
    let play = |text| {
        let m = notation::read_move(&position, text).unwrap();
        position.play_unchecked(m);
        m
    };
    moves.split_whitespace().map(play).collect()
}

pub fn verdict(class: Class, best_line: Vec<Move>) -> Box<Verdict> {
    let text = if class >= Class::Inaccuracy {
        "It loses."
    } else {
        ""
    };
    Box::new(Verdict {
        class,
        evaluation: Evaluation::Centipawns(0),
        drop: 0.0,
        best: best_line.first().copied(),
        explanation: Explanation {
            text: text.to_owned(),
            best_line,
            ..Explanation::default()
        },
    })
}

pub fn session_in_window() -> Session {
    Table::of(Session::default()).session
}

pub fn workspace_with(game: Game) -> Workspace {
    Workspace {
        open: OpenGame::homeless(game),
        ..Workspace::default()
    }
}

pub fn command(line: &str) -> Command {
    parse(line).unwrap().unwrap()
}

pub fn session_at(fen: &str) -> Session {
    let mut session = session_in_window();
    session.run(command(&format!("fen {fen}"))).unwrap();
    session
}

pub fn centre(session: &Session, square: Square) -> Point {
    let rect = session.geometry().rect_of(square);
    Point {
        x: rect.x + rect.width / 2,
        y: rect.y + rect.height / 2,
    }
}

pub fn drag(session: &mut Session, from: Point, to: Point) {
    for event in [
        Pointer::Press(from),
        Pointer::Move(to),
        Pointer::Release(to),
    ] {
        if let refused @ Err(_) = session.run(event) {
            session.run(ScreenCommand::Tell(refused.into())).unwrap();
        }
    }
}

pub fn click(session: &mut Session, squares: &str) {
    for name in squares.split_whitespace() {
        let point = centre(session, name.parse().unwrap());
        drag(session, point, point);
    }
}

pub fn moves(session: &Session) -> String {
    notation::line_to(session.on_board().tree(), session.on_board().cursor()).join(" ")
}

pub fn bad_opening() -> Mistake {
    let position = Chess::new();
    Mistake {
        played: line(&position, "f3")[0],
        best_line: line(&position, "e4 e5"),
        position,
        motif: None,
        is_missed: false,
        why: String::new(),
        cost: 20.0,
        game: String::new(),
    }
}
