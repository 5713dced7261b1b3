use std::fs;

use encoding_rs::WINDOWS_1252;
use proptest::prelude::*;
use tempfile::TempDir;

use super::load::Loaded;
use super::*;
use crate::model::game::Game;
use crate::model::game::tests::{game_of, outline, play};
use crate::model::testing::seeded;
use crate::pgn;
use crate::storage::testing::FORMATS;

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
        let bytes = self.bytes();
        let entries = pgn::Reader::new(bytes.as_slice());
        entries.map(|entry| outline(&entry.unwrap().game)).collect()
    }

    fn play_on(&self, number: usize, moves: &str) -> Loaded {
        let mut loaded = load(&self.path, number).unwrap();
        play(&mut loaded.game, moves);
        loaded
    }

    fn save(&self, loaded: &Loaded, consent: Consent) -> Result<Home, SaveError> {
        save(&self.path, &loaded.game, Some(&loaded.home), consent)
    }

    fn append(&self, game: &Game) -> Result<Home, SaveError> {
        save(&self.path, game, None, Consent::default())
    }
}

#[test]
fn a_list_has_every_game_and_its_fault() {
    let text = fs::read(&TestFile::of_three().path).unwrap();
    let games: Vec<_> = crate::pgn::Reader::new(&text[..])
        .flatten()
        .map(Summary::of)
        .collect();
    let faults: Vec<_> = games.iter().map(|game| game.error.is_some()).collect();
    assert_eq!(faults, [false, false, true]);
    let first = &games[0];
    assert_eq!(
        [&first.white, &first.black, &first.result],
        ["Ann", "", "1-0"]
    );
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
            loaded.home = file.save(&loaded, Consent::default()).unwrap();
            let second = pgn::write(&loaded.game);
            let expected = encode(&[&first, second.trim_end(), BROKEN].concat());
            assert_eq!(file.bytes(), expected);
        }
    }
}

#[test]
fn a_game_from_elsewhere_is_appended_or_starts_a_file() {
    let (file, other) = (TestFile::with(FIRST), TestFile::with(SECOND));
    let loaded = other.play_on(1, "c4");
    assert_eq!(file.save(&loaded, Consent::default()).unwrap().number, 2);
    assert_eq!(file.games(), ["e4 e5", "d4 d5 c4"]);

    fs::remove_file(&other.path).unwrap();
    other.save(&loaded, Consent::default()).unwrap();
    assert_eq!(other.bytes(), pgn::write(&loaded.game).as_bytes());
}

#[test]
fn a_game_read_in_part_leaves_its_original() {
    let file = TestFile::of_three();
    let before = file.bytes();
    let loaded = load(&file.path, 3).unwrap();
    assert_eq!(file.save(&loaded, Consent::default()).unwrap().number, 4);
    assert!(file.bytes().starts_with(&before));
}

#[test]
fn after_a_change_on_disk_the_original_is_replaced_only_if_it_is_intact() {
    let moved = ["1. a3 *\n\n", FIRST, SECOND].concat();
    let edited = [FIRST, &SECOND.replace("d5", "Nf6")].concat();
    for (on_disk, expected) in [
        (moved, ["a3", "e4 e5", "d4 d5 c4"]),
        (edited, ["e4 e5", "d4 Nf6", "d4 d5 c4"]),
    ] {
        let file = TestFile::of_three();
        let loaded = file.play_on(2, "c4");
        fs::write(&file.path, &on_disk).unwrap();
        let refusal = file.save(&loaded, Consent::default());
        assert!(matches!(refusal, Err(SaveError::ChangedOnDisk { .. })));
        assert_eq!(file.bytes(), on_disk.as_bytes());
        assert_eq!(file.save(&loaded, CHANGED).unwrap().number, 3);
        assert_eq!(file.games(), expected);
    }
}

#[test]
fn of_two_equal_games_the_one_that_was_opened_is_replaced() {
    let file = TestFile::with([SECOND, SECOND].join("\n\n"));
    file.save(&file.play_on(2, "c4"), CHANGED).unwrap();
    assert_eq!(file.games(), ["d4 d5", "d4 d5 c4"]);
}

#[test]
fn a_file_becomes_utf8_only_by_consent() {
    let text = FIRST.replace("Ann", "Hübner, Jürgen");
    let file = TestFile::with(WINDOWS_1252.encode(&text).0);
    let mut game = game_of("d4");
    game.set_tag("White", "Таль");
    let refusal = file.append(&game);
    assert!(matches!(refusal, Err(SaveError::NeedsUtf8 { .. })));
    let consent = Consent {
        utf8: true,
        ..Consent::default()
    };
    save(&file.path, &game, None, consent).unwrap();
    assert_eq!(file.bytes(), (text + &pgn::write(&game)).as_bytes());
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
        let source = load(&file.path, number).ok().map(|loaded| loaded.home);
        let mut game = game_of("Nc3 Nc6");
        game.set_comment("with braces of its own");
        let saved = save(&file.path, &game, source.as_ref(), Consent::default()).unwrap();
        match expected.get_mut(saved.number - 1) {
            Some(replaced) => *replaced = outline(&game),
            None => expected.push(outline(&game)),
        }
        prop_assert_eq!(file.games(), expected);
    }
}
