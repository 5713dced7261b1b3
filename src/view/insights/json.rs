//! A report as JSON.

use serde_json::{Map, Value, json};

use super::words::{self, Voice};
use crate::coach::insights::{Report, Tally};
use crate::model::keys;

pub fn of(report: &Report, voice: &Voice) -> Value {
    let results = |it: &Tally| json!({"won": it.won, "drawn": it.drawn, "lost": it.lost});
    let speeds = report
        .by_speed
        .iter()
        .map(|(speed, it)| (speed.key().to_owned(), results(it)));
    let openings = report.openings.iter().map(|row| {
        let Tally { won, drawn, lost, .. } = row.tally;
        json!({"color": keys::color(row.color), "name": row.name, "won": won, "drawn": drawn, "lost": lost})
    });
    let findings = report.findings.iter().map(|it| {
        let (title, text) = words::finding(it, report, voice);
        json!({"kind": it.weakness.kind(), "games": it.games.len(), "text": format!("{title}. {text}")})
    });
    let motifs = report.errors.motifs.iter().map(|it| {
        json!({"motif": it.motif.key(), "missed": it.is_missed, "count": it.own.hits, "opponents": it.by_opponents})
    });
    json!({
        "games": report.all.count(),
        "results": results(&report.all),
        "by_color": {"white": results(&report.by_color.white), "black": results(&report.by_color.black)},
        "by_speed": Map::from_iter(speeds),
        "lost_on_time": report.lost_on_time.len(),
        "reviewed": report.errors.reviewed,
        "openings": Vec::from_iter(openings),
        "motifs": Vec::from_iter(motifs),
        "findings": Vec::from_iter(findings),
        "note": words::lack_of_findings(report),
    })
}
