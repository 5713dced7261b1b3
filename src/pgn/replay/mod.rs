//! One game's tokens, played out under the rules.

mod header;
mod main_line;
mod moves;
mod spelling;

use shakmaty::{Chess, KnownOutcome, Position};

pub use self::main_line::{MainLine, main_line};
use self::moves::Moves;
use super::error::{Cause, Fault};
use super::lex::result::{self, Verdict};
use super::lex::{Kind, Token};
use crate::model::game::{Game, Origin};
use crate::model::tags::Tags;
use crate::model::tree::Tree;

/// The game as far as it can be read, and the first fault in it.
pub fn game(tokens: &[Token]) -> (Game, Option<Fault>) {
    let mut tags = Tags::default();
    let (tree, fault) = match header::read(header_of(tokens), &mut tags) {
        Ok(start) => {
            let mut moves = Moves::new(start, tokens.len());
            let fault = check_first_number(tokens)
                .and_then(|()| moves.read(tokens))
                .err();
            let (tree, verdict) = moves.finish();
            record(
                verdict,
                tree[tree.line_end(Tree::ROOT)].position(),
                &mut tags,
            );
            (tree, fault)
        }
        Err(fault) => (Tree::new(Chess::new()), Some(fault)),
    };
    (Game::from_parts(tree, tags, Origin::Opened), fault)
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

/// The result after the moves counts where the tags give none.
fn record(verdict: Option<Verdict>, end: &Chess, tags: &mut Tags) {
    let stated = tags.get("Result").and_then(result::read);
    let winner = [stated, verdict].into_iter().find_map(|it| match it? {
        Verdict::Win(winner) => Some(Some(winner)),
        Verdict::Draw => Some(None),
        Verdict::Resigns => Some(Some(!end.turn())),
        Verdict::Unfinished => None,
    });
    if let Some(winner) = winner {
        tags.set("Result", KnownOutcome::from_winner(winner).as_str());
    }
}
