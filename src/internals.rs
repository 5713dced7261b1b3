//! What the tools and the benchmarks need of the crate's private parts.
//!
//! This is outside the compatibility promise: any release may change or remove any of it.

pub use crate::coach::evaluation::Evaluation;
pub use crate::coach::motif::Motif;
pub use crate::coach::review::{Class, Finding, Review, Subject, Verdict, review_game};
pub use crate::engine::analyst::{Analyst, Choice};
pub use crate::engine::book::{Record, Results, Sideline, Tables};
pub use crate::engine::eval::terms::{FEATURES, LAYOUT, MATERIAL};
pub use crate::engine::eval::trace::Trace;
pub use crate::engine::search::{Limits, Root, Searcher, exchange_wins};
pub use crate::engine::uci::client::{Engine, Limit, Patience, Question, Spec, find_stockfish};
pub use crate::library::{Branch, Ending, Hit, Index, Query, Row, Sort, explore, search};
pub use crate::model::fen::{read as read_fen, write as write_fen};
pub use crate::pgn::Reader;
pub use crate::storage::collection::{Collection, OpenError, open as open_collection};
