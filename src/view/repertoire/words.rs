//! What the repertoires say.

use shakmaty::{Chess, Color, Move};

use crate::coach::repertoire::{Chapter, Conflict, Gap, Kind, Leaver, Repertoire};
use crate::controller::repertoire::messages::{
    Changed, Listed, RepertoireRefusal, RepertoireReply,
};
use crate::controller::session::Session;
use crate::model::position::after;
use crate::model::words::{counted, grouped, printable, side};
use crate::view::phrases::{chapter_name, of_own_game};
use crate::view::wording::line;
use crate::view::wording::{Help, Said};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("repertoire", "says how your openings stand, or builds them"),
    ("drill", "sets a line of your repertoire"),
    ("today", "sets the lines and cards that are due"),
];

pub fn reply(session: &Session, reply: &RepertoireReply) -> Option<Said> {
    let sheet = |title, lines: Vec<String>| Said {
        sheet: Some(title),
        ..Said::lines(
            &Some(lines)
                .filter(|it| !it.is_empty())
                .unwrap_or(vec!["none".to_owned()]),
        )
    };
    let (all, numbered) = (session.repertoire(), |(number, text): (usize, String)| {
        format!("{number}) {text}")
    });
    let shown = &all.course(all.shown()).repertoire;
    Some(match reply {
        RepertoireReply::Report => sheet("Repertoire", report(session)),
        RepertoireReply::List(Listed::Gaps) => {
            let lines = all.gaps().iter().map(|it| {
                format!(
                    "{}: {}; suggested: {}",
                    line(&Chess::new(), &it.line),
                    gap_reason(it),
                    gap_answer(it).unwrap_or("none".to_owned())
                )
            });
            sheet("Gaps", (1..).zip(lines).map(numbered).collect())
        }
        RepertoireReply::List(Listed::Conflicts) => sheet(
            "Conflicts",
            shown
                .conflicts
                .iter()
                .map(|it| conflict(shown, it))
                .collect(),
        ),
        RepertoireReply::List(Listed::Chapters) => {
            let lines = listed_chapters(shown).map(|it| {
                numbered((
                    it.number,
                    format!("{}: {}", chapter_name(it), chapter_state(it)),
                ))
            });
            sheet("Chapters", lines.collect())
        }
        RepertoireReply::Changed(color, changed) => {
            let repertoire = &all.course(*color).repertoire;
            let news = match changed {
                Changed::Edited => return Some(Said::notice(size(repertoire) + ".")),
                Changed::Imported(0) => "All of that was here already.".to_owned(),
                Changed::Imported(count) => format!(
                    "{} added. {}",
                    counted(*count, "chapter"),
                    left_out(repertoire)
                ),
                Changed::Started(None) => {
                    return Some(Said::notice(format!(
                        "Too few of your games as {} are alike. Bring some in the You tab.",
                        side(*color)
                    )));
                }
                Changed::Started(Some(0)) => {
                    "They are the moves that you play most, and all are sound.".to_owned()
                }
                Changed::Started(Some(unsound)) => format!(
                    "They are the moves that you play most; the chapter marks and explains {}.",
                    counted(*unsound, "unsound one")
                ),
            };
            let faults = Vec::from_iter(
                faults(repertoire)
                    .take(3)
                    .map(|it| format!(" Faulty: {it}.")),
            );
            Said::notice(
                format!("{}. {news}{}", size(repertoire), faults.concat())
                    .trim()
                    .to_owned(),
            )
        }
    })
}

pub fn refusal(refusal: &RepertoireRefusal) -> String {
    match refusal {
        RepertoireRefusal::StillChanging => "the last change is still being written".into(),
        RepertoireRefusal::NoLine => "the board has no line of moves from the usual start".into(),
        RepertoireRefusal::MarkedAsBad(san) => {
            format!("the repertoire marks {san} as bad; take the mark off in its chapter first")
        }
        RepertoireRefusal::NotInIt => "that move is not in the repertoire".into(),
        RepertoireRefusal::NoSuchGap => {
            "there is no such gap; type repertoire gaps for the list".into()
        }
        RepertoireRefusal::NoSuchChapter => {
            "there is no such chapter; type repertoire chapters for the list".into()
        }
        RepertoireRefusal::NothingToDrill => {
            "the repertoire has no move to drill there; add a line or a file first".into()
        }
    }
}

pub fn size(it: &Repertoire) -> String {
    format!(
        "{} repertoire: {}, {}",
        side(it.color),
        counted(it.positions(), "position"),
        counted(it.conflicts.len(), "conflict")
    )
}

fn report(session: &Session) -> Vec<String> {
    let mut lines =
        Vec::from(Color::ALL.map(|it| size(&session.repertoire().course(it).repertoire)));
    let departures = session
        .repertoire()
        .survey()
        .into_iter()
        .flat_map(|it| &it.departures);
    let count = |by| {
        departures
            .clone()
            .flat_map(|it| &it.1)
            .filter(|it| it.1 == by)
            .count()
    };
    lines.push(format!(
        "You left it in {}, and opponents in {}",
        counted(count(Leaver::Me), "game"),
        grouped(count(Leaver::Opponent))
    ));
    lines.extend(of_own_game(session, session.game()).map(|it| format!("This game: {it}")));
    lines
}

fn left_out(repertoire: &Repertoire) -> String {
    let count = |kind| {
        repertoire
            .chapters
            .iter()
            .filter(|it| it.kind == kind && !it.is_used)
            .count()
    };
    let kinds = [
        (count(Kind::ModelGame), "model game"),
        (count(Kind::Exercise), "exercise"),
    ];
    let parts = Vec::from_iter(
        kinds
            .into_iter()
            .filter(|it| it.0 > 0)
            .map(|(count, noun)| counted(count, noun)),
    );
    match parts.is_empty() {
        true => String::new(),
        false => format!("Left out unless you choose them: {}.", parts.join(" and ")),
    }
}

pub fn faults(repertoire: &Repertoire) -> impl Iterator<Item = String> {
    let fault = |it: &Chapter| {
        Some(format!(
            "chapter {} ({}), {}",
            it.number,
            chapter_name(it),
            it.error.as_ref()?
        ))
    };
    repertoire
        .chapters
        .iter()
        .filter_map(fault)
        .map(|it| printable(&it))
}

/// Those with moves, the ones that count first.
pub fn listed_chapters(repertoire: &Repertoire) -> impl Iterator<Item = &Chapter> {
    let all = repertoire
        .chapters
        .iter()
        .filter(|it| !matches!(it.kind, Kind::Text | Kind::TakenOut));
    let is_first = |it: &&Chapter| matches!(it.kind, Kind::Lines | Kind::Faulty);
    all.clone()
        .filter(is_first)
        .chain(all.filter(move |it| !is_first(it)))
}

pub fn chapter_state(it: &Chapter) -> String {
    let kind = match (&it.error, it.kind) {
        (Some(error), _) => &printable(&error.to_string()),
        (_, Kind::ModelGame) => "model game",
        (_, Kind::Exercise) => "exercise",
        _ => "lines",
    };
    format!("{kind}{}", if it.is_used { "" } else { ", left out" })
}

pub fn conflict(repertoire: &Repertoire, it: &Conflict) -> String {
    let position = after(&it.start, &it.line);
    let answer = |&(m, chapter): &(Move, usize)| {
        format!(
            "{} ({})",
            line(&position, &[m]),
            chapter_name(&repertoire.chapters[chapter])
        )
    };
    let answers = Vec::from_iter(it.answers.iter().map(answer)).join(" or ");
    match it.line.is_empty() {
        true => format!("At the start: {answers}"),
        false => format!("After {}: {answers}", line(&it.start, &it.line)),
    }
}

/// Its last few moves, for a narrow row.
pub fn end_of_line(start: &Chess, moves: &[Move], plies: usize) -> String {
    let (first, last) = moves.split_at(moves.len().saturating_sub(plies));
    line(&after(start, first), last)
}

pub fn gap_reason(gap: &Gap) -> String {
    match gap.own_games {
        0 => format!(
            "masters play it {:.0}% of the time",
            (100.0 * gap.share).max(1.0)
        ),
        games => format!("in {} of your games", grouped(games as usize)),
    }
}

pub fn gap_answer(gap: &Gap) -> Option<String> {
    Some(line(&after(&Chess::new(), &gap.line), &[gap.answer?]))
}
