//! A remark: words that Tabiya wrote among the user's own.
//!
//! To other programs it is a plain comment. A command holds its length and checksum, so it is
//! found again wherever they have moved it. Once someone rewords it, the words are theirs.

use std::ops::Range;

use super::{Notes, Word, commands, cut, value_of, words};

const COMMAND: &str = "tabiya_text";
/// Bounds the search, whatever a file claims.
const MOST_WORDS: usize = 200;

impl Notes {
    /// Empty if there is none.
    pub fn remark(&self) -> String {
        let words = words(&self.after);
        let remark = &words[find(&self.after, &words).unwrap_or_default()];
        let texts: Vec<&str> = remark.iter().map(|word| word.text).collect();
        texts.join(" ")
    }

    /// Leaves its words as an ordinary comment.
    pub fn disown_remark(&mut self) {
        self.set_value(COMMAND, "");
    }

    /// Replaces the remark, or removes it if `text` is empty.
    pub fn set_remark(&mut self, text: &str) {
        let all = words(&self.after);
        let old = all[find(&self.after, &all).unwrap_or_default()].iter();
        let old: Vec<_> = old.map(|word| (word.comment, word.span.clone())).collect();
        for (comment, span) in old.into_iter().rev() {
            cut(&mut self.after[comment], &[span]);
        }
        self.set_value(COMMAND, "");
        let new: Vec<&str> = text.split_ascii_whitespace().collect();
        if !new.is_empty() {
            let (count, sum) = (new.len(), checksum(new.iter().copied()));
            let text = new.join(" ");
            self.after
                .push(format!("[%{COMMAND} {count},{sum}] {text}"));
        }
    }
}

/// Which of `words` are the remark. It is written last, so of two copies it is the later.
pub(super) fn find(comments: &[String], words: &[Word]) -> Option<Range<usize>> {
    let value = comments
        .iter()
        .find_map(|comment| commands(comment).find_map(|span| value_of(&comment[span], COMMAND)))?;
    let (count, sum) = value.split_once(',')?;
    let count = count
        .parse()
        .ok()
        .filter(|it| (1..=MOST_WORDS).contains(it))?;
    let start = words
        .windows(count)
        .rposition(|run| checksum(run.iter().map(|word| word.text)) == sum)?;
    Some(start..start + count)
}

/// FNV-1a over the ASCII letters and digits, which are the same in every encoding.
pub fn checksum<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let bytes = words
        .into_iter()
        .flat_map(|word| word.bytes().filter(u8::is_ascii_alphanumeric).chain([b' ']));
    let sum = bytes.fold(0x811c_9dc5_u32, |sum, byte| {
        (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{sum:08x}")
}
