//! A player's figures and findings, in words.

use crate::coach::insights::{
    Finding, LEAST_GAMES, MotifRow, OpeningRow, Phase, Report, Tally, Weakness,
};
use crate::coach::motif::Motif;
use crate::controller::insights::messages::{Gathered, InsightRefusal, InsightReply};
use crate::controller::session::Session;
use crate::model::words::{capitalised, counted, grouped, printable, side};
use crate::view::wording::{Help, Said};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("insights", "says what costs you or another player points, and leads to those games or to practice"),
];

const OPENINGS_LISTED: usize = 10;

/// How the player is spoken of. Sentences are in the past, where verbs are the same for anyone.
pub struct Voice {
    you: String,
    your: &'static str,
    /// Only the user gets advice.
    pub is_user: bool,
}

impl Voice {
    /// `None` is the user.
    pub fn of(player: Option<&str>) -> Self {
        Self {
            you: player.map_or("You".to_owned(), printable),
            your: player.map_or("your", |_| "their"),
            is_user: player.is_none(),
        }
    }

    pub fn for_page(session: &Session, games: &Gathered) -> Self {
        let is_other = |name: &&str| !session.settings().own_sides_among(name, "").white;
        Self::of(games.player.as_deref().filter(is_other))
    }

    pub fn name(&self) -> &str {
        &self.you
    }
}

pub fn reply(session: &Session, InsightReply::Report: &InsightReply) -> Option<Said> {
    let (games, it) = session.insights().report()?;
    Some(Said::plain(report(it, &Voice::for_page(session, games))))
}

pub fn refusal(refusal: &InsightRefusal) -> String {
    match refusal {
        InsightRefusal::NoGames => "there is no finished game of that player in the library; type account add lichess NAME, or me NAME",
        InsightRefusal::NoSuchFinding => "there is no such finding; type insights for the list",
    }
    .into()
}

pub fn report(report: &Report, voice: &Voice) -> String {
    let line = |name: &str, it: &Tally| format!("{name}: {}", results(it));
    let mut lines = vec![
        line(voice.name(), &report.all)
            + &format!("; {} reviewed", grouped(report.errors.reviewed)),
    ];
    lines.extend((1..).zip(&report.findings).map(|(number, it)| {
        let (title, text) = finding(it, report, voice);
        format!("{number}) {title}. {text}")
    }));
    lines.extend(lack_of_findings(report));
    let colors = report
        .by_color
        .as_ref()
        .zip_color()
        .into_iter()
        .filter(|it| it.1.count() > 0);
    lines.extend(colors.map(|(color, it)| line(&format!("As {}", side(color)), it)));
    lines.extend(
        report
            .by_speed
            .iter()
            .map(|(speed, it)| line(&capitalised(speed.key()), it)),
    );
    let openings = report.openings.iter().take(OPENINGS_LISTED);
    lines.extend(openings.map(|it| {
        line(
            &format!("{}, as {}", opening_name(it), side(it.color)),
            &it.tally,
        )
    }));
    lines.push(format!(
        "Lost on time: {}",
        grouped(report.lost_on_time.len())
    ));
    lines.join("\n")
}

pub fn results(it: &Tally) -> String {
    let par = it
        .par()
        .map(|par| format!(" where the ratings predict {par:.0}%"));
    let [won, drawn, lost] = [it.won, it.drawn, it.lost].map(grouped);
    format!(
        "{}, {won} won, {drawn} drawn, {lost} lost, {:.0}%{}",
        counted(it.count(), "game"),
        it.score(),
        par.unwrap_or_default()
    )
}

/// Why there is none, if there is none.
pub fn lack_of_findings(report: &Report) -> Option<String> {
    let games = report.all.count();
    report
        .findings
        .is_empty()
        .then(|| match report.errors.reviewed {
            _ if games < LEAST_GAMES => format!(
                "Too few games to tell a weakness from luck: it takes {LEAST_GAMES}, and there {}.",
                if games == 1 {
                    "is 1".to_owned()
                } else {
                    format!("are {games}")
                }
            ),
            reviewed if reviewed < games / 2 => {
                "Nothing stands out from luck so far. Reviewing more of the games will say more."
                    .to_owned()
            }
            _ => "Nothing in these games stands out from luck.".to_owned(),
        })
}

/// A title, and a few sentences.
pub fn finding(finding: &Finding, report: &Report, voice: &Voice) -> (String, String) {
    let (Voice { you, your, .. }, errors) = (voice, &report.errors);
    let (games, percent) = (counted(finding.games.len(), "game"), |share: f64| {
        format!("{:.0}%", 100.0 * share)
    });
    let below_par = |it: &Tally| match it.par() {
        Some(par) => format!("where the ratings predict {par:.0}%"),
        None => format!("against {:.0}% in all", report.all.score()),
    };
    let (title, facts, advice) = match &finding.weakness {
        Weakness::Opening(color, name, it) => (
            short_name(name),
            format!(
                "{you} scored {:.0}% in {games} as {}, {}.",
                it.score(),
                side(*color),
                below_par(it)
            ),
            "Settle on one sound line, and learn its plans.",
        ),
        Weakness::Motif(row, is_own) => (
            motif_title(row),
            motif_facts(row, *is_own, report, voice),
            motif_advice(row),
        ),
        Weakness::Phase(phase) => {
            let [own, theirs] = errors.phases[*phase as usize]
                .accuracy()
                .unwrap_or_default();
            let advice = match phase {
                Phase::Opening => "Bring out the pieces and castle before you attack.",
                Phase::Middlegame => {
                    "Before each move, look for checks, captures and threats: theirs, then yours."
                }
                Phase::Ending => "Slow down once the queens are off, and use your king.",
            };
            let name = phase_name(*phase).to_lowercase();
            (
                format!("The {name}"),
                format!(
                    "There {your} moves were {own:.0}% accurate, and {your} opponents' {theirs:.0}%."
                ),
                advice,
            )
        }
        Weakness::ShortOfTime(short, usual) => (
            "Short of time".to_owned(),
            format!(
                "With under 30 seconds left, {} of {your} moves were blunders, against {} with more. It showed in {games}.",
                percent(*short),
                percent(*usual)
            ),
            "Keep a minute for the end.",
        ),
        Weakness::Flagging { won } => (
            "Losing on time".to_owned(),
            format!(
                "{you} lost {games} on time, and won only {} that way.",
                grouped(*won)
            ),
            "Play quiet moves faster, or play with an increment.",
        ),
        Weakness::ThrownAway => (
            "Won games that got away".to_owned(),
            format!(
                "{you} did not win {} of {your} winning positions; {your} opponents let {} go.",
                percent(errors.thrown_away.share()),
                percent(errors.saved.share())
            ),
            "When ahead, trade pieces and ask what they threaten.",
        ),
        Weakness::GivenUp => (
            "Giving up too soon".to_owned(),
            format!(
                "{you} resigned or left {games} that were far from lost: {} of {your} reviewed losses.",
                percent(errors.given_up.share())
            ),
            "Play on: your opponents err too.",
        ),
        Weakness::Tilt(it) => (
            "Straight after a loss".to_owned(),
            format!(
                "{you} scored {:.0}% in the {games} that followed one, {}.",
                it.score(),
                below_par(it)
            ),
            "Take a break before the next.",
        ),
    };
    (
        title,
        if voice.is_user {
            format!("{facts} {advice}")
        } else {
            facts
        },
    )
}

fn motif_facts(row: &MotifRow, is_own: bool, report: &Report, voice: &Voice) -> String {
    let (reviewed, your) = (report.errors.reviewed, voice.your);
    let frequency = format!(
        "{} in {} of {your} {} reviewed games{}.",
        counted(row.own.hits, "time"),
        grouped(row.own.games.len()),
        grouped(reviewed),
        if is_own {
            format!(
                ", against {} for {your} opponents",
                grouped(row.by_opponents)
            )
        } else {
            String::new()
        }
    );
    match row.decided {
        0 => frequency,
        decided => format!(
            "{frequency} It was the worst move in {} of the {} losses.",
            grouped(decided),
            grouped(report.errors.losses)
        ),
    }
}

pub fn motif_title(row: &MotifRow) -> String {
    let plural = match (row.motif, row.is_missed) {
        (Motif::HangingPiece, false) => return "Pieces left hanging".to_owned(),
        (Motif::HangingPiece, true) => return "Free pieces not taken".to_owned(),
        (Motif::BadExchange, false) => return "Underdefended pieces".to_owned(),
        (Motif::Threat, _) => return "Threats misjudged".to_owned(),
        (Motif::BadExchange, true) => "Winning captures".to_owned(),
        (Motif::Mate, _) => "Mates".to_owned(),
        (motif, _) if motif.is_tactic() => format!("{}s", motif.label()),
        (motif, _) => return motif.label().to_owned(),
    };
    format!(
        "{plural} {}",
        if row.is_missed { "missed" } else { "allowed" }
    )
}

fn motif_advice(row: &MotifRow) -> &'static str {
    match (row.motif, row.is_missed) {
        (Motif::HangingPiece, false) => "Before you let go of a piece, ask what they can take.",
        (Motif::HangingPiece | Motif::BadExchange, true) => {
            "After each of their moves, ask what it left unguarded."
        }
        (Motif::BadExchange, false) => "Count the attackers and the defenders first.",
        (Motif::Mate | Motif::BackRankMate, false) => "Look at every check that they would have.",
        (_, true) => "Look at each of your checks and captures before a quiet move.",
        (Motif::Fork, _) => "Loose pieces get forked: keep yours guarded.",
        (Motif::Pin | Motif::Skewer | Motif::DiscoveredAttack, _) => {
            "Watch what stands on one line with your king or queen."
        }
        (Motif::KingSafety, _) => "Castle early, and leave the pawns in front of the king at home.",
        (motif, _) if motif.is_tactic() || motif == Motif::Threat => {
            "Before each move, find their most forcing reply."
        }
        _ => "Your own positions teach this best.",
    }
}

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Opening => "Opening",
        Phase::Middlegame => "Middlegame",
        Phase::Ending => "Ending",
    }
}

pub fn opening_name(row: &OpeningRow) -> String {
    short_name(row.name) + if row.is_rest { ": other lines" } else { "" }
}

/// `Caro-Kann: Advance`, for `Caro-Kann Defense: Advance Variation`.
fn short_name(name: &str) -> String {
    name.replace(" Defense:", ":").replace(" Variation", "")
}
