//! What a process holds at one moment, read from `/proc`.

use std::time::Duration;
use std::{fmt, fs};

/// The system takes a file's pages out of the RSS when it is short of memory, so a leak shows best
/// in the anonymous part.
const FIGURES: [&str; 5] = [
    "RSS, MiB",
    "Anonymous, MiB",
    "Threads",
    "Child processes",
    "Open files",
];

pub struct Sample {
    minute: f64,
    /// In the order of [`FIGURES`].
    figures: [f64; FIGURES.len()],
}

impl Sample {
    pub fn take(pid: u32, elapsed: Duration) -> Self {
        let folder = format!("/proc/{pid}");
        let own = |field| status(&folder, field).expect("the program is running");
        let children = entries("/proc").filter(|it| status(it, "PPid:") == Some(pid.into()));
        Self {
            minute: elapsed.as_secs_f64() / 60.0,
            figures: [
                own("VmRSS:") / 1024.0,
                own("RssAnon:") / 1024.0,
                own("Threads:"),
                children.count() as f64,
                entries(&format!("{folder}/fd")).count() as f64,
            ],
        }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "| {:.1} |", self.minute)?;
        self.figures
            .iter()
            .try_for_each(|it| write!(f, " {it:.0} |"))
    }
}

pub fn print_heading() {
    println!("| Minute | {} |", FIGURES.join(" | "));
    println!("|{}", " --- |".repeat(FIGURES.len() + 1));
}

/// Tables and caches fill in the first third, so growth shows between the other two.
pub fn print_growth(samples: &[Sample]) {
    println!("\n| Highest | First third | Second third | Last third |");
    println!("|{}", " --- |".repeat(4));
    for (index, name) in FIGURES.iter().enumerate() {
        let [first, second, last] = [0, 1, 2].map(|third| {
            let part = &samples[samples.len() * third / 3..samples.len() * (third + 1) / 3];
            part.iter().map(|it| it.figures[index]).fold(0.0, f64::max)
        });
        println!("| {name} | {first:.0} | {second:.0} | {last:.0} |");
    }
}

fn entries(folder: &str) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).expect("the benchmark runs on Linux");
    entries.flatten().map(|it| it.path().display().to_string())
}

/// The number after `field` in the status of the process at `folder`.
fn status(folder: &str, field: &str) -> Option<f64> {
    let text = fs::read_to_string(format!("{folder}/status")).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(field))?;
    rest.split_whitespace().next()?.parse().ok()
}
