//! One window's change to a table, which can be made to the table as another window left it.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

/// The fields that tell apart the tables of a list: engines, accounts, games to review, and cards.
const NAMING_FIELDS: [&str; 7] = ["name", "site", "file", "player", "games", "fen", "played"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Difference {
    pub before: Table,
    pub after: Table,
}

impl Difference {
    /// What is the same before and after stays as `table` has it. A list counts as a set.
    pub fn apply_to(&self, table: &mut Table) {
        apply(&self.before, &self.after, table);
    }
}

fn apply(before: &Table, after: &Table, now: &mut Table) {
    for (key, old) in before.iter().filter(|(key, _)| !after.contains_key(*key)) {
        // A table that is left out when empty may hold another window's entries.
        match now.get_mut(key) {
            Some(now @ Value::Table(_)) => apply_to_value(Some(old), &Table::new().into(), now),
            _ => drop(now.remove(key)),
        }
    }
    for (key, new) in after {
        let old = before.get(key);
        if old != Some(new) {
            apply_to_value(old, new, now.entry(key).or_insert_with(|| new.clone()));
        }
    }
}

fn apply_to_value(old: Option<&Value>, new: &Value, now: &mut Value) {
    match (new, now) {
        (Value::Table(new), Value::Table(now)) => {
            apply(
                old.and_then(Value::as_table).unwrap_or(&Table::new()),
                new,
                now,
            );
        }
        (Value::Array(new), Value::Array(now)) => {
            apply_to_list(old.and_then(Value::as_array).map_or(&[], |it| it), new, now);
        }
        (new, now) => *now = new.clone(),
    }
}

fn apply_to_list(before: &[Value], after: &[Value], now: &mut Vec<Value>) {
    let has = |list: &[Value], item: &Value| list.iter().any(|it| is_same_item(it, item));
    now.retain(|item| has(after, item) || !has(before, item));
    for new in after.iter().filter(|new| !before.contains(new)) {
        let old = before.iter().find(|item| is_same_item(item, new));
        match now.iter_mut().find(|item| is_same_item(item, new)) {
            Some(item) => apply_to_value(old, new, item),
            None => now.push(new.clone()),
        }
    }
}

fn is_same_item(a: &Value, b: &Value) -> bool {
    a == b
        || a.is_table()
            && NAMING_FIELDS
                .iter()
                .all(|field| a.get(field) == b.get(field))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_changed_is_changed() {
        let table = |text: &str| text.replace(';', "\n").parse::<Table>().unwrap();
        let difference = Difference {
            before: table("a=1; b=1; gone=1; names=['x','y']; t={p=1,q=1}; e=[{name='s',v=1}]"),
            after: table("a=2; b=1; names=['y','z']; t={p=2,q=1}; e=[{name='s',v=2}]"),
        };
        let mut now =
            table("b=7; gone=1; new=1; names=['w','x']; t={q=7}; e=[{name='s',v=3},{name='o'}]");
        for _ in 0..2 {
            difference.apply_to(&mut now);
            let expected =
                "a=2; b=7; new=1; names=['w','z']; t={p=2,q=7}; e=[{name='s',v=2},{name='o'}]";
            assert_eq!(now, table(expected));
        }
    }
}
