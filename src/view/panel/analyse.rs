//! The Analyse tab: the review or the engine's lines, above the moves.

use egui::Rect;
use lucide_icons::Icon;

use crate::controller::analysis::messages::AnalysisCommand;
use crate::controller::review::messages::ReviewCommand;
use crate::controller::session::Session;
use crate::controller::shared::boards::Topic;
use crate::controller::shared::places::{Pane, Tab};
use crate::view::analysis::engine;
use crate::view::library::explorer;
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
        Pane::Review => (head::HEIGHT, head::show),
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
        let has_summary = remark.text.is_empty() && session.review().is_shown(session.context());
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
        _ => ("The exercise".to_owned(), String::new()),
    };
    let label = if scratch.origin == Tab::Train {
        "Back to Train"
    } else {
        "Back to the game"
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

/// The engine stands in where the review has nothing to say.
fn pane(session: &Session) -> Pane {
    match session.screen().pane {
        Pane::Review if !session.review().is_shown(session.context()) => Pane::Engine,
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
    navigation::show(surface, &mut area);
    if let Some(news) = message::of(surface.session) {
        news.show_below(surface, &mut area);
    }
    if surface.session.on_board().is_blank() {
        sheet::note(surface, area, "Make a move, open a game, or paste one");
    } else {
        moves.show(surface, area);
    }
}
