//! Which sheet is drawn by whom.

use egui::Rect;
use egui::accesskit::Role;

use super::{help, menu, output};
use crate::controller::session::Session;
use crate::controller::shared::screen::Sheet;
use crate::view::board::{annotate, details};
use crate::view::files::{browser, pasted};
use crate::view::library::{collections, filters};
use crate::view::online::sheet as online;
use crate::view::play::new_game;
use crate::view::settings::{engines, general};
use crate::view::widgets::fetching;
use crate::view::widgets::surface::Surface;

pub fn show(surface: &mut Surface<'_>, area: Rect, sheet: &Sheet) {
    // An answer is announced, and leaves the focus where it is. The sheet's frame gives the name.
    let role = match sheet {
        Sheet::Output(_) => Role::Group,
        _ => Role::Dialog,
    };
    surface.within(role, "", area, |surface| contents(surface, area, sheet));
}

fn contents(surface: &mut Surface<'_>, area: Rect, sheet: &Sheet) {
    match sheet {
        Sheet::Menu => menu::show(surface, area),
        Sheet::NewGame { from_here } => new_game::show(surface, area, *from_here),
        Sheet::Settings => general::show(surface, area),
        Sheet::Keys => help::keys(surface, area),
        Sheet::About => help::about(surface, area),
        Sheet::Engines => engines::show(surface, area),
        Sheet::Annotate => annotate::show(surface, area),
        Sheet::Details => details::show(surface, area),
        Sheet::Games => pasted::show(surface, area),
        Sheet::Collections => collections::show(surface, area),
        Sheet::Filters => filters::show(surface, area),
        Sheet::Online => online::show(surface, area),
        Sheet::Browser => browser::show(surface, area),
        Sheet::Output(reply) => output::show(surface, area, reply),
    }
}

/// The field of the open sheet that typing goes to, if it has one.
pub fn first_field(session: &Session) -> Option<egui::Id> {
    match session.screen().sheet_in_sight()? {
        Sheet::Annotate => Some(annotate::field(session.game()).id),
        Sheet::Engines => Some(engines::path_field().id),
        Sheet::Collections => Some(collections::names_field().id),
        Sheet::Online => Some(fetching::name_field().id),
        Sheet::Details => Some(details::first_field().id),
        _ => None,
    }
}
