use std::time::Duration;

use shakmaty::{Chess, Move, Position};

use super::fake::Fake;
use super::*;
use crate::engine::score::Score;
use crate::model::fen;

/// For waits that are meant to run out, and for those that are not.
const SHORT: Duration = Duration::from_millis(200);
const LONG: Duration = Duration::from_secs(30);
const KING_BESIDE_ROOK: &str = "6kr/8/8/8/8/8/8/6KR w Hh - 0 1";

static NEVER: AtomicBool = AtomicBool::new(false);

fn start(fake: &Fake, best: &str) -> Engine {
    let mut spec = Spec::at(&fake.path);
    spec.options.insert("Move".to_owned(), best.to_owned());
    Engine::start(&spec, Patience::default(), &NEVER).unwrap()
}

fn ask(
    engine: &mut Engine,
    start: &Chess,
    moves: &[Move],
    allowed: Duration,
) -> Result<Answer, EngineError> {
    let question = Question {
        start,
        moves,
        limit: Limit::Nodes(1),
        allowed,
    };
    engine.new_game(start)?;
    engine.search(&question, &NEVER).map(Option::unwrap)
}

fn first_move(fault: &str, best: &str, allowed: Duration) -> Result<Answer, EngineError> {
    let fake = Fake::new(fault);
    let answer = ask(&mut start(&fake, best), &Chess::new(), &[], allowed);
    assert!(!fake.is_running());
    answer
}

#[test]
fn a_probe_lists_the_options_that_are_the_users() {
    let Description { name, options } = probe(&Spec::at(&Fake::new("sound").path)).unwrap();
    assert_eq!(name, "Fake 1.0");
    let options: Vec<_> = options
        .iter()
        .map(|one| (&*one.name, &*one.default))
        .collect();
    assert_eq!(
        options,
        [
            ("Move", "e2e4"),
            ("Book File", ""),
            ("OwnBook", "true"),
            ("Threads", "4")
        ]
    );
}

#[test]
fn what_is_no_program_cannot_be_started() {
    let error = probe(&Spec::at(Path::new("no\nwhere"))).unwrap_err();
    let message = "the engine \"no\u{fffd}where\" cannot be started: there is no such file";
    assert_eq!(error.to_string(), message);
    let error = probe(&Spec::at(Path::new(env!("CARGO_MANIFEST_DIR")))).unwrap_err();
    assert!(matches!(error.fault, Fault::CannotStart(_)));
}

#[test]
fn the_wait_for_uciok_ends_in_silence_and_in_a_flood() {
    let patience = Patience {
        loading: SHORT,
        ..Patience::default()
    };
    for fault in ["mute", "babbling"] {
        let fake = Fake::new(fault);
        let error = Engine::start(&Spec::at(&fake.path), patience, &NEVER).err();
        let message = format!("the engine \"{fault}\" did not answer \"uci\" in time");
        assert_eq!(error.unwrap().to_string(), message);
    }
}

#[test]
fn the_wait_for_readyok_ends() {
    let fake = Fake::new("never-ready");
    let patience = Patience {
        loading: 10 * SHORT,
        ..Patience::default()
    };
    let mut engine = Engine::start(&Spec::at(&fake.path), patience, &NEVER).unwrap();
    let error = ask(&mut engine, &Chess::new(), &[], LONG).unwrap_err();
    assert_eq!(error.fault, Fault::NoAnswer("isready"));
}

#[test]
fn the_wait_for_a_move_ends_in_silence_and_in_a_flood() {
    for fault in ["stubborn", "flooding", "endless-line"] {
        assert_eq!(
            first_move(fault, "e2e4", SHORT).unwrap_err().fault,
            Fault::NoMove
        );
    }
}

#[test]
fn a_move_is_found_after_floods_long_lines_and_stray_bytes() {
    let answer = first_move("chatty", "e2e4", LONG).unwrap();
    assert_eq!(answer.best.to_string(), "e2-e4");
    assert_eq!(answer.score, Some(Score::from_centipawns(25)));
}

#[test]
fn an_exit_in_mid_search_is_noticed() {
    let error = first_move("crashing", "e2e4", LONG).unwrap_err();
    assert_eq!(error.fault.to_string(), "stopped running");
}

#[test]
fn an_engine_that_dies_is_quoted_briefly_and_as_plain_text() {
    let error = first_move("complaining", "e2e4", LONG).unwrap_err();
    assert_eq!(
        error.fault.to_string(),
        "stopped running, and last said \"99997 / 99998 / 99999 / 100000 / \u{fffd}[2Jno net.bin\""
    );
    let error = probe(&Spec::at(&Fake::new("particular").path)).unwrap_err();
    assert!(
        error.to_string().ends_with("said \"wrong start\""),
        "{error}"
    );
}

#[test]
fn an_engine_starts_in_its_own_folder_with_its_arguments() {
    let fake = Fake::new("particular");
    let spec = Spec::with_arguments(&fake.path, vec!["$a b".to_owned(), "uci".to_owned()]);
    assert_eq!(probe(&spec).unwrap().name, "Fake 1.0");
    let stored = toml::to_string(&spec).unwrap();
    assert_eq!(toml::from_str(&stored), Ok(spec));
}

#[test]
fn only_a_legal_move_is_accepted() {
    for best in ["e2e5", "e7e5", "0000", "(none)", "Q@e4", "é"] {
        let error = first_move("sound", best, LONG).unwrap_err();
        assert_eq!(error.fault, Fault::IllegalMove(best.to_owned()));
    }
}

#[test]
fn mate_0_is_a_score_like_any_other() {
    let answer = first_move("mated", "e2e4", LONG).unwrap();
    assert_eq!(answer.score, Some(Score::from_mate_in(0)));
}

#[test]
fn a_second_bestmove_is_not_the_next_answer() {
    let fake = Fake::new("stuttering");
    let mut engine = start(&fake, "e2e4");
    for _ in 0..2 {
        let answer = ask(&mut engine, &Chess::new(), &[], LONG).unwrap();
        assert_eq!(answer.best.to_string(), "e2-e4");
    }
}

#[test]
fn commands_come_in_the_order_of_the_specification() {
    let fake = Fake::new("sound");
    ask(&mut start(&fake, "e2e4\nquit"), &Chess::new(), &[], LONG).unwrap();
    let expected = [
        "started",
        "uci",
        "setoption name Ponder value false",
        "setoption name Move value e2e4 quit",
        "ucinewgame",
        "isready",
        "position startpos",
        "go nodes 1",
        "quit",
    ];
    assert_eq!(fake.log(), expected);
}

#[test]
fn chess960_castling_is_the_king_taking_its_rook() {
    let (fake, position) = (Fake::new("chess960"), fen::read(KING_BESIDE_ROOK).unwrap());
    let castle = ask(&mut start(&fake, "g1h1"), &position, &[], LONG)
        .unwrap()
        .best;
    assert!(castle.is_castle());

    let mut engine = start(&fake, "g8g7");
    ask(&mut engine, &position, &[castle], LONG).unwrap();
    assert_eq!(
        fake.count(&format!("position fen {KING_BESIDE_ROOK} moves g1h1")),
        1
    );
    assert_eq!(fake.count("setoption name UCI_Chess960 value true"), 2);

    let _ = ask(&mut engine, &Chess::new(), &[], LONG);
    assert_eq!(fake.count("setoption name UCI_Chess960 value false"), 1);
}

#[test]
fn chess960_rights_are_the_files_of_the_rooks() {
    let position = fen::read("bnrqkrnb/pppppppp/8/8/8/8/PPPPPPPP/BNRQKRNB w KQq - 0 1").unwrap();
    let line = command::position(&position, &[], position.castles().mode());
    assert!(line.ends_with(" w FCc - 0 1"), "{line}");
}

#[test]
fn an_engine_without_chess960_is_not_given_it() {
    let (fake, position) = (Fake::new("plain"), fen::read(KING_BESIDE_ROOK).unwrap());
    let error = ask(&mut start(&fake, "g1h1"), &position, &[], LONG).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the engine \"plain\" does not play Chess960"
    );
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn stockfish_is_found_and_describes_itself() {
    let Description { name, options } = probe(&Spec::at(&find_stockfish().unwrap())).unwrap();
    assert!(name.starts_with("Stockfish"));
    let option = |name| options.iter().find(|option| option.is_named(name));
    assert_eq!(
        option("Skill Level").unwrap().kind,
        OptionKind::Spin { min: 0, max: 20 }
    );
    assert_eq!(option("SyzygyPath").unwrap().default, "");
    assert_eq!(option("MultiPV").or(option("Clear Hash")), None);
}

#[test]
fn the_path_is_the_longest_start_that_is_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let create = |name| {
        tempfile::Builder::new()
            .prefix(name)
            .rand_bytes(0)
            .tempfile_in(&folder)
    };
    let _files = ["my", "my engine", "O'Neil 2"].map(|name| create(name).unwrap());
    let cases: [(&str, &str, &[&str]); 7] = [
        ("my engine", "my engine", &[]),
        ("my engine  --uci -t 2", "my engine", &["--uci", "-t", "2"]),
        ("\"my\" engine", "my", &["engine"]),
        ("'O'Neil 2' “a b” ''", "O'Neil 2", &["a b", ""]),
        (r#"my --net="C:\a b\n""#, "my", &[r"--net=C:\a b\n"]),
        ("my $HOME ; `id` *", "my", &["$HOME", ";", "`id`", "*"]),
        ("absent-engine 2", "absent-engine 2", &[]),
    ];
    for (typed, name, arguments) in cases {
        let spec = Invocation::Typed(typed.to_owned()).resolve(|it| folder.path().join(it));
        assert_eq!(spec.path, folder.path().join(name), "{typed}");
        assert_eq!(spec.arguments, arguments, "{typed}");
    }
}

#[test]
fn an_installed_program_runs_in_the_folder_of_the_file_that_it_is_given() {
    // Cargo runs tests in the project's folder.
    let spec = Invocation::Typed("rustc -v src/lib.rs".to_owned()).resolve(Path::to_owned);
    let sources = std::path::absolute("src").unwrap();
    assert_eq!(Some(&spec.path), find_program("rustc").as_ref());
    assert_eq!(Path::new(&spec.arguments[1]), sources.join("lib.rs"));
    assert_eq!(spec.folder().unwrap(), sources);
}
