//! Text to bytes, for a game that goes into a file beside others.

pub mod places;
pub mod seam;
pub mod text_format;
