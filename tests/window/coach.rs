//! Reviewing and training in the real window.

use crate::support::{App, DataFolder, Gesture};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn one_click_reviews_a_finished_game_and_its_card_outlives_a_restart() {
    const REVIEW: (u32, u32) = (1125, 505);
    let folder = DataFolder::empty();
    let app = folder.launch();
    for line in ["tag Black Tabiya level 1", "f3", "e5", "g4", "Qh4#"] {
        app.command(line);
    }
    app.resize((1200, 760));
    app.perform(Gesture::new().click(REVIEW));
    app.expect("the review", |state| state.review["running"] == false);
    app.key("Prior");
    app.expect_moves("f3 e5 g4");
    app.quit();
    let app = folder.launch();
    assert!(app.command("why").starts_with("2. g4 is a blunder"));
    // The two lines that the verdict rests on.
    assert!(app.next_line().starts_with("Then: 2… Qh4#") && app.next_line().starts_with("Instead"));
    assert!(app.command("card").contains("Find a better move"));
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn enter_takes_back_the_blunder_that_the_coach_asks_about() {
    let app = App::with_fen("6k1/5ppp/8/8/8/8/1r3PPP/R5K1 w - - 0 1");
    for line in ["coach", "new white here"] {
        app.command(line);
    }
    app.click("a1 a7");
    while !app.next_line().contains("blunder") {}
    app.expect_moves("Ra7");
    app.key("Return");
    app.expect_moves("");
}
