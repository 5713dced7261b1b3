//! What a screen reader is to say by itself: the console's answers in words, and the notices that
//! no command answers.

use std::mem::replace;

use shakmaty::Color;

use super::text_board::Style;
use super::wording::{ending, spoken_move, tab_name};
use super::{analysis, answer, board, failure, library, play, review};
use crate::controller::board::messages::{BoardReply, Readout};
use crate::controller::library::messages::LibraryReply;
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::controller::shared::boards::Solving;
use crate::controller::shared::seats::Seat;
use crate::controller::training::messages::TrainReply;
use crate::model::game::GameId;
use crate::model::speech;
use crate::model::tree::NodeId;
use crate::model::words::{capitalised, sentence, side};

#[derive(Default)]
pub struct Announcer {
    unsaid: Vec<String>,
    /// The notices as they last were, each of which is said once.
    standing: Vec<String>,
    /// What was on the board at the last answer.
    place: Option<(GameId, NodeId)>,
    was_live: bool,
}

impl Announcer {
    /// A control says for itself that it has worked, so a bare "ok" is only for what `is_typed`.
    pub fn hear(&mut self, session: &Session, answer: &Answer, is_typed: bool) {
        let place = (session.boards().current().id(), session.on_board().cursor());
        let has_moved = self.place.replace(place) != Some(place);
        let has_ended = replace(&mut self.was_live, session.game().is_live()) && !self.was_live;
        let say = |reply: &Reply| {
            Some(
                answer::worded(session, reply, Style::Plain)?
                    .in_words()
                    .text,
            )
        };
        let reply = match answer {
            Ok(reply) => reply,
            Err(refusal) => return self.unsaid.push(speech::of_text(&answer::refusal(refusal))),
        };
        let parts = match reply {
            Reply::Noted | Reply::Library(LibraryReply::Chosen(1)) if !is_typed => return,
            // Its count is among the notices.
            Reply::Library(LibraryReply::Games) => return,
            // Screen readers pass over a cell whose name changes.
            Reply::Edited if !is_typed => {
                let cursor = session.screen().cursor;
                [
                    cursor.map(|it| board::words::square_name(session, it)),
                    None,
                ]
            }
            Reply::Position if has_ended && !has_moved => [ending(session.game()), None],
            Reply::Position | Reply::Board(BoardReply::Replayed(_)) => {
                [say(reply), remarks(session)]
            }
            Reply::NewGame if session.boards().open.terms.time.is_some() => {
                [say(reply), say(&BoardReply::Read(Readout::Clocks).into())]
            }
            Reply::Training(TrainReply::Attempt) if has_moved => {
                let played = || spoken_move(session, session.on_board().cursor());
                [taken_back(session).or_else(played), say(reply)]
            }
            Reply::Quiet if has_moved => [taken_back(session), None],
            _ => [say(reply), None],
        };
        self.unsaid.extend(parts.into_iter().flatten());
    }

    /// All that there is to say since the last call.
    pub fn take(&mut self, session: &Session) -> Option<String> {
        let before = replace(&mut self.standing, notices(session));
        let news = self.standing.iter().filter(|it| !before.contains(it));
        let all = news.chain(&self.unsaid).flat_map(|it| it.lines());
        let text =
            Vec::from_iter(all.filter(|it| !it.trim().is_empty()).map(with_full_stop)).join(" ");
        self.unsaid.clear();
        (!text.is_empty()).then_some(text)
    }
}

/// So that a voice pauses after it.
fn with_full_stop(line: &str) -> String {
    match line.ends_with(['.', '?', '!', '…']) {
        true => capitalised(line),
        false => sentence(line),
    }
}

/// For an exercise whose board has just changed.
fn taken_back(session: &Session) -> Option<String> {
    let exercise = session.training().shown(session.context())?;
    let is_wrong = exercise.last_try.as_ref().is_some_and(|it| !it.is_right);
    (is_wrong && exercise.solving() == Solving::Asked).then(|| "The move is taken back".to_owned())
}

/// The coach's words on the move shown, or else its comment.
fn remarks(session: &Session) -> Option<String> {
    let (game, is_reviewed) = (
        session.on_board(),
        session.review().is_shown(session.context()),
    );
    let verdict = is_reviewed.then(|| review::words::explained(session, game.cursor()));
    let comment = game.notes().text();
    Some(speech::of_text(&verdict.flatten().unwrap_or(comment)))
}

fn notices(session: &Session) -> Vec<String> {
    let reviewing = session
        .review()
        .is_running()
        .then(|| "Reviewing the game".to_owned());
    let setup = session
        .boards()
        .setup
        .as_ref()
        .map(|_| "Setting up a position".to_owned());
    let notices = [
        Some(tab_name(session.boards().tab()).to_owned()),
        failure::warnings(session),
        play::news::question(session).map(|it| it.words()),
        play::news::draw_claim(session).map(|it| it.words()),
        reviewing,
        analysis::words::conclusion(session),
        library::words::count_found(session),
        library::words::chosen_game(session),
        setup,
    ];
    let low = Color::ALL.map(|color| low_time(session, color));
    notices.into_iter().chain(low).flatten().collect()
}

/// There is a warning well before the clock turns red, since moves take longer by ear.
fn low_time(session: &Session, color: Color) -> Option<String> {
    let terms = &session.boards().open.terms;
    let (low, left) = (
        terms.time?.low(),
        session.play().clock(color, session.context())?,
    );
    let mark = [low, 3 * low].into_iter().find(|&mark| left < mark)?;
    let is_news = mark == low || mark.as_secs() <= u64::from(terms.time?.seconds / 2);
    (is_news && terms.seats[color] == Seat::Person && session.game().is_live())
        .then(|| format!("{} has less than {}", side(color), speech::of_time(mark)))
}
