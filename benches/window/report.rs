//! The figures and the targets, as Markdown tables.

use crate::launch::Launch;
use crate::program::Program;
use crate::response::Response;
use crate::samples::Samples;

const MAX_READY_RATIO: f64 = 0.8;
const MAX_RESTING_CPU_PERCENT: f64 = 0.3;
const MAX_PSS_MIB: f64 = 120.0;
const MAX_CLICK_FRAMES: f64 = 2.0;

pub fn print(launches: &[Launch], response: &Response) {
    print_launches(launches, &Program::ALL);
    print_response(response);
    print_targets(launches, response);
}

pub fn print_launches(launches: &[Launch], programs: &[Program]) {
    print_heading(&[
        "Program",
        "First paint, ms",
        "Ready, ms (range)",
        "CPU at rest, %",
        "PSS, MiB",
        "RSS, MiB",
    ]);
    for &program in programs {
        let median = |figure| samples(launches, program, figure).median();
        let ready = samples(launches, program, |launch| launch.ready_ms);
        println!(
            "| {} | {:.0} | {:.0} ({:.0} to {:.0}) | {:.1} | {:.0} | {:.0} |",
            program.name(),
            median(|launch| launch.first_paint_ms),
            ready.median(),
            ready.percentile(0),
            ready.percentile(100),
            median(|launch| launch.resting_cpu_percent),
            median(|launch| launch.pss_mib),
            median(|launch| launch.rss_mib),
        );
    }
}

fn print_response(response: &Response) {
    print_heading(&["Tabiya", "Median, ms", "95th percentile, ms", "Worst, ms"]);
    for (name, times) in [
        ("Click to pixels", &response.click_ms),
        ("Frame", &response.frame_ms),
    ] {
        let [median, high, worst] = [50, 95, 100].map(|percent| times.percentile(percent));
        println!("| {name} | {median:.1} | {high:.1} | {worst:.1} |");
    }
}

fn print_targets(launches: &[Launch], response: &Response) {
    let ready = |program| samples(launches, program, |launch| launch.ready_ms).median();
    let quicker_peer = Program::PEERS
        .map(ready)
        .into_iter()
        .fold(f64::INFINITY, f64::min);
    let tabiya = |figure| samples(launches, Program::Tabiya, figure).median();
    let click_frames = |percent| response.click_ms.percentile(percent) / response.frame_ms.median();

    print_heading(&["Target", "Measured", "At most", "Met"]);
    for (name, measured, limit) in [
        (
            "Ready, as a share of the quicker peer's time",
            ready(Program::Tabiya) / quicker_peer,
            MAX_READY_RATIO,
        ),
        (
            "CPU at rest, %",
            tabiya(|launch| launch.resting_cpu_percent),
            MAX_RESTING_CPU_PERCENT,
        ),
        ("PSS, MiB", tabiya(|launch| launch.pss_mib), MAX_PSS_MIB),
        (
            "Click to pixels in frames, median",
            click_frames(50),
            MAX_CLICK_FRAMES,
        ),
        (
            "Click to pixels in frames, 95th percentile",
            click_frames(95),
            MAX_CLICK_FRAMES,
        ),
    ] {
        let met = if measured <= limit { "yes" } else { "**no**" };
        println!("| {name} | {measured:.2} | {limit} | {met} |");
    }
}

fn print_heading(columns: &[&str]) {
    println!("\n| {} |", columns.join(" | "));
    println!("|{}", " --- |".repeat(columns.len()));
}

fn samples(launches: &[Launch], program: Program, figure: fn(&Launch) -> f64) -> Samples {
    launches
        .iter()
        .filter(|launch| launch.program == program)
        .map(figure)
        .collect()
}
