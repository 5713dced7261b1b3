//! Every program joins one job object, which Windows ends when this process does.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

static JOB: LazyLock<Option<OwnedHandle>> = LazyLock::new(|| {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: both pointers of the first call may be null, its handle is ours alone, and `limits`
    // outlives the second call.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        SetInformationJobObject(
            job,
            JobObjectExtendedLimitInformation,
            ptr::from_ref(&limits).cast(),
            size_of_val(&limits) as u32,
        );
        HandleOrNull::from_raw_handle(job).try_into().ok()
    }
});

pub fn is_executable(path: &Path) -> bool {
    path.is_file()
}

pub fn spawn(mut command: Command) -> io::Result<Child> {
    let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
    if let Some(job) = &*JOB {
        // SAFETY: the job's handle is never closed, and `child` holds its own open.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
    }
    Ok(child)
}

pub fn kill(child: &mut Child) {
    let _ = child.kill();
}
