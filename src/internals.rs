//! What the tools, the benchmarks and the fuzz targets need of the crate's private parts.
//!
//! This is outside the compatibility promise: any release may change or remove any of it.

pub use crate::coach::evaluation::Evaluation;
pub use crate::coach::lessons::{BUNDLED as LESSONS, Goal, defend};
pub use crate::coach::motif::Motif;
pub use crate::coach::review::{
    Class, Finding, Review, Subject, Verdict, review_game, review_quickly,
};
pub use crate::engine::analyst::{Analyst, Choice};
pub use crate::engine::book::pick as book_move;
pub use crate::engine::book::{Record, Results, Sideline, Tables};
pub use crate::engine::eval::terms::{FEATURES, LAYOUT, MATERIAL};
pub use crate::engine::eval::trace::Trace;
pub use crate::engine::levels::{Level, choose as choose_move};
pub use crate::engine::maia::{Network, choose as choose_as_maia};
pub use crate::engine::score::Score;
pub use crate::engine::search::{Limits, Line, Root, Searcher, exchange_wins};
pub use crate::engine::tables::{Fate, Tables as EndgameTables};
pub use crate::engine::uci::client::{
    Digest, Engine, Inquiry, Limit, Message, Patience, Question, Spec, find_stockfish,
};
pub use crate::engine::uci::server::{Go, Options, read_position};
pub use crate::index::{Branch, Ending, Hit, Index, Query, Row, Sort, explore, search};
pub use crate::model::fen::{read as read_fen, write as write_fen};
pub use crate::pgn::{Reader, write as write_pgn};
pub use crate::storage::collection::{Collection, OpenError, open as open_collection};
pub use crate::view::icon::render as render_icon;

/// What a console answers to each line. No job is run, so no file or engine is touched.
pub fn console_answers(lines: &str) -> Vec<String> {
    use crate::controller::command::Command;
    use crate::controller::session::Session;
    use crate::view::{answer, text_board::Style};

    let mut session = Session::default();
    let answer = |line: &str| {
        let answer = session.run(Command::Typed(line.to_owned()));
        answer::text(&session, &answer, Style::Plain)
    };
    lines.lines().filter_map(answer).collect()
}
