//! The Analyse tab: the review or the engine's lines, above the moves.

mod bar;
mod engine;
mod explorer;
mod graph;
mod review;
mod verdict;

use egui::Rect;
use lucide_icons::Icon;

pub use self::bar::show as show_bar;
pub use self::review::show_in_strip;
use super::arrangement::Columns;
use super::button::{Button, Look};
use super::cut::Cut;
use super::move_list::MoveList;
use super::remark::{Mark, Remark};
use super::status::Status;
use super::surface::Surface;
use super::{controls, tabs};
use crate::controller::analysis::{AnalysisCommand, Pane};
use crate::controller::reviewing::ReviewCommand;
use crate::controller::screen::Tab;
use crate::controller::session::Session;

/// The moves keep this much, and the cards above them give way.
const LEAST_MOVES: f32 = 110.0;
const ROOMY: f32 = 560.0;

pub fn show(surface: &mut Surface<'_>, mut columns: Columns, moves: &mut MoveList) {
    let session = surface.session;
    let remark = remark(session);
    let remark_height = remark.as_ref().map_or(0.0, |it| {
        verdict::height(
            surface,
            it,
            columns.second().width(),
            columns.second().height() < ROOMY,
        )
    });
    let (height, show_pane): (f32, fn(&mut Surface<'_>, Rect, Rect)) = match pane(session) {
        Pane::Review => (review::HEIGHT, review::show),
        Pane::Engine => (engine::HEIGHT, engine::show),
        Pane::Explorer => (explorer::HEIGHT, explorer::show),
    };
    let wanted = tabs::HEIGHT + height;
    let mut top = columns.first(wanted, remark_height + LEAST_MOVES);
    surface.card(top);
    let rest = tabs::pages(surface, &mut top, panes(session));
    show_pane(surface, top, rest);
    let mut area = columns.second();
    if let Some(remark) = remark {
        let card = area.cut_top(remark_height, columns.gap);
        surface.card(card);
        let has_summary = remark.text.is_empty() && session.shows_review();
        let middle = remark.show(surface, card);
        if has_summary {
            verdict::turning_points(surface, middle);
        }
    }
    move_card(surface, area, moves);
}

/// What stands for the whole tab while the panel is folded away.
pub fn status(session: &Session) -> Status {
    remark(session).map_or_else(|| engine::status(session), Status::from)
}

fn remark(session: &Session) -> Option<Remark> {
    match &session.analysis().scratch {
        Some(scratch) => {
            let label = if scratch.origin == Tab::Train {
                "Back to Train"
            } else {
                "Back to the game"
            };
            let back = Button::icon(Icon::CornerUpLeft, label, AnalysisCommand::CloseScratch);
            Some(Remark {
                mark: Mark::Icon(Icon::Eye),
                title: scratch.title.clone(),
                figure: String::new(),
                text: scratch.caption.clone(),
                buttons: vec![back.labelled(label).look(Look::Accent)],
            })
        }
        None => session.shows_review().then(|| verdict::remark(session)),
    }
}

/// The engine stands in where the review has nothing to say.
fn pane(session: &Session) -> Pane {
    match session.analysis().pane {
        Pane::Review if !session.shows_review() => Pane::Engine,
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
        other("Explorer", Pane::Explorer),
    ];
    panes
        .map(|(button, it)| (button, it == pane(session)))
        .into()
}

fn move_card(surface: &mut Surface<'_>, mut area: Rect, moves: &mut MoveList) {
    surface.card(area);
    controls::navigation(surface, &mut area);
    if let Some(news) = Status::message(surface.session) {
        news.show_below(surface, &mut area);
    }
    if surface.session.on_board().is_blank() {
        super::sheets::note(surface, area, "Make a move, open a game, or paste one");
    } else {
        moves.show(surface, area);
    }
}
