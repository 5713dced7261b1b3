mod fake;

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tempfile::TempDir;

use self::fake::{Fake, Trouble};
use super::*;
use crate::model::account::{Account, Site};
use crate::platform::checksum::sha256;
use crate::storage::token::Token;

struct User {
    site: Fake,
    folder: TempDir,
    token: Option<Token>,
    patience: Duration,
    stop: AtomicBool,
}

impl User {
    fn with_games(games: usize) -> Self {
        Self {
            site: Fake::start(games),
            folder: TempDir::new().unwrap(),
            token: None,
            patience: Duration::from_secs(30),
            stop: AtomicBool::new(false),
        }
    }

    fn client(&self) -> Client<'_> {
        Client {
            lichess: self.site.url.clone(),
            chesscom: self.site.url.clone(),
            mirror: Some(self.site.url.clone()),
            token: self.token.clone(),
            patience: self.patience,
            stop: &self.stop,
        }
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("games.pgn")
    }

    fn fetch_as(
        &self,
        site: Site,
        name: &str,
        reach: Reach,
        watch: &mut dyn FnMut(Headway),
    ) -> String {
        let name = name.to_owned().try_into().unwrap();
        let place = (&*self.file(), Some(self.folder.path()));
        let done = fetch_account(&self.client(), &Account { site, name }, place, reach, watch);
        done.map_or_else(|it| it.to_string(), |()| "ok".to_owned())
    }

    fn fetch(&self, site: Site, reach: Reach) -> String {
        self.fetch_as(site, "Ada", reach, &mut |_| ())
    }

    /// Has the second request go wrong, which is the first for games.
    fn expect(&self, trouble: Trouble) {
        self.site.state().troubles = [Trouble::None, trouble].into();
    }

    /// In rising order.
    fn ids(&self) -> Vec<usize> {
        let text = fs::read_to_string(self.file()).unwrap_or_default();
        let id = |line: &str| {
            line.strip_prefix("[Site \"https://lichess.org/")?[..8]
                .parse()
                .ok()
        };
        let mut ids = Vec::from_iter(text.lines().filter_map(id));
        ids.sort_unstable();
        ids
    }

    fn has(&self, ids: std::ops::Range<usize>) -> bool {
        self.ids() == Vec::from_iter(ids)
    }
}

#[test]
fn the_first_fetch_takes_the_newest_thousand_and_an_update_only_what_is_new() {
    for site in Site::ALL {
        let user = User::with_games(1100);
        assert_eq!(user.fetch(site, Reach::Recent), "ok");
        assert!(user.has(100..1100), "{site:?}");
        user.site.play(5);
        user.site.state().games_sent = 0;
        user.fetch(site, Reach::Recent);
        assert!(
            user.has(100..1105) && user.site.state().games_sent < 150,
            "{site:?}"
        );
        user.fetch(site, Reach::Further);
        assert!(user.has(0..1105), "{site:?}");
    }
}

#[test]
fn no_cut_leaves_a_hole_or_a_broken_game() {
    let game = Fake::start(1).state().games[0].pgn().len();
    for site in Site::ALL {
        for cut in [0, 10, 3 * game, 3 * game + 90, 4 * game - 5] {
            let user = User::with_games(100);
            for all in [100, 180] {
                user.expect(Trouble::Cut(cut));
                user.fetch(site, Reach::All);
                assert_eq!(user.fetch(site, Reach::All), "ok");
                assert!(user.has(0..all), "{site:?} {cut}");
                user.site.play(80);
            }
            let text = fs::read_to_string(user.file()).unwrap();
            assert_eq!(text.matches("2. g4 0-1").count(), 180);
        }
    }
}

#[test]
fn a_slow_game_comes_once_it_has_ended() {
    let user = User::with_games(200);
    user.site.state().games[3].is_over = false;
    for _ in 0..2 {
        user.fetch(Site::Lichess, Reach::All);
        user.site.play(50);
    }
    assert!(!user.ids().contains(&3));
    user.site.state().games[3].is_over = true;
    user.fetch(Site::Lichess, Reach::All);
    assert!(user.has(0..300));
}

#[test]
fn a_stop_keeps_what_has_come_and_a_lost_file_or_bookmark_costs_only_time() {
    for site in Site::ALL {
        let user = User::with_games(700);
        let mut stop_soon = |it: Headway| user.stop.store(it.stored > 0, Ordering::Relaxed);
        assert_eq!(
            user.fetch_as(site, "ada", Reach::All, &mut stop_soon),
            "it was stopped"
        );
        assert!(user.ids().last() == Some(&699) && user.ids()[0] > 0);
        user.stop.store(false, Ordering::Relaxed);
        fs::remove_dir_all(user.folder.path().join("bookmarks")).unwrap();
        user.fetch(site, Reach::All);
        assert!(user.has(0..700));
        fs::remove_file(user.file()).unwrap();
        user.fetch(site, Reach::All);
        assert!(user.has(0..700));
    }
}

#[test]
fn two_fetches_into_one_file_add_each_game_once() {
    let user = User::with_games(300);
    std::thread::scope(|scope| {
        scope.spawn(|| user.fetch(Site::Lichess, Reach::All));
        user.fetch(Site::Lichess, Reach::All);
    });
    assert!(user.has(0..300));
}

#[test]
fn each_trouble_has_its_own_message_and_loses_nothing() {
    for site in Site::ALL {
        let mut user = User::with_games(5);
        assert!(
            user.fetch_as(site, "nobody", Reach::All, &mut |_| ())
                .ends_with("no user called nobody")
        );
        assert!(!user.file().exists());
        user.fetch(site, Reach::All);
        for (trouble, words) in [
            (Trouble::WebPage, "a web page"),
            (Trouble::Cut(30), "broke off"),
            (Trouble::Status(503), "error 503"),
            (
                Trouble::Redirect("http://127.0.0.2/".into()),
                "another site",
            ),
            (Trouble::Status(429), "in a minute"),
        ] {
            user.site.play(1);
            user.expect(trouble);
            let message = user.fetch(site, Reach::All);
            assert!(message.contains(words) && user.has(0..5), "{message}");
        }
        let asked = user.site.state().requests.len();
        assert!(user.fetch(site, Reach::All).contains("in a minute"));
        assert_eq!(user.site.state().requests.len(), asked);
        user.site.url = "none".to_owned();
        assert!(user.fetch(site, Reach::All).contains("cannot be reached"));
    }
}

#[test]
fn a_stalled_stream_is_given_up_with_the_games_that_came_whole() {
    let mut user = User::with_games(5);
    user.patience = Duration::from_secs(2);
    let game = user.site.state().games[0].pgn().len();
    user.expect(Trouble::Stall(2 * game + 9));
    assert!(
        user.fetch(Site::Lichess, Reach::All)
            .contains("stopped answering")
    );
    assert!(user.has(3..5));
}

#[test]
fn the_token_goes_to_lichess_alone_and_follows_no_redirect() {
    let mut user = User::with_games(1);
    user.token = Token::new("lip_secret");
    user.expect(Trouble::Redirect("/api/games/user/ada".into()));
    assert_eq!(
        Site::ALL.map(|site| user.fetch(site, Reach::All)),
        ["ok"; 2]
    );
    let requests = user.site.state().requests.clone();
    assert!(requests.iter().all(|it| it.contains("user-agent: tabiya/")));
    let with_token = Vec::from_iter(requests.iter().map(|it| it.contains("bearer lip_secret")));
    assert_eq!(with_token, [false, true, false, true, false, false]);
    assert!(!format!("{:?}", user.token).contains("secret"));
}

#[test]
fn only_ids_are_taken_from_a_link() {
    let user = User::with_games(0);
    user.site
        .state()
        .files
        .insert("/game/export/AbCd1234".into(), b"1. e4 *".into());
    user.site
        .state()
        .files
        .insert("/api/study/AbCd1234.pgn".into(), b"1. d4 *".into());
    let open = |text| Some(Link::read(text)?.fetch(&user.client()).unwrap()[3]);
    assert_eq!(open("https://lichess.org/AbCd1234wxyz#12"), Some(b'e'));
    assert_eq!(open("lichess.org/AbCd1234/black"), Some(b'e'));
    assert_eq!(open("https://lichess.org/study/AbCd1234"), Some(b'd'));
    for other in [
        "https://lichess.org/analysis",
        "https://lichess.org.example/AbCd1234",
        "lichess.org/study/../../AbCd",
    ] {
        assert_eq!(open(other), None, "{other}");
    }
}

#[test]
fn tournaments_come_a_month_at_a_time_checked_and_resumed() {
    let user = User::with_games(2);
    let publish = |month: usize| {
        let mut state = user.site.state();
        let bytes = zstd::encode_all(state.games[month - 1].pgn().as_bytes(), 1).unwrap();
        let name = format!("lichess_db_broadcast_2024-{month:02}.pgn.zst");
        let line = format!("{}  {name}\n", sha256(&*bytes).unwrap());
        state
            .files
            .entry("/broadcast/sha256sums.txt".into())
            .or_default()
            .extend(line.bytes());
        state.files.insert(format!("/broadcast/{name}"), bytes);
    };
    let fetch = |patience| {
        let (client, mut stored) = (
            Client {
                patience,
                ..user.client()
            },
            0,
        );
        let done = fetch_tournaments(&client, 2024, user.folder.path(), &mut |it| {
            stored = it.stored
        });
        done.map(|()| stored).map_err(|it| it.to_string())
    };
    assert!(fetch(user.patience).unwrap_err().contains("404"));
    publish(1);
    user.expect(Trouble::Cut(40));
    assert!(fetch(user.patience).unwrap_err().contains("wrong checksum"));
    user.expect(Trouble::Stall(40));
    fetch(Duration::from_secs(2)).unwrap_err();
    assert_eq!(fetch(user.patience), Ok(1));
    assert!(
        user.site
            .state()
            .requests
            .last()
            .unwrap()
            .contains("bytes=40-")
    );
    publish(2);
    assert_eq!([(); 2].map(|()| fetch(user.patience)), [Ok(1), Ok(0)]);
}
