mod console;
mod contest;
mod pointer;
mod properties;

use shakmaty::Square;

use super::command::{Command, Pointer};
use super::geometry::Point;
use super::layout::Layout;
use super::parse::parse;
use super::screen::ScreenCommand;
use super::session::Session;
use crate::model::notation;

fn session_in_window() -> Session {
    let mut session = Session::default();
    session
        .run(ScreenCommand::Resized(Layout::new(1200, 760, 1.0)))
        .unwrap();
    session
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
    notation::line_to(session.game().tree(), session.game().cursor()).join(" ")
}
