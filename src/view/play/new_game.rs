//! The choices for a new game, kept from the last one.

use egui::{Align2, Key, Rect, vec2};

use super::strength;
use crate::controller::play::messages::{Against, PlayCommand, Start};
use crate::controller::settings::messages::SettingsCommand;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::engine::maia::Maia;
use crate::model::clock::TimeControl;
use crate::model::words::{capitalised, role};
use crate::settings::switch::Switch;
use crate::settings::{NewGame, Odds, OwnSide};
use crate::view::theme;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::fetching;
use crate::view::widgets::field::Field;
use crate::view::widgets::sheet::{self, CONTROL, GAP, group};
use crate::view::widgets::surface::Surface;
use crate::view::widgets::{row, switch};

/// Minutes, and seconds a move.
const PRESETS: [(u32, u32); 4] = [(3, 2), (5, 3), (10, 0), (15, 10)];
/// A narrower column leaves the last one to be typed.
const ALL_PRESETS_WIDTH: f32 = 280.0;

pub fn show(surface: &mut Surface<'_>, area: Rect, from_here: bool) {
    let mut area = sheet::open(surface, area, "New game");
    let choices = &surface.session.settings().new_game;
    let start = match (from_here, choices.chess960) {
        (true, _) => Start::Here,
        (false, true) => Start::Chess960,
        (false, false) => Start::Standard,
    };
    let against = choices.computer.then(|| Against {
        side: choices.side,
        level: Some(choices.level).filter(|_| !choices.match_me),
        maia: choices.maia,
        odds: choices.odds,
        engine: choices.engine.clone(),
        match_me: choices.match_me,
    });
    let command = PlayCommand::New(start, against, choices.time);
    let is_entered = surface.ui.input(|input| input.key_pressed(Key::Enter));
    if is_entered && surface.ui.memory(|memory| memory.focused().is_none()) {
        surface.send(command.clone());
    }
    let second = sheet::second_column(&mut area);
    let footer = area.cut_bottom(CONTROL + 20.0, 1.0);
    surface.rule(footer, footer.top());
    let is_missing =
        |it: Maia| choices.computer && !surface.session.context().world.networks.contains(&it);
    let label = if choices.maia.is_some_and(is_missing) {
        "Download and start"
    } else {
        "Start"
    };
    match fetching::status(surface.session).filter(|_| choices.maia.is_some_and(is_missing)) {
        Some(status) => status.show(surface, footer),
        None => Button::text(label, command)
            .look(Look::Accent)
            .show(surface, footer.shrink(10.0)),
    }
    let first = |surface: &mut Surface<'_>, column: &mut Rect| opponent(surface, column, choices);
    sheet::body_in_columns(surface, (area, second), first, |surface, column| {
        if choices.computer {
            let sides = [
                ("White", OwnSide::White),
                ("Random", OwnSide::Random),
                ("Black", OwnSide::Black),
            ];
            let buttons = sides.map(|(name, side)| {
                option(
                    name,
                    choices,
                    NewGame {
                        side,
                        ..choices.clone()
                    },
                )
            });
            group(surface, column, "You play", buttons.into());
        }
        time(surface, column, choices);
        position(surface, column, choices, from_here);
        if choices.computer {
            odds(surface, column, choices);
            let place = column.cut_top(row::HEIGHT, 0.0).expand2(vec2(8.0, 0.0));
            switch::show(surface, place, Switch::Coach, switch::COACH);
        }
    });
}

/// A button that makes `changed` the choices, and is marked when they are.
fn option(label: impl Into<String>, choices: &NewGame, changed: NewGame) -> Button {
    let is_chosen = changed == *choices;
    Button::text(label, SettingsCommand::Choose(changed)).chosen(is_chosen)
}

fn opponent(surface: &mut Surface<'_>, column: &mut Rect, choices: &NewGame) {
    let computer = |engine, maia| NewGame {
        computer: true,
        engine,
        maia,
        ..choices.clone()
    };
    let friend = option(
        "Friend",
        choices,
        NewGame {
            computer: false,
            ..choices.clone()
        },
    );
    let maia = choices.maia.unwrap_or(Maia::nearest(
        surface.session.settings().even_level().rating(),
    ));
    let engines = &surface.session.settings().engines;
    let others = engines
        .iter()
        .map(|it| option(&it.name, choices, computer(Some(it.name.clone()), None)));
    let buttons: Vec<Button> = [
        option("Computer", choices, computer(None, None)),
        option("Maia", choices, computer(None, Some(maia)))
            .tooltip("A network that plays as people do"),
        friend,
    ]
    .into_iter()
    .chain(others)
    .collect();
    for row in buttons.chunks(if column.width() >= 360.0 { 4 } else { 3 }) {
        sheet::choices(
            surface,
            column.cut_top(CONTROL, 4.0),
            "Opponent",
            4.0,
            row.to_vec(),
        );
    }
    column.cut_top(GAP - 4.0, 0.0);
    match choices.maia {
        _ if !choices.computer || choices.engine.is_some() => {}
        Some(maia) => strength::of_maia(surface, column, choices, maia),
        None => strength::of_level(surface, column, choices),
    }
}

fn odds(surface: &mut Surface<'_>, column: &mut Rect, choices: &NewGame) {
    let button = |odds: Option<Odds>| {
        let name = odds.map_or("None".to_owned(), |it| capitalised(role(it.role())));
        option(
            name,
            choices,
            NewGame {
                odds,
                ..choices.clone()
            },
        )
    };
    let all = [None].into_iter().chain(Odds::ALL.map(Some));
    group(
        surface,
        column,
        "Odds: the computer plays without",
        all.map(button).collect(),
    );
}

fn time(surface: &mut Surface<'_>, column: &mut Rect, choices: &NewGame) {
    let with = |time| NewGame {
        time,
        ..choices.clone()
    };
    let presets = PRESETS.map(|(minutes, increment)| TimeControl {
        seconds: 60 * minutes,
        increment,
    });
    let presets = &presets[..PRESETS.len() - usize::from(column.width() < ALL_PRESETS_WIDTH)];
    let buttons = presets
        .iter()
        .map(|&time| option(time.to_string(), choices, with(Some(time))));
    let field = Field::line("Minutes + seconds", "Other");
    if field
        .draft(surface)
        .is_some_and(|text| !text.is_empty() && read_time(&text).is_none())
    {
        surface.text(
            column.cut_top(18.0, 5.0),
            Align2::LEFT_CENTER,
            "Write minutes + seconds, such as 20+5",
            theme::regular(13.0),
            surface.colors.warning_text,
        );
    } else {
        sheet::heading(surface, column, "Clock: minutes + seconds a move");
    }
    let mut line = column.cut_top(CONTROL, GAP);
    let custom = choices.time.filter(|time| !presets.contains(time));
    let place = line.cut_right(66.0, 4.0);
    sheet::choices(
        surface,
        line,
        "Clock",
        4.0,
        std::iter::once(option("None", choices, with(None)))
            .chain(buttons)
            .collect(),
    );
    let typed = field.show(
        surface,
        place,
        &custom.map(|time| time.to_string()).unwrap_or_default(),
    );
    if let Some(time) = typed.as_deref().and_then(read_time) {
        surface.send(SettingsCommand::Choose(with(Some(time))));
    }
    if custom.is_some() {
        surface.outline(place, theme::BUTTON_RADIUS, surface.colors.accent);
    }
}

/// Minutes alone mean no increment.
fn read_time(text: &str) -> Option<TimeControl> {
    TimeControl::read(text)
        .or_else(|| TimeControl::read(&format!("{}+0", text.trim_end_matches('+'))))
}

fn position(surface: &mut Surface<'_>, column: &mut Rect, choices: &NewGame, from_here: bool) {
    let open = |from_here| ScreenCommand::Open(Sheet::NewGame { from_here });
    let variant = |label, chess960| {
        let button = option(
            label,
            choices,
            NewGame {
                chess960,
                ..choices.clone()
            },
        );
        button
            .chosen(!from_here && choices.chess960 == chess960)
            .then(open(false))
    };
    let here = Button::text("From here", open(true))
        .tooltip("The position on the board; the open game is put away");
    let buttons = vec![
        variant("Standard", false),
        variant("Chess960", true),
        here.chosen(from_here),
    ];
    sheet::choices(
        surface,
        column.cut_top(CONTROL, GAP / 2.0),
        "Position",
        4.0,
        buttons,
    );
}
