//! The library's filters, and its order.

use egui::Rect;
use shakmaty::Color;

use super::words::{sort_name, tally};
use crate::controller::library::messages::{LibraryCommand, Refinement};
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::index::{Ending, Query, Sort, Speed};
use crate::model::date::Date;
use crate::model::tags::known_date;
use crate::model::words::capitalised;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::popup;
use crate::view::widgets::sheet::{self, CONTROL, GAP, group};
use crate::view::widgets::surface::Surface;

const RATINGS: [u16; 5] = [1200, 1600, 2000, 2400, 2600];

const COLORS: [(&str, Option<Color>); 3] = [
    ("Either", None),
    ("White", Some(Color::White)),
    ("Black", Some(Color::Black)),
];

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let mut area = sheet::open(surface, area, "Filter and sort");
    let query = &surface.session.library().listing().query;
    let second = sheet::second_column(&mut area);
    let footer = area.cut_bottom(CONTROL + 20.0, 1.0);
    surface.rule(footer, footer.top());
    let clear = Button::text("Clear", LibraryCommand::Refine(Refinement::NoFilters))
        .enabled(query.filter_count() > 0);
    let done = Button::text(
        format!("Show {}", tally(surface.session)),
        ScreenCommand::CloseSheet,
    );
    button::row(
        surface,
        footer.shrink(10.0),
        6.0,
        vec![clear, done.look(Look::Accent)],
    );
    let first = |surface: &mut Surface<'_>, column: &mut Rect| {
        let results = [
            ("Any", None),
            ("White won", Some(Ending::WhiteWon)),
            ("Draw", Some(Ending::Draw)),
            ("Black won", Some(Ending::BlackWon)),
        ];
        group(
            surface,
            column,
            "Result",
            options(results, query.result, Refinement::Result),
        );
        let heading = if is_about_user(query) {
            "You played"
        } else {
            "The player searched for played"
        };
        group(
            surface,
            column,
            heading,
            options(COLORS, query.color, Refinement::Color),
        );
        let fates = [
            ("Any result", None),
            ("Won", Some(true)),
            ("Lost", Some(false)),
        ];
        button::row(
            surface,
            column.cut_top(CONTROL, GAP),
            4.0,
            options(fates, query.has_won, Refinement::HasWon),
        );
        group(
            surface,
            column,
            "Speed",
            options(speeds(), query.speed, Refinement::Speed),
        );
        dates(surface, column);
    };
    sheet::body_in_columns(surface, (area, second), first, |surface, column| {
        group(
            surface,
            column,
            "Rated at least",
            options(ratings(), query.least_rating, Refinement::LeastRating),
        );
        let owners = [("Everyone's", false), ("Only mine", true)];
        group(
            surface,
            column,
            "Games",
            options(owners, query.only_own, Refinement::OnlyOwn),
        );
        let needs_name = query.only_own
            || (query.color.is_some() || query.has_won.is_some()) && is_about_user(query);
        if needs_name && surface.session.settings().own_names.is_empty() {
            Button::text(
                "Say which players are you",
                ScreenCommand::Open(Sheet::Collections),
            )
            .show(surface, column.cut_top(CONTROL, GAP));
        }
        order(surface, column);
    });
}

/// The usual filters, along the left of `area` as far as they fit.
pub fn chips(surface: &mut Surface<'_>, area: &mut Rect) {
    const ROOM_FOR_COUNT: f32 = 80.0;
    let listing = surface.session.library().listing();
    let (query, refine) = (&listing.query, LibraryCommand::Refine);
    let mut chip = |button: Button, is_on: bool, entries: Vec<popup::Entry>| {
        let button = if is_on {
            button.chosen(true)
        } else {
            button.chosen(false).look(Look::Plain)
        };
        let width = button.width(surface) - 4.0;
        if width + ROOM_FOR_COUNT > area.width() {
            return;
        }
        match entries.is_empty() {
            true => button.show(surface, area.cut_left(width, 6.0)),
            false => popup::button(surface, area.cut_left(width, 6.0), button, || entries),
        }
    };
    if listing
        .found
        .as_ref()
        .is_some_and(|it| it.crosstable.is_some())
    {
        let button = Button::text("Crosstable", LibraryCommand::ToggleCrosstable);
        chip(button, listing.crosstable().is_some(), Vec::new());
    }
    let names = if is_about_user(query) {
        ["My wins", "My losses"]
    } else {
        ["Wins", "Losses"]
    };
    for (name, has_won) in names.into_iter().zip([true, false]) {
        let is_on = query.has_won == Some(has_won);
        chip(
            Button::text(
                name,
                refine(Refinement::HasWon((!is_on).then_some(has_won))),
            ),
            is_on,
            Vec::new(),
        );
    }
    for (name, entries) in [
        ("Colour", menu(COLORS, query.color, Refinement::Color)),
        ("Speed", menu(speeds(), query.speed, Refinement::Speed)),
        (
            "Rating",
            menu(ratings(), query.least_rating, Refinement::LeastRating),
        ),
    ] {
        let chosen = entries[1..]
            .iter()
            .find(|it| it.0.is_current)
            .map(|it| it.0.title.clone());
        chip(
            Button::menu(chosen.as_deref().unwrap_or(name)),
            chosen.is_some(),
            entries,
        );
    }
    let has_dates = query.since.or(query.until).is_some();
    chip(
        Button::text("Dates", ScreenCommand::Toggle(Sheet::Filters)),
        has_dates,
        Vec::new(),
    );
}

fn is_about_user(query: &Query) -> bool {
    query.text.trim().is_empty() && query.whole_name.is_none()
}

fn speeds() -> impl Iterator<Item = (String, Option<Speed>)> {
    [("Any".to_owned(), None)]
        .into_iter()
        .chain(Speed::ALL.map(|it| (capitalised(it.key()), Some(it))))
}

fn ratings() -> impl Iterator<Item = (String, Option<u16>)> {
    [("Any".to_owned(), None)]
        .into_iter()
        .chain(RATINGS.map(|it| (it.to_string(), Some(it))))
}

/// What is no date yet, as while it is being typed, filters nothing.
fn dates(surface: &mut Surface<'_>, column: &mut Rect) {
    let query = &surface.session.library().listing().query;
    sheet::heading(surface, column, "Dates: a year, or year.month.day");
    let mut line = column.cut_top(CONTROL, GAP);
    let width = (line.width() - 6.0) / 2.0;
    for (name, date, refine) in [
        ("From", query.since, Refinement::Since as fn(_) -> _),
        ("To", query.until, Refinement::Until),
    ] {
        let text = date
            .map(|it| known_date(&it.to_string()))
            .unwrap_or_default();
        if let Some(typed) = Field::line(name, name).show(surface, line.cut_left(width, 6.0), &text)
        {
            let date = Date::typed(&typed).ok().filter(|it| *it != Date::default());
            surface.send(LibraryCommand::Refine(refine(date)));
        }
    }
}

fn menu<T: PartialEq>(
    choices: impl IntoIterator<Item = (impl Into<String>, T)>,
    chosen: T,
    refine: fn(T) -> Refinement,
) -> Vec<popup::Entry> {
    let entry = |(label, value)| {
        popup::choice(
            label,
            value == chosen,
            LibraryCommand::Refine(refine(value)),
        )
    };
    choices.into_iter().map(entry).collect()
}

fn options<T: PartialEq>(
    choices: impl IntoIterator<Item = (impl Into<String>, T)>,
    chosen: T,
    refine: fn(T) -> Refinement,
) -> Vec<Button> {
    let button = |(label, value)| {
        let is_chosen = value == chosen;
        Button::text(label, LibraryCommand::Refine(refine(value))).chosen(is_chosen)
    };
    choices.into_iter().map(button).collect()
}

fn order(surface: &mut Surface<'_>, column: &mut Rect) {
    let query = &surface.session.library().listing().query;
    let label = |sort: Sort| match (sort == query.sort, query.is_reversed) {
        (false, _) => sort_name(sort).to_owned(),
        (true, false) => format!("{} ↓", sort_name(sort)),
        (true, true) => format!("{} ↑", sort_name(sort)),
    };
    sheet::heading(surface, column, "Order (a second click reverses it)");
    for row in options(
        Sort::ALL.map(|sort| (label(sort), sort)),
        query.sort,
        Refinement::Sort,
    )
    .chunks(3)
    {
        button::row(surface, column.cut_top(CONTROL, 4.0), 4.0, row.to_vec());
    }
}
