//! In Analyse: what the repertoire plays here, and where the user's game left it.

use lucide_icons::Icon;
use shakmaty::{Move, Position};

use crate::coach::repertoire::{Course, Leaver};
use crate::controller::board::messages::Browse;
use crate::controller::repertoire::line_on_board;
use crate::controller::repertoire::messages::{Change, Drill, RepertoireCommand};
use crate::controller::session::Session;
use crate::engine::book;
use crate::model::game::Game;
use crate::model::notation::{position_before, printed_san};
use crate::model::position::PositionKey;
use crate::model::words::{grouped, side};
use crate::view::palette::Tone;
use crate::view::phrases::{self, either};
use crate::view::widgets::button::Button;
use crate::view::widgets::status::Status;
use crate::view::wording;

/// Later than this, a position that the repertoire does not have is no opening.
const PLIES: usize = 30;

/// For the side at the bottom of the board. With no repertoire yet, it shows only beside the explorer.
pub fn of_position(session: &Session) -> Option<Status> {
    let (game, color) = (session.on_board(), session.boards().bottom());
    let (course, position) = (session.repertoire().course(color), game.position());
    let (repertoire, line) = (&course.repertoire, line_on_board(game));
    let is_opening = line.as_ref().is_some_and(|it| it.len() <= PLIES) || repertoire.has(position);
    session.context().world.folder()?;
    if !is_opening || repertoire.positions() == 0 && !session.screen().shows_explorer() {
        return None;
    }
    let before = line.as_ref().map(|it| {
        (
            position_before(game.tree(), game.cursor()),
            it[it.len() - 1],
        )
    });
    let has_last = before.is_some_and(|(before, m)| repertoire.plays(before, m));
    let moves = Vec::from_iter(repertoire.moves_in(position).iter().map(|it| it.played));
    let is_own_turn = position.turn() == color;
    let mut buttons = Vec::new();
    let text = match (line, before) {
        _ if !moves.is_empty() => {
            buttons.push(
                Button::text("Drill", RepertoireCommand::Drill(Drill::Here))
                    .tooltip("Drill from this position"),
            );
            format!(
                "{} {}.",
                if is_own_turn {
                    "You play"
                } else {
                    "You are ready for"
                },
                either(position, &moves)
            )
        }
        (Some(line), Some((before, m))) if is_own_turn && repertoire.has(before) => {
            if let Some(answer) = suggestion(session, course, game) {
                let add = RepertoireCommand::Change(
                    Some(color),
                    Change::Add([&line[..], &[answer]].concat()),
                );
                buttons.push(Button::text(
                    format!("Add {}", wording::line(position, &[answer])),
                    add,
                ));
            }
            let games = match course.habits.count(PositionKey::of(before), m) as usize {
                0 => String::new(),
                games => format!(" It came up in {} of your games.", grouped(games)),
            };
            format!(
                "No answer to {} yet.{games}",
                printed_san(game.tree(), game.cursor())
            )
        }
        _ if repertoire.has(position) => "The line ends here.".to_owned(),
        _ => {
            buttons.push(Button::text("Add this line", RepertoireCommand::Line(true)));
            "It does not have this line.".to_owned()
        }
    };
    if has_last {
        let tip = format!(
            "Take {} out, with what follows. Adding it again brings all back",
            printed_san(game.tree(), game.cursor())
        );
        buttons.push(
            Button::text(
                format!("Take out {}", printed_san(game.tree(), game.cursor())),
                RepertoireCommand::Line(false),
            )
            .tooltip(tip),
        );
    }
    let is_free = !session.repertoire().is_changing();
    let status = Status::marked(
        Icon::BookOpen,
        Tone::Accent,
        format!("{} repertoire", side(color)),
    )
    .detail(Some(text));
    Some(
        buttons
            .into_iter()
            .fold(status, |it, button| it.button(button.enabled(is_free))),
    )
}

/// The masters' move, or else the engine's.
fn suggestion(session: &Session, course: &Course, game: &Game) -> Option<Move> {
    let position = game.position();
    let masters = book::continuations(position).first().map(|it| it.played);
    let search = session
        .analysis()
        .search()
        .filter(|it| it.position == *position);
    let by_engine = search.and_then(|it| it.best()?.moves.first().copied());
    masters
        .into_iter()
        .chain(by_engine)
        .find(|&m| course.repertoire.objection_to(position, m).is_none())
}

/// For the review of one of the user's games.
pub fn of_game(session: &Session) -> Option<Status> {
    let game = session.game();
    let left = phrases::own_repertoire(session, game)?.departure(game.tree());
    let tone = match &left {
        Some(it) if it.by == Leaver::Me => Tone::Warning,
        _ => Tone::Accent,
    };
    let status = Status::marked(
        Icon::BookOpen,
        tone,
        phrases::departure(game.tree(), left.as_ref()),
    );
    let show = left.map(|it| {
        Button::icon(Icon::Locate, "Go to that move", Browse::To(it.node)).labelled("Show")
    });
    Some(show.into_iter().fold(status, Status::button))
}
