mod analysis;
mod console;
mod contest;
mod pointer;
mod properties;
mod review;
mod settings;
mod training;

use std::time::Duration;

use shakmaty::{Chess, Move, Position, Square};

use super::command::{Command, Pointer};
use super::geometry::Point;
use super::job::{Done, Job, Ticket};
use super::layout::Layout;
use super::parse::parse;
use super::reply::{Answer, Lesson, Refusal, Reply};
use super::screen::ScreenCommand;
use super::session::Session;
use crate::coach::evaluation::Evaluation;
use crate::coach::review::{Class, Verdict};
use crate::coach::service::{Lane, News, Task};
use crate::coach::why::Explanation;
use crate::model::game::Game;
use crate::model::notation;
use crate::storage::autosave::Workspace;
use crate::storage::game_file::OpenGame;

/// A session in a window, with a clock that the test moves.
struct Table {
    session: Session,
    now: Duration,
}

impl Table {
    fn new(lines: &str) -> Self {
        let mut table = Self {
            session: session_in_window(),
            now: Duration::ZERO,
        };
        table.say(lines).unwrap();
        table
    }

    fn say(&mut self, lines: &str) -> Answer {
        lines
            .split(';')
            .try_fold(Reply::Quiet, |_, line| self.session.run(command(line)))
    }

    fn wait(&mut self, seconds: f64) {
        self.now += Duration::from_secs_f64(seconds);
        self.session.run(Command::Tick(self.now)).unwrap();
    }

    /// What the coach has been asked since the last call.
    fn tasks(&mut self) -> Vec<(Ticket, Task)> {
        let task = |job| match job {
            Job::Coach(ticket, _, task) => Some((ticket, *task)),
            _ => None,
        };
        self.session
            .take_jobs()
            .into_iter()
            .filter_map(task)
            .collect()
    }

    /// Answers the last of those.
    fn report(&mut self, news: impl IntoIterator<Item = News>) -> Answer {
        let (ticket, _) = self.tasks().pop().expect("the coach was asked");
        news.into_iter().try_fold(Reply::Quiet, |_, news| {
            self.session.finish(Done::Coached(ticket, news))
        })
    }

    fn stops(&mut self, lane: Lane) -> bool {
        self.session
            .take_jobs()
            .iter()
            .any(|job| matches!(job, Job::StopCoach(it) if *it == lane))
    }
}

/// Moves in any notation, each played after the one before.
fn line(start: &Chess, moves: &str) -> Vec<Move> {
    let mut position = start.clone();
    let play = |text| {
        let m = notation::read_move(&position, text).unwrap();
        position.play_unchecked(m);
        m
    };
    moves.split_whitespace().map(play).collect()
}

fn verdict(class: Class, best_line: Vec<Move>) -> Box<Verdict> {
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

fn session_in_window() -> Session {
    let mut session = Session::default();
    session
        .run(ScreenCommand::Resized(Layout::new(1200, 760, 1.0)))
        .unwrap();
    session
}

fn workspace_with(game: Game) -> Workspace {
    Workspace {
        open: OpenGame::homeless(game),
        ..Workspace::default()
    }
}

fn command(line: &str) -> Command {
    parse(line).unwrap().unwrap()
}

fn session_at(fen: &str) -> Session {
    let mut session = session_in_window();
    session.run(command(&format!("fen {fen}"))).unwrap();
    session
}

fn centre(session: &Session, square: Square) -> Point {
    let rect = session.screen().geometry().rect_of(square);
    Point {
        x: rect.x + rect.width / 2,
        y: rect.y + rect.height / 2,
    }
}

fn drag(session: &mut Session, from: Point, to: Point) {
    for event in [
        Pointer::Press(from),
        Pointer::Move(to),
        Pointer::Release(to),
    ] {
        let answer = session.run(event);
        session.tell(answer);
    }
}

fn click(session: &mut Session, squares: &str) {
    for name in squares.split_whitespace() {
        let point = centre(session, name.parse().unwrap());
        drag(session, point, point);
    }
}

fn moves(session: &Session) -> String {
    notation::line_to(session.on_board().tree(), session.on_board().cursor()).join(" ")
}
