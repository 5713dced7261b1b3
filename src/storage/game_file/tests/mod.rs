mod encodings;
mod keeping;
mod writers;

use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::model::game::Game;
use crate::model::game::tests::{game_of, outline, play};
use crate::model::testing::seeded;
use crate::pgn;
use crate::storage::testing::{FORMATS, opened, outlines_in};

const FIRST: &str = "[White \"Ann\"]\n[Black \"?\"]\n\n1.e4   e5 1-0\n\n\n";
const SECOND: &str = "[White \"Bob\"]\n\n1. d4 d5 *";
const BROKEN: &str = "\n\n[White \"Cy\"]\n\n1. c4 Ke3 2. g3 0-1\n";
const CHANGED: Consent = Consent {
    changed: true,
    utf8: false,
};

struct TestFile {
    path: PathBuf,
    folder: TempDir,
}

impl TestFile {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("games.pgn");
        fs::write(&path, bytes).unwrap();
        Self { path, folder }
    }

    fn of_three() -> Self {
        Self::with([FIRST, SECOND, BROKEN].concat())
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(&self.path).unwrap()
    }

    fn games(&self) -> Vec<String> {
        outlines_in(&self.path)
    }

    fn play_on(&self, number: usize, moves: &str) -> OpenGame {
        let mut open = opened(load(&self.path, number).unwrap());
        play(&mut open.game, moves);
        open
    }

    fn save(&self, open: &OpenGame, consent: Consent) -> Result<Home, SaveError> {
        save(&self.path, open, consent)
    }

    fn append(&self, game: &Game) -> Result<Home, SaveError> {
        self.save(&OpenGame::homeless(game.clone()), Consent::default())
    }
}

#[test]
fn loading_says_whether_there_are_other_games() {
    assert!(load(&TestFile::of_three().path, 1).unwrap().has_others);
    assert!(load(&TestFile::of_three().path, 3).unwrap().has_others);
    assert!(!load(&TestFile::with(FIRST).path, 1).unwrap().has_others);
}

#[test]
fn loading_says_what_is_missing() {
    let (file, empty) = (TestFile::of_three(), TestFile::with("\n"));
    for (path, number, expected) in [
        (&*file.path.with_extension("no"), 1, "no such file"),
        (file.folder.path(), 1, "it is a folder"),
        (&empty.path, 1, "there is no game in"),
        (&file.path, 0, "its last is game 3"),
        (&file.path, 4, "its last is game 3"),
    ] {
        let message = load(path, number).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
        assert!(message.contains(path.to_str().unwrap()), "{message}");
    }
}

#[test]
fn saving_keeps_every_other_byte_and_the_format() {
    let first = FIRST.replace("Ann", "Hübner, Jürgen");
    for encode in FORMATS {
        let file = TestFile::with(encode(&[&first, SECOND, BROKEN].concat()));
        let mut loaded = file.play_on(2, "c4");
        loaded.game.set_tag("Black", "Müller, Günther");
        for _ in 0..2 {
            loaded.home = Some(file.save(&loaded, Consent::default()).unwrap());
            let second = pgn::write(&loaded.game);
            let expected = encode(&[&first, second.trim_end(), BROKEN].concat());
            assert_eq!(file.bytes(), expected);
        }
    }
}

#[test]
fn a_game_from_elsewhere_is_appended_and_a_file_that_has_gone_is_asked_about() {
    let (file, other) = (TestFile::with(FIRST), TestFile::with(SECOND));
    let loaded = other.play_on(1, "c4");
    assert_eq!(file.save(&loaded, Consent::default()).unwrap().number, 2);
    assert_eq!(file.games(), ["e4 e5", "d4 d5 c4"]);

    fs::remove_file(&other.path).unwrap();
    let refusal = other.save(&loaded, Consent::default());
    assert!(matches!(refusal, Err(SaveError::Gone(_))) && !other.path.exists());
    other.save(&loaded, CHANGED).unwrap();
    assert_eq!(other.bytes(), pgn::write(&loaded.game).as_bytes());
}

#[test]
fn a_game_read_in_part_leaves_its_original() {
    let file = TestFile::of_three();
    let before = file.bytes();
    let loaded = file.play_on(3, "");
    assert_eq!(file.save(&loaded, Consent::default()).unwrap().number, 4);
    assert!(file.bytes().starts_with(&before));
}

#[test]
fn an_entry_is_replaced_wherever_it_has_moved_to() {
    let file = TestFile::of_three();
    let open = file.play_on(2, "c4");
    fs::write(&file.path, ["1. a3 *\n\n", FIRST, SECOND].concat()).unwrap();
    assert_eq!(file.save(&open, Consent::default()).unwrap().number, 3);
    assert_eq!(file.games(), ["a3", "e4 e5", "d4 d5 c4"]);
}

#[test]
fn an_entry_that_has_changed_is_asked_about_and_then_both_are_kept() {
    let file = TestFile::of_three();
    let (open, edited) = (
        file.play_on(2, "c4"),
        [FIRST, &SECOND.replace("d5", "Nf6")].concat(),
    );
    fs::write(&file.path, &edited).unwrap();
    let unasked = file.save(&open, Consent::default());
    assert!(matches!(unasked, Err(SaveError::ChangedOnDisk(_))));
    assert_eq!(file.bytes(), edited.as_bytes());
    assert_eq!(file.save(&open, CHANGED).unwrap().number, 3);
    assert_eq!(file.games(), ["e4 e5", "d4 Nf6", "d4 d5 c4"]);
}

#[test]
fn a_game_that_has_moved_into_the_place_of_a_deleted_one_is_not_taken_for_it() {
    let file = TestFile::with("1. e4 e5 2. Nf3 *\n\n1. e4 e5 *\n");
    let open = file.play_on(1, "Nc6");
    fs::write(&file.path, "1. e4 e5 *\n").unwrap();
    assert!(matches!(
        file.save(&open, Consent::default()),
        Err(SaveError::ChangedOnDisk(_))
    ));
}

#[test]
fn of_two_equal_games_the_one_that_was_opened_is_replaced() {
    let file = TestFile::with([SECOND, SECOND].join("\n\n"));
    file.save(&file.play_on(2, "c4"), CHANGED).unwrap();
    assert_eq!(file.games(), ["d4 d5", "d4 d5 c4"]);
}

#[test]
fn nothing_is_added_to_a_file_that_is_not_pgn() {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in [
        ("notes.txt", &b"Shopping\nmilk\neggs\n"[..]),
        ("config", b"[remote \"origin\"]\n\turl = here\n"),
        ("photo.pgn", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        let refusal = save(
            &path,
            &OpenGame::homeless(game_of("e4")),
            Consent::default(),
        )
        .unwrap_err();
        assert!(refusal.to_string().contains("not a PGN file"), "{refusal}");
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn a_game_that_could_not_be_read_again_is_not_saved() {
    let full = format!("[White \"A\"]\n\n1. e4 {}*\n", "(1. d4) ".repeat(99_999));
    let file = TestFile::with(&full);
    let mut open = file.play_on(1, "");
    open.game.go_to(open.game.end());
    play(&mut open.game, "e5");
    assert!(matches!(
        file.save(&open, Consent::default()),
        Err(SaveError::PastLimit(..))
    ));
    assert!(file.bytes() == full.as_bytes());
}

#[test]
fn a_read_only_file_is_refused() {
    let file = TestFile::with(FIRST);
    let mut permissions = fs::metadata(&file.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file.path, permissions).unwrap();
    let message = file.append(&game_of("d4")).unwrap_err().to_string();
    assert!(message.ends_with("games.pgn: it is read-only"), "{message}");
    assert_eq!(file.bytes(), FIRST.as_bytes());
}

const UNTIDY_GAMES: &[&str] = &[
    FIRST,
    SECOND,
    BROKEN,
    "1. f4 e5",
    "e4 c5 1-0",
    "1. g3 {never closed",
    "1. b3 (1. b4",
    "1. h3 ; to the end of the line",
    "[White \"Only tags\"]",
    "[White \"Never closed",
    "A title\n[White \"Di\"]\n1. a4 *",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn untidy_neighbours_stay_games_of_their_own(
        parts in prop::collection::vec(prop::sample::select(UNTIDY_GAMES), 1..4),
        gap in prop::sample::select(&["\n", "\n\n", " "][..]),
        number in 1..5_usize,
    ) {
        let file = TestFile::with(parts.join(gap));
        let mut expected = file.games();
        let home = load(&file.path, number).ok().map(|loaded| loaded.home);
        let mut game = game_of("Nc3 Nc6");
        game.set_comment("with braces of its own");
        let saved = file.save(&OpenGame { home, ..OpenGame::homeless(game.clone()) }, Consent::default()).unwrap();
        match expected.get_mut(saved.number - 1) {
            Some(replaced) => *replaced = outline(&game),
            None => expected.push(outline(&game)),
        }
        prop_assert_eq!(file.games(), expected);
    }
}
