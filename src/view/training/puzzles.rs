//! The user's puzzle rating, and the choice of difficulty and theme.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use crate::coach::train::{Difficulty, Theme};
use crate::controller::files::messages::FileCommand;
use crate::controller::shared::purpose::Purpose;
use crate::controller::training::messages::TrainCommand;
use crate::model::words::grouped;
use crate::view::theme;
use crate::view::widgets::button::{self, Button};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let training = surface.session.training();
    sheet::body(surface, area, |surface, column| {
        rating(surface, column.cut_top(30.0, 8.0));
        let levels = [
            ("Easier", Difficulty::Easier),
            ("Normal", Difficulty::Normal),
            ("Harder", Difficulty::Harder),
        ];
        let buttons = levels.map(|(name, level)| {
            Button::text(name, TrainCommand::Choose(level))
                .chosen(surface.session.settings().puzzles == level)
        });
        button::row(surface, column.cut_top(CONTROL, GAP), 4.0, buttons.into());
        *column = column.expand2(vec2(8.0, 0.0));
        for theme in [None].into_iter().chain(Theme::ALL.map(Some)) {
            let count = training.puzzles().map(|puzzles| puzzles.count(theme));
            let row = Row {
                title: theme.map_or("Every theme", Theme::label).to_owned(),
                beside: count.map(grouped).unwrap_or_default(),
                is_current: training.theme() == theme,
                ..Row::default()
            };
            row.offer(
                surface,
                column.cut_top(row::HEIGHT, 0.0),
                TrainCommand::Puzzle(theme),
            );
        }
        let import = if training.is_importing() {
            "Importing…"
        } else {
            "Import Lichess puzzles (CSV)"
        };
        Row::new(Icon::Download, import).offer(
            surface,
            column.cut_top(row::HEIGHT, 0.0),
            FileCommand::Pick(Purpose::Puzzles),
        );
    });
}

fn rating(surface: &Surface<'_>, mut line: Rect) {
    let progress = surface.session.training().progress();
    let figure = progress.rating().to_string();
    line.min.x = surface
        .text(
            line,
            Align2::LEFT_CENTER,
            &figure,
            theme::semibold(24.0),
            surface.colors.text,
        )
        .max
        .x
        + 8.0;
    line = line.translate(vec2(0.0, 3.0));
    let name = if progress.is_provisional() {
        "your rating, so far"
    } else {
        "your rating"
    };
    line.min.x = surface.quiet_text(line, Align2::LEFT_CENTER, name).max.x + 8.0;
    let record = format!("{} of {} solved", progress.solved(), progress.attempted());
    if progress.attempted() > 0 && surface.text_width(&record, theme::regular(13.0)) <= line.width()
    {
        surface.quiet_text(line, Align2::RIGHT_CENTER, &record);
    }
}
