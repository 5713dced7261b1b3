//! Trouble in the background, which stays in sight until the user has seen it.

#[derive(Clone, Debug, Default)]
pub(super) struct Warnings {
    /// The autosave's alone, since only it can say when its trouble is over.
    pub autosave: Option<String>,
    others: Vec<String>,
}

impl Warnings {
    pub fn add(&mut self, warning: String) {
        const MOST: usize = 3;
        self.others.retain(|other| *other != warning);
        self.others.insert(0, warning);
        self.others.truncate(MOST);
    }

    /// All of them as one line, the autosave's first.
    pub fn text(&self) -> Option<String> {
        let all = self.autosave.iter().chain(&self.others).cloned();
        all.reduce(|line, next| format!("{line}; {next}"))
    }

    /// `false` if there was none.
    pub fn dismiss(&mut self) -> bool {
        std::mem::take(self).text().is_some()
    }
}
