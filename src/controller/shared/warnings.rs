//! Trouble in the background, which stays in sight until the user has seen it.

use std::collections::BTreeMap;

use super::work::Failure;

/// What is written in the background, and can be in trouble until it works again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stored {
    Games,
    Settings,
    Training,
}

#[derive(Debug, Default)]
pub struct Warnings {
    /// Each goes when its writer says that the trouble is over.
    troubles: BTreeMap<Stored, Failure>,
    others: Vec<Failure>,
}

impl Warnings {
    pub fn set_trouble(&mut self, stored: Stored, trouble: Option<Failure>) {
        self.troubles.remove(&stored);
        self.troubles.extend(trouble.map(|it| (stored, it)));
    }

    pub fn add(&mut self, warning: Failure) {
        const MOST: usize = 3;
        self.others.retain(|other| *other != warning);
        self.others.insert(0, warning);
        self.others.truncate(MOST);
    }

    /// What is not being kept comes first.
    pub fn iter(&self) -> impl Iterator<Item = &Failure> {
        self.troubles.values().chain(&self.others)
    }

    /// `false` if there was none.
    pub fn dismiss(&mut self) -> bool {
        std::mem::take(self).iter().next().is_some()
    }
}
