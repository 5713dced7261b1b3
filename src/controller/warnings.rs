//! Trouble in the background, which stays in sight until the user has seen it.

use std::collections::BTreeMap;

use super::job::Stored;

#[derive(Clone, Debug, Default)]
pub(super) struct Warnings {
    /// Each goes when its writer says that the trouble is over.
    troubles: BTreeMap<Stored, String>,
    others: Vec<String>,
}

impl Warnings {
    pub fn set_trouble(&mut self, stored: Stored, trouble: Option<String>) {
        self.troubles.remove(&stored);
        self.troubles.extend(trouble.map(|it| (stored, it)));
    }

    pub fn add(&mut self, warning: String) {
        const MOST: usize = 3;
        self.others.retain(|other| *other != warning);
        self.others.insert(0, warning);
        self.others.truncate(MOST);
    }

    /// All of them as one line, what is not being kept first.
    pub fn text(&self) -> Option<String> {
        let all = self
            .troubles
            .values()
            .chain(
                self.others
                    .iter()
                    .filter(|it| !self.troubles.values().any(|trouble| trouble == *it)),
            )
            .cloned();
        all.reduce(|line, next| format!("{line}; {next}"))
    }

    /// `false` if there was none.
    pub fn dismiss(&mut self) -> bool {
        std::mem::take(self).text().is_some()
    }
}
