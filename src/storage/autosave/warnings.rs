//! Telling the user of each problem once, and of its end.

pub type Listener = Box<dyn Fn(Option<String>) + Send>;

pub struct Warnings {
    listener: Option<Listener>,
    /// Problems found at launch, until there is a listener to hear of them.
    notices: Vec<String>,
    /// Why saving fails now.
    failure: Option<String>,
}

impl Warnings {
    pub fn new(notices: Vec<String>) -> Self {
        Self {
            listener: None,
            notices,
            failure: None,
        }
    }

    pub fn listen(&mut self, listener: Listener) {
        // As one line, since a warning takes the place of the one before.
        let untold: Vec<String> = self.notices.drain(..).chain(self.failure.clone()).collect();
        if !untold.is_empty() {
            listener(Some(untold.join("; ")));
        }
        self.listener = Some(listener);
    }

    pub fn set_failure(&mut self, failure: Option<String>) {
        if failure != self.failure
            && let Some(listener) = &self.listener
        {
            listener(failure.clone());
        }
        self.failure = failure;
    }
}
