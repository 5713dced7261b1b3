//! A window program starts with no console, and a shell at its prompt does not wait for it.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, IntoRawHandle};

use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AllocConsole, AttachConsole, ENABLE_VIRTUAL_TERMINAL_PROCESSING,
    FreeConsole, GetConsoleMode, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetConsoleMode, SetConsoleTitleW, SetStdHandle,
};
use windows_sys::w;

/// Each standard stream, with the console's device for it.
const STREAMS: [(STD_HANDLE, &str); 3] = [
    (STD_INPUT_HANDLE, "CONIN$"),
    (STD_OUTPUT_HANDLE, "CONOUT$"),
    (STD_ERROR_HANDLE, "CONOUT$"),
];

/// Joins the parent's console, if it has one. Pipes and files stay as they were given.
pub fn attach() {
    // SAFETY: no memory is involved, and a handle that is null or stale only makes a call fail.
    unsafe {
        // Attaching can replace the handles, so they are noted first.
        let given = STREAMS.map(|(stream, _)| {
            Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN)
        });
        if AttachConsole(ATTACH_PARENT_PROCESS) == 0 {
            return;
        }
        for ((stream, device), given) in STREAMS.into_iter().zip(given) {
            match given {
                Some(handle) => _ = SetStdHandle(stream, handle),
                None => connect(stream, device),
            }
        }
    }
    allow_colors();
}

/// Moves to a console of our own, since in the parent's the shell would take every other key.
pub fn claim_keyboard() {
    // SAFETY: the title is a constant that ends in a zero.
    unsafe {
        FreeConsole();
        AllocConsole();
        SetConsoleTitleW(w!("Tabiya console"));
    }
    for (stream, device) in STREAMS {
        connect(stream, device);
    }
    allow_colors();
}

/// Shows the error in a box if there is nowhere to print it, as after a double click.
pub fn alert_if_absent(error: &str) {
    if io::stderr().as_raw_handle().is_null() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Tabiya")
            .set_description(error)
            .show();
    }
}

fn connect(stream: STD_HANDLE, device: &str) {
    if let Ok(file) = File::options().read(true).write(true).open(device) {
        // SAFETY: the handle is given up, so it is never closed.
        unsafe { SetStdHandle(stream, file.into_raw_handle()) };
    }
}

fn allow_colors() {
    let (output, mut mode) = (io::stdout().as_raw_handle(), 0);
    // SAFETY: `mode` outlives the call, which fails for a handle that is not a console's.
    unsafe {
        if GetConsoleMode(output, &mut mode) != 0 {
            SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}
