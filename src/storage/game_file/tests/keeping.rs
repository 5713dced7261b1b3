//! Storing a game unasked, which only ever adds.

use super::*;
use crate::model::tree::Tree;
use crate::storage::my_games;
use crate::storage::testing::games_in;

const BEFORE_MATE: &str = "f3 e5 g4";
const MATE: &str = "f3 e5 g4 Qh4#";

struct MyGames {
    file: TestFile,
    /// The game that was kept first, and its entry.
    played: OpenGame,
    own: Home,
    /// The same game, as another window has opened it.
    reopened: OpenGame,
}

impl MyGames {
    fn with(game: Game) -> Self {
        let folder = TempDir::new().unwrap();
        let file = TestFile {
            path: my_games(folder.path()),
            folder,
        };
        let played = OpenGame::homeless(game);
        let (_, own) = keep(&file.path, &played, None).unwrap();
        let mut reopened = file.play_on(1, "");
        reopened.game.go_to(reopened.game.end());
        Self {
            file,
            played,
            own,
            reopened,
        }
    }

    fn keep_reopened(&self) -> Kept {
        keep(&self.file.path, &self.reopened, None).unwrap().0
    }

    fn keep_played(&self) {
        keep(&self.file.path, &self.played, Some(&self.own)).unwrap();
    }

    /// Of each entry's last move.
    fn comments(&self) -> Vec<String> {
        let last = |game: &Game| game.tree()[game.end()].notes().text();
        games_in(&self.file.path).iter().map(last).collect()
    }
}

#[test]
fn a_game_that_is_played_on_has_one_entry_whether_it_is_kept_or_saved_first() {
    for is_saved_first in [false, true] {
        let mut mine = MyGames::with(game_of(BEFORE_MATE));
        play(&mut mine.reopened.game, "Qh4#");
        if is_saved_first {
            mine.file.save(&mine.reopened, Consent::default()).unwrap();
        }
        mine.keep_reopened();
        assert_eq!(mine.file.games(), [MATE]);
        mine.file.save(&mine.reopened, Consent::default()).unwrap();
        assert_eq!(mine.file.games(), [MATE]);
    }
}

#[test]
fn a_side_line_tried_in_an_old_game_goes_into_its_entry() {
    let mut mine = MyGames::with(game_of(MATE));
    mine.reopened.game.go_to(Tree::ROOT);
    play(&mut mine.reopened.game, "e4");
    assert_eq!(
        [mine.keep_reopened(), mine.keep_reopened()],
        [Kept::Grown, Kept::WasThere]
    );
    assert_eq!(mine.file.games(), ["f3 ( e4 ) e5 g4 Qh4#"]);
}

#[test]
fn keeping_costs_no_entry_its_moves_or_its_result() {
    let mut mine = MyGames::with(game_of(BEFORE_MATE));
    mine.reopened.game.delete_from_here();
    play(&mut mine.reopened.game, "e4");
    mine.keep_reopened();
    assert_eq!(mine.file.games(), [BEFORE_MATE, "f3 e5 e4"]);

    let mut resigned = game_of("e4");
    resigned.resign(shakmaty::Color::Black).unwrap();
    let mut mine = MyGames::with(resigned);
    mine.reopened.game.set_tag("Result", "0-1");
    mine.keep_reopened();
    assert_eq!(mine.file.games(), ["e4", "e4"]);
}

#[test]
fn words_leave_a_stored_comment_only_when_the_user_saves() {
    let mut mine = MyGames::with(game_of(MATE));
    for (comment, stored) in [("Too", "Too"), ("Too quick", "Too quick")] {
        mine.reopened.game.set_comment(comment);
        mine.keep_reopened();
        assert_eq!(mine.comments(), [stored]);
    }
    mine.reopened.home = Some(load(&mine.file.path, 1).unwrap().home);
    mine.reopened.game.set_comment("quick");
    mine.keep_reopened();
    assert_eq!(mine.comments(), ["Too quick", "quick"]);

    mine.reopened.game.set_comment("Slow");
    mine.file.save(&mine.reopened, Consent::default()).unwrap();
    assert_eq!(mine.comments()[0], "Slow");
}

#[test]
fn what_was_saved_outlasts_the_window_that_kept_the_game() {
    let mut mine = MyGames::with(game_of(MATE));
    mine.reopened.game.set_comment("Precious");
    mine.file.save(&mine.reopened, Consent::default()).unwrap();
    mine.keep_played();
    assert_eq!(mine.comments(), ["Precious"]);

    mine.played.game.set_comment("Other");
    mine.keep_played();
    assert_eq!(mine.comments(), ["Precious", "Other"]);
}

#[test]
fn saving_takes_over_the_entry_with_its_id_and_none_that_only_reads_the_same() {
    let mine = MyGames::with(game_of(MATE));
    assert_eq!(
        mine.file
            .save(&mine.played, Consent::default())
            .unwrap()
            .number,
        1
    );
    assert_eq!(mine.file.append(&game_of(MATE)).unwrap().number, 2);
}
