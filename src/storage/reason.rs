//! Why the system refused, in words for the user.

use std::io::{self, ErrorKind};

/// A lower-case phrase with no path or error number in it.
pub fn reason(error: &io::Error) -> String {
    let phrase = match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder",
        ErrorKind::PermissionDenied => "permission is denied",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::FileTooLarge => "the disk has no room for a file of this size",
        ErrorKind::IsADirectory => "it is a folder",
        ErrorKind::NotADirectory => "a file is where a folder should be",
        _ => return without_details(&error.to_string()),
    };
    phrase.to_owned()
}

fn without_details(message: &str) -> String {
    let end = message.find(" (os error").unwrap_or(message.len());
    let mut phrase = message[..end].to_owned();
    // Only the first letter, since a name such as PGN may follow.
    if let Some(first) = phrase.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    phrase
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_is_a_plain_phrase() {
        assert_eq!(reason(&ErrorKind::StorageFull.into()), "the disk is full");
        let rare = io::Error::other("Input/output error (os error 5)");
        assert_eq!(reason(&rare), "input/output error");
    }
}
