//! A FEN as it stands in a web address.

use std::borrow::Cow;

/// The plain FEN of `…/analysis/8/8/…_w_-_-`, of `…?fen=8%2F8…+w`, or of that part alone.
/// Any other text is returned as it is.
pub fn unwrapped(text: &str) -> Cow<'_, str> {
    let word = text.trim();
    let is_address = word.contains(['_', '%', '+', '.']) && !word.contains(char::is_whitespace);
    if !is_address {
        return text.into();
    }
    let named = word.split_once("fen=").map_or(word, |(_, value)| value);
    let path = named.split(['?', '&', '#']).next().unwrap_or(named);
    let plain = (path.replace("%2F", "/").replace("%2f", "/"))
        .replace("%20", " ")
        .replace(['_', '+'], " ");
    let plain = plain.trim_end_matches('/');
    let site = plain.rmatch_indices('/').nth(7);
    let site = site.filter(|&(end, _)| plain[..end].contains('.'));
    plain[site.map_or(0, |(end, _)| end + 1)..]
        .to_owned()
        .into()
}
