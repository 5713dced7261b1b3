//! Reviewing and training in the real window.

use crate::support::{DataFolder, Gesture};

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn one_click_reviews_a_finished_game_and_its_card_outlives_a_restart() {
    const REVIEW: (u32, u32) = (1125, 505);
    let folder = DataFolder::empty();
    let app = folder.launch();
    for line in ["tag Black Tabiya level 1", "f3", "e5", "g4", "Qh4#"] {
        app.command(line);
    }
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
