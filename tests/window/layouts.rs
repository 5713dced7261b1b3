//! Keyboard layouts. Keys are pressed by their X key codes, so by their places.

use crate::support::App;

const ESCAPE: u8 = 9;
const CTRL: u8 = 37;
const SHIFT: u8 = 50;

/// `places` names keys by what they are on a US keyboard; a capital is pressed with Shift.
fn press(app: &App, places: &str) {
    places
        .chars()
        .for_each(|place| app.press_codes(&chord(place)));
}

fn press_with_ctrl(app: &App, place: char) {
    app.press_codes(&[vec![CTRL], chord(place)].concat());
}

fn chord(place: char) -> Vec<u8> {
    let rows = [
        (10, "1234567890-="),
        (24, "qwertyuiop[]"),
        (38, "asdfghjkl;'"),
        (52, "zxcvbnm,./"),
    ];
    let mut keys = rows
        .into_iter()
        .flat_map(|(first, row)| (first..).zip(row.chars()));
    let (code, _): (u8, _) = keys
        .find(|key| key.1 == place.to_ascii_lowercase())
        .unwrap();
    match place.is_ascii_uppercase() {
        true => vec![SHIFT, code],
        false => vec![code],
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn shortcuts_follow_the_letters_or_else_the_places() {
    let app = App::start();
    app.send("e4");
    // The places of Z, Y, + and -.
    for (layout, [undo, redo, larger, smaller]) in [
        ("us", ['z', 'y', '=', '-']),
        ("de", ['y', 'z', ']', '/']),
        ("fr", ['w', 'y', '=', '6']),
        ("es", ['z', 'y', ']', '/']),
        ("ru", ['z', 'y', '=', '-']),
    ] {
        app.set_layout(&[layout]);
        app.expect_moves("e4");
        press_with_ctrl(&app, undo);
        app.expect_moves("");
        press_with_ctrl(&app, redo);
        app.expect_moves("e4");
        for (place, tab) in [('2', "analyse"), ('1', "play")] {
            press_with_ctrl(&app, place);
            app.expect(&format!("{tab} with {layout}"), |state| state.tab == tab);
        }
        for (place, zoom) in [(larger, "zoom = 115"), (smaller, "zoom = 100")] {
            press_with_ctrl(&app, place);
            app.expect_setting(zoom);
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn ctrl_a_on_a_french_keyboard_selects_and_does_not_quit() {
    let app = App::start();
    app.set_layout(&["fr"]);
    press_with_ctrl(&app, 'i');
    press(&app, "xx");
    press_with_ctrl(&app, 'q');
    press(&app, "Qdq");
    app.expect_in_pgn("[White \"Ada\"]");
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn dead_keys_and_other_alphabets_are_typed() {
    let app = App::start();
    for (layout, places, name) in [
        (&["de"][..], "Jos=e", "José"),
        (&["es"], "Jos'e;'A", "JoséñÁ"),
        (&["fr"], "Jos2[e", "Joséê"),
        (&["us(intl)"], "Jos'e", "José"),
        (&["ru"], "Nfkm", "Таль"),
    ] {
        app.command("new");
        app.set_layout(layout);
        press_with_ctrl(&app, 'i');
        press(&app, places);
        app.expect_in_pgn(&format!("[White \"{name}\"]"));
        app.press_codes(&[ESCAPE]);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn compose_and_a_second_layout_work_in_a_comment() {
    const MENU: u8 = 135;
    const CAPS_LOCK: u8 = 66;
    let app = App::start();
    app.set_layout(&["us,ru", "-option", "compose:menu,grp:caps_toggle"]);
    app.command("e4");
    press_with_ctrl(&app, 'k');
    app.press_codes(&[MENU]);
    press(&app, "'e");
    app.press_codes(&[CAPS_LOCK]);
    press(&app, "lf");
    app.expect_in_pgn("éда");
    press_with_ctrl(&app, 'f');
    app.expect("a flipped board", |state| state.flipped);
}
