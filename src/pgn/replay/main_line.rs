//! A game's main line alone, which in a big collection seldom needs a tree to be built.

use shakmaty::san::San;
use shakmaty::{
    Bitboard, CastlingSide, Chess, File, KnownOutcome, Move, Position, Rank, Role, Square, attacks,
};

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
    let mut maybe_named = Vec::new();
    for token in tokens {
        match token.kind {
            Kind::Tag | Kind::Comment | Kind::Result(_) => {}
            Kind::Number if token.text.ends_with('.') => {}
            Kind::Word if is_glyph(token.text) => {}
            Kind::Word => {
                let san = standard_san(token.text.as_bytes())?;
                let m = ordinary_move(&position, san).or_else(|| san.to_move(&position).ok())?;
                position.play_unchecked(m);
                moves.push(Some(m));
                if opening::may_be_named(&position) {
                    maybe_named.push(position.clone());
                }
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
        opening: maybe_named.iter().rev().find_map(opening::of),
    })
}

/// A quarter of the time of indexing would go on listing the moves that fit. This finds the move
/// at once where only one piece can reach the square, and leaves all else to shakmaty.
fn ordinary_move(position: &Chess, san: San) -> Option<Move> {
    let San::Normal {
        role,
        file,
        rank: None,
        capture,
        to,
        promotion: None,
    } = san
    else {
        return None;
    };
    let (board, us) = (position.board(), position.turn());
    let (occupied, target) = (board.occupied(), Bitboard::from(to));
    let behind = |squares: Bitboard| squares.shift(us.fold_wb(-8, 8));
    let sources = match role {
        Role::Pawn if Bitboard::BACKRANKS.contains(to) => return None,
        Role::Pawn if capture => attacks::pawn_attacks(!us, to),
        Role::Pawn => {
            behind(target) | behind(behind(target) & !occupied) & us.relative_rank(Rank::Second)
        }
        _ => attacks::attacks(to, role.of(us), occupied),
    };
    let from = (sources & position.our(role) & file.map_or(Bitboard::FULL, Bitboard::from))
        .single_square()?;
    let king = if role == Role::King {
        to
    } else {
        board.king_of(us)?
    };
    let checkers = position
        .king_attackers(king, !us, occupied.without(from).with(to))
        .without(to);
    let is_as_written = if capture {
        position.them().contains(to)
    } else {
        !occupied.contains(to)
    };
    (is_as_written && checkers.is_empty()).then(|| Move::Normal {
        role,
        from,
        capture: board.role_at(to),
        to,
        promotion: None,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_finds_only_what_shakmaty_finds() {
        let (mut luck, mut found) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..12 {
            let mut position = Chess::new();
            for _ in 0..120 {
                for (role, to) in Role::ALL
                    .into_iter()
                    .flat_map(|role| Square::ALL.map(|to| (role, to)))
                {
                    let capture = luck.bool();
                    let has_file = if role == Role::Pawn {
                        capture
                    } else {
                        luck.u8(..4) == 0
                    };
                    let file = has_file.then(|| File::new(luck.u32(..8)));
                    let san = San::Normal {
                        role,
                        file,
                        rank: None,
                        capture,
                        to,
                        promotion: None,
                    };
                    if let Some(m) = ordinary_move(&position, san) {
                        assert_eq!(san.to_move(&position), Ok(m));
                        found += 1;
                    }
                }
                let Some(m) = luck.choice(position.legal_moves()) else {
                    break;
                };
                position.play_unchecked(m);
            }
        }
        assert!(found > 5_000, "{found}");
    }
}
