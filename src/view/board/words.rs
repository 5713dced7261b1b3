//! What the board says.

use shakmaty::{Bitboard, Chess, Color, Position, Square};

use crate::controller::board::hand::{Hand, promotion_choices};
use crate::controller::board::messages::{BoardRefusal, BoardReply, Readout};
use crate::controller::board::verbs::TAGS;
use crate::controller::reply::Refusal;
use crate::controller::session::Session;
use crate::model::legality::Illegal;
use crate::model::notation::{self, MoveError};
use crate::model::words::{self, printable};
use crate::model::{clock, opening, speech};
use crate::pgn;
use crate::view::json;
use crate::view::text_board::{self, Style};
use crate::view::wording::{Help, Said, clock_time, error, is_not, moved, spoken_standing};

const LEGAL_MOVES: &str = "Legal moves";

#[rustfmt::skip]
pub const HELP: Help = &[
    ("from", "plays a move, as do Nf3, g1f3 and G1 F3"),
    ("valid", "says whether a move is legal, and why not"),
    ("moves", "lists the legal moves"),
    ("at", "names the piece on a square"),
    ("board", "shows the position"),
    ("clocks", "says how much time each side has"),
    ("fen", "shows the position as a FEN, or starts from one"),
    ("pgn", "shows the game as PGN"),
    ("json", "shows the state as JSON"),
    ("undo", "takes the move back"),
    ("redo", "plays it again"),
    ("hint", "gives the idea; again, the piece; then the move and its reason"),
    ("start", "looks at the first position"),
    ("back", "looks one move back"),
    ("forward", "looks one move on"),
    ("other", "looks at another move in place of this one"),
    ("end", "looks at the last position"),
    ("replay", "plays the game out from its start"),
    ("flip", "turns the board round"),
    ("comment", "sets or removes the move's comment"),
    ("mark", "adds or removes a mark on the move"),
    ("arrow", "adds or removes an arrow, or a circle"),
    ("tag", "sets a name, the Result, the Date or another tag"),
    ("replace", "puts another move in place of this one, and keeps the later moves"),
    ("promote", "makes this side line the main line"),
    ("delete", "deletes this move and all after it"),
];

/// `why` words any refusal, for a question that the position cannot answer.
pub fn reply(
    session: &Session,
    reply: &BoardReply,
    style: Style,
    why: fn(&Refusal) -> String,
) -> Said {
    let (boards, pieces) = (session.boards(), session.boards().shown().pieces);
    let position = |text| Said::sheet("The position", text);
    let to_play = || boards.position_to_play().map_err(|refusal| why(&refusal));
    let readout = match reply {
        BoardReply::Replayed(node) => return moved(session, *node),
        BoardReply::Flipped => {
            return Said::plain(format!("{} is at the bottom", words::side(boards.bottom())))
                .with_board();
        }
        BoardReply::PremoveDropped => {
            return Said::plain("The move that you had ready is not legal now");
        }
        BoardReply::AwaitsReplacement(node) => {
            let old = notation::printed_san(session.game().tree(), *node);
            return Said::notice(format!(
                "Make the move that should stand in place of {old}."
            ))
            .spelt_out()
            .with_board();
        }
        BoardReply::Replaced(lost) => {
            return Said::notice(replaced(session, *lost))
                .spelt_out()
                .with_board();
        }
        BoardReply::Hand => return Said::plain(hand(session)),
        BoardReply::Read(readout) => readout,
    };
    match readout {
        Readout::Board => position(text_board::diagram(pieces, boards.bottom(), style))
            .spoken(speech::of_board(pieces)),
        Readout::Words => position(speech::of_board(pieces)),
        Readout::Standing => {
            let pieces = speech::of_board(pieces).replace('\n', " ");
            let turn = boards
                .setup
                .is_none()
                .then(|| format!("{}. ", spoken_standing(session)));
            Said::notice(turn.unwrap_or_default() + &pieces)
        }
        Readout::Clocks => Said::notice(clocks(session)),
        Readout::Grid => position(text_board::grid(pieces)),
        Readout::Fen => position(boards.fen()),
        Readout::Pgn => Said::sheet(
            "The game",
            match session.context().game_shown() {
                Ok(game) => Vec::from_iter(pgn::write(&game).lines().map(printable)).join("\n"),
                Err(refusal) => error(why(&refusal)),
            },
        ),
        Readout::Json => Said::sheet("The game", json::line(&json::state(session))),
        Readout::At(square) => Said::notice(
            pieces
                .piece_at(*square)
                .map_or("empty".to_owned(), speech::of_piece),
        ),
        Readout::Valid(text) => Said::notice(
            to_play().map_or_else(|why| format!("no: {why}"), |it| validity(&it, text)),
        ),
        Readout::Moves(from) => match to_play() {
            Ok(position) => legal_moves(&position, *from),
            Err(why) => Said::sheet(LEGAL_MOVES, format!("none: {why}")),
        },
    }
}

/// Such as `e4, white pawn`, and what Enter would do there with the piece in hand.
pub fn square_name(session: &Session, square: Square) -> String {
    let shown = session.boards().shown();
    let action = match session.board().hand() {
        Hand::Promoting { to, .. }
            if let Some((_, role)) = promotion_choices(to).find(|it| it.0 == square) =>
        {
            return format!("{square}, promote to {}", words::role(role));
        }
        Hand::Holding { from, .. } if shown.destinations(from).contains(square) => {
            ", can move here"
        }
        _ if session.editor().picked() == Some(square) => ", picked up",
        _ => "",
    };
    let piece = shown
        .pieces
        .piece_at(square)
        .map(|it| format!(", {}", speech::of_piece(it)));
    format!("{square}{}{action}", piece.unwrap_or_default())
}

fn replaced(session: &Session, lost: usize) -> String {
    let (tree, cursor) = (session.game().tree(), session.game().cursor());
    let [new, last] = [cursor, tree.line_end(cursor)].map(|it| notation::printed_san(tree, it));
    match lost {
        0 => format!("The move is now {new}, and all later moves stand."),
        _ => format!(
            "The move is now {new}. After {last} the next is not legal, so the old line, with {} more, stays as a side line.",
            words::counted(lost, "move")
        ),
    }
}

fn hand(session: &Session) -> String {
    let shown = session.boards().shown();
    match session.board().hand() {
        Hand::Empty => "Put back".to_owned(),
        Hand::Promoting { .. } => "Enter promotes to a queen. The knight, rook and bishop are on the next squares of this file".to_owned(),
        Hand::Holding { from, .. } => {
            let piece = shown.pieces.role_at(from).map_or("piece", words::role);
            let castles = shown.position.legal_moves().into_iter().filter(|m| m.is_castle() && m.from() == Some(from));
            let castles = Bitboard::from_iter(castles.map(|m| m.to()));
            let name = |to: Square| format!("{to}{}", if castles.contains(to) { " to castle" } else { "" });
            let targets = Vec::from_iter(shown.destinations(from).into_iter().map(name));
            match targets.is_empty() {
                true => format!("Picked up the {piece}, which has no move"),
                false => format!("Picked up the {piece}, which can go to {}", targets.join(", ")),
            }
        }
    }
}

/// The side at the bottom comes first.
fn clocks(session: &Session) -> String {
    let bottom = session.boards().bottom();
    let times = [bottom, !bottom].map(|color| {
        Some(clock_time(
            color,
            session.play().clock(color, session.context())?,
        ))
    });
    match times {
        [None, None] => "This game has no clocks.".to_owned(),
        times => Vec::from_iter(times.into_iter().flatten()).join(". ") + ".",
    }
}

pub fn refusal(refusal: &BoardRefusal) -> String {
    match refusal {
        BoardRefusal::NobodyMoves => "no move can be made here".into(),
        BoardRefusal::NotFree => "that is for a game with no computer and no clock".into(),
        BoardRefusal::NotAResult(word) => is_not(word, "1-0, 0-1, 1/2-1/2 or *"),
        BoardRefusal::NoMoveToReplay => "there is no move to replay".into(),
        BoardRefusal::AtFirstPosition => "there is no move before the first position".into(),
        BoardRefusal::NoSideLine => "there is no side line here to promote".into(),
        BoardRefusal::NotATag(word) => {
            let (most, last) = TAGS.rsplit_once(' ').unwrap_or_default();
            is_not(word, &format!("{} or {last}", most.replace(' ', ", ")))
        }
        BoardRefusal::Date(reason) => reason.to_string(),
    }
}

/// The board as a terminal shows it after a change.
pub fn with_caption(session: &Session, style: Style) -> String {
    let boards = session.boards();
    let caption = caption(session).map(|caption| format!("\n   {caption}"));
    text_board::diagram(boards.shown().pieces, boards.bottom(), style)
        + &caption.unwrap_or_default()
}

/// The opening and the clocks, to go under a board.
fn caption(session: &Session) -> Option<String> {
    let opening = opening::at(session.on_board().tree(), session.on_board().cursor());
    let opening = opening.map(|opening| format!("{} {}", opening.code, opening.name));
    let clocks = Color::ALL.map(|color| {
        Some(format!(
            "{} {}",
            words::side(color),
            clock::face(session.play().clock(color, session.context())?)
        ))
    });
    let parts: Vec<String> = std::iter::once(opening).chain(clocks).flatten().collect();
    (!parts.is_empty() && session.boards().setup.is_none() && session.boards().aside().is_none())
        .then(|| parts.join(" · "))
}

fn validity(position: &Chess, text: &str) -> String {
    let promoted = || notation::read_move(position, &format!("{text}Q")).is_ok();
    match notation::read_move(position, text) {
        Ok(_) => "yes".to_owned(),
        Err(MoveError::Ambiguous(_) | MoveError::Illegal(Illegal::PromotionNeeded))
            if promoted() =>
        {
            "yes".to_owned()
        }
        Err(MoveError::Illegal(reason)) => format!("no: {reason}"),
        Err(fault @ MoveError::Unreadable) => error(format!("{} {fault}", words::quoted(text))),
        Err(fault) => format!("no: {} {fault}", words::quoted(text)),
    }
}

fn legal_moves(position: &Chess, from: Option<Square>) -> Said {
    let moves = position
        .legal_moves()
        .into_iter()
        .filter(|m| from.is_none() || m.from() == from);
    let mut names: Vec<String> = moves.map(|m| notation::san_of(position, m)).collect();
    names.sort();
    if names.is_empty() {
        names.push("none".to_owned());
    }
    Said::sheet(LEGAL_MOVES, names.join(" ")).spoken(speech::of_text(&names.join(", ")))
}
