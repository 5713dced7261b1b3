//! EPD: the fields of a FEN, and then operations such as `bm Ra8#; id "mate.1";`.

/// The usual ones, which are known even where the last `;` is missing.
const OPCODES: [&str; 12] = [
    "acd", "acn", "acs", "am", "bm", "ce", "dm", "id", "pm", "pv", "sm", "sv",
];

/// The fields, and the operations. Those are empty unless `text` is one line that has some.
pub fn split(text: &str) -> (&str, &str) {
    let text = text.trim();
    let mut rest = text;
    for field in 0..=6 {
        let is_operation = rest.starts_with(';') || field >= 4 && starts_with_opcode(rest);
        if is_operation && !rest.contains(['\n', '\r']) {
            let fields = text[..text.len() - rest.len()].trim_end();
            return (fields, rest.trim_start_matches([';', ' ']));
        }
        if field >= 4 && !rest.starts_with(|first: char| first.is_ascii_digit()) {
            break;
        }
        rest = (rest.trim_start_matches(|it: char| it != ';' && !it.is_whitespace())).trim_start();
    }
    (text, "")
}

/// What follows `opcode`, without its quotes.
pub fn operand<'a>(operations: &'a str, opcode: &str) -> Option<&'a str> {
    let mut is_quoted = false;
    let ends_operation = move |character| {
        is_quoted ^= character == '"';
        character == ';' && !is_quoted
    };
    operations.split(ends_operation).find_map(|operation| {
        let (name, operand) = operation.trim().split_once(char::is_whitespace)?;
        (name == opcode).then(|| operand.trim().trim_matches('"'))
    })
}

/// Moves may follow a FEN too, and `c4` is an opcode only before a quote.
fn starts_with_opcode(text: &str) -> bool {
    let (word, rest) = text.split_at(text.find([' ', '\t', ';']).unwrap_or(text.len()));
    let is_name = word.len() > 2 && word.chars().all(|it| it.is_ascii_lowercase() || it == '_');
    OPCODES.contains(&word) || rest.trim_start().starts_with('"') || is_name && rest.contains(';')
}
