//! The Analyse tab: the review, the engine and the explorer, above the moves or beside them.

use egui::Rect;
use lucide_icons::Icon;

use crate::controller::analysis::messages::AnalysisCommand;
use crate::controller::review::messages::ReviewCommand;
use crate::controller::session::Session;
use crate::controller::shared::boards::Topic;
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::shared::trial;
use crate::model::opening;
use crate::model::words::counted;
use crate::view::analysis::{engine, game, tables};
use crate::view::library::explorer;
use crate::view::repertoire::card;
use crate::view::review::{head, verdict};
use crate::view::widgets::arrangement::Columns;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::move_list::MoveList;
use crate::view::widgets::remark::{Mark, Remark};
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;
use crate::view::widgets::{message, navigation, sheet, tabs};

/// The moves keep this much, and the cards above them give way.
const LEAST_MOVES: f32 = 110.0;
const LEAST_NOTATION: f32 = 40.0;
const ROOMY: f32 = 560.0;

const LEAST_EXPLORER: f32 = 190.0;
const LINE_OF_PLAYERS: f32 = 34.0;

pub fn show(surface: &mut Surface<'_>, mut columns: Columns, moves: &mut MoveList) {
    if surface.session.screen().is_wide() {
        return show_side_by_side(surface, columns, moves);
    }
    let remark = measured_remark(surface, columns.second());
    let rest = remark.as_ref().map_or(0.0, |it| it.1) + LEAST_MOVES;
    show_pane(surface, columns.first(pane_height(surface.session), rest));
    let mut area = columns.second();
    show_remark(surface, remark, &mut area, columns.gap);
    surface.card(area);
    if area.height() >= 2.0 * LEAST_MOVES {
        let line = area.cut_top(LINE_OF_PLAYERS, 1.0);
        game::players(surface, line);
        surface.rule(line, line.bottom());
    }
    notation(surface, area, moves);
}

/// The game is on the left, and what is said about it on the right.
fn show_side_by_side(surface: &mut Surface<'_>, columns: Columns, moves: &mut MoveList) {
    let (mut left, gap) = (columns.second(), columns.gap);
    let mut right = left.cut_right((left.width() * 0.54).round(), gap);
    let players = left.cut_top(game::PLAYERS, gap);
    surface.card(players);
    game::players(surface, players);
    let mut remark = measured_remark(surface, right);
    // The explorer must not move from under the pointer as a trial starts.
    if let Some((trial, height)) = remark.take_if(|it| is_bare(surface.session, &it.0)) {
        let mut card = left.cut_bottom(height, gap);
        show_remark(surface, Some((trial, height)), &mut card, gap);
    }
    surface.card(left);
    notation(surface, left, moves);

    show_pane(surface, right.cut_top(pane_height(surface.session), gap));
    show_remark(surface, remark, &mut right, gap);
    if right.height() >= LEAST_EXPLORER && tables::is_shown(surface.session) {
        surface.card(right);
        tabs::title(surface, &mut right, "Endgame tables");
        tables::show(surface, right);
    } else if right.height() >= LEAST_EXPLORER {
        surface.card(right);
        let game = surface.session.on_board();
        let opening =
            opening::at(game.tree(), game.cursor()).map(|it| format!("{} {}", it.code, it.name));
        let corner = tabs::title(
            surface,
            &mut right,
            opening.as_deref().unwrap_or("Explorer"),
        );
        explorer::show(surface, right, corner);
    }
}

fn pane_height(session: &Session) -> f32 {
    tabs::HEIGHT
        + match pane(session) {
            Pane::Review => head::HEIGHT,
            Pane::Engine => engine::height(session),
            Pane::Explorer
                if session
                    .boards()
                    .aside()
                    .is_some_and(|it| it.topic == Topic::Openings) =>
            {
                2.0 * explorer::HEIGHT
            }
            Pane::Explorer => explorer::HEIGHT,
        }
}

fn show_pane(surface: &mut Surface<'_>, mut card: Rect) {
    surface.card(card);
    let corner = tabs::pages(surface, &mut card, panes(surface.session));
    match pane(surface.session) {
        Pane::Review => head::show(surface, card, corner),
        Pane::Engine => engine::show(surface, card, corner),
        Pane::Explorer if tables::is_shown(surface.session) => tables::show(surface, card),
        Pane::Explorer => explorer::show(surface, card, corner),
    }
}

/// Whether it only says what the board is for.
fn is_bare(session: &Session, remark: &Remark) -> bool {
    session.boards().aside().is_some() && remark.text.is_empty()
}

/// With the height that it needs in `column`.
fn measured_remark(surface: &Surface<'_>, column: Rect) -> Option<(Remark, f32)> {
    let remark = remark(surface.session)?;
    let height = match is_bare(surface.session, &remark) {
        true => Remark::BARE_HEIGHT,
        false => verdict::height(surface, &remark, column.width(), column.height() < ROOMY),
    };
    Some((remark, height))
}

fn show_remark(
    surface: &mut Surface<'_>,
    remark: Option<(Remark, f32)>,
    column: &mut Rect,
    gap: f32,
) {
    let Some((remark, height)) = remark else {
        return;
    };
    let (session, card) = (surface.session, column.cut_top(height, gap));
    surface.card(card);
    let has_summary = remark.text.is_empty() && session.review().is_shown(session.context());
    let middle = remark.show(surface, card);
    if has_summary {
        verdict::turning_points(surface, middle);
    }
}

/// What stands for the whole tab while the panel is folded away.
pub fn status(session: &Session) -> Status {
    remark(session).map_or_else(|| engine::status(session), Status::from)
}

fn remark(session: &Session) -> Option<Remark> {
    let Some(scratch) = session.boards().aside() else {
        return session
            .review()
            .is_shown(session.context())
            .then(|| verdict::remark(session));
    };
    let (title, text) = match &scratch.topic {
        Topic::Line {
            played,
            is_better,
            why,
        } => {
            let relation = if *is_better { "Instead of" } else { "After" };
            (format!("{relation} {played}"), why.clone())
        }
        Topic::Trial => return Some(trial_remark(session)),
        Topic::Openings => ("Looking at openings".to_owned(), String::new()),
        _ => ("The exercise".to_owned(), String::new()),
    };
    let label = match scratch.origin {
        Tab::Train => "Back to Train",
        Tab::Library => "Back to the Library",
        Tab::You => "Back to You",
        _ => "Back to the game",
    };
    let back = Button::icon(Icon::CornerUpLeft, label, AnalysisCommand::CloseScratch);
    Some(Remark {
        mark: Mark::Icon(Icon::Eye),
        title,
        figure: String::new(),
        text,
        buttons: vec![back.labelled(label).look(Look::Accent)],
    })
}

fn trial_remark(session: &Session) -> Remark {
    let (_, moves) = trial::beyond_the_game(session.boards());
    Remark {
        mark: Mark::Icon(Icon::FlaskConical),
        title: format!("Trying {}", counted(moves.len(), "move")),
        figure: "not in the game".to_owned(),
        text: String::new(),
        buttons: vec![
            Button::text("Discard", AnalysisCommand::CloseScratch).tooltip("Back to the game"),
            Button::text("Keep", AnalysisCommand::KeepTrial)
                .tooltip("Add them to the game")
                .look(Look::Accent),
        ],
    }
}

/// The engine stands in where the review has nothing to say.
fn pane(session: &Session) -> Pane {
    match session.screen().pane {
        Pane::Review if !session.review().is_shown(session.context()) => Pane::Engine,
        Pane::Explorer if session.screen().is_wide() => Pane::Engine,
        pane => pane,
    }
}

fn panes(session: &Session) -> Vec<(Button, bool)> {
    let review = Button::text("Review", ReviewCommand::Open)
        .tooltip("Judge every move of the game")
        .enabled(!session.game().is_blank());
    let other = |label, pane| (Button::text(label, AnalysisCommand::Open(pane)), pane);
    let panes = [
        (review, Pane::Review),
        other("Engine", Pane::Engine),
        other(
            if tables::is_shown(session) {
                "Tables"
            } else {
                "Explorer"
            },
            Pane::Explorer,
        ),
    ];
    let offered = panes
        .into_iter()
        .filter(|it| it.1 != Pane::Explorer || !session.screen().is_wide());
    offered
        .map(|(button, it)| (button, it == pane(session)))
        .collect()
}

fn notation(surface: &mut Surface<'_>, mut area: Rect, moves: &mut MoveList) {
    navigation::show(surface, &mut area);
    game::branch(surface, &mut area);
    let session = surface.session;
    let repertoire = || match pane(session) {
        Pane::Review => card::of_game(session),
        _ => card::of_position(session),
    };
    // The moves keep room for a few lines.
    let has_room = |it: &Status| area.height() - it.height(surface, area.width()) >= LEAST_NOTATION;
    if let Some(news) = message::of(session).or_else(|| repertoire().filter(has_room)) {
        news.show_below(surface, &mut area);
    }
    if surface.session.on_board().is_blank() {
        sheet::note(surface, area, "Make a move, open a game, or paste one");
    } else {
        moves.show(surface, area);
    }
}
