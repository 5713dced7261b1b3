//! Many short strings, end to end.

use zerocopy::little_endian::U32;

/// A string's place in its table.
pub type StringId = u32;

#[derive(Clone, Copy, Debug)]
pub struct Strings<'a> {
    text: &'a str,
    ends: &'a [U32],
}

impl<'a> Strings<'a> {
    /// `None` unless every string can be taken out.
    pub fn checked(text: &'a [u8], ends: &'a [U32]) -> Option<Self> {
        let text = str::from_utf8(text).ok()?;
        let places = || ends.iter().map(|end| end.get() as usize);
        let is_sound = places().is_sorted() && places().all(|end| text.is_char_boundary(end));
        is_sound.then_some(Self { text, ends })
    }

    pub fn len(self) -> usize {
        self.ends.len()
    }

    pub fn get(self, id: StringId) -> &'a str {
        let end = |id: u32| self.ends[id as usize].get() as usize;
        &self.text[id.checked_sub(1).map_or(0, end)..end(id)]
    }

    pub fn iter(self) -> impl ExactSizeIterator<Item = &'a str> {
        (0..self.len() as StringId).map(move |id| self.get(id))
    }
}

#[derive(Default)]
pub struct StringsBuilder {
    pub text: String,
    pub ends: Vec<U32>,
}

impl StringsBuilder {
    pub fn push(&mut self, string: &str) -> StringId {
        self.text.push_str(string);
        self.ends.push(U32::new(self.text.len() as u32));
        (self.ends.len() - 1) as StringId
    }
}
