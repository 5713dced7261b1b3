//! The memory and processor time of a program and its children, read from `/proc`.

use std::time::{Duration, Instant};
use std::{fs, thread};

const REST: Duration = Duration::from_secs(10);
/// `USER_HZ`, the unit of the times in `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;

/// Sums a field of `smaps_rollup`, such as `Pss:`.
pub fn memory_mib(pid: u32, field: &str) -> f64 {
    let kib = |stat: &Stat| -> Option<f64> {
        let rollup = fs::read_to_string(format!("/proc/{}/smaps_rollup", stat.pid)).ok()?;
        let value = rollup.lines().find_map(|line| line.strip_prefix(field))?;
        value.trim().strip_suffix(" kB")?.parse().ok()
    };
    family(pid).iter().filter_map(kib).sum::<f64>() / 1024.0
}

/// Leaves the program alone for a while. The result is a share of one core.
pub fn resting_cpu_percent(pid: u32) -> f64 {
    let ticks = || {
        family(pid)
            .iter()
            .map(|stat| f64::from(stat.ticks))
            .sum::<f64>()
    };
    let (before, start) = (ticks(), Instant::now());
    thread::sleep(REST);
    100.0 * (ticks() - before) / TICKS_PER_SECOND / start.elapsed().as_secs_f64()
}

struct Stat {
    pid: u32,
    parent: u32,
    /// In user and kernel mode, over all threads.
    ticks: u32,
}

impl Stat {
    fn read(pid: u32) -> Option<Self> {
        let line = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        // Fields are numbered as in proc(5). The second, the name, may hold spaces.
        let (_, from_third) = line.rsplit_once(") ")?;
        let field = |number: usize| from_third.split(' ').nth(number - 3)?.parse::<u32>().ok();
        Some(Self {
            pid,
            parent: field(4)?,
            ticks: field(14)? + field(15)?,
        })
    }
}

/// A process and all its descendants.
fn family(pid: u32) -> Vec<Stat> {
    let mut others: Vec<Stat> = fs::read_dir("/proc")
        .expect("the benchmark runs on Linux")
        .filter_map(|entry| Stat::read(entry.ok()?.file_name().to_str()?.parse().ok()?))
        .collect();
    let mut family = vec![Stat::read(pid).expect("the program is running")];
    let mut visited = 0;
    while let Some(parent) = family.get(visited).map(|stat| stat.pid) {
        family.extend(others.extract_if(.., |stat| stat.parent == parent));
        visited += 1;
    }
    family
}
