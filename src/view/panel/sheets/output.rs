//! The long answer to a typed command.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use super::{CONTROL, GAP};
use crate::controller::command::Query;
use crate::controller::files::FileCommand;
use crate::controller::parse::VERBS;
use crate::view::console;
use crate::view::panel::button::{Button, Look};
use crate::view::panel::cut::Cut;
use crate::view::panel::surface::Surface;
use crate::view::text_board::Style;
use crate::view::theme;

/// Laying out more would hold up the frame; Copy still takes all of it.
const MOST_CHARS_SHOWN: usize = 20_000;

pub fn show(surface: &mut Surface<'_>, area: Rect, query: &Query) {
    let title = match query {
        Query::Help => "Typed commands",
        Query::Board | Query::Grid | Query::Fen | Query::Words => "The position",
        Query::Settings => "Settings",
        Query::Collections => "Collections",
        Query::OwnNames => "Your names",
        Query::Engines => "Other engines",
        Query::Moves(_) => "Legal moves",
        _ => "The game",
    };
    let area = super::open(surface, area, title);
    let text = console::shown(surface.session, query, Style::Plain);
    super::body(surface, area, |surface, column| {
        match query {
            Query::Help => return help(surface, column),
            // Inter has no chess pieces, so the grid stands in for both boards.
            Query::Board | Query::Grid => cells(
                surface,
                column,
                &console::shown(surface.session, &Query::Grid, Style::Plain),
            ),
            _ => paragraph(
                surface,
                column,
                &text.chars().take(MOST_CHARS_SHOWN).collect::<String>(),
                surface.colors.text,
            ),
        }
        column.cut_top(GAP, 0.0);
        let copy = Button::icon(Icon::Copy, "Copy this text", FileCommand::CopyText(text))
            .labelled("Copy")
            .look(Look::Raised);
        let place = column
            .cut_top(CONTROL, 6.0)
            .cut_left(copy.width(surface), 0.0);
        copy.show(surface, place);
    });
}

fn help(surface: &Surface<'_>, column: &mut Rect) {
    for verb in VERBS {
        paragraph(surface, column, verb.usage, surface.colors.text);
        paragraph(surface, column, verb.meaning, surface.colors.quiet_text);
        column.cut_top(8.0, 0.0);
    }
}

fn paragraph(surface: &Surface<'_>, column: &mut Rect, text: &str, ink: egui::Color32) {
    let galley = surface.lay_out(text, theme::regular(13.0), column.width(), usize::MAX);
    surface
        .ui
        .painter()
        .galley(column.cut_top(galley.size().y, 0.0).min, galley, ink);
}

/// Gives every character the same width, as a terminal does.
fn cells(surface: &Surface<'_>, column: &mut Rect, text: &str) {
    let longest = text.lines().map(str::len).max().unwrap_or(1);
    let width = (column.width() / longest as f32).min(9.0);
    for line in text.lines() {
        let start = column.cut_top(width * 1.9, 0.0).left_center();
        for (index, letter) in line.chars().enumerate() {
            let ink = if letter.is_alphanumeric() {
                surface.colors.text
            } else {
                surface.colors.disabled_text
            };
            let centre = start + vec2((index as f32 + 0.5) * width, 0.0);
            surface.ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                letter,
                theme::regular(width * 1.3),
                ink,
            );
        }
    }
}
