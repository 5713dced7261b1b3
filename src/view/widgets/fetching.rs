//! Asking for an account's name, and how a fetch is getting on.

use egui::{Id, Rect};
use lucide_icons::Icon;

use crate::controller::command::Command;
use crate::controller::online::messages::{OnlineCommand, OnlineRefusal};
use crate::controller::reply::Refusal;
use crate::controller::session::Session;
use crate::controller::shared::screen::ScreenCommand;
use crate::model::account::{Account, Site, UserName};
use crate::view::palette::Tone;
use crate::view::phrases::headway;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::sheet::{CONTROL, GAP};
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;

/// What has been filled in. It lives in egui's memory until it is sent.
#[derive(Clone, Default)]
struct Form {
    name: String,
    is_chesscom: bool,
    is_someone_else: bool,
}

pub fn name_field() -> Field<'static> {
    Field::line("Name on the site", "The user name there")
}

/// While something is being fetched.
pub fn status(session: &Session) -> Option<Status> {
    let text = headway(session.online().fetch()?);
    Some(
        Status::marked(Icon::CloudDownload, Tone::Accent, text)
            .button(Button::text("Stop", OnlineCommand::Stop)),
    )
}

/// A site, a name, and the button that fetches. `asks_whose` adds the choice of an opponent.
pub fn form(surface: &mut Surface<'_>, column: &mut Rect, asks_whose: bool) {
    let (field, id) = (name_field(), Id::unique("account form"));
    let mut form: Form = surface.ui.data(|it| it.get_temp(id)).unwrap_or_default();
    let sites = Site::ALL.map(Site::name);
    either(
        surface,
        column.cut_top(CONTROL, 6.0),
        sites,
        &mut form.is_chesscom,
    );
    if asks_whose {
        let owners = ["It is me", "An opponent"];
        either(
            surface,
            column.cut_top(CONTROL, 6.0),
            owners,
            &mut form.is_someone_else,
        );
    }
    let mut line = column.cut_top(CONTROL, GAP);
    let button = line.cut_right(96.0, 6.0);
    let is_entered = field.is_entered(surface);
    form.name = field.show(surface, line, &form.name).unwrap_or(form.name);
    let command: Command = match UserName::try_from(form.name.clone()) {
        Ok(name) => {
            let site = Site::in_tag(&form.name).unwrap_or(Site::ALL[usize::from(form.is_chesscom)]);
            OnlineCommand::Add(
                Account { site, name },
                !(asks_whose && form.is_someone_else),
            )
            .into()
        }
        Err(reason) => refuse(OnlineRefusal::NotAUserName(reason)),
    };
    let can_fetch = !form.name.trim().is_empty() && surface.session.online().fetch().is_none();
    if is_entered && can_fetch {
        surface.send(command.clone());
    }
    let look = if can_fetch {
        Look::Accent
    } else {
        Look::Raised
    };
    Button::text("Fetch", command)
        .look(look)
        .enabled(can_fetch)
        .show(surface, button);
    surface.ui.data_mut(|it| it.insert_temp(id, form));
}

fn either(surface: &Surface<'_>, mut area: Rect, labels: [&str; 2], is_second: &mut bool) {
    let width = (area.width() - 4.0) / 2.0;
    for (label, value) in labels.into_iter().zip([false, true]) {
        let button = Button::inert(label).chosen(*is_second == value);
        if button.is_clicked(surface, area.cut_left(width, 4.0)) {
            *is_second = value;
            surface.ui.ctx().request_repaint();
        }
    }
}

pub fn refuse(refusal: OnlineRefusal) -> Command {
    ScreenCommand::Tell(Err(Refusal::from(refusal)).into()).into()
}
