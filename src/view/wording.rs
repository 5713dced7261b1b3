//! What the words of all features are made of.

use std::path::Path;
use std::time::Duration;

use shakmaty::{Chess, Move};
use shakmaty::{Color, Position};

use crate::coach::review::Class;
use crate::controller::reply::Hint;
use crate::controller::session::Session;
use crate::controller::shared::places::Tab;
use crate::controller::shared::setup::Setup;
use crate::model::game::Game;
use crate::model::notation::numbered_line;
use crate::model::tree::{NodeId, Tree};
use crate::model::words::{self, printable, quoted};
use crate::model::{notation, speech};

/// Each verb's word, and what it does.
pub type Help = &'static [(&'static str, &'static str)];

/// A reply in words. The console prints them, and the window has shown it in place unless it is
/// marked otherwise.
#[derive(Default)]
pub struct Said {
    pub text: String,
    /// The same for the ear, where that differs.
    pub spoken: Option<String>,
    pub is_notice: bool,
    /// Whether a terminal is to print the board again.
    pub changes_board: bool,
    /// The title of the sheet that the window shows it in.
    pub sheet: Option<&'static str>,
}

impl Said {
    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn notice(text: impl Into<String>) -> Self {
        Self {
            is_notice: true,
            ..Self::plain(text)
        }
    }

    pub fn sheet(title: &'static str, text: String) -> Self {
        Self {
            sheet: Some(title),
            ..Self::plain(text)
        }
    }

    /// Sentences that may name moves or hold someone's text, one a line.
    pub fn lines(lines: &[String]) -> Self {
        let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
        Self::plain(lines.join("\n")).spelt_out()
    }

    pub fn spelt_out(self) -> Self {
        let spoken = speech::of_text(&self.text);
        self.spoken(spoken)
    }

    pub fn spoken(self, spoken: String) -> Self {
        Self {
            spoken: Some(spoken),
            ..self
        }
    }

    /// With no board, which a screen reader would read out after each move.
    pub fn in_words(self) -> Self {
        Self {
            text: self.spoken.unwrap_or(self.text),
            spoken: None,
            changes_board: false,
            ..self
        }
    }

    pub fn with_board(self) -> Self {
        Self {
            changes_board: true,
            ..self
        }
    }
}

pub fn is_not(typed: &str, expected: &str) -> String {
    format!("{} is not {expected}", quoted(typed))
}

pub fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    printable(&name.to_string_lossy())
}

pub fn tab_name(tab: Tab) -> &'static str {
    match tab {
        Tab::Play => "Play",
        Tab::Analyse => "Analyse",
        Tab::Train => "Train",
        Tab::Library => "Library",
        Tab::You => "You",
    }
}

/// The move to `node`, and the ending if that is where the game ends.
pub fn moved(session: &Session, node: NodeId) -> Said {
    let game = session.on_board();
    let ending = ending(game).map_or(String::new(), |ending| format!(" ({ending})"));
    let said = Said::plain(notation::numbered_san(game.tree(), node) + &ending);
    let spoken = spoken_move(session, node).map(|played| played + &ending);
    Said {
        spoken,
        ..said.with_board()
    }
}

/// The move to `node`, in words.
pub fn spoken_move(session: &Session, node: NodeId) -> Option<String> {
    let tree = session.on_board().tree();
    let (m, before) = (tree[node].played()?, notation::position_before(tree, node));
    Some(format!(
        "{} {}",
        words::side(before.turn()),
        speech::of_move(before, m)
    ))
}

pub fn error(message: impl ToString) -> String {
    format!("error: {}", printable(&message.to_string()))
}

pub fn hint_text(Hint { advice, number }: &Hint) -> String {
    let (role, from) = (words::role(advice.best.role()), advice.best.from());
    match number {
        ..=1 => format!("Hint: {}", advice.idea),
        2 => format!(
            "Hint: Move the {role} on {}.",
            from.unwrap_or(advice.best.to())
        ),
        _ => format!("Hint: {}", advice.reason),
    }
}

pub fn clock_time(color: Color, left: Duration) -> String {
    format!("{} has {}", words::side(color), speech::of_time(left))
}

pub fn standing(game: &Game) -> String {
    ending(game).unwrap_or_else(|| format!("{} to move", words::side(game.position().turn())))
}

pub fn spoken_standing(session: &Session) -> String {
    let game = session.on_board();
    let last = spoken_move(session, game.cursor()).map(|last| format!("After {last}: "));
    last.unwrap_or_default() + &standing(game)
}

pub fn ending(game: &Game) -> Option<String> {
    let outcome = game.outcome().filter(|_| game.cursor() == game.end())?;
    Some(format!("{outcome}, {}", outcome.result()))
}

pub fn result(result: &str) -> String {
    result
        .replace("1/2", "½")
        .replace('-', "–")
        .replace('*', "")
}

/// The paragraphs that came with a diagram.
pub fn diagram_caption(setup: &Setup) -> Vec<String> {
    let Some(game) = &setup.diagram else {
        return Vec::new();
    };
    let names = ["ChapterName", "White", "Black"].map(|name| game.tags().known(name));
    let title = Vec::from_iter(names.into_iter().flatten()).join(" · ");
    let mut caption = vec![title, game.tree()[Tree::ROOT].notes().text()];
    caption.retain(|paragraph| !paragraph.is_empty());
    caption
}

pub fn class_name(class: Class) -> &'static str {
    match class {
        Class::Book => "book",
        Class::Best => "best",
        Class::Good => "good",
        Class::Inaccuracy => "inaccuracy",
        Class::Mistake => "mistake",
        Class::Blunder => "blunder",
    }
}

/// Such as `4… Bf5 5. Ng3`.
pub fn line(start: &Chess, moves: &[Move]) -> String {
    numbered_line(start, moves).join(" ")
}
