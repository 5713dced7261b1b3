//! The list of keys, and the credits.

use egui::Sense;
use egui::accesskit::Role;
use egui::{Align2, Rect};

use crate::view::widgets::control::{Control, is_described};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::sheet::{self, GAP};
use crate::view::widgets::surface::Surface;
use crate::view::{keys, theme};

const CREDITS: [(&str, &str); 8] = [
    ("Pieces, icon and sounds", "Tabiya's own"),
    ("Opening names", "Lichess's list, CC0"),
    ("Puzzles", "6,605 from the Lichess puzzle database, CC0"),
    (
        "Opening book and statistics",
        "Computed from GNU Chess's book games, public domain",
    ),
    ("The review's scale", "Lichess's published formulas"),
    (
        "Type",
        "Inter, by Rasmus Andersson, SIL Open Font License 1.1",
    ),
    ("Icons", "Lucide, ISC licence"),
    (
        "Built with",
        "shakmaty for the rules, macroquad and egui for the window, and other free Rust libraries",
    ),
];

pub fn keys(surface: &mut Surface<'_>, area: Rect) {
    let mut area = sheet::open(surface, area, "Keys");
    let (second, groups) = (
        sheet::second_column(&mut area),
        keys::listed(surface.ui.ctx()),
    );
    let (first, rest) = groups.split_at(groups.len() / 2);
    sheet::body_in_columns(
        surface,
        (area, second),
        |surface, column| first.iter().for_each(|it| group(surface, column, it)),
        |surface, column| rest.iter().for_each(|it| group(surface, column, it)),
    );
}

fn group(surface: &Surface<'_>, column: &mut Rect, (heading, lines): &keys::Listed) {
    surface.text(
        column.cut_top(20.0, 4.0),
        Align2::LEFT_CENTER,
        heading,
        theme::semibold(13.5),
        surface.colors.accent,
    );
    for (names, meaning) in lines {
        let mut line = *column;
        // A screen reader can read only what takes the focus, row by row.
        if is_described(surface.ui.ctx()) {
            let (row, name) = (
                line.with_max_y(line.top() + 20.0),
                format!("{names}: {meaning}"),
            );
            surface.control(row, Sense::FOCUSABLE, Control::new(Role::ListItem, &name));
        }
        let right = line.cut_right((0.4 * line.width()).round(), 8.0);
        let heights = [
            (line, *meaning, surface.colors.text),
            (right, names, surface.colors.quiet_text),
        ]
        .map(|(area, text, ink)| surface.paragraph(area, text, theme::regular(13.0), ink));
        column.cut_top(heights[0].max(heights[1]), 7.0);
    }
    column.cut_top(GAP / 2.0, 0.0);
}

pub fn about(surface: &mut Surface<'_>, area: Rect) {
    let area = sheet::open(surface, area, concat!("Tabiya ", env!("CARGO_PKG_VERSION")));
    sheet::body(surface, area, |surface, column| {
        let mut write = |text: &str, size, ink, gap| {
            let height = surface.paragraph(*column, text, theme::regular(size), ink);
            column.cut_top(height, gap);
        };
        let licence = "Free software under the GNU General Public License, version 3 or later, with no warranty. It uses no network.";
        write(licence, 13.5, surface.colors.text, GAP);
        for (part, source) in CREDITS {
            write(part, 13.0, surface.colors.quiet_text, 1.0);
            write(source, 13.5, surface.colors.text, GAP);
        }
    });
}
