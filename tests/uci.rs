//! `tabiya uci`, spoken to as a chess program would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(30);
const MATE_IN_ONE: &str = "position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1";

struct Engine {
    process: Child,
    lines: Receiver<String>,
}

impl Engine {
    fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabiya"));
        command
            .arg("uci")
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .try_for_each(|line| sender.send(line.ok()?).ok())
        });
        Self { process, lines }
    }

    fn send(&mut self, commands: impl AsRef<[u8]>) {
        let input = self.process.stdin.as_mut().unwrap();
        input
            .write_all(&[commands.as_ref(), b"\n"].concat())
            .unwrap();
    }

    /// Reads up to a line that starts with `start`, and fails at any move that comes before it.
    fn expect(&self, start: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(PATIENCE).expect(start);
            if line.starts_with(start) {
                return line;
            }
            assert!(!line.starts_with("bestmove"), "{line} came before {start}");
        }
    }

    /// Ends the input, and returns what is said until the program exits.
    fn finish(mut self) -> String {
        drop(self.process.stdin.take());
        let mut said = String::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => said += &(line + "\n"),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("it is still running after {said}"),
            }
        }
        assert!(self.process.wait().unwrap().success());
        said
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn script(commands: impl AsRef<[u8]>) -> String {
    let mut engine = Engine::start(&[]);
    engine.send(commands);
    engine.finish()
}

#[test]
fn it_names_itself_and_its_options() {
    let said = script("uci\r\nisready");
    assert!(said.starts_with("id name Tabiya") && said.ends_with("uciok\nreadyok\n"));
    for option in ["Hash", "Threads", "MultiPV", "UCI_Chess960", "Ponder"] {
        assert!(said.contains(&format!("option name {option} type")));
    }
}

#[test]
fn every_limit_ends_a_search() {
    for limit in [
        "depth 3",
        "nodes 500",
        "movetime 20",
        "mate 1",
        "wtime 300 btime 300",
        "wtime -5",
    ] {
        let said = script(format!("{MATE_IN_ONE}\ngo {limit}"));
        assert!(
            said.contains("score mate 1 ") && said.ends_with("bestmove a1a8\n"),
            "{limit}: {said}"
        );
    }
}

#[test]
fn an_infinite_search_answers_isready_and_holds_its_move_until_stop() {
    let mut engine = Engine::start(&[]);
    engine.send(format!("{MATE_IN_ONE}\ngo infinite depth 2"));
    engine.expect("info depth 2");
    engine.send("ponderhit\nisready");
    engine.expect("readyok");
    engine.send("stop");
    engine.expect("bestmove a1a8");
    engine.send("stop");
    assert_eq!(engine.finish(), "");
}

#[test]
fn pondering_ignores_the_clock_until_ponderhit() {
    let mut engine = Engine::start(&[]);
    engine.send("position startpos moves e2e4\ngo ponder wtime 1 btime 1");
    engine.expect("info depth 6");
    engine.send("ponderhit");
    engine.expect("bestmove");
}

#[test]
fn quit_and_the_end_of_input_stop_an_endless_search() {
    for commands in [
        "go infinite",
        "go ponder wtime 9",
        "go",
        "go depth 99\nquit",
    ] {
        assert_eq!(
            script(commands).matches("bestmove").count(),
            1,
            "{commands}"
        );
    }
}

#[test]
fn commands_sent_during_a_search_wait_their_turn() {
    let said = script(format!(
        "go depth 4\nsetoption name Threads value 2\nucinewgame\n{MATE_IN_ONE}\ngo depth 2"
    ));
    assert!(said.contains("info depth 4") && said.ends_with("bestmove a1a8\n"));
    assert_eq!(said.matches("bestmove").count(), 2);
}

#[test]
fn searchmoves_and_multipv_choose_the_lines() {
    let said = script("setoption name multipv value 5\ngo searchmoves a2a3 h2h3 e2e5 depth 2");
    assert!(said.contains("multipv 2") && !said.contains("multipv 3"));
    assert!(said.contains("pv a2a3") && said.contains("pv h2h3"));
}

#[test]
fn castling_is_written_as_the_option_says() {
    let go = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    assert!(script(go).contains("bestmove e1g1"));
    assert!(
        script(format!("setoption name UCI_Chess960 value true\n{go}")).contains("bestmove e1h1")
    );
}

#[test]
fn in_double_chess960_each_side_castles_from_its_own_files() {
    for rights in ["GBha", "KQkq"] {
        let said = script(format!(
            "setoption name UCI_Chess960 value true\n\
             position fen r3k2r/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w {rights} - 0 1 moves c1g1\n\
             go depth 1 searchmoves e8a8"
        ));
        assert!(said.contains("bestmove e8a8"), "{said}");
    }
}

#[test]
fn with_no_legal_move_the_answer_is_the_null_move() {
    let mated = script(format!("{MATE_IN_ONE} moves a1a8\ngo depth 5"));
    assert_eq!(mated, "info depth 0 score mate 0\nbestmove 0000\n");
    let stalemated = script("position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\ngo movetime 9999");
    assert_eq!(stalemated, "info depth 0 score cp 0\nbestmove 0000\n");
}

#[test]
fn a_faulty_position_gets_a_reason_and_no_move() {
    for faulty in [
        "",
        "fen",
        "fen 8/8/8/8/8/8/8/8 w",
        "startpos moves e2e5",
        "startpos moves é",
    ] {
        let said = script(format!(
            "position {faulty}\ngo depth 1\n{MATE_IN_ONE}\ngo depth 1"
        ));
        assert!(said.starts_with("info string error: "), "{said}");
        assert!(said.contains("bestmove 0000\n") && said.ends_with("bestmove a1a8\n"));
    }
}

#[test]
fn nonsense_is_passed_over() {
    assert_eq!(
        script(b"\n\xff\xfe\ndebug on\n joho \t isready"),
        "readyok\n"
    );
    let said =
        script("setoption\nsetoption name Hash value lots\nsetoption name Hash value -1\nisready");
    assert!(said.matches("error").count() == 2 && said.ends_with("readyok\n"));
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let nodes = || {
        let said = Engine::start(&["bench", "4"]).finish();
        said.split_once(" nodes ")
            .unwrap()
            .0
            .parse::<u64>()
            .unwrap()
    };
    assert_eq!(nodes(), nodes());
}
