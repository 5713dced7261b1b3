//! Games with an opponent or a clock. The tests play the engine's part, and time's.

use shakmaty::Chess;
use shakmaty::{Color, Position};

use super::messages::{PlayDone, PlayJob, PlayReply};
use crate::coach::why::advise_on;
use crate::controller::job::{Cue, Job};
use crate::controller::reply::{Answer, Hint, Refusal, Reply};
use crate::controller::session::Session;
use crate::controller::shared::geometry::Point;
use crate::controller::shared::input::Pointer;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::controller::shared::seats::{Seat, Terms};
use crate::controller::shared::work::{Failure, Ticket};
use crate::controller::shared::world::World;
use crate::controller::tests::table::*;
use crate::controller::workspace;
use crate::engine::levels::Level;
use crate::engine::players::{Decision, Request};
use crate::engine::score::Score;
use crate::model::game::tests::{outline, play};
use crate::model::game::{Game, Origin};
use crate::model::notation;
use crate::model::notes::Ink;
use crate::settings::Settings;

struct Asked(Ticket, Request);

fn position_of(Asked(_, request): &Asked) -> Chess {
    request
        .moves
        .iter()
        .fold(request.start.clone(), |position, &m| {
            position.play(m).unwrap()
        })
}

impl Table {
    fn requests(&mut self) -> Vec<Asked> {
        let request = |(ticket, job)| match job {
            Job::Play(PlayJob::Think(request)) => Some(Asked(ticket, *request)),
            _ => None,
        };
        self.jobs(|_| true)
            .into_iter()
            .filter_map(request)
            .collect()
    }

    fn request(&mut self) -> Asked {
        self.requests().pop().expect("the engine was asked")
    }

    fn answer(&mut self, request: &Asked, text: &str, score: i32) -> Answer {
        let best = notation::read_move(&position_of(request), text).unwrap();
        let score = Some(Score::from_centipawns(score));
        self.session
            .finish(&request.0, PlayDone::Thought(Ok(Decision { best, score })))
    }

    fn terms(&self) -> Terms {
        self.session.boards().open.terms.clone()
    }

    /// The computer answers with `text`, and two seconds pass.
    fn reply(&mut self, text: &str, score: i32) {
        let request = self.request();
        self.answer(&request, text, score).unwrap();
        self.wait(2.0);
    }

    fn clocks(&self) -> [f64; 2] {
        [Color::White, Color::Black].map(|color| self.clock(color).unwrap().as_secs_f64())
    }

    fn ending(&self) -> String {
        self.session
            .game()
            .outcome()
            .map(|outcome| outcome.to_string())
            .unwrap_or_default()
    }
}

#[test]
fn the_computer_opens_after_a_moment_with_the_board_turned_to_the_user() {
    let mut table = Table::new("new black level 3");
    let request = table.request();
    table.answer(&request, "d4", 0).unwrap();
    assert_eq!(
        (moves(&table.session).as_str(), table.is_flipped()),
        ("", true)
    );
    table.wait(2.0);
    assert_eq!(
        (moves(&table.session).as_str(), table.session.next_tick()),
        ("d4", None)
    );
}

#[test]
fn a_late_answer_is_dropped_after_undo_or_a_new_game() {
    for interruption in ["undo", "new white", "undo; e4"] {
        let mut table = Table::new("new white; e4");
        let request = table.request();
        table.say(interruption).unwrap();
        assert!(request.0.is_stale());
        table.answer(&request, "e5", 0).unwrap();
        table.wait(2.0);
        assert!(!moves(&table.session).contains("e5"), "{interruption}");
    }
}

#[test]
fn undo_takes_back_a_full_move_and_both_clocks() {
    let mut table = Table::new("new white 1+3; e4");
    table.reply("e5", 0);
    let before = table.clocks();
    table.wait(10.0);
    table.say("Nf3").unwrap();
    table.reply("Nc6", 0);
    table.wait(1.0);
    assert_eq!(table.clocks(), [55.0, 62.0]);
    assert_eq!(table.session.game().notes().after, ["[%clk 0:01:02]"]);
    table.say("undo").unwrap();
    assert_eq!(
        (moves(&table.session).as_str(), table.clocks()),
        ("e4 e5", before)
    );
    table.say("redo").unwrap();
    assert_eq!(moves(&table.session), "e4 e5 Nf3 Nc6");
}

#[test]
fn a_refused_undo_leaves_the_computers_first_move_and_what_came_before_it() {
    let mut table = Table::new("new black; tag Event Club");
    table.reply("d4", 0);
    table.say("back").unwrap();
    assert_eq!(table.say("undo"), Err(Refusal::NothingToUndo));
    assert_eq!(outline(table.session.game()), "d4");
    assert_eq!(table.session.game().tags().known("Event"), Some("Club"));
    assert_eq!(moves(&table.session), "");
}

#[test]
fn a_flag_loses_unless_the_other_side_cannot_mate() {
    for (start, ending) in [
        ("4k3/8/8/8/8/8/8/R3K3 w", "White wins on time"),
        (
            "r3k3/8/8/8/8/8/8/4K3 w",
            "Draw by time against insufficient material",
        ),
    ] {
        let mut table = Table::new(&format!("fen {start}; new here 1+0; Ke2"));
        table.wait(59.0);
        assert!(
            !table
                .jobs(|job| matches!(job, Job::Sound(Cue::LowTime)))
                .is_empty()
        );
        table.wait(1.0);
        assert_eq!(
            (table.ending().as_str(), table.session.next_tick()),
            (ending, None)
        );
    }
}

#[test]
fn a_clock_stands_while_paused_and_comes_back_paused() {
    let mut table = Table::new("new 1+0; e4");
    table.wait(5.0);
    let workspace = workspace::current(&table.session);
    table.say("pause").unwrap();
    table.wait(100.0);
    assert_eq!(table.clocks(), [60.0, 55.0]);

    let mut table = Table::restored(workspace);
    table.wait(100.0);
    table.say("resume").unwrap();
    table.wait(1.0);
    assert_eq!(table.clocks(), [60.0, 54.0]);
}

#[test]
fn a_premove_is_played_if_legal_and_a_right_click_cancels_it() {
    for (reply, is_cancelled, played) in [
        ("d5", false, "e4 d5 exd5"),
        ("e5", false, "e4 e5"),
        ("d5", true, "e4 d5"),
    ] {
        let mut table = Table::new("new white; e4");
        click(&mut table.session, "e4 d5");
        if is_cancelled {
            table
                .session
                .run(Pointer::RightPress(Point::default(), Ink::Green))
                .unwrap();
        }
        table.reply(reply, 0);
        table.wait(0.0);
        assert_eq!(
            (
                moves(&table.session).as_str(),
                table.session.board().premove()
            ),
            (played, None)
        );
    }
}

#[test]
fn a_hint_gives_more_away_each_time_and_goes_with_the_position() {
    let mut table = Table::new("new white; hint");
    let advice = advise_on(&Chess::new(), None, &line(&Chess::new(), "Nf3")).unwrap();
    let hint = |number| {
        Ok(Reply::Hint(Hint {
            advice: advice.clone(),
            number,
        }))
    };
    let is_hint = |job: &Job| matches!(job, Job::Play(PlayJob::Suggest(_)));
    assert_eq!(
        table.report(is_hint, [PlayDone::Suggested(Ok(advice.clone()))]),
        hint(1)
    );
    assert_eq!([table.say("hint"), table.say("hint")], [hint(2), hint(3)]);
    table.say("e4").unwrap();
    assert_eq!(
        (table.session.play().hint(), table.say("hint")),
        (None, Err(Refusal::ComputersMove))
    );
}

#[test]
fn the_computer_takes_a_draw_when_worse_and_resigns_when_lost() {
    let mut table = Table::new("new white level 6; e4");
    table.reply("e5", 0);
    assert_eq!(table.say("draw"), Ok(PlayReply::DrawDeclined.into()));
    table.say("a3").unwrap();
    table.reply("a6", -1200);
    table.say("draw").unwrap();
    assert_eq!(table.ending(), "Draw by agreement");
    table.say("undo").unwrap();
    for (own, reply) in [("b3", "b6"), ("c3", "c6"), ("d3", "d6")] {
        assert_eq!(table.ending(), "");
        table.say(own).unwrap();
        table.reply(reply, -1200);
    }
    assert_eq!(table.ending(), "White wins by resignation");
}

#[test]
fn match_me_moves_the_rating_once_and_a_rematch_swaps_colours() {
    let mut table = Table::new("new white level 4 match 5+3; e4; resign; undo; resign; rematch");
    let terms = table.terms();
    assert_eq!(
        (terms.seats.white, terms.time.is_some()),
        (Seat::Level(Level::rated(1080).unwrap()), true)
    );
    assert!(table.request().1.moves.is_empty());
}

#[test]
fn a_game_waits_for_the_user_after_an_engine_fault() {
    let mut table = Table::new("new white 1+0; e4");
    let ticket = table.request().0;
    assert!(
        table
            .session
            .finish(&ticket, PlayDone::Thought(Err(failure("it exited"))))
            .is_err()
    );
    table.wait(100.0);
    assert!(table.requests().is_empty());
    table.say("resume").unwrap();
    table.reply("c5", 0);
    assert_eq!(
        (moves(&table.session).as_str(), table.ending().as_str()),
        ("e4 c5", "")
    );
}

#[test]
fn whatever_happens_the_engine_thinks_exactly_when_its_move_is_due() {
    const LINES: [&str; 16] = [
        "undo",
        "redo",
        "back",
        "start",
        "end",
        "pause",
        "resume",
        "hint",
        "draw",
        "resign",
        "rematch",
        "delete",
        "promote",
        "remove a2",
        "cancel",
        "new random 0.5+1 960",
    ];
    let mut luck = fastrand::Rng::with_seed(4);
    let mut table = Table::new("new white 0.5+1");
    let mut requests = Vec::new();
    for _ in 0..3000 {
        let any_move = |position: &Chess, luck: &mut fastrand::Rng| {
            luck.choice(position.legal_moves())
                .map(|m| notation::san_of(position, m))
        };
        match luck.u8(0..8) {
            0 => drop(table.say(LINES[luck.usize(..LINES.len())])),
            1 | 2 => table.wait(luck.f64() * 2.0),
            3..=5 => drop(
                any_move(table.session.game().position(), &mut luck).map(|text| table.say(&text)),
            ),
            // Some of these answers are long out of date.
            _ => {
                if let Some(request) = requests.pop()
                    && let Some(text) = any_move(&position_of(&request), &mut luck)
                {
                    table.answer(&request, &text, 0).unwrap();
                }
            }
        }
        requests.extend(table.requests());
        let (session, game) = (&table.session, table.session.game());
        let is_waiting = session.play().is_paused() || session.boards().setup.is_some();
        let is_due = session.boards().open.terms.computer_in(game) == Some(game.side_to_play())
            && !is_waiting;
        assert_eq!(session.play().is_thinking(), is_due);
        assert!(game.is_live() || !session.play().is_clock_running());
    }
}

#[test]
fn a_replay_drops_the_premove() {
    let mut table = Table::new("new white; e4; d4; replay");
    table.wait(1.0);
    assert_eq!(
        (
            outline(table.session.game()).as_str(),
            table.session.board().premove()
        ),
        ("e4", None)
    );
}

#[test]
fn going_over_the_main_line_again_leaves_the_clocks_and_shows_the_reply() {
    let mut table = Table::new("new white 1+0; e4");
    table.reply("e5", 0);
    table.wait(3.0);
    table.say("start; e4").unwrap();
    assert_eq!(
        (moves(&table.session).as_str(), table.clocks()),
        ("e4 e5", [57.0, 58.0])
    );
}

#[test]
fn a_draw_is_judged_on_the_position_after_the_users_move() {
    for (clock, offer, score, ending) in [
        (0, "draw", 900, ""),
        (0, "draw", 0, "Draw by agreement"),
        (99, "json", 0, "Draw by the 50-move rule"),
    ] {
        let mut table = Table::new(&format!(
            "fen r3k3/8/8/8/8/8/8/4K2R w - - {clock} 80; new white here; Ke2; {offer}"
        ));
        table.reply("Ke7", score);
        assert_eq!(table.ending(), ending);
    }
}

#[test]
fn black_has_nothing_to_undo_before_moving() {
    let mut table = Table::new("new black");
    table.reply("c4", 0);
    assert!(table.say("undo").is_err());
    assert_eq!(moves(&table.session), "c4");
}

#[test]
fn a_hint_goes_when_the_game_ends() {
    let mut table = Table::new("new white; hint");
    let advice = advise_on(&Chess::new(), None, &line(&Chess::new(), "e4")).unwrap();
    let is_hint = |job: &Job| matches!(job, Job::Play(PlayJob::Suggest(_)));
    table
        .report(is_hint, [PlayDone::Suggested(Ok(advice))])
        .unwrap();
    assert!(table.session.play().hint().is_some());
    table.say("resign").unwrap();
    assert_eq!(table.session.play().hint(), None);
}

/// As a file would give the game of `table`, two moves on.
fn reopened(table: &Table) -> Table {
    let (tree, tags) = (table.session.game().tree(), table.session.game().tags());
    let mut game = Game::from_parts(tree.clone(), tags.clone(), Origin::Opened);
    play(&mut game, "e4 e5");
    Table::restored(workspace_with(game))
}

#[test]
fn an_opened_game_against_the_computer_goes_on_with_its_level_and_clock() {
    let first = Table::new("new black level 4 0.5+3");
    let mut table = reopened(&first);
    assert_eq!(table.terms(), Terms::default());
    table.say("resume").unwrap();
    assert_eq!(
        (table.terms(), moves(&table.session).as_str()),
        (first.terms(), "e4 e5")
    );
    assert!(table.session.play().is_thinking() && table.is_flipped());
}

#[test]
fn play_on_keeps_match_me() {
    let mut table = reopened(&Table::new("new white level 4 match"));
    table.say("resume; resign").unwrap();
    assert_eq!(table.session.settings().even_level().rating(), 1080);
}

#[test]
fn odds_are_the_computers_and_go_with_it_in_a_rematch() {
    let mut table = Table::new("new white rating 800 odds rook");
    assert!(table.session.boards().fen().starts_with("1nbqkbnr/"));
    table.say("rematch").unwrap();
    assert!(table.session.boards().fen().contains("/1NBQKBNR w Kkq"));
    assert_eq!(
        table.session.game().tags().get("White"),
        Some("Tabiya rated 800")
    );
}

#[test]
fn a_game_that_the_built_in_engine_finishes_says_so() {
    let world = World {
        stockfish: Some("stockfish".into()),
        ..World::default()
    };
    let mut table = Table::of(Session::new(world, Settings::default()));
    table.say("new black engine Stockfish").unwrap();
    let ticket = table.request().0;
    table
        .session
        .finish(&ticket, PlayDone::Thought(Err(Failure::Crashed)))
        .unwrap_err();
    table.say("resume builtin").unwrap();
    table.reply("e4", 0);
    let tags = table.session.game().tags();
    assert_eq!(
        [tags.get("White"), tags.get("TabiyaFirstEngine")],
        [Some("Tabiya level 10"), Some("Stockfish")]
    );
}

#[test]
fn a_draw_is_claimed_with_the_move_that_brings_it_about() {
    for (own, ending) in [("Ng1", "Draw by threefold repetition"), ("Nc3", "")] {
        let mut table = Table::new("e4; new white here");
        table.reply("Nf6", 900);
        for (own, reply) in [("Nf3", "Ng8"), ("Ng1", "Nf6"), ("Nf3", "Ng8")] {
            assert_eq!(table.say("draw"), Ok(PlayReply::DrawDeclined.into()));
            table.say(own).unwrap();
            table.reply(reply, 900);
        }
        assert_eq!(table.say("draw"), Ok(PlayReply::DrawClaimAnnounced.into()));
        table.say(own).unwrap();
        assert_eq!(table.ending(), ending);
    }
}

#[test]
fn the_computer_claims_with_its_own_move_unless_it_is_better() {
    for (score, ending) in [(-300, "Draw by the 50-move rule"), (300, "")] {
        let mut table = Table::new("fen r3k3/8/8/8/8/8/8/4K2R w - - 98 80; new white here; Ke2");
        table.reply("Ke7", score);
        assert_eq!(table.ending(), ending);
    }
}

#[test]
fn an_engines_clock_stands_while_it_loads() {
    let mut table = Table::new("new white 1+0; e4");
    let ticket = table.request().0;
    for (is_loading, seconds) in [(true, 70.0), (false, 5.0)] {
        table
            .session
            .finish(&ticket, PlayDone::Loading(is_loading))
            .unwrap();
        table.wait(seconds);
    }
    assert_eq!(table.clocks(), [60.0, 55.0]);
}

#[test]
fn a_premove_leaves_the_menu_open() {
    let mut table = Table::new("new white; e4; d4");
    let menu = ScreenCommand::Toggle(Sheet::Menu);
    table.session.run(menu).unwrap();
    table.reply("e5", 0);
    table.wait(0.0);
    assert_eq!(moves(&table.session), "e4 e5 d4");
    assert_eq!(table.session.screen().sheet, Some(Sheet::Menu));
}
