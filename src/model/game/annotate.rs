//! Changes to what a game says about itself, and to which line is which.

use super::Game;
use crate::model::date::Date;
use crate::model::notes::Notes;
use crate::model::tree::NodeId;

/// A text field. Changes to the same one in a row are one step of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Comment(NodeId),
    Tag(String),
}

impl Game {
    /// The notes at the cursor.
    pub fn notes(&self) -> &Notes {
        self.tree[self.cursor].notes()
    }

    pub fn edit_notes(&mut self, edit: impl FnOnce(&mut Notes)) {
        let node = self.cursor;
        self.change(|change| {
            edit(change.notes(node));
            node
        });
    }

    /// Edits the notes as part of the last change, so that one Undo takes back both.
    pub fn amend_notes(&mut self, edit: impl FnOnce(&mut Notes)) {
        self.edit_notes(edit);
        self.history.join_last_two();
    }

    /// Like [`Self::set_tag`], it makes no step of the history if it changes nothing.
    pub fn set_comment(&mut self, text: &str) {
        let mut edited = self.notes().clone();
        edited.set_text(text);
        if edited != *self.notes() {
            self.edit_notes(|notes| *notes = edited);
            self.history.merge_typing(Field::Comment(self.cursor));
        }
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        let (node, value) = (self.cursor, tidied(name, value));
        if self.tags.get(name) != Some(&value) {
            self.change(|change| {
                change.tags().set(name, value);
                node
            });
            self.history.merge_typing(Field::Tag(name.to_owned()));
        }
    }

    /// Makes the cursor's line the main line; `false` if it is that already.
    pub fn promote_line(&mut self) -> bool {
        let node = self.cursor;
        let is_side_line = !self.tree.is_on_main_line(node);
        if is_side_line {
            self.change(|change| {
                change.promote(node);
                node
            });
        }
        is_side_line
    }

    /// Deletes the move at the cursor and all that follows it.
    pub fn delete_from_here(&mut self) {
        let node = self.cursor;
        if let Some(parent) = self.tree[node].parent() {
            let is_replaced = !self.tree.starts_side_line(node);
            self.change(|change| {
                change.drop_suggestions(parent, |_| is_replaced);
                change.remove(parent, node);
                parent
            });
        }
    }
}

/// A typed value as PGN wants it: `?` for none, and a date as year, month and day.
fn tidied(name: &str, value: &str) -> String {
    let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
    match name {
        "Date" => Date::typed(&value).map_or(value, |date| date.to_string()),
        _ if value.is_empty() => "?".to_owned(),
        _ => value,
    }
}
