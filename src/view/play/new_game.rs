//! The choices for a new game, kept from the last one.

use egui::{Align2, Key, Rect, vec2};

use crate::controller::play::messages::{Against, PlayCommand, Start};
use crate::controller::settings::messages::SettingsCommand;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::engine::levels::Level;
use crate::model::clock::TimeControl;
use crate::settings::switch::Switch;
use crate::settings::{NewGame, OwnSide};
use crate::view::theme;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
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
        level: Some(choices.level),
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
    Button::text("Start", command)
        .look(Look::Accent)
        .show(surface, footer.shrink(10.0));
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
    let computer = |engine| NewGame {
        computer: true,
        engine,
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
    let engines = &surface.session.settings().engines;
    let others = engines
        .iter()
        .map(|it| option(&it.name, choices, computer(Some(it.name.clone()))));
    let buttons: Vec<Button> = [option("Computer", choices, computer(None)), friend]
        .into_iter()
        .chain(others)
        .collect();
    for row in buttons.chunks(3) {
        sheet::choices(
            surface,
            column.cut_top(CONTROL, 4.0),
            "Opponent",
            4.0,
            row.to_vec(),
        );
    }
    column.cut_top(GAP - 4.0, 0.0);
    if choices.computer && choices.engine.is_none() {
        level(surface, column, choices);
    }
}

fn level(surface: &mut Surface<'_>, column: &mut Rect, choices: &NewGame) {
    let describe = |level: Level| format!("{} · about {}", level.name(), level.rating());
    let button = |level: Level| {
        option(
            level.number().to_string(),
            choices,
            NewGame {
                level,
                ..choices.clone()
            },
        )
        .tooltip(describe(level))
    };
    sheet::heading(surface, column, "Level");
    sheet::choices(
        surface,
        column.cut_top(CONTROL, 8.0),
        "Level",
        3.0,
        (1..).map_while(Level::new).map(button).collect(),
    );
    let mut line = column.cut_top(36.0, GAP);
    let toggled = NewGame {
        match_me: !choices.match_me,
        ..choices.clone()
    };
    let match_me =
        Button::text("Match me", SettingsCommand::Choose(toggled)).chosen(choices.match_me);
    let place = line.cut_right(match_me.width(surface), 8.0);
    match_me
        .tooltip("A level up after a win, and down after a loss")
        .show(surface, place.shrink2(vec2(0.0, 1.0)));
    surface.text(
        line.cut_top(18.0, 0.0),
        Align2::LEFT_CENTER,
        &describe(choices.level),
        theme::medium(13.5),
        surface.colors.text,
    );
    surface.quiet_text(line, Align2::LEFT_CENTER, "A rough rating");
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
