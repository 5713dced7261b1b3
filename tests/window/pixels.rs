//! Checks on a screenshot. Each says what is wrong, for `App::expect_screen`.

use std::fs;

use image::{Rgb, RgbImage};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::support::{Board, Point, square_names};

const LIGHT: Rgb<u8> = Rgb([0xeb, 0xe6, 0xd7]);
const DARK: Rgb<u8> = Rgb([0x76, 0x96, 0x8b]);

/// How far a colour channel may stray, since blending rounds differently in OpenGL.
const ROUNDING: u8 = 4;

pub type Verdict = Result<(), String>;

/// Every square has its colour all along its outermost pixels, so each edge is exact.
pub fn check_squares(screen: &RgbImage, board: Board) -> Verdict {
    square_names().try_for_each(|square| {
        let [(left, top), _, (right, bottom), _] = board.corners(&square);
        let across = (left..=right).flat_map(|x| [(x, top), (x, bottom)]);
        let down = (top..=bottom).flat_map(|y| [(left, y), (right, y)]);
        across
            .chain(down)
            .try_for_each(|point| check_plain(screen, &square, point))
    })
}

/// The square is its plain colour at `point`.
pub fn check_plain(screen: &RgbImage, square: &str, point: Point) -> Verdict {
    check_pixel(screen, point, colour_of(square))
}

/// The square is not its plain colour at `point`.
pub fn check_marked(screen: &RgbImage, square: &str, point: Point) -> Verdict {
    if is_close(screen[point], colour_of(square)) {
        return Err(format!("{square} is not marked at {point:?}"));
    }
    Ok(())
}

/// The piece on an unlabelled square has equal margins at its left and right, and nearly so above
/// and below: pieces differ in height and share a baseline.
pub fn check_centred(screen: &RgbImage, board: Board, square: &str) -> Verdict {
    let (left, top) = board.top_left(square);
    let (xs, ys): (Vec<u32>, Vec<u32>) = offsets(board)
        .filter(|&(x, y)| !is_close(screen[(left + x, top + y)], colour_of(square)))
        .unzip();
    let imbalance = |covered: &[u32]| {
        let (first, last) = (covered.iter().min()?, covered.iter().max()?);
        Some(first.abs_diff(board.side - 1 - last))
    };
    match imbalance(&xs).zip(imbalance(&ys)) {
        Some((across, down)) if across <= 1 && down <= board.side / 8 => Ok(()),
        Some(margins) => Err(format!(
            "the margins on {square} differ by {margins:?} pixels"
        )),
        None => Err(format!("{square} shows no piece")),
    }
}

/// An unlabelled square shows the artwork of `piece`, such as `wK`, rendered at exactly its size.
/// A sprite that was stretched, or shifted by part of a pixel, fails.
pub fn check_sharp(screen: &RgbImage, board: Board, square: &str, piece: &str) -> Verdict {
    let artwork = render(piece, board.side, colour_of(square));
    let (left, top) = board.top_left(square);
    offsets(board).try_for_each(|(x, y)| {
        let pixel = artwork.pixel(x, y).expect("the artwork fills the square");
        check_pixel(
            screen,
            (left + x, top + y),
            Rgb([pixel.red(), pixel.green(), pixel.blue()]),
        )
    })
}

fn render(piece: &str, side: u32, Rgb([red, green, blue]): Rgb<u8>) -> Pixmap {
    let path = format!("{}/assets/pieces/{piece}.svg", env!("CARGO_MANIFEST_DIR"));
    let svg = fs::read(path).expect("the piece exists");
    let tree = Tree::from_data(&svg, &Options::default(), &Resolvers::default())
        .expect("the piece is valid SVG");
    let mut pixmap = Pixmap::new(side, side).expect("a square has a size");
    pixmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    let scale = side as f32 / tree.size().width();
    resvg::render(
        &tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    pixmap
}

fn check_pixel(screen: &RgbImage, point: Point, expected: Rgb<u8>) -> Verdict {
    match screen[point] {
        found if is_close(found, expected) => Ok(()),
        found => Err(format!(
            "the pixel at {point:?} is {found:?}, not {expected:?}"
        )),
    }
}

fn is_close(Rgb(a): Rgb<u8>, Rgb(b): Rgb<u8>) -> bool {
    a.into_iter().zip(b).all(|(a, b)| a.abs_diff(b) <= ROUNDING)
}

/// Every pixel of a square, from its top left corner.
fn offsets(board: Board) -> impl Iterator<Item = Point> {
    (0..board.side).flat_map(move |y| (0..board.side).map(move |x| (x, y)))
}

fn colour_of(square: &str) -> Rgb<u8> {
    let parity = |name: &str| name.bytes().sum::<u8>() % 2;
    if parity(square) == parity("a8") {
        LIGHT
    } else {
        DARK
    }
}
