//! Answers in words. What is particular to a feature is worded in its folder.

use super::insights;
use super::online;
use super::repertoire;
use super::text_board::Style;
use super::wording::{Help, Said, error, hint_text, is_not, moved, spoken_standing, standing};
use super::{analysis, board, editor, failure, files, library, play, review, settings, training};
use crate::controller::command::Command;
use crate::controller::parse::{LONGEST_LINE, verbs};
use crate::controller::play::messages::PlayRefusal;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::session::Session;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::controller::shared::syntax::Verb;
use crate::model::notation::MoveError;
use crate::model::speech;
use crate::model::words::{counted, printable, quoted, side};

pub const GREETING: &str = "Type a move such as e4 or Nf3, or help.";

const HELP: &[Help] = &[
    board::words::HELP,
    play::words::HELP,
    settings::words::HELP,
    analysis::words::HELP,
    review::words::HELP,
    training::words::HELP,
    library::words::HELP,
    online::words::HELP,
    insights::words::HELP,
    repertoire::words::HELP,
    editor::words::HELP,
    files::words::HELP,
    &[
        ("tab", "goes to a tab"),
        ("help", "shows this list"),
        ("quit", "ends the program"),
    ],
];

/// What to print for `answer`, given the session as the command left it.
pub fn text(session: &Session, answer: &Answer, style: Style) -> Option<String> {
    Some(match answer {
        Ok(reply) => said(session, reply, style)?.text,
        Err(
            it @ Refusal::TypedMove {
                error: MoveError::Ambiguous(_),
                ..
            },
        ) if session.settings().words => speech::of_text(&error(refusal(it))),
        Err(it) => error(refusal(it)),
    })
}

/// The same, and then the board if it has changed.
pub fn text_with_board(session: &Session, answer: &Answer, style: Style) -> Option<String> {
    match answer.as_ref().map(|reply| said(session, reply, style)) {
        Ok(Some(said)) if said.changes_board => Some(format!(
            "{}\n{}",
            said.text,
            board::words::with_caption(session, style)
        )),
        Ok(said) => Some(said?.text),
        Err(_) => text(session, answer, style),
    }
}

/// What shows `answer` in the window, unless the board or the panel says it already.
pub fn follow_up(session: &Session, answer: Answer) -> Option<Command> {
    let command = match &answer {
        // The panel offers ways to go on from that.
        Err(Refusal::Play(PlayRefusal::EngineFailed(_))) => return None,
        Ok(reply) => match said(session, reply, Style::Plain)? {
            said if said.sheet.is_some() => {
                ScreenCommand::Open(Sheet::Output(reply.clone().into()))
            }
            said if said.is_notice => ScreenCommand::Tell(answer.into()),
            _ => return None,
        },
        Err(_) => ScreenCommand::Tell(answer.into()),
    };
    Some(command.into())
}

/// As the user has chosen to have it: in notation, or in words.
pub fn said(session: &Session, reply: &Reply, style: Style) -> Option<Said> {
    let said = worded(session, reply, style)?;
    Some(if session.settings().words {
        said.in_words()
    } else {
        said
    })
}

pub fn worded(session: &Session, reply: &Reply, style: Style) -> Option<Said> {
    let game = session.on_board();
    Some(match reply {
        Reply::Quiet | Reply::Quit => return None,
        Reply::Moved(node) => moved(session, *node),
        Reply::Position => Said::plain(standing(game))
            .spoken(spoken_standing(session))
            .with_board(),
        Reply::NewGame => {
            Said::plain(format!("{}. {}", new_game(session), standing(game))).with_board()
        }
        Reply::Noted => Said::plain("ok"),
        Reply::Edited => Said::plain("ok").with_board(),
        Reply::Hint(hint) => Said::lines(&[hint_text(hint)]),
        Reply::EngineReady(name) => Said::plain(format!("{} is ready", printable(name))),
        Reply::Help => Said::sheet("Typed commands", help()),

        Reply::Board(reply) => board::words::reply(session, reply, style, refusal),
        Reply::Play(reply) => play::words::reply(session, reply)?,
        Reply::Analysis(reply) => analysis::words::reply(session, reply)?,
        Reply::Review(reply) => review::words::reply(session, reply)?,
        Reply::Training(reply) => training::words::reply(session, reply)?,
        Reply::Library(reply) => library::words::reply(session, reply),
        Reply::Online(reply) => online::words::reply(session, reply)?,
        Reply::Insights(reply) => insights::words::reply(session, reply)?,
        Reply::Repertoire(reply) => repertoire::words::reply(session, reply)?,
        Reply::Files(reply) => files::words::reply(session, reply)?,
        Reply::Settings(reply) => settings::words::reply(session, reply),
    })
}

/// Written to follow `error:`.
pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::LineTooLong => format!("the line is longer than {LONGEST_LINE} bytes"),
        Refusal::Usage(usage) => format!("write it as: {usage}"),
        Refusal::NotASquare(word) => is_not(word, "a square from a1 to h8"),
        Refusal::NotAColor(word) => is_not(word, "white or black"),
        Refusal::OpenQuote => "the file name's closing quote is missing".into(),
        Refusal::NotUnderstood(text) => is_not(text, "a move or a command; type help for the list"),
        Refusal::TypedMove { text, error } => format!("{} {error}", quoted(text)),
        Refusal::InLine(right, why) => format!(
            "after {} of the line, {}; none was played",
            counted(*right, "move"),
            self::refusal(why)
        ),
        Refusal::Illegal(reason) => reason.to_string(),
        Refusal::Fen(reason) => reason.to_string(),
        Refusal::Unplayable(reason) => format!("this position cannot be played: {reason}"),
        Refusal::GameOver(reason) => reason.to_string(),
        Refusal::NothingToUndo => "there is nothing to undo".into(),
        Refusal::NothingToRedo => "there is nothing to redo".into(),
        Refusal::ComputersMove => "it is the computer's move".into(),
        Refusal::Editing => {
            "a position is being set up: make a move or type play to start from it, or type cancel"
                .into()
        }
        Refusal::GameIsAside => {
            "that is for the open game, which is not on the board; type play to go back to it"
                .into()
        }
        Refusal::NoExercise => "there is no exercise on the board".into(),
        Refusal::NothingToSolve => "there is no exercise to solve".into(),
        Refusal::Solving => {
            "the engine waits until the exercise is solved or its solution is shown".into()
        }
        Refusal::Failed(it) => failure::text(it),

        Refusal::Board(it) => board::words::refusal(it),
        Refusal::Play(it) => play::words::refusal(it),
        Refusal::Editor(it) => editor::words::refusal(it),
        Refusal::Analysis(it) => analysis::words::refusal(it),
        Refusal::Review(it) => review::words::refusal(it),
        Refusal::Training(it) => training::words::refusal(it),
        Refusal::Library(it) => library::words::refusal(it),
        Refusal::Online(it) => online::words::refusal(it),
        Refusal::Insights(it) => insights::words::refusal(it),
        Refusal::Repertoire(it) => repertoire::words::refusal(it),
        Refusal::Files(it) => files::words::refusal(it),
        Refusal::Settings(it) => settings::words::refusal(it),
    }
}

pub fn meaning(verb: &Verb) -> &'static str {
    let mut all = HELP.iter().copied().flatten();
    all.find(|it| it.0 == verb.word()).map_or("", |it| it.1)
}

fn help() -> String {
    const WIDTH: usize = 22;
    let line = |verb: &Verb| match verb.usage.len() {
        0..WIDTH => format!("{:WIDTH$}{}", verb.usage, meaning(verb)),
        _ => format!("{}\n{:WIDTH$}{}", verb.usage, "", meaning(verb)),
    };
    verbs().map(line).collect::<Vec<_>>().join("\n")
}

fn new_game(session: &Session) -> String {
    let terms = &session.boards().open.terms;
    match terms
        .computer()
        .and_then(|it| Some((!it, terms.seats[it].name()?)))
    {
        Some((own, name)) => format!(
            "New game: you have {} against {}",
            side(own),
            printable(&name)
        ),
        None => "New game".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_verb_has_one_line_of_help_and_a_place_in_the_manual() {
        let manual = include_str!("../../docs/console.md");
        for verb in verbs() {
            assert!(!meaning(verb).is_empty(), "no help for {}", verb.usage);
            assert!(
                manual.contains(&format!("`{}", verb.word())),
                "{}",
                verb.usage
            );
        }
        assert_eq!(HELP.concat().len(), verbs().count());
    }
}
