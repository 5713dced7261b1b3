//! Settings that change how the board behaves, and the commands that stand in for a mouse.

use super::messages::{Setting, SettingsCommand, SettingsDone};
use crate::controller::job::Job;
use crate::controller::parse::parse;
use crate::controller::reply::Reply;
use crate::controller::session::Session;
use crate::controller::shared::layout::Layout;
use crate::controller::shared::screen::ScreenCommand;
use crate::controller::shared::world::World;
use crate::controller::tests::table::*;
use crate::controller::workspace;
use crate::engine::uci::client::{Description, Spec};
use crate::settings::Settings;
use crate::settings::switch::Switch;

const SETTINGS: fn(&Job) -> bool = |job| matches!(job, Job::Settings(_));

#[test]
fn every_switch_can_be_typed_on_and_off() {
    let mut table = Table::new("flip");
    for (switch, (word, is_on)) in Switch::ALL
        .into_iter()
        .flat_map(|it| [(it, ("ON", true)), (it, ("off", false))])
    {
        table.say(&format!("set {} {word}", switch.key())).unwrap();
        assert_eq!(switch.is_on(table.session.settings()), is_on);
    }
    for wrong in [
        "set dots maybe",
        "set colour on",
        "set zoom 20",
        "set board pink",
        "set pieces",
    ] {
        assert!(parse(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn zoom_goes_in_steps_and_stops_at_the_ends() {
    let mut table = Table::new("set zoom 140%");
    let mut after = |setting| {
        table.session.run(SettingsCommand::Set(setting)).unwrap();
        table.session.settings().appearance.zoom
    };
    assert_eq!(
        [
            Setting::ZoomIn,
            Setting::ZoomIn,
            Setting::ZoomIn,
            Setting::ZoomOut
        ]
        .map(&mut after),
        [150, 200, 200, 150]
    );
}

#[test]
fn always_a_queen_skips_the_picker() {
    let mut table = Table::new("fen 8/P7/8/8/8/8/k7/4K3 w; set queen on");
    click(&mut table.session, "a7 a8");
    assert_eq!(moves(&table.session), "a8=Q+");
}

#[test]
fn the_board_turns_with_each_move_between_friends_only() {
    let mut table = Table::new("set turn on");
    let mut flipped_after = |lines| {
        table.say(lines).unwrap();
        table.is_flipped()
    };
    assert_eq!(
        ["e4", "back", "undo", "new white; e4"].map(&mut flipped_after),
        [true, true, false, false]
    );
}

#[test]
fn pieces_that_cannot_be_read_change_nothing() {
    let mut table = Table::new("set pieces nowhere");
    assert!(
        table
            .report(SETTINGS, [SettingsDone::Pieces(Err(failure("no wK")))])
            .is_err()
    );
    assert!(table.session.settings().appearance.pieces.is_none() && !table.session.is_busy());
}

#[test]
fn every_side_line_can_be_reached_without_a_mouse() {
    let mut table = Table::new("e4; back; d4; back; c4");
    let mut after = |line| {
        table.say(line).unwrap();
        moves(&table.session)
    };
    assert_eq!(
        ["other", "other", "other"].map(&mut after),
        ["d4", "e4", "c4"]
    );
}

#[test]
fn turning_applies_at_once_and_full_screen_keeps_the_windows_size() {
    let mut table = Table::new("e4; set turn on; set fullscreen on");
    table
        .session
        .run(ScreenCommand::Resized(Layout::new(1920, 1080, 1.0)))
        .unwrap();
    let workspace = workspace::current(&table.session).surroundings;
    assert_eq!(
        (workspace.flipped, workspace.size),
        (true, Some((1200, 760)))
    );
}

#[test]
fn zoom_stops_where_the_panel_would_fold() {
    let scale = |zoom| Layout::zoomed(1200, 760, 1.0, zoom).scale;
    assert_eq!([0.75, 1.3, 2.0].map(scale), [0.75, 1.3, 1.5]);
}

#[test]
fn a_stockfish_that_was_found_and_removed_stays_removed_until_it_is_added_under_its_old_name() {
    let launch = |settings: &Settings| {
        let world = World {
            stockfish: Some("/games/stockfish".into()),
            ..World::default()
        };
        Table::of(Session::new(world, settings.clone()))
    };
    let mut first = launch(&Settings::default());
    assert!(
        launch(first.session.settings())
            .session
            .settings()
            .stockfish()
            .is_some()
    );
    first.say("engine remove Stockfish").unwrap();
    let mut second = launch(first.session.settings());
    assert_eq!(second.session.settings().engines, []);
    second.say("engine add /games/stockfish").unwrap();
    let description = Description {
        name: "Stockfish 15.1".to_owned(),
        options: Vec::new(),
    };
    let examined = (Spec::at("/games/stockfish".as_ref()), description);
    let ready = second.report(SETTINGS, [SettingsDone::Examined(Ok(examined))]);
    assert_eq!(ready, Ok(Reply::EngineReady("Stockfish".to_owned())));
    assert!(!second.session.settings().stockfish_removed);
}
