//! Random clicks, drags, keys and sizes, in every tab.

use std::fs;

use fastrand::Rng;
use shakmaty::fen::Fen;
use tempfile::TempDir;

use crate::support::desktop::wait_for;
use crate::support::{App, Gesture, Point, Setup};

const BURSTS_A_TAB: usize = 12;
const EVENTS_A_BURST: usize = 8;

/// There is no Ctrl+Q, and nothing to type a path with.
const KEYS: &str = "Left Right Up Down Home End Prior Next Tab shift+Tab Return space Escape \
    BackSpace Delete F1 F10 e d 4 5 N f 3 ctrl+a ctrl+b ctrl+c ctrl+e ctrl+f ctrl+h ctrl+i ctrl+k \
    ctrl+l ctrl+n ctrl+o ctrl+p ctrl+r ctrl+s ctrl+t ctrl+v ctrl+y ctrl+z";

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn random_input_at_any_size_leaves_a_window_that_plays() {
    // A random click can save a file. From this deep, the file browser will not find its way out.
    let folder = TempDir::new().unwrap();
    let home = folder.path().join("home/".repeat(20));
    fs::create_dir_all(&home).unwrap();
    let games = home.join("games.pgn");
    fs::write(&games, "1. e4 e5 2. Qh5 Ke7 3. Qxe5# 1-0\n\n1. d4 d5 *\n").unwrap();
    let app = App::launch(Setup {
        home: Some(&home),
        ..Setup::default()
    });
    app.command(&format!("load {}", games.display()));

    let mut luck = Rng::with_seed(1);
    for tab in ["play", "analyse", "train", "library"] {
        for burst in 0..BURSTS_A_TAB {
            let size = match burst % 6 {
                2 => (1, 1),
                3 => (luck.u32(1..200), luck.u32(1..200)),
                4 => (luck.u32(200..900), luck.u32(200..900)),
                _ => (900, 560),
            };
            // An open editor may refuse the tab, and that is a state worth having too.
            app.send_line(&format!("tab {tab}"));
            app.resize(size);
            let events = 0..EVENTS_A_BURST;
            app.perform(events.fold(Gesture::new(), |it, _| with_event(it, size, &mut luck)));
            let fen = app.state().fen;
            assert!(fen.parse::<Fen>().is_ok(), "{fen}");
        }
    }

    app.resize((1200, 760));
    app.perform(Gesture::new().key("Escape").key("Escape").key("Escape"));
    // The events before may still be on their way, and spoil a first try.
    wait_for(|| {
        app.send_line("new");
        app.click("e2 e4");
        let state = app.state();
        (state.moves == ["e4"])
            .then_some(())
            .ok_or(format!("no move in {state:?}"))
    });
    assert!(!app.data_dir().join("crash.log").exists());
    assert!(app.quit().success());
}

fn with_event(gesture: Gesture, (width, height): (u32, u32), luck: &mut Rng) -> Gesture {
    let [point, other]: [Point; 2] = [(); 2].map(|()| (luck.u32(..width), luck.u32(..height)));
    // The buttons are on the right of a wide window.
    let in_panel = (width - 1 - point.0 / 3, point.1);
    match luck.u8(..10) {
        0 => gesture.click(point),
        1..4 => gesture.click(in_panel),
        4 => gesture.drag(point, other),
        5 => gesture.move_to(point).wheel_up(),
        _ => gesture.key(luck.choice(Vec::from_iter(KEYS.split(' '))).unwrap()),
    }
}
