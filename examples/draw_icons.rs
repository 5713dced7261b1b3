//! Draws the icons of `assets/packaging` with the code that draws the window's own.
//!
//! `cargo run --example draw_icons --features internals`. It needs `icotool`, from icoutils.

use std::error::Error;
use std::path::Path;
use std::process::Command;

use tabiya::internals::render_icon;

const SIDES: [u32; 6] = [16, 32, 48, 128, 256, 512];
/// The largest that a Windows icon can hold.
const LARGEST_IN_ICO: u32 = 256;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packaging");
    let mut icotool = Command::new("icotool");
    icotool.args(["--create", "--output"]);
    icotool.arg(folder.join("tabiya.ico"));
    for side in SIDES {
        let path = folder.join(format!("icon-{side}.png"));
        render_icon(side).save(&path)?;
        if side <= LARGEST_IN_ICO {
            icotool.arg("--raw").arg(path);
        }
    }
    if !icotool.status()?.success() {
        return Err("icotool failed".into());
    }
    Ok(())
}
