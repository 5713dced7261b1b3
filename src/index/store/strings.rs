//! Many short strings in one allocation.

/// A string's place in its table.
pub type StringId = u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Strings {
    text: String,
    ends: Vec<usize>,
}

impl Strings {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, id: StringId) -> &str {
        let id = id as usize;
        let start = id.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.text[start..self.ends[id]]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len() as StringId).map(|id| self.get(id))
    }

    pub fn push(&mut self, string: &str) -> StringId {
        self.text.push_str(string);
        self.ends.push(self.text.len());
        (self.len() - 1) as StringId
    }
}

impl<S: AsRef<str>> FromIterator<S> for Strings {
    fn from_iter<I: IntoIterator<Item = S>>(strings: I) -> Self {
        let mut table = Self::default();
        for string in strings {
            table.push(string.as_ref());
        }
        table
    }
}
