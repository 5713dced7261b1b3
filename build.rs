//! Gives the Windows program its icon, its name and version, and the stack that it has elsewhere.

use std::{env, io};

use winresource::WindowsResource;

const ICON: &str = "assets/packaging/tabiya.ico";
const STACK_BYTES: u32 = 8 << 20;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // The compiler would not notice a new file there.
    println!("cargo::rerun-if-changed=assets/lessons");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let stack_flag = match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
        Ok("msvc") => "/STACK:",
        _ => "-Wl,--stack,",
    };
    println!("cargo::rustc-link-arg-bins={stack_flag}{STACK_BYTES}");
    WindowsResource::new()
        .set_icon(ICON)
        .set("FileDescription", "Tabiya")
        .set("ProductName", "Tabiya")
        .compile()
}
