//! `tabiya image`.

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::Scratch;

#[test]
fn a_png_shows_the_position_either_way_up() {
    let scratch = Scratch::new();
    for (flip, king_at) in [(None, (50, 775)), (Some("--flip"), (750, 75))] {
        let call = ["image", "--fen", "7k/8/8/8/8/8/8/K7 w", "-o", "a.png"];
        assert_eq!(
            scratch.run(&[&call, flip.as_slice()].concat(), "").status,
            Some(0)
        );
        let picture = image::load_from_memory(&scratch.read("a.png"))
            .unwrap()
            .into_rgb8();
        assert_eq!(
            (picture.width(), picture.get_pixel(250, 50).0),
            (800, [0xeb, 0xe6, 0xd7])
        );
        let crown = picture.get_pixel(king_at.0 - 18, king_at.1 - 28);
        assert!(crown.0.iter().all(|&part| part > 0xf0), "{crown:?}");
    }
}

#[test]
fn a_gif_has_a_frame_for_each_position() {
    let scratch = Scratch::new();
    scratch.run(
        &[
            "image",
            "two games.pgn",
            "--game",
            "2",
            "--side",
            "128",
            "-o",
            "a.GIF",
        ],
        "",
    );
    let bytes = scratch.read("a.GIF");
    let frames = GifDecoder::new(&bytes[..])
        .unwrap()
        .into_frames()
        .collect_frames()
        .unwrap();
    assert_eq!(frames.len(), 5);
    assert_ne!(frames[3].buffer(), frames[4].buffer());
}

#[test]
fn another_kind_of_picture_is_a_wrong_call() {
    let run = Scratch::new().run(&["image", "-o", "a.jpg"], "");
    assert_eq!(run.status, Some(2));
    assert!(run.err.contains(".png or .gif"));
}
