//! The long answer to a typed command.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use crate::controller::board::messages::{BoardReply, Readout};
use crate::controller::files::messages::FileCommand;
use crate::controller::parse::verbs;
use crate::controller::reply::Reply;
use crate::model::speech;
use crate::view::text_board::{self, Style};
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;
use crate::view::{answer, theme};

/// Laying out more would hold up the frame; Copy still takes all of it.
const MOST_CHARS_SHOWN: usize = 20_000;

pub fn show(surface: &mut Surface<'_>, area: Rect, reply: &Reply) {
    let said = answer::said(surface.session, reply, Style::Plain).unwrap_or_default();
    let (area, text) = (
        sheet::open(surface, area, said.sheet.unwrap_or_default()),
        said.text,
    );
    sheet::body(surface, area, |surface, column| {
        match reply {
            Reply::Help => return help(surface, column),
            // Inter has no chess pieces, so the grid stands in for both boards.
            Reply::Board(BoardReply::Read(Readout::Board | Readout::Grid)) => {
                let pieces = surface.session.boards().shown().pieces;
                let top = column.min;
                cells(surface, column, &text_board::grid(pieces));
                surface.label(
                    Rect::from_two_pos(top, column.right_top()),
                    &speech::of_board(pieces),
                );
            }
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
    for verb in verbs() {
        paragraph(surface, column, verb.usage, surface.colors.text);
        paragraph(
            surface,
            column,
            answer::meaning(verb),
            surface.colors.quiet_text,
        );
        column.cut_top(8.0, 0.0);
    }
}

fn paragraph(surface: &Surface<'_>, column: &mut Rect, text: &str, ink: egui::Color32) {
    let galley = surface.lay_out(text, theme::regular(13.0), column.width(), usize::MAX);
    surface.words(column.cut_top(galley.size().y, 0.0).min, galley, ink);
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
