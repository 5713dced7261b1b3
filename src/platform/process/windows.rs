//! Every program joins one job object, which Windows ends when this process does.

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::{io, ptr};

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> isize;
    fn SetInformationJobObject(job: isize, class: i32, limits: *const Limits, size: u32) -> i32;
    fn AssignProcessToJobObject(job: isize, process: RawHandle) -> i32;
}

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const EXTENDED_LIMIT_INFORMATION: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[derive(Default)]
#[repr(C)]
struct Limits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

static JOB: LazyLock<isize> = LazyLock::new(|| {
    let limits = Limits {
        flags: KILL_ON_JOB_CLOSE,
        ..Limits::default()
    };
    let size = size_of::<Limits>() as u32;
    // SAFETY: both pointers of the first call may be null, and `limits` outlives the second.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, &limits, size);
        job
    }
});

pub fn is_executable(path: &Path) -> bool {
    path.is_file()
}

pub fn spawn(mut command: Command) -> io::Result<Child> {
    let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
    // SAFETY: the job's handle is never closed, and `child` holds its own open.
    unsafe { AssignProcessToJobObject(*JOB, child.as_raw_handle()) };
    Ok(child)
}

pub fn kill(child: &mut Child) {
    let _ = child.kill();
}
