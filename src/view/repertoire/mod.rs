//! The repertoires: their page in Train, and their card in Analyse.

pub mod card;
pub mod page;
pub mod words;
