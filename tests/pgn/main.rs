//! `tabiya check` and `tabiya convert`, run as a user runs them.

mod check;
mod convert;
mod peer;
mod samples;
mod support;
