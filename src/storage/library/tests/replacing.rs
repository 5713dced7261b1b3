use super::*;

#[test]
fn an_entry_is_replaced_wherever_it_has_moved_to_unless_it_has_changed() {
    let home = Home::new();
    let path = home.file("mine.pgn", [BOB, FAULTY].concat());
    let mut loaded = game_file::load(&path, 1).unwrap();
    loaded.game.set_comment("reviewed");
    home.file("mine.pgn", [ANN, BOB, FAULTY].concat());
    replace_game(&home.data, &loaded.source, &loaded.game).unwrap();
    let expected = [ANN, &pgn::write(&loaded.game), "\n", FAULTY].concat();
    assert_eq!(text(&path), expected);
    assert_refused(
        replace_game(&home.data, &loaded.source, &loaded.game),
        "no longer",
    );
    assert_eq!(text(&path), expected);
}

#[test]
fn an_entry_of_my_games_stays_the_autosaves_only_if_it_was() {
    for (is_edited, expected) in [(false, &["e4 e5"][..]), (true, &["d4", "e4 e5"])] {
        let (home, mut game) = (Home::new(), game_of("e4"));
        let path = my_games::path(&home.data);
        my_games::file(&home.data, "5c1f", &game, None).unwrap();
        if is_edited {
            fs::write(&path, text(&path).replace("1. e4", "1. d4")).unwrap();
        }
        let mut loaded = game_file::load(&path, 1).unwrap();
        loaded.game.set_tag("Annotator", "Tabiya");
        replace_game(&home.data, &loaded.source, &loaded.game).unwrap();
        assert!(text(&path).contains("Annotator"));
        play(&mut game, "e5");
        my_games::file(&home.data, "5c1f", &game, None).unwrap();
        assert_eq!(games(&path), expected);
    }
}
