//! Systems on which every program has its terminal from the start, and the shell waits for it.

pub fn attach() {}

pub fn claim_keyboard() {}

pub fn alert_if_absent(_error: &str) {}
