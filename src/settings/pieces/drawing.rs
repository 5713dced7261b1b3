//! Reading an SVG that is sure to be quick to draw, since that is done on the window's thread.

use std::collections::HashMap;

use resvg::tiny_skia::{Point, Transform};
use resvg::usvg::{self, roxmltree};
use thiserror::Error;

pub const MOST_BYTES: u64 = 2 << 20;

/// An element costs memory however short its text is.
const LEAST_ELEMENT_BYTES: usize = 64;

// Effort is counted in segments of a path, and weighs each thing by the time that it takes.
const MOST_EFFORT: f32 = 50_000.0;
/// Opacity, a mask or a clip has a group drawn apart and then blended in.
const LAYER_EFFORT: f32 = 100.0;
/// For an outline as long as the picture is wide.
const OUTLINE_EFFORT: f32 = 25.0;
/// For a dash, or the gap after it.
const DASH_EFFORT: f32 = 10.0;

#[derive(Debug, Error)]
pub enum PictureError {
    #[error("it is not a file of at most {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("it is too intricate to draw quickly; save it as PNG")]
    TooIntricate,
    #[error("it has a pattern or a filter, such as a blur; save it as PNG")]
    Effects,
    #[error("it has no shapes, only a picture or text; save it as PNG")]
    NoShapes,
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Text(#[from] std::str::Utf8Error),
    #[error(transparent)]
    Xml(#[from] roxmltree::Error),
    #[error(transparent)]
    Svg(#[from] usvg::Error),
    #[error(transparent)]
    Png(#[from] image::ImageError),
}

pub fn read(bytes: &[u8]) -> Result<usvg::Tree, PictureError> {
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    let xml = roxmltree::Document::parse_with_options(str::from_utf8(bytes)?, options)?;
    if has_uncounted_copies(&xml) || !fits_when_expanded(&xml) {
        return Err(PictureError::TooIntricate);
    }
    // A picture within the picture would escape these checks.
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    let tree = usvg::Tree::from_xmltree(&xml, &usvg::Options::default(), &resolvers)?;
    if !tree.filters().is_empty() || !tree.patterns().is_empty() {
        return Err(PictureError::Effects);
    }
    // An SVG that is empty on purpose, for blindfold play, is taken.
    let is_left_out = |it: roxmltree::Node| matches!(it.tag_name().name(), "image" | "text");
    if !tree.root().has_children() && xml.descendants().any(is_left_out) {
        return Err(PictureError::NoShapes);
    }
    let mut left = MOST_EFFORT;
    let side = tree.size().width().max(tree.size().height());
    spend_on(tree.root(), side, &mut left);
    if left >= 0.0 {
        Ok(tree)
    } else {
        Err(PictureError::TooIntricate)
    }
}

/// usvg copies an element for each reference to it, so a kilobyte can grow to gigabytes.
fn fits_when_expanded(xml: &roxmltree::Document) -> bool {
    let named = xml.descendants();
    let named = named.filter_map(|node| Some((node.attribute("id")?, node)));
    let by_id: HashMap<_, _> = named.collect();
    let (mut pending, mut bytes) = (vec![xml.root_element()], 0);
    while let Some(element) = pending.pop() {
        let values = element.attributes().map(|it| it.value().len());
        bytes += values.sum::<usize>().max(LEAST_ELEMENT_BYTES);
        let ids = element.attributes().flat_map(references);
        pending.extend(ids.filter_map(|id| by_id.get(id)));
        pending.extend(element.children().filter(roxmltree::Node::is_element));
        if (bytes + pending.len() * LEAST_ELEMENT_BYTES) as u64 > MOST_BYTES {
            return false;
        }
    }
    true
}

/// A marker is copied to each corner of a path, and a style sheet can give any element a mask
/// or a clip. [`fits_when_expanded`] sees neither.
fn has_uncounted_copies(xml: &roxmltree::Document) -> bool {
    let named = |name| {
        xml.descendants()
            .filter(move |it| it.tag_name().name() == name)
    };
    let sheets = named("style").flat_map(|it| it.children());
    let has_references = sheets
        .filter_map(|it| it.text())
        .any(|it| it.contains("url("));
    let branches = |clip: roxmltree::Node| clip.children().filter(|it| it.is_element()).count() > 1;
    named("marker").next().is_some()
        || has_references && (named("mask").next().is_some() || named("clipPath").any(branches))
}

/// The ids in `href="#id"` and `url(#id)`.
fn references<'a>(attribute: roxmltree::Attribute<'a, '_>) -> impl Iterator<Item = &'a str> {
    let urls = attribute.value().split("url(").skip(1);
    let href = (attribute.name() == "href").then(|| attribute.value());
    let targets = urls.filter_map(|rest| rest.split(')').next()).chain(href);
    targets.filter_map(|it| it.trim_matches(['"', '\'', ' ']).strip_prefix('#'))
}

/// Takes the effort of drawing `group` from `left`, and stops once there is none.
fn spend_on(group: &usvg::Group, side: f32, left: &mut f32) {
    for node in group.children() {
        if *left < 0.0 {
            return;
        }
        match node {
            usvg::Node::Path(path) => *left -= path_effort(path, side),
            usvg::Node::Group(inner) => {
                *left -= if inner.should_isolate() {
                    LAYER_EFFORT
                } else {
                    1.0
                };
                spend_on(inner, side, left);
            }
            _ => {}
        }
        node.subroots(|mask| spend_on(mask, side, left));
    }
}

fn path_effort(path: &usvg::Path, side: f32) -> f32 {
    let points = path.data().points();
    let pattern = path.stroke().and_then(usvg::Stroke::dasharray);
    let dashes = pattern.map_or(0.0, |lengths| {
        let repeats = length(points, Transform::identity()) / lengths.iter().sum::<f32>();
        repeats * lengths.len() as f32
    });
    let outline = length(points, path.abs_transform()) / side;
    path.data().len() as f32 + DASH_EFFORT * dashes + OUTLINE_EFFORT * outline
}

/// Through the control points, so never less than that of the curve.
fn length(points: &[Point], transform: Transform) -> f32 {
    let mut points = points.to_vec();
    transform.map_points(&mut points);
    points.windows(2).map(|it| it[0].distance(it[1])).sum()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    const SQUARE: &str = r#"<rect width="9" height="9"/>"#;

    fn svg(inside: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>"#)
    }

    fn refusal(inside: &str) -> String {
        read(svg(inside).as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn no_other_picture_is_taken_in() {
        let folder = TempDir::new().unwrap();
        let other = folder.path().join("other.svg");
        fs::write(&other, svg(SQUARE)).unwrap();
        let inline = svg(SQUARE).replace('<', "%3C").replace('"', "'");
        for href in [
            other.display().to_string(),
            format!("data:image/svg+xml,{inline}"),
        ] {
            let linking = format!(r#"<image href="{href}" width="9" height="9"/>"#);
            assert!(refusal(&linking).contains("no shapes"));
        }
    }

    #[test]
    fn a_filter_or_a_pattern_is_refused() {
        assert!(refusal(r#"<rect width="9" height="9" filter="blur(2px)"/>"#).contains("filter"));
        let tiled = format!(
            r#"<pattern id="p" width="3000" height="3000">{SQUARE}</pattern>
               <rect width="9" height="9" fill="url(#p)"/>"#
        );
        assert!(refusal(&tiled).contains("pattern"));
    }

    #[test]
    fn references_that_multiply_are_refused() {
        for (tag, reference) in [
            ("g", r##"<use href="#BELOW"/>"##),
            ("mask", r#"<rect width="9" height="9" mask="url(#BELOW)"/>"#),
        ] {
            let level = |n: usize| {
                let inside = reference.replace("BELOW", &format!("n{}", n - 1)).repeat(4);
                format!(r#"<{tag} id="n{n}">{inside}</{tag}>"#)
            };
            let levels: String = (1..=8).map(level).collect();
            let text = svg(&format!(r#"<{tag} id="n0">{SQUARE}</{tag}>{levels}"#));
            assert!(!fits_when_expanded(
                &roxmltree::Document::parse(&text).unwrap()
            ));
        }
    }

    #[test]
    fn copies_that_cannot_be_counted_are_refused() {
        let sheet = "<style>rect { clip-path: url(#c) }</style>";
        for inside in [
            format!("<marker>{SQUARE}</marker>{SQUARE}"),
            format!("{sheet}<mask>{SQUARE}</mask>{SQUARE}"),
            format!("{sheet}<clipPath>{SQUARE}{SQUARE}</clipPath>{SQUARE}"),
        ] {
            assert_eq!(refusal(&inside), PictureError::TooIntricate.to_string());
        }
        let usual = format!(r#"{sheet}<clipPath id="c"><circle r="9"/></clipPath>{SQUARE}"#);
        assert!(read(svg(&usual).as_bytes()).is_ok());
    }

    #[test]
    fn what_is_slow_to_draw_is_refused() {
        let stroke = |rest: &str| format!(r#"<path stroke="red" {rest}/>"#);
        for slow in [
            stroke(r#"d="M0 0L9 9" stroke-dasharray=".0001""#),
            stroke(&format!(r#"d="M0 0{}""#, "L9 9L0 1".repeat(5_000))),
            r#"<rect width="9" height="9" opacity=".5"/>"#.repeat(1_000),
        ] {
            assert_eq!(refusal(&slow), PictureError::TooIntricate.to_string());
        }
    }

    #[test]
    fn a_piece_far_richer_than_ours_is_taken() {
        let queen = include_str!("../../../assets/pieces/wQ.svg");
        let copies = r##"<use href="#queen" opacity=".5" mask="url(#m)"/>"##.repeat(10);
        let rich = svg(&format!(
            r#"<mask id="m">{SQUARE}</mask><g id="queen">{queen}</g>{copies}"#
        ));
        assert!(read(rich.as_bytes()).unwrap().root().has_children());
    }
}
