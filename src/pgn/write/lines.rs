//! Words set in lines of less than 80 characters.

const WIDTH: usize = 79;

pub struct Lines {
    text: String,
    column: usize,
    prefix: String,
}

impl Lines {
    /// Goes on from `text`, which ends with a line end.
    pub fn after(text: String) -> Self {
        Self {
            text,
            column: 0,
            prefix: String::new(),
        }
    }

    /// Adds `word` after a space or a line end. It is never broken.
    pub fn word(&mut self, word: &str) {
        let prefix = std::mem::take(&mut self.prefix);
        if self.column > 0 && self.column + 1 + prefix.len() + word.chars().count() > WIDTH {
            self.end_line();
        }
        // At the start of a line, readers take `%` for an escape and `[` or a BOM for a new game.
        if self.column > 0 || (prefix.is_empty() && word.starts_with(['%', '[', '\u{feff}'])) {
            self.push(" ");
        }
        self.push(&prefix);
        self.push(word);
    }

    /// Puts `sign` in front of the next word.
    pub fn prefix_next(&mut self, sign: &str) {
        self.prefix.push_str(sign);
    }

    /// Adds `sign` with no space before it.
    pub fn attach(&mut self, sign: &str) {
        if self.column + sign.len() > WIDTH {
            self.end_line();
        }
        self.push(sign);
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }

    pub fn finish(mut self) -> String {
        self.end_line();
        self.text
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.column += text.chars().count();
    }
}
