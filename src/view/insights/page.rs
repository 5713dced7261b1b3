//! The You page: findings over cards of figures, in as many columns as fit.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use super::cards::{self, Card, Page};
use super::words::{self, Voice};
use super::{charts, head};
use crate::coach::insights::Weakness;
use crate::coach::insights::{Finding, Practice};
use crate::controller::files::messages::FileCommand;
use crate::controller::insights::messages::InsightCommand;
use crate::controller::shared::purpose::Purpose;
use crate::model::words::grouped;
use crate::view::theme;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::entries::lesson_button;
use crate::view::widgets::fetching;
use crate::view::widgets::message;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL};
use crate::view::widgets::surface::Surface;

const GAP: f32 = 10.0;
const WIDE: f32 = 860.0;
const FINDINGS: usize = 3;

pub fn show(surface: &mut Surface<'_>, mut area: Rect) {
    let session = surface.session;
    let news = session
        .screen()
        .sheet
        .is_none()
        .then(|| fetching::status(session).or_else(|| message::of(session)));
    if let Some(news) = news.flatten() {
        let place = area.cut_bottom(news.height(surface, area.width()), GAP);
        surface.card(place);
        news.show(surface, place);
    }
    let Some((games, report)) = session.insights().report() else {
        return welcome(surface, area);
    };
    let page = &Page {
        report,
        voice: Voice::for_page(session, games),
        file: &games.collection.path,
    };
    head::show(surface, &mut area, games, page);
    surface.scroll(area, "you", None, |surface, whole, _| {
        let mut rest = whole;
        findings(surface, &mut rest, page);
        let left: [Card; 3] = [charts::rating, charts::accuracy_and_clock, cards::motifs];
        let right: [Card; 4] = [
            cards::openings,
            cards::results,
            cards::turns,
            cards::training,
        ];
        let mut second =
            (rest.width() >= WIDE).then(|| rest.cut_right((rest.width() - GAP) / 2.0, GAP));
        left.iter().for_each(|card| card(surface, &mut rest, page));
        right
            .iter()
            .for_each(|card| card(surface, second.as_mut().unwrap_or(&mut rest), page));
        second.map_or(rest.top(), |it| it.top().max(rest.top())) - GAP - whole.top()
    });
}

fn findings(surface: &mut Surface<'_>, area: &mut Rect, page: &Page<'_>) {
    if let Some(text) = words::lack_of_findings(page.report) {
        let place = area.cut_top(72.0, GAP);
        surface.card(place);
        return sheet::note(surface, place, &text);
    }
    let shown = &page.report.findings[..page.report.findings.len().min(FINDINGS)];
    let columns = if area.width() >= WIDE { shown.len() } else { 1 };
    let width = (area.width() + GAP) / columns as f32 - GAP;
    for (first, row) in (0..).step_by(columns).zip(shown.chunks(columns)) {
        let texts = Vec::from_iter(row.iter().map(|it| {
            let (title, text) = words::finding(it, page.report, &page.voice);
            (
                title,
                surface.lay_out(&text, theme::regular(14.0), width - 32.0, 8),
            )
        }));
        let tallest = texts.iter().map(|it| it.1.size().y).fold(0.0, f32::max);
        let mut line = area.cut_top((tallest + 102.0).round(), GAP);
        for (place, (finding, (title, text))) in (first..).zip(row.iter().zip(texts)) {
            let card = line.cut_left(width, GAP);
            surface.card(card);
            let mut inside = card.shrink2(vec2(16.0, 14.0));
            let (font, colors) = (theme::semibold(15.5), surface.colors);
            surface.text(
                inside.cut_top(22.0, 6.0),
                Align2::LEFT_CENTER,
                &title,
                font,
                colors.text,
            );
            surface.words(inside.min, text, colors.quiet_text);
            let mut foot = inside.cut_bottom(CONTROL, 0.0);
            let buttons = buttons(finding, place, &page.voice);
            let wanted: f32 = buttons.iter().map(|it| it.width(surface) + 16.0).sum();
            button::row(surface, foot.cut_left(wanted, 0.0), 6.0, buttons);
        }
    }
}

fn buttons(finding: &Finding, place: usize, voice: &Voice) -> Vec<Button> {
    let label = match &finding.practice {
        Practice::Opening(..) => "Work on this opening".to_owned(),
        Practice::Mistakes(spots) => format!("Practise {} of them", spots.len()),
        Practice::PlayOn(..) => "Play one on".to_owned(),
        Practice::Puzzles => "Solve puzzles".to_owned(),
    };
    let look = if place == 0 {
        Look::Accent
    } else {
        Look::Raised
    };
    let practise = Button::text(label, InsightCommand::PractiseFinding(place)).look(look);
    let games = format!("See {} games", grouped(finding.games.len()));
    let mut buttons = Vec::from_iter(voice.is_user.then_some(practise));
    buttons.push(Button::text(games, InsightCommand::GamesOfFinding(place)));
    if let (Weakness::Motif(row, _), true) = (&finding.weakness, voice.is_user) {
        buttons.extend(lesson_button(row.motif).map(|it| it.labelled("Lesson").look(Look::Raised)));
    }
    buttons
}

fn welcome(surface: &mut Surface<'_>, area: Rect) {
    const SIZE: egui::Vec2 = vec2(440.0, 340.0);
    let session = surface.session;
    let card = Align2::CENTER_CENTER.align_size_within_rect(SIZE.min(area.size()), area);
    if session.insights().is_working() && session.online().fetch().is_none() {
        return sheet::note(surface, card, "Reading your games…");
    }
    surface.card(card);
    sheet::body(surface, card, |surface, column| {
        let (title, font) = (column.cut_top(30.0, 4.0), theme::semibold(18.0));
        surface.text(
            title,
            Align2::LEFT_CENTER,
            "What costs you points?",
            font,
            surface.colors.text,
        );
        sheet::remark(
            surface,
            column,
            "Give your name on Lichess or Chess.com. Tabiya fetches your latest games, reviews them on this computer, and says what to work on. No password is needed.",
        );
        if session.screen().sheet.is_none() {
            fetching::form(surface, column, false);
        }
        let file = Row::new(Icon::FilePlus, "Or add a file of your games");
        file.offer(
            surface,
            column.cut_top(row::HEIGHT, 0.0),
            FileCommand::Pick(Purpose::Collection),
        );
        head::collection_rows(surface, column);
    });
}
