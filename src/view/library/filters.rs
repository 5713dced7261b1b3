//! The library's filters, and its order.

use egui::Rect;
use shakmaty::Color;

use super::words::{sort_name, tally};
use crate::controller::library::messages::{LibraryCommand, Refinement};
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::index::{Ending, Sort};
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::sheet::{self, CONTROL, GAP, group};
use crate::view::widgets::surface::Surface;

const RATINGS: [u16; 5] = [1200, 1600, 2000, 2400, 2600];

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
        let colors = [
            ("Either", None),
            ("White", Some(Color::White)),
            ("Black", Some(Color::Black)),
        ];
        let heading = if query.text.trim().is_empty() {
            "You played"
        } else {
            "The player searched for played"
        };
        group(
            surface,
            column,
            heading,
            options(colors, query.color, Refinement::Color),
        );
    };
    sheet::body_in_columns(surface, (area, second), first, |surface, column| {
        let ratings = [("Any".to_owned(), None)]
            .into_iter()
            .chain(RATINGS.map(|it| (it.to_string(), Some(it))));
        group(
            surface,
            column,
            "Rated at least",
            options(ratings, query.least_rating, Refinement::LeastRating),
        );
        let owners = [("Everyone's", false), ("Only mine", true)];
        group(
            surface,
            column,
            "Games",
            options(owners, query.only_own, Refinement::OnlyOwn),
        );
        let needs_name = query.only_own || query.color.is_some() && query.text.trim().is_empty();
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
