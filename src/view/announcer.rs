//! What a screen reader is to say by itself: the console's answers in words, and the notices that
//! no command answers.

use shakmaty::Color;

use super::text_board::Style;
use super::wording::tab_name;
use super::{answer, board, failure, library, play, review};
use crate::controller::board::messages::{BoardReply, Readout};
use crate::controller::library::messages::LibraryReply;
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::controller::shared::seats::Seat;
use crate::model::speech;
use crate::model::words::{capitalised, sentence, side};

#[derive(Default)]
pub struct Announcer {
    unsaid: Vec<String>,
    /// The notices as they last were, each of which is said once.
    standing: Vec<String>,
}

impl Announcer {
    /// A control says for itself that it has worked, so a bare "ok" is only for what `is_typed`.
    pub fn hear(&mut self, session: &Session, answer: &Answer, is_typed: bool) {
        self.unsaid.extend(match answer {
            Err(refusal) => Some(speech::of_text(&answer::refusal(refusal))),
            Ok(Reply::Noted | Reply::Library(LibraryReply::Chosen(1))) if !is_typed => None,
            // Screen readers pass over a cell whose name changes.
            Ok(Reply::Edited) if !is_typed => {
                (session.screen().cursor).map(|square| board::words::square_name(session, square))
            }
            Ok(Reply::Library(LibraryReply::Games)) => library::words::count_found(session),
            Ok(reply) => answer::worded(session, reply, Style::Plain).map(|it| it.in_words().text),
        });
        match answer {
            Ok(Reply::Position | Reply::Board(BoardReply::Replayed(_))) => {
                self.unsaid.extend(remarks(session))
            }
            // The pieces alone do not tell what was played last, or who is to move.
            Ok(Reply::Board(BoardReply::Read(Readout::Words)))
                if session.boards().setup.is_none() =>
            {
                self.hear(session, &Ok(Reply::Position), is_typed);
            }
            _ => {}
        }
    }

    /// All that there is to say since the last call.
    pub fn take(&mut self, session: &Session) -> Option<String> {
        let before = std::mem::replace(&mut self.standing, notices(session));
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
        library::words::chosen_game(session),
        setup,
    ];
    let low = Color::ALL.map(|color| low_time(session, color));
    notices.into_iter().chain(low).flatten().collect()
}

fn low_time(session: &Session, color: Color) -> Option<String> {
    let terms = &session.boards().open.terms;
    let (low, left) = (
        terms.time?.low(),
        session.play().clock(color, session.context())?,
    );
    (left < low && terms.seats[color] == Seat::Person && session.game().is_live())
        .then(|| format!("{} has less than {}", side(color), speech::of_time(low)))
}
