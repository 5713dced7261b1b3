//! What live analysis says.

use shakmaty::Position;

use crate::coach::why::describe_threat;
use crate::controller::analysis::Search;
use crate::controller::analysis::messages::{AnalysisRefusal, AnalysisReply};
use crate::controller::session::Session;
use crate::controller::shared::places::Tab;
use crate::engine::tables::{Continuation, Fate};
use crate::model::notation;
use crate::model::speech;
use crate::model::words::{capitalised, counted, side};
use crate::view::failure;
use crate::view::wording::{Help, Said, ending};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("analyse", "gives the best lines; searches further, or without end; or switches between the engines"),
    ("threat", "says what the other side threatens"),
    ("line", "adds one of those lines to the game, or shows it as a trial"),
    ("keep", "adds the moves of the trial to the game"),
];

pub fn reply(session: &Session, reply: &AnalysisReply) -> Option<Said> {
    match reply {
        AnalysisReply::Endless => Some(Said::plain("The engine goes on until you stop it")),
        AnalysisReply::Lines => Some(Said::lines(
            &[analysis(session)?, exact_lines(session)].concat(),
        )),
    }
}

pub fn refusal(refusal: &AnalysisRefusal) -> String {
    let text = match refusal {
        AnalysisRefusal::NoSuchLine => "there is no such line; type analyse to see the lines",
        AnalysisRefusal::NoScratch => "there is no line being shown",
        AnalysisRefusal::NoTrial => "there are no trial moves to keep",
        AnalysisRefusal::NoSearch => "the engine is not searching",
        AnalysisRefusal::NoStockfish => "there is no Stockfish to switch to",
        AnalysisRefusal::InCheck => "there is no threat to look for: the king is in check",
    };
    text.to_owned()
}

/// Such as `White wins`, if the tables have the position.
pub fn exact(session: &Session) -> Option<String> {
    let turn = session.on_board().position().turn();
    Some(match session.analysis().exact()?.ok()?.fate {
        Fate::Win => format!("{} wins", side(turn)),
        Fate::Draw => "A draw".to_owned(),
        Fate::Loss => format!("{} wins", side(!turn)),
    })
}

/// The count is of moves to the next capture, pawn move or mate.
pub fn continuation(it: Continuation) -> String {
    let moves = counted(it.distance.div_ceil(2) as usize, "move");
    match it.fate {
        Fate::Win if it.is_mate => "Mate".to_owned(),
        Fate::Win if it.distance == 1 => "Wins".to_owned(),
        Fate::Win => format!("Wins ({moves})"),
        Fate::Draw if it.is_by_rule => "Draws (50-move rule)".to_owned(),
        Fate::Draw => "Draws".to_owned(),
        Fate::Loss if it.distance == 1 => "Loses".to_owned(),
        Fate::Loss => format!("Loses ({moves})"),
    }
}

/// Every move's result, or what is wrong with the tables.
fn exact_lines(session: &Session) -> Vec<String> {
    let position = session.on_board().position();
    let line = |it: &Continuation| {
        format!(
            "{}: {}",
            notation::san_of(position, it.played),
            continuation(*it)
        )
    };
    match session.analysis().exact() {
        Some(Ok(it)) => exact(session)
            .map(|it| it + ", by the tables")
            .into_iter()
            .chain(it.moves.iter().map(line))
            .collect(),
        Some(Err(fault)) => vec![capitalised(&failure::text(fault))],
        None => Vec::new(),
    }
}

pub fn threat(search: &Search) -> Option<String> {
    let best = search.best()?;
    describe_threat(&search.position, best).or_else(|| {
        let wish = notation::san_of(&search.position, *best.moves.first()?);
        let player = side(search.position.turn());
        Some(format!("No threat of mate or of winning material. With a free move, {player} would play {wish}."))
    })
}

/// The score and the best move, once the search in sight has ended.
pub fn conclusion(session: &Session) -> Option<String> {
    let is_in_sight =
        session.boards().tab() == Tab::Analyse && !session.review().is_shown(session.context());
    let search =
        (session.analysis().search()).filter(|it| is_in_sight && it.is_final() && !it.is_threat)?;
    let best = search.best()?;
    let m = speech::of_move(&search.position, *best.moves.first()?);
    Some(format!(
        "{} gives {}, with {m}",
        search.engine.name(),
        search.evaluation(best)
    ))
}

/// Why there is nothing to analyse, if that is so.
pub fn dead_end(session: &Session) -> Option<String> {
    let game = session.on_board();
    let status = || capitalised(game.status().description());
    game.position()
        .is_game_over()
        .then(|| ending(game).unwrap_or_else(status))
}

fn analysis(session: &Session) -> Option<Vec<String>> {
    let search = session.analysis().search()?;
    if search.is_threat {
        return Some(vec![threat(search)?]);
    }
    let engine = format!("{}, depth {}", search.engine.name(), search.report.depth);
    let lines = (1..).zip(&search.report.lines).map(|(number, line)| {
        let moves = notation::numbered_line(&search.position, &line.moves).join(" ");
        format!("{number}) {}: {moves}", search.evaluation(line))
    });
    Some(std::iter::once(engine).chain(lines).collect())
}
