//! The review: accuracy, graph and verdicts.

mod graph;
pub mod head;
pub mod verdict;
pub mod words;
