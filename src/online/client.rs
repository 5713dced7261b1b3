//! Requests, each with a limit on every wait and on its answer.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde::de::DeserializeOwned;
use ureq::http::{HeaderMap, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error};

use super::error::{Fault, OnlineError};
use crate::storage::token::Token;

const USER_AGENT: &str = concat!("Tabiya/", env!("CARGO_PKG_VERSION"), " (desktop chess app)");
/// For a connection, and for each next piece of an answer.
const PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_ANSWER: Duration = Duration::from_secs(60 * 60);
/// What Lichess asks for after a 429.
const PAUSE: Duration = Duration::from_secs(60);
const STOP_CHECK: Duration = Duration::from_millis(50);
const MOST_REDIRECTS: usize = 3;
const PIECE_BYTES: usize = 64 << 10;

/// When each host last said that it had had too many requests.
static REFUSED_AT: Mutex<BTreeMap<String, Instant>> = Mutex::new(BTreeMap::new());

pub struct Client<'a> {
    pub(super) lichess: String,
    pub(super) chesscom: String,
    /// In place of every host that files are downloaded from.
    pub(super) mirror: Option<String>,
    pub(super) token: Option<Token>,
    pub(super) patience: Duration,
    pub(super) stop: &'a AtomicBool,
}

#[derive(Clone, Default)]
pub(super) struct Request {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    /// Only ever sent to `url` itself.
    pub token: Option<Token>,
    pub most_bytes: u64,
}

pub(super) struct Response<'a> {
    pub status: u16,
    headers: HeaderMap,
    host: String,
    pieces: Receiver<Result<Piece, Fault>>,
    bytes_left: u64,
    stop: &'a AtomicBool,
}

enum Piece {
    Head(u16, HeaderMap),
    Bytes(Vec<u8>),
    End,
}

impl<'a> Client<'a> {
    pub fn new(token: Option<Token>, stop: &'a AtomicBool) -> Self {
        let set = |name| {
            let url = env::var(name).ok().filter(|it| !it.is_empty())?;
            Some(url.trim_end_matches('/').to_owned())
        };
        Self {
            lichess: set("TABIYA_LICHESS_URL").unwrap_or("https://lichess.org".into()),
            chesscom: set("TABIYA_CHESSCOM_URL").unwrap_or("https://api.chess.com".into()),
            mirror: set("TABIYA_DOWNLOAD_URL"),
            token,
            patience: PATIENCE,
            stop,
        }
    }

    pub(super) fn download_url(&self, usual_host: &str, path: &str) -> String {
        format!("{}{path}", self.mirror.as_deref().unwrap_or(usual_host))
    }

    /// Follows a redirect only within the site, and without the token.
    pub(super) fn get(&self, mut request: Request) -> Result<Response<'a>, OnlineError> {
        let mut response = self.send(&request)?;
        for _ in 0..MOST_REDIRECTS {
            let is_redirect = matches!(response.status, 301..=303 | 307 | 308);
            let Some(target) = response.header("location").filter(|_| is_redirect) else {
                break;
            };
            let origin = Vec::from_iter(request.url.splitn(4, '/').take(3)).join("/");
            request.url = match target.strip_prefix(&origin).unwrap_or(target) {
                path if path.starts_with('/') && !path.starts_with("//") => origin + path,
                _ => return Err(response.fault(Fault::Elsewhere)),
            };
            request.token = None;
            response = self.send(&request)?;
        }
        Ok(response)
    }

    /// A thread of its own does the waiting, so that Stop need not.
    fn send(&self, request: &Request) -> Result<Response<'a>, OnlineError> {
        let uri = request.url.parse::<Uri>().unwrap_or_default();
        let (sender, pieces) = mpsc::sync_channel(16);
        let mut response = Response {
            status: 0,
            headers: HeaderMap::new(),
            host: uri
                .authority()
                .map_or(request.url.clone(), |it| it.to_string()),
            pieces,
            bytes_left: request.most_bytes,
            stop: self.stop,
        };
        let refusals = || REFUSED_AT.lock().unwrap_or_else(PoisonError::into_inner);
        if (refusals().get(&response.host)).is_some_and(|then| then.elapsed() < PAUSE) {
            return Err(response.fault(Fault::Busy));
        }
        let (agent, request) = (self.agent(&uri), request.clone());
        thread::spawn(move || {
            let end = pass_on(&agent, request, &sender);
            sender.send(end.map(|()| Piece::End))
        });
        if let Piece::Head(status, headers) = response.next_piece()? {
            (response.status, response.headers) = (status, headers);
        }
        if response.status == 429 {
            refusals().insert(response.host.clone(), Instant::now());
            return Err(response.fault(Fault::Busy));
        }
        Ok(response)
    }

    #[expect(
        deprecated,
        reason = "the provider that also resists quantum computers is a large C build"
    )]
    fn agent(&self, uri: &Uri) -> Agent {
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let is_local = matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            .user_agent(USER_AGENT)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_resolve(Some(self.patience))
            .timeout_connect(Some(self.patience))
            .timeout_recv_response(Some(self.patience))
            .timeout_per_write(Some(self.patience))
            .timeout_per_read(Some(self.patience))
            .timeout_global(Some(LONGEST_ANSWER));
        config.build().into()
    }
}

fn pass_on(
    agent: &Agent,
    request: Request,
    out: &SyncSender<Result<Piece, Fault>>,
) -> Result<(), Fault> {
    let bearer = (request.token).map(|it| ("authorization", format!("Bearer {}", it.reveal())));
    let headers = request.headers.into_iter().chain(bearer);
    let call = headers.fold(agent.get(&request.url), |it, (name, value)| {
        it.header(name, value)
    });
    let answer = call.call().map_err(|it| fault_of(it, Fault::Unreachable))?;
    let (head, body) = answer.into_parts();
    let (mut piece, mut body) = (
        Piece::Head(head.status.as_u16(), head.headers),
        body.into_reader(),
    );
    while out.send(Ok(piece)).is_ok() {
        let mut bytes = vec![0; PIECE_BYTES];
        match body.read(&mut bytes) {
            Ok(0) => break,
            Ok(count) => bytes.truncate(count),
            Err(error) => return Err(fault_of(error.into(), Fault::Cut)),
        }
        piece = Piece::Bytes(bytes);
    }
    Ok(())
}

fn fault_of(error: Error, otherwise: Fault) -> Fault {
    let is_of_tls = |error: &io::Error| error.get_ref().is_some_and(|it| it.is::<rustls::Error>());
    match error {
        Error::Timeout(ureq::Timeout::Resolve | ureq::Timeout::Connect) => Fault::Unreachable,
        Error::Timeout(_) => Fault::Stalled,
        Error::Io(it) if matches!(it.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {
            Fault::Stalled
        }
        Error::Io(it) if is_of_tls(&it) && otherwise != Fault::Cut => {
            Fault::Unverified(it.to_string())
        }
        Error::Rustls(it) => Fault::Unverified(it.to_string()),
        _ => otherwise,
    }
}

impl Response<'_> {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    pub fn fault(&self, fault: Fault) -> OnlineError {
        OnlineError::Site(self.host.clone(), fault)
    }

    /// Such a page comes from something in front of the site, whatever its status says.
    pub fn is_web_page(&self) -> bool {
        self.header("content-type")
            .is_some_and(|it| it.contains("html"))
    }

    /// Itself, if it holds what was asked for.
    pub fn accepted(self) -> Result<Self, OnlineError> {
        match self.status {
            200 | 206 | 404 if self.is_web_page() => Err(self.fault(Fault::WebPage)),
            200 | 206 => Ok(self),
            status => Err(self.fault(Fault::Status(status))),
        }
    }

    /// `None` at the end.
    pub fn next_bytes(&mut self) -> Result<Option<Vec<u8>>, OnlineError> {
        let Piece::Bytes(bytes) = self.next_piece()? else {
            return Ok(None);
        };
        let left = self.bytes_left.checked_sub(bytes.len() as u64);
        self.bytes_left = left.ok_or_else(|| self.fault(Fault::TooLong))?;
        Ok(Some(bytes))
    }

    pub fn all_bytes(&mut self) -> Result<Vec<u8>, OnlineError> {
        let mut all = Vec::new();
        while let Some(bytes) = self.next_bytes()? {
            all.extend(bytes);
        }
        match all.trim_ascii_start().first() {
            Some(b'<') => Err(self.fault(Fault::WebPage)),
            _ => Ok(all),
        }
    }

    pub fn json<T: DeserializeOwned>(&mut self) -> Result<T, OnlineError> {
        serde_json::from_slice(&self.all_bytes()?).map_err(|error| match error.is_eof() {
            true => self.fault(Fault::Cut),
            false => self.fault(Fault::Unreadable),
        })
    }

    fn next_piece(&self) -> Result<Piece, OnlineError> {
        while !self.stop.load(Ordering::Relaxed) {
            match self.pieces.recv_timeout(STOP_CHECK) {
                Ok(piece) => return piece.map_err(|fault| self.fault(fault)),
                Err(RecvTimeoutError::Disconnected) => return Err(self.fault(Fault::Cut)),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(OnlineError::Stopped)
    }
}
