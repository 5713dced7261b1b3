//! Each program leads a process group, so that a wrapper script ends with what it wraps.

use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

pub fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

pub fn spawn(mut command: Command) -> io::Result<Child> {
    // This also keeps a Ctrl+C that is meant for the console away from the program.
    command.process_group(0);
    spawn_tethered(command)
}

pub fn kill(child: &mut Child) {
    if let Ok(group) = libc::pid_t::try_from(child.id()) {
        // SAFETY: no memory is involved. Nobody has waited for the child, so the id is still its.
        unsafe { libc::killpg(group, libc::SIGKILL) };
    }
    // It may have left its group.
    let _ = child.kill();
}

/// Linux kills the child when the thread that spawned it ends, so that thread never does.
#[cfg(target_os = "linux")]
fn spawn_tethered(mut command: Command) -> io::Result<Child> {
    use std::sync::LazyLock;
    use std::sync::mpsc::{self, Sender};

    type Order = (Command, Sender<io::Result<Child>>);
    static SPAWNER: LazyLock<Sender<Order>> = LazyLock::new(|| {
        let (spawner, orders) = mpsc::channel::<Order>();
        std::thread::spawn(move || {
            for (mut command, reply) in orders {
                let _ = reply.send(command.spawn());
            }
        });
        spawner
    });

    let parent = std::process::id();
    // SAFETY: between fork and exec, the closure only makes system calls and allocates nothing.
    unsafe {
        command.pre_exec(move || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            // A parent that died just before that call sends no signal.
            if std::os::unix::process::parent_id() == parent {
                Ok(())
            } else {
                Err(io::ErrorKind::Interrupted.into())
            }
        });
    }
    let (reply, spawned) = mpsc::channel();
    let _ = SPAWNER.send((command, reply));
    spawned.recv().map_err(io::Error::other)?
}

/// Here a program learns of our death only by the end of its input.
#[cfg(not(target_os = "linux"))]
fn spawn_tethered(mut command: Command) -> io::Result<Child> {
    command.spawn()
}
