//! Text with the differences taken out that a search should not notice.

/// In lower case, with no accents, apostrophes or commas, and one space between words. Greek and Cyrillic
/// become Latin.
pub fn fold(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        // Other scripts stay, since many of their different names sound alike.
        let is_european = matches!(letter, '\u{80}'..='\u{52f}' | '\u{1e00}'..='\u{206f}');
        match deunicode::deunicode_char(letter).filter(|_| is_european) {
            Some(latin) => plain.push_str(latin),
            None => plain.push(letter),
        }
    }
    plain.make_ascii_lowercase();
    // Opening names are written both ways.
    let plain = plain
        .replace('\'', "")
        .replace("defence", "defense")
        .replace("centre", "center");
    let words = plain.split(|it: char| it == ',' || it.is_whitespace());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

/// The folded words of `text`. What stands in quotes is one term, even before they are closed.
pub fn terms(text: &str) -> Vec<String> {
    let mut terms = Vec::new();
    for (index, part) in text.split(['"', '“', '”', '„']).map(fold).enumerate() {
        if index % 2 == 0 {
            terms.extend(part.split([' ', '-']).map(str::to_owned));
        } else {
            terms.push(part);
        }
    }
    terms.retain(|term| !term.is_empty());
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_accents_do_not_matter() {
        for (one, other) in [
            ("Hübner,  Robert", "hubner robert"),
            ("Hu\u{308}bner", "HÜBNER"),
            ("Bjørn Łukasz Weiß", "bjorn lukasz weiss"),
            ("Bishop’s Opening", "bishops opening"),
            ("French Defence", "French Defense"),
            ("КАРПОВ", "Карпов"),
            ("ΚΟΤΡΩΝΙΑΣ", "Κοτρωνιάς"),
        ] {
            assert_eq!(fold(one), fold(other));
        }
        assert_ne!(fold("王"), fold("汪"));
    }

    #[test]
    fn quotes_hold_words_together() {
        assert_eq!(
            terms("Tal, \"Ruy  López\" \"\" \"new y"),
            ["tal", "ruy lopez", "new y"]
        );
    }
}
