//! A game's main line alone, which in a big collection seldom needs a tree to be built.

use shakmaty::san::San;
use shakmaty::{CastlingSide, Chess, File, KnownOutcome, Move, Position, Rank, Role, Square};

use super::{check_first_number, header, header_of, results};
use crate::model::game::Game;
use crate::model::opening::{self, Opening};
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::pgn::error::Fault;
use crate::pgn::lex::{Kind, Token};
use crate::pgn::limits::MOVES;

#[derive(Clone, Debug, PartialEq)]
pub struct MainLine {
    pub tags: Tags,
    pub start: Chess,
    /// `None` is a null move.
    pub moves: Vec<Option<Move>>,
    pub outcome: Option<KnownOutcome>,
    /// The last named position.
    pub opening: Option<Opening>,
}

impl MainLine {
    pub fn of(game: &Game) -> Self {
        let tree = game.tree();
        Self {
            tags: game.tags().clone(),
            start: tree[Tree::ROOT].position().clone(),
            moves: tree
                .line_after(Tree::ROOT)
                .map(|node| tree[node].played())
                .collect(),
            outcome: game
                .outcome()
                .map(|outcome| KnownOutcome::from_winner(outcome.winner)),
            opening: opening::at(tree, game.end()),
        }
    }
}

/// The main line and the fault of [`super::game`].
pub fn main_line(tokens: &[Token]) -> (MainLine, Option<Fault>) {
    if let Some(line) = plain_game(tokens) {
        return (line, None);
    }
    let (game, fault) = super::game(tokens);
    (MainLine::of(&game), fault)
}

/// A finished game in standard notation, with no side lines. `None` at the least doubt.
fn plain_game(tokens: &[Token]) -> Option<MainLine> {
    if tokens.len() > MOVES || tokens.iter().any(|token| token.kind == Kind::Open) {
        return None;
    }
    check_first_number(tokens).ok()?;
    let mut tags = Tags::default();
    let start = header::read(header_of(tokens), &mut tags).ok()?;
    let (mut position, mut moves) = (start.clone(), Vec::with_capacity(tokens.len()));
    let mut opening = None;
    for token in tokens {
        match token.kind {
            Kind::Tag | Kind::Comment | Kind::Result(_) => {}
            Kind::Number if token.text.ends_with('.') => {}
            Kind::Word if is_glyph(token.text) => {}
            Kind::Word => {
                let m = standard_san(token.text.as_bytes())?
                    .to_move(&position)
                    .ok()?;
                position.play_unchecked(m);
                moves.push(Some(m));
                opening = opening::of(&position).or(opening);
            }
            _ => return None,
        }
    }
    if results::record(tokens, &position, &mut tags).is_some() {
        return None;
    }
    let outcome = Some(tags.get("Result")?.parse().ok()?);
    Some(MainLine {
        tags,
        start,
        moves,
        outcome,
        opening,
    })
}

fn is_glyph(word: &str) -> bool {
    word.strip_prefix('$')
        .is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Stricter than shakmaty's parser, so that it takes only what the full reader reads alike.
fn standard_san(mut word: &[u8]) -> Option<San> {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?'] = word {
        word = rest;
    }
    let piece = |letter: &u8| Role::from_char((*letter).into());
    let file = |letter: &u8| File::from_char((*letter).into());
    let (word, promotion) = match word {
        b"O-O" => return Some(San::Castle(CastlingSide::KingSide)),
        b"O-O-O" => return Some(San::Castle(CastlingSide::QueenSide)),
        [rest @ .., b'=', letter @ (b'Q' | b'R' | b'B' | b'N')] => (rest, piece(letter)),
        _ => (word, None),
    };
    let (word, to) = word.split_last_chunk::<2>()?;
    let (word, capture) = word
        .strip_suffix(b"x")
        .map_or((word, false), |rest| (rest, true));
    let (role, file, rank) = match word {
        [] if !capture => (Role::Pawn, None, None),
        [from @ b'a'..=b'h'] if capture => (Role::Pawn, file(from), None),
        [letter @ (b'K' | b'Q' | b'R' | b'B' | b'N'), from @ ..] => match from {
            [] => (piece(letter)?, None, None),
            [from @ b'a'..=b'h'] => (piece(letter)?, file(from), None),
            [from @ b'1'..=b'8'] => (piece(letter)?, None, Rank::from_char((*from).into())),
            _ => return None,
        },
        _ => return None,
    };
    let to = Square::from_ascii(to).ok()?;
    Some(San::Normal {
        role,
        file,
        rank,
        capture,
        to,
        promotion,
    })
}
