//! Who played the game, where and when.

use egui::{Align2, Rect};

use crate::controller::board::messages::Annotation;
use crate::model::date::Date;
use crate::model::words::sentence;
use crate::view::theme;
use crate::view::widgets::button::Button;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

/// Each tag, its label and its hint.
const TAGS: [(&str, &str, &str); 8] = [
    ("White", "White", "Name"),
    ("WhiteElo", "Rating", "White's rating"),
    ("Black", "Black", "Name"),
    ("BlackElo", "Rating", "Black's rating"),
    ("Event", "Event", "Such as Club night"),
    ("Site", "Site", "Town or web site"),
    ("Date", "Date", "Year.month.day"),
    ("Round", "Round", "Number"),
];

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let area = sheet::open(surface, area, "Players, event and result");
    let tags = surface.session.game().tags();
    sheet::body(surface, area, |surface, column| {
        for (name, label, hint) in TAGS {
            let mut row = column.cut_top(36.0, 8.0);
            surface.quiet_text(row.cut_left(52.0, 8.0), Align2::LEFT_CENTER, label);
            let (field, value) = (
                Field {
                    name: if name == label { name } else { hint },
                    ..Field::line(name, hint)
                },
                tags.known(name).unwrap_or_default(),
            );
            let typed = match name {
                "Date" => date(surface, field, row, column, value),
                _ => field.show(surface, row, value),
            };
            if let Some(value) = typed {
                surface.send(Annotation::Tag(name.to_owned(), value));
            }
        }
        if surface.session.boards().open.terms.is_free() {
            result(surface, column.cut_top(36.0, 8.0));
        }
    });
}

fn result(surface: &mut Surface<'_>, mut row: Rect) {
    surface.quiet_text(row.cut_left(52.0, 8.0), Align2::LEFT_CENTER, "Result");
    let choices = [
        ("1-0", "1–0"),
        ("1/2-1/2", "½–½"),
        ("0-1", "0–1"),
        ("*", "None"),
    ];
    let now = surface.session.game().result();
    let buttons = choices.map(|(value, label)| {
        Button::text(label, Annotation::Result(value.parse().ok())).chosen(value == now)
    });
    sheet::choices(surface, row, "Result", 4.0, buttons.into());
}

/// While what is typed is no date, the game has the one that it had, and a line below says why.
fn date(
    surface: &mut Surface<'_>,
    field: Field<'_>,
    row: Rect,
    column: &mut Rect,
    stored: &str,
) -> Option<String> {
    let (id, draft) = (field.id.with("before"), field.draft(surface));
    if draft.is_none() {
        (surface.ui).data_mut(|data| data.insert_temp(id, stored.to_owned()));
    }
    let typed = field.show(surface, row, stored);
    let refusal = (typed.as_ref().or(draft.as_ref())).and_then(|text| Date::typed(text).err());
    let Some(refusal) = refusal else {
        return typed;
    };
    let (text, font) = (sentence(&refusal.to_string()), theme::regular(13.0));
    let galley = surface.lay_out(&text, font, column.width(), 4);
    let place = column.cut_top(galley.size().y, 8.0);
    surface.words(place.min, galley, surface.colors.quiet_text);
    let before = surface.ui.data(|data| data.get_temp::<String>(id));
    before.filter(|before| typed.is_some() && before != stored)
}

pub fn first_field() -> Field<'static> {
    Field::line(TAGS[0].0, TAGS[0].2)
}
