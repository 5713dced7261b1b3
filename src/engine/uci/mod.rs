//! The Universal Chess Interface, at both ends.

pub mod client;
pub mod server;
