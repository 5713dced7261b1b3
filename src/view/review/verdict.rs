//! What the review says of the move shown; between mistakes, the moments that decided the game.

use egui::{Align2, CursorIcon, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use super::words;
use crate::coach::evaluation::Evaluation;
use crate::coach::review::Class;
use crate::controller::board::messages::Browse;
use crate::controller::review::messages::ReviewCommand;
use crate::controller::session::Session;
use crate::controller::training::messages::{Page, TrainCommand};
use crate::model::notation::printed_san;
use crate::model::tree::Tree;
use crate::model::words::side;
use crate::view::badge::Badge;
use crate::view::theme;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::entries::lesson_button;
use crate::view::widgets::remark::{Mark, Remark};
use crate::view::widgets::surface::Surface;

const MOMENT: f32 = 22.0;
const HEADING: f32 = 18.0;
const SUMMARY: f32 = HEADING + 3.0 * MOMENT;
const TURNED: &str = "Where the game turned";

pub fn remark(session: &Session) -> Remark {
    let node = session.game().cursor();
    let verdict = session.review().verdict(node);
    let is_error = verdict.is_some_and(|it| it.class.is_error());
    // A review opens at the game's end, and an opened game at its start.
    if !is_error
        && [Tree::ROOT, session.game().end()].contains(&node)
        && let Some(text) = words::story(session)
    {
        return Remark {
            mark: Mark::Icon(Icon::ScrollText),
            title: "The story of the game".to_owned(),
            figure: String::new(),
            text,
            buttons: between_errors(session),
        };
    }
    let (mark, title) = match verdict {
        Some(verdict) => {
            let icon = if verdict.class == Class::Book {
                Icon::BookOpen
            } else if words::is_past_saving(session, node, verdict) {
                Icon::Equal
            } else {
                Icon::ThumbsUp
            };
            (
                Badge::on(verdict).map_or(Mark::Icon(icon), Mark::Badge),
                words::headline(session, node, verdict),
            )
        }
        None if session.review().is_running() => {
            (Mark::Icon(Icon::Hourglass), "Reviewing…".to_owned())
        }
        None if node == Tree::ROOT => (Mark::Icon(Icon::Milestone), TURNED.to_owned()),
        None => (
            Mark::Icon(Icon::CircleDashed),
            "Not reviewed yet".to_owned(),
        ),
    };
    Remark {
        mark,
        title,
        figure: verdict
            .map(|it| it.evaluation.to_string())
            .unwrap_or_default(),
        text: verdict
            .map(|it| words::comment(session, node, it))
            .unwrap_or_default(),
        buttons: if is_error {
            after_error(session)
        } else {
            between_errors(session)
        },
    }
}

/// The same for every move of a review, so that the list below does not shift under the pointer.
/// Where room is short it is only as high as this move needs.
pub fn height(surface: &Surface<'_>, remark: &Remark, width: f32, is_cramped: bool) -> f32 {
    let review = surface.session.review().current().filter(|_| {
        surface.session.review().is_shown(surface.session.context())
            && (!is_cramped || remark.text.is_empty())
    });
    let Some(review) = review else {
        return Remark::height_around(Remark::text_height(surface, &remark.text, width));
    };
    let session = surface.session;
    let nodes = session
        .game()
        .tree()
        .line_after(Tree::ROOT)
        .zip(&review.verdicts);
    let errors =
        nodes.filter_map(|(node, it)| Some((node, it.as_ref().filter(|it| it.class.is_error())?)));
    let texts = errors.map(|(node, it)| words::comment(session, node, it));
    let longest = texts
        .chain(words::story(session))
        .max_by_key(String::len)
        .unwrap_or_default();
    let [most, own] =
        [&longest, &remark.text].map(|text| Remark::text_height(surface, text, width));
    Remark::height_around(if is_cramped {
        3.0 * MOMENT
    } else {
        most.max(own).max(SUMMARY)
    })
}

pub fn turning_points(surface: &mut Surface<'_>, mut area: Rect) {
    let (session, reviewer) = (surface.session, surface.session.review());
    let Some(review) = reviewer.current() else {
        return;
    };
    let moments = review.turning_points();
    let text = if reviewer.is_running() {
        "Mistakes show here as they are found. The board is free to use meanwhile."
    } else {
        "No one move decided this game: neither side made a mistake that swung it."
    };
    if moments.is_empty() && (reviewer.is_running() || review.is_complete()) {
        surface.paragraph(area, text, theme::regular(14.0), surface.colors.quiet_text);
    }
    if !moments.is_empty() && session.game().cursor() != Tree::ROOT && area.height() >= SUMMARY {
        surface.quiet_text(area.cut_top(HEADING, 0.0), Align2::LEFT_TOP, TURNED);
    }
    for index in moments.into_iter().take((area.height() / MOMENT) as usize) {
        let node = reviewer.node_at(index + 1);
        let Some(verdict) = reviewer.verdict(node) else {
            continue;
        };
        let mut row = area.cut_top(MOMENT, 0.0);
        let place = row.expand2(vec2(4.0, 0.0));
        let (name, label) = (
            printed_san(session.game().tree(), node),
            words::label(verdict),
        );
        let response = surface
            .control(
                place,
                Sense::click(),
                Control::button(&format!("{name}, {label}")),
            )
            .on_hover_cursor(CursorIcon::PointingHand);
        let is_lit = response.hovered() || response.has_focus();
        if is_lit {
            surface.fill(place, 6.0, surface.colors.rule);
        }
        if response.has_focus() {
            surface.outline(place, 6.0, surface.colors.text);
        }
        let disc = middle(row.cut_left(24.0, 10.0).shrink2(vec2(3.0, 0.0)), 18.0);
        Badge::of(verdict.class)
            .into_iter()
            .for_each(|badge| surface.badge(disc, badge));
        surface.text(
            row.cut_left(84.0, 4.0),
            Align2::LEFT_CENTER,
            &name,
            theme::medium(13.5),
            surface.colors.text,
        );
        let quiet = surface.colors.quiet_unless(is_lit);
        row.min.x = surface
            .text(
                row,
                Align2::LEFT_CENTER,
                &label,
                theme::regular(13.0),
                quiet,
            )
            .max
            .x
            + 8.0;
        let before = review
            .evaluation(index)
            .map(Evaluation::short)
            .unwrap_or_default();
        let swing = format!("{before} → {}", verdict.evaluation.short());
        if surface.text_width(&swing, theme::regular(13.0)) <= row.width() {
            surface.text(
                row,
                Align2::RIGHT_CENTER,
                &swing,
                theme::regular(13.0),
                quiet,
            );
        }
        let tip = format!(
            "It cost {} {:.0} points of winning chances",
            side(review.mover(index)),
            verdict.drop
        );
        if response.on_hover_text(tip).clicked() {
            surface.send(Browse::To(node));
        }
    }
}

fn next_mistake(session: &Session) -> Button {
    Button::icon(
        Icon::ChevronRight,
        "Next mistake",
        ReviewCommand::NextMistake,
    )
    .labelled("Next mistake")
    .look(Look::Raised)
    .enabled(!session.review().mistakes(session.context()).is_empty())
}

fn after_error(session: &Session) -> Vec<Button> {
    let retry = Button::icon(
        Icon::RotateCcw,
        "Look for a better move",
        ReviewCommand::TryAgain,
    );
    let line = Button::icon(Icon::Play, "Play out the line", ReviewCommand::ShowLine);
    let verdict = session.review().verdict(session.game().cursor());
    let lesson = verdict.and_then(|it| lesson_button(it.explanation.motif?));
    let buttons = [
        retry.labelled("Try again").look(Look::Accent),
        line.labelled("Show line").look(Look::Raised),
        next_mistake(session),
    ];
    buttons
        .into_iter()
        .chain(lesson.map(|it| it.labelled("Lesson").look(Look::Raised)))
        .collect()
}

fn between_errors(session: &Session) -> Vec<Button> {
    let (reviewer, own) = (
        session.review(),
        session.review().own_sides(session.context()),
    );
    let has_mistakes = !reviewer.mistakes(session.context()).is_empty();
    let next = next_mistake(session).look(if has_mistakes {
        Look::Accent
    } else {
        Look::Raised
    });
    let claim = |color: Color| {
        Button::text(
            format!("I was {}", side(color)),
            ReviewCommand::Claim(Some(color)),
        )
        .tooltip("That side's mistakes become cards in Train")
    };
    if reviewer.is_running() {
        vec![next]
    } else if !reviewer
        .current()
        .is_some_and(|review| review.is_complete())
    {
        vec![Button::text("Review the whole game", ReviewCommand::Open).look(Look::Accent)]
    } else if own.white || own.black {
        let practise = Button::icon(
            Icon::Dumbbell,
            "Your mistakes, as cards",
            TrainCommand::Open(Page::Cards),
        );
        let disown = Button::icon(
            Icon::UserX,
            "I did not play this game",
            ReviewCommand::Claim(None),
        )
        .labelled("Not me")
        .look(Look::Raised);
        let is_claimed = session.boards().open.terms.computer().is_none();
        [next, practise.labelled("Practise").look(Look::Raised)]
            .into_iter()
            .chain(is_claimed.then_some(disown))
            .collect()
    } else {
        let next = next.relabelled("Mistakes");
        vec![next, claim(Color::White), claim(Color::Black)]
    }
}
