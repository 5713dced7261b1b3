//! One game's tokens, played out under the rules.

mod header;
mod languages;
mod main_line;
mod moves;
mod results;
mod spelling;
mod unread;

use shakmaty::Chess;

pub use self::main_line::{MainLine, main_line};
use super::error::{Cause, Fault, Loss};
use super::lex::{Kind, Token, comment};
use crate::model::fen::{FenError, epd};
use crate::model::game::{Game, Origin};
use crate::model::setup::Draft;
use crate::model::tags::Tags;
use crate::model::tree::Tree;

/// The game as far as it can be read, and the fault that ended it, or else its first.
pub fn game(tokens: &[Token]) -> (Game, Option<Fault>) {
    let mut tags = Tags::default();
    let start = header::read(header_of(tokens), &mut tags);
    let tokens = &*results::with_forfeit(tokens, &tags);
    let (mut tree, fault) = match start {
        Ok(start) => match check_first_number(tokens) {
            Ok(()) => {
                let played = languages::play(&start, tokens);
                (played.tree, played.fault)
            }
            Err(fault) => (Tree::new(start), Some(fault)),
        },
        Err(fault) => match diagram(&fault, tokens, &tags) {
            Some(tree) => (tree, Some(fault.losing(Loss::Nothing))),
            None => (Tree::new(Chess::new()), Some(fault)),
        },
    };
    let (_, operations) = epd::split(tags.get("FEN").unwrap_or_default());
    if !operations.is_empty() {
        let notes = tree.notes_mut(Tree::ROOT);
        notes.after.insert(0, comment::content(operations));
    }
    let is_cut_short = fault.as_ref().is_some_and(|it| it.loss == Loss::Rest);
    let end = tree.line_end(Tree::ROOT);
    let read = if is_cut_short { &[] } else { tokens };
    let other_result = results::record(read, tree[end].position(), &mut tags);
    if let Some(Fault { token, .. }) = &other_result {
        let note = format!("The result is also given as {token}");
        tree.notes_mut(end).after.push(note);
    }
    let game = Game::from_parts(tree, tags, Origin::Opened);
    (game, fault.or(other_result))
}

/// The position and its text, if all that is wrong is that it cannot be played.
fn diagram(fault: &Fault, tokens: &[Token], tags: &Tags) -> Option<Tree> {
    let is_unplayable = matches!(fault.cause, Cause::Fen(FenError::Unplayable(_)));
    if !is_unplayable || !tokens.iter().all(unread::is_intact) {
        return None;
    }
    let mut tree = Tree::of_diagram(Draft::from_fen(&header::fen(tags)?)?);
    let (before, rest) = tokens.split_at(header_of(tokens).len());
    let (moves, after) = rest.split_at(results::start(rest));
    let comments = |tokens: &[Token]| {
        let comments = tokens.iter().filter(|token| token.kind == Kind::Comment);
        Vec::from_iter(comments.map(|token| comment::content(token.text)))
    };
    let text = &mut tree.notes_mut(Tree::ROOT).after;
    text.extend(comments(before));
    text.extend((!moves.is_empty()).then(|| unread::as_comment(moves)));
    text.extend(comments(after));
    text.retain(|comment| !comment.is_empty());
    Some(tree)
}

fn header_of<'a, 'text>(tokens: &'a [Token<'text>]) -> &'a [Token<'text>] {
    let is_header = |token: &&Token| token.is_tag() || token.kind == Kind::Comment;
    &tokens[..tokens.iter().take_while(is_header).count()]
}

/// A scrap such as `12. Nf3 Nc6` may happen to be legal from the start, but is not meant so.
fn check_first_number(tokens: &[Token]) -> Result<(), Fault> {
    let first = tokens.iter().find(|token| token.kind != Kind::Comment);
    let Some(token) = first.filter(|token| token.kind == Kind::Number) else {
        return Ok(());
    };
    let digits = token.text.trim_end_matches(|it: char| !it.is_ascii_digit());
    match digits.trim_start_matches('0') {
        "" | "1" => Ok(()),
        _ => Err(Fault::new(token.start, token.text, Cause::MissingMoves)),
    }
}
