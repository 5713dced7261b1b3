//! The comment and marks of the move shown, and what to do with its line.

use egui::Id;
use egui::Rect;
use lucide_icons::Icon;

use crate::controller::board::messages::Annotation;
use crate::model::game::Game;
use crate::model::notation;
use crate::model::notes::{MOVE_GLYPHS, POSITION_GLYPHS};
use crate::model::tree::Tree;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::navigation;
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;

/// In characters; well inside what the PGN reader takes.
const LONGEST_COMMENT: usize = 50_000;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let game = surface.session.game();
    let is_move = game.cursor() != Tree::ROOT;
    let title = if is_move {
        notation::numbered_san(game.tree(), game.cursor()).replace("...", "…")
            + &game.notes().signs()
    } else {
        "Before the first move".to_owned()
    };
    let mut area = sheet::open(surface, area, &title);
    let second = sheet::second_column(&mut area);
    navigation::show(surface, &mut area);
    let comment = |surface: &mut Surface<'_>, column: &mut Rect| {
        let height = (area.height() - second.map_or(230.0, |_| 36.0)).clamp(64.0, 200.0);
        if let Some(text) =
            field(game).show(surface, column.cut_top(height, GAP), &game.notes().text())
        {
            surface.send(Annotation::Comment(text));
        }
    };
    sheet::body_in_columns(surface, (area, second), comment, |surface, column| {
        if is_move {
            marks(surface, column, "The move", &MOVE_GLYPHS);
            marks(surface, column, "The position", &POSITION_GLYPHS);
            let promote = Button::icon(
                Icon::ArrowUpToLine,
                "Make this the main line",
                Annotation::PromoteLine,
            )
            .labelled("Make main line");
            let delete = Button::icon(
                Icon::Trash2,
                "Delete this move and all after it",
                Annotation::DeleteFromHere,
            )
            .labelled("Delete from here");
            let buttons = [
                promote.enabled(!game.tree().is_on_main_line(game.cursor())),
                delete,
            ];
            button::row(
                surface,
                column.cut_top(CONTROL, 6.0),
                6.0,
                buttons.map(|it| it.look(Look::Raised)).into(),
            );
        }
    });
}

pub fn field(game: &Game) -> Field<'static> {
    Field {
        id: Id::unique(("comment", game.cursor())),
        is_multiline: true,
        limit: LONGEST_COMMENT,
        ..Field::line("Comment", "Write a comment")
    }
}

fn marks(surface: &mut Surface<'_>, column: &mut Rect, heading: &str, glyphs: &[(u8, &str)]) {
    let held = &surface.session.game().notes().glyphs;
    let mark = |&(glyph, sign): &(u8, &str)| {
        Button::text(sign, Annotation::ToggleGlyph(glyph))
            .tooltip(meaning(glyph))
            .chosen(held.contains(&glyph))
    };
    sheet::group(surface, column, heading, glyphs.iter().map(mark).collect());
}

fn meaning(glyph: u8) -> &'static str {
    match glyph {
        1 => "Good",
        2 => "A mistake",
        3 => "Brilliant",
        4 => "A blunder",
        5 => "Interesting",
        6 => "Doubtful",
        10 => "Equal",
        14 => "White is a little better",
        15 => "Black is a little better",
        16 => "White is better",
        17 => "Black is better",
        18 => "White is winning",
        19 => "Black is winning",
        _ => "Unclear",
    }
}
