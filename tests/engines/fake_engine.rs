//! A UCI engine with the fault that its file is named after. `fake.rs` builds it.
//!
//! It answers every `go` with the value of its option `Move`, and notes what it hears in `log`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, process, thread};

const OPTIONS: &str = "\
option name Move type string default e2e4
option name Book File type string default
option name Clear Hash type button
option name Ponder type check default true
option name OwnBook type check default true
option name Threads type spin default 4 min 1 max 8";

/// Two sound lines, of which one goes on with an illegal move, and then nothing of use.
const ANALYSIS: &str = "\
info depth 2 multipv 1 score cp 30 pv e2e4 e7e5 e4e5 g8f6
info depth 2 multipv 2 score cp 20 pv d2d4
info depth 3 multipv 1 score cp 90 lowerbound pv c2c4
info depth 3 multipv 1 score cp 80 pv e2e5
info depth 3 multipv 1 score cp 70 pv g1f3
info depth 3 multipv 2 score cp 60 pv g1f3";

/// What `countless`, which knows no `go nodes`, finds when it is given time.
const DEEPENING: &str = "\
info depth 7 nodes 9000 score cp 10 pv e2e4
info depth 8 nodes 21000 score cp 20 pv d2d4
info depth 9 nodes 50000 score cp 30 pv c2c4";

fn main() -> io::Result<()> {
    let path = env::args().next().unwrap();
    let path = Path::new(&path);
    let fault = path.file_stem().unwrap().to_str().unwrap();
    let open = |name| {
        File::options()
            .create(true)
            .append(true)
            .open(path.with_file_name(name))
    };
    let (mut log, lock) = (open("log")?, open("lock")?);
    let is_alone = lock.try_lock().is_ok();
    writeln!(
        log,
        "{}",
        if is_alone {
            "started"
        } else {
            "started beside another"
        }
    )?;

    let is_at_home = env::current_dir()?.canonicalize()? == path.parent().unwrap().canonicalize()?;
    if fault == "particular" && !(is_at_home && env::args().skip(1).eq(["$a b", "uci"])) {
        println!("info string wrong start");
        process::exit(2);
    }

    let mut best = "e2e4".to_owned();
    for line in io::stdin().lines() {
        let line = line?;
        log.write_all(format!("{line}\n").as_bytes())?;
        if let Some(value) = line.strip_prefix("setoption name Move value ") {
            best = value.to_owned();
        }
        if fault == "countless" && line.starts_with("go movetime") {
            println!("{DEEPENING}");
            continue;
        }
        answer(fault, line.split(' ').next().unwrap(), &best);
    }
    if fault == "stubborn" {
        // Longer than any test waits, but not for ever if one fails.
        thread::sleep(Duration::from_secs(120));
    }
    Ok(())
}

fn answer(fault: &str, command: &str, best: &str) {
    match (fault, command) {
        ("mute", _) | ("never-ready", "isready") | ("stubborn", "go" | "stop" | "quit") => {}
        ("babbling", "uci") => flood("option name More type check default true\n"),
        ("chess960", "uci") => {
            println!("{OPTIONS}\noption name UCI_Chess960 type check default false\nuciok")
        }
        (_, "uci") => println!("Fake, by nobody\nid name Fake 1.0\n{OPTIONS}\nuciok"),
        (_, "isready") => println!("readyok"),
        ("crashing", "go") => {
            println!("info depth 1 score cp 10");
            process::exit(3);
        }
        ("complaining", "go") => {
            // More than a pipe holds.
            let numbers: String = (1..=100_000).map(|number| format!("{number}\n")).collect();
            eprintln!("{numbers}\x1b[2Jno net.bin");
            process::exit(3);
        }
        ("countless" | "hasty", "go") | ("countless", "stop") => {
            println!("info depth 1 nodes 6 score cp 83 pv g1f3\nbestmove g1f3")
        }
        ("flooding", "go") => flood("info depth 1 score cp 1 pv e2e4\n"),
        ("endless-line", "go") => flood("info string and so on "),
        ("chatty", "go") => {
            print!("{}", "info depth 1 score cp 1 pv e2e4\n".repeat(5_000));
            println!("info string {}bestmove a2a3", "x ".repeat(500_000));
            io::stdout().write_all(b"\xff\xfe\x00\r\n").unwrap();
            println!("info score cp 25\r\nbestmove {best}\r");
        }
        ("analysing", "go") => println!("{ANALYSIS}\nbestmove {best}"),
        ("mated", "go") => println!("info depth 0 score mate 0\nbestmove {best}"),
        ("stuttering", "go") => println!("bestmove {best}\nbestmove a2a3"),
        // The first search ends only some time after it is stopped, and with another move.
        ("late", "go") if !WAS_STOPPED.get() => {}
        ("late", "stop") => {
            WAS_STOPPED.set(true);
            thread::spawn(|| {
                thread::sleep(Duration::from_millis(100));
                println!("bestmove a2a3");
            });
        }
        (_, "go") => println!("bestmove {best}"),
        (_, "quit") => process::exit(0),
        _ => {}
    }
}

thread_local! {
    static WAS_STOPPED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

fn flood(text: &str) {
    let block = text.repeat(100);
    while io::stdout().write_all(block.as_bytes()).is_ok() {}
}
