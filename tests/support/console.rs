//! The console of a running `tabiya --console`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde::de::DeserializeOwned;

/// Dropping it ends the program's input.
pub struct Console {
    input: ChildStdin,
    lines: Receiver<String>,
    patience: Duration,
}

impl Console {
    /// Takes over the piped standard input and output of `child`. A line may take `patience` to come.
    pub fn attach(child: &mut Child, patience: Duration) -> Self {
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                // Read on when nobody listens: a closed pipe would end the program.
                let _ = sender.send(line);
            }
        });
        Self {
            input: child.stdin.take().expect("stdin is piped"),
            lines,
            patience,
        }
    }

    #[track_caller]
    pub fn send(&self, command: &str) {
        writeln!(&self.input, "{command}").expect("the program is running");
    }

    #[track_caller]
    pub fn read_line(&self) -> String {
        self.lines
            .recv_timeout(self.patience)
            .expect("the console answers")
    }

    /// Asks for the state. Skips the lines before it, such as echoed mouse moves.
    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self) -> T {
        self.send("json");
        loop {
            let line = self.read_line();
            if line.starts_with('{') {
                return serde_json::from_str(&line)
                    .unwrap_or_else(|error| panic!("{error} in {line}"));
            }
        }
    }
}
