//! Both sites and a mirror, on loopback.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::json;

/// The first of January 2024, in seconds.
pub const EPOCH: i64 = 1_704_067_200;
pub const HOUR: i64 = 60 * 60;

#[derive(Clone)]
pub struct Played {
    pub id: usize,
    pub start: i64,
    pub is_over: bool,
}

/// What goes wrong with an answer.
#[derive(Clone)]
pub enum Trouble {
    None,
    Status(u16),
    WebPage,
    /// After so many bytes. With no length announced, the answer then looks whole.
    Cut(usize),
    Stall(usize),
    Redirect(String),
}

#[derive(Default)]
pub struct State {
    /// Those of the one user, Ada.
    pub games: Vec<Played>,
    pub files: BTreeMap<String, Vec<u8>>,
    /// For the next requests, one each.
    pub troubles: VecDeque<Trouble>,
    /// The head of each request, in lower case.
    pub requests: Vec<String>,
    pub games_sent: usize,
}

pub struct Fake {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Fake {
    /// With so many games, twelve hours apart.
    pub fn start(games: usize) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let fake = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        fake.play(games);
        let state = fake.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = state.clone();
                thread::spawn(move || serve(stream, &state));
            }
        });
        fake
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn play(&self, count: usize) {
        let games = &mut self.state().games;
        games.extend((games.len()..games.len() + count).map(|id| Played {
            id,
            start: EPOCH + 12 * HOUR * id as i64,
            is_over: true,
        }));
    }
}

impl Played {
    pub fn pgn(&self) -> String {
        let start = jiff::Timestamp::from_second(self.start).unwrap();
        let (result, ending) = if self.is_over {
            ("0-1", "Normal")
        } else {
            ("*", "Unterminated")
        };
        format!(
            "[Event \"Rated game\"]\n[Site \"https://lichess.org/{:08}\"]\n[White \"Ada\"]\n[Black \"Bo\"]\n\
             [Result \"{result}\"]\n{}\n[Termination \"{ending}\"]\n\n1. f3 {{ [%clk 0:03:00] }} e5 2. g4 {result}\n\n\n",
            self.id,
            start.strftime("[UTCDate \"%Y.%m.%d\"]\n[UTCTime \"%H:%M:%S\"]"),
        )
    }

    fn month(&self) -> String {
        jiff::Timestamp::from_second(self.start)
            .unwrap()
            .strftime("%Y/%m")
            .to_string()
    }
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) -> std::io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head = Vec::from_iter(lines.take_while(|it| !it.is_empty())).join("\n");
    let (trouble, (mut status, mut headers, mut body)) = {
        let mut state = state.lock().unwrap();
        state.requests.push(head.to_lowercase());
        (state.troubles.pop_front(), state.answer(&head))
    };
    match &trouble {
        Some(Trouble::Status(code)) => (status, body) = (*code, Vec::new()),
        Some(Trouble::WebPage) => body = b"<!doctype html><p>Please log in".into(),
        Some(Trouble::Cut(bytes) | Trouble::Stall(bytes)) => body.truncate(*bytes),
        Some(Trouble::Redirect(to)) => (status, headers) = (302, format!("Location: {to}\r\n")),
        Some(Trouble::None) | None => {}
    }
    write!(
        stream,
        "HTTP/1.1 {status} X\r\nConnection: close\r\n{headers}\r\n"
    )?;
    stream.write_all(&body)?;
    if let Some(Trouble::Stall(_)) = trouble {
        stream.read_to_end(&mut body)?;
    }
    Ok(())
}

impl State {
    /// The status, the header lines and the body.
    fn answer(&mut self, head: &str) -> (u16, String, Vec<u8>) {
        let target = head.split(' ').nth(1).unwrap_or_default();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let header = |name: &str| {
            head.lines()
                .find_map(|it| it.to_lowercase().strip_prefix(name).map(str::to_owned))
        };
        let ok = |text: String| (200, String::new(), text.into_bytes());
        match path.strip_prefix("/pub/player/ada/games/") {
            _ if path == "/api/user/ada" => ok(json!({"username": "Ada"}).to_string()),
            _ if path == "/api/games/user/ada" => ok(self.stream(query)),
            Some("archives") => {
                let months = self
                    .games
                    .iter()
                    .map(|it| format!("https://example.invalid/{}", it.month()));
                ok(json!({"archives": Vec::from_iter(months)}).to_string())
            }
            Some(month) => {
                let games = self
                    .games
                    .iter()
                    .filter(|it| it.is_over && it.month() == month);
                let games =
                    Vec::from_iter(games.map(|it| json!({"pgn": it.pgn(), "end_time": it.start})));
                let etag = format!("w/{}", games.len());
                if header("if-none-match: ") == Some(etag.clone()) {
                    return (304, String::new(), Vec::new());
                }
                self.games_sent += games.len();
                (
                    200,
                    format!("ETag: {etag}\r\n"),
                    json!({"games": games}).to_string().into(),
                )
            }
            None => match (self.files.get(path), header("range: bytes=")) {
                (Some(file), Some(from)) => {
                    let from: usize = from.trim_end_matches('-').parse().unwrap();
                    (206, String::new(), file[from.min(file.len())..].to_vec())
                }
                (Some(file), None) => (200, String::new(), file.clone()),
                (None, _) => (404, String::new(), b"{}".into()),
            },
        }
    }

    fn stream(&mut self, query: &str) -> String {
        let value = |name| {
            query
                .split('&')
                .find_map(|it| it.strip_prefix(name)?.parse::<i64>().ok())
        };
        let times = value("since=").unwrap_or(0)..value("until=").unwrap_or(i64::MAX);
        let is_listed = |it: &&Played| {
            times.contains(&(it.start * 1000 + 500))
                && (it.is_over || query.contains("ongoing=true"))
        };
        let games = self.games.iter().rev().filter(is_listed);
        let games = Vec::from_iter(
            games
                .take(value("max=").unwrap_or(i64::MAX) as usize)
                .map(Played::pgn),
        );
        self.games_sent += games.len();
        games.concat()
    }
}
