//! Who played the game, where and when.

use egui::{Align2, Rect};

use crate::controller::command::Annotation;
use crate::view::panel::cut::Cut;
use crate::view::panel::field::Field;
use crate::view::panel::surface::Surface;

/// Each tag, with a hint for its value.
const TAGS: [(&str, &str); 6] = [
    ("White", "Name"),
    ("Black", "Name"),
    ("Event", "Such as Club night"),
    ("Site", "Town or web site"),
    ("Date", "Year.month.day"),
    ("Round", "Number"),
];

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let area = super::open(surface, area, "Players, event and date");
    let tags = surface.session.game().tags();
    super::body(surface, area, |surface, column| {
        for (name, hint) in TAGS {
            let mut row = column.cut_top(36.0, 8.0);
            surface.quiet_text(row.cut_left(52.0, 8.0), Align2::LEFT_CENTER, name);
            if let Some(value) =
                Field::line(name, hint).show(surface, row, tags.known(name).unwrap_or_default())
            {
                surface.send(Annotation::Tag(name.to_owned(), value));
            }
        }
    });
}

pub fn first_field() -> Field<'static> {
    Field::line(TAGS[0].0, TAGS[0].1)
}
