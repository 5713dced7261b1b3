//! Engines that think of nothing: their moves are legal, and all else is chance.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position};

use crate::coach::evaluation::Evaluation;
use crate::coach::lessons::Defence;
use crate::coach::review::{Class, Finding, Subject, Verdict};
use crate::coach::why::{self, Case};
use crate::controller::analysis::messages::{AnalysisDone, AnalysisJob};
use crate::controller::job::Done;
use crate::controller::review::messages::ReviewDone;
use crate::controller::shared::work::{Failure, JobResult};
use crate::engine::players::{Decision, Request};
use crate::engine::score::Score;
use crate::engine::search::{Line, Report};
use crate::engine::tables::Fate;
use crate::engine::uci::client::{Description, OptionInfo, OptionKind};

pub fn decide(request: &Request, luck: &mut Rng) -> JobResult<Decision> {
    let line = line(&after(&request.start, &request.moves), luck);
    Ok(Decision {
        best: *line.moves.first().ok_or(Failure::NoMove)?,
        score: luck.bool().then_some(line.score),
    })
}

pub fn analyse(job: &AnalysisJob, luck: &mut Rng) -> Vec<Done> {
    let position = job.subject.positions().pop().unwrap();
    let mut report = || {
        let lines = (0..job.lines).map(|_| line(&position, luck));
        Report {
            depth: 9,
            lines: lines.filter(|line| !line.moves.is_empty()).collect(),
            ..Report::default()
        }
    };
    vec![
        AnalysisDone::Progress(report()).into(),
        AnalysisDone::Ended(Ok(report())).into(),
    ]
}

pub fn review(subject: &Subject, luck: &mut Rng) -> Vec<Done> {
    let verdicts = (0..subject.moves.len()).filter_map(|index| {
        let verdict = verdict(subject, index, luck)?;
        Some(Finding::Verdict { index, verdict })
    });
    let opening = Finding::Opening(Evaluation::Centipawns(20));
    let findings = verdicts.chain([opening]).map(ReviewDone::Found);
    findings
        .chain([ReviewDone::Ended(Ok(()))])
        .map(Done::from)
        .collect()
}

pub fn judge(subject: &Subject, luck: &mut Rng) -> JobResult<Box<Verdict>> {
    verdict(subject, subject.moves.len() - 1, luck).ok_or(Failure::NoMove)
}

pub fn advise(subject: &Subject, luck: &mut Rng) -> JobResult<why::Advice> {
    let (start, moves) = subject.for_engine_at_end();
    let position = after(&start, &moves);
    why::advise(&position, moves.last().copied(), &line(&position, luck), 0).ok_or(Failure::NoMove)
}

pub fn description() -> Description {
    Description {
        name: "Fake".to_owned(),
        options: vec![OptionInfo {
            name: "Hash".to_owned(),
            default: "16".to_owned(),
            kind: OptionKind::Spin {
                min: 0,
                max: 65_536,
            },
        }],
    }
}

fn verdict(subject: &Subject, index: usize, luck: &mut Rng) -> Option<Box<Verdict>> {
    let ((start, history), played) = (subject.for_engine(index), subject.moves[index]?);
    let before = after(&start, &history);
    let (best_line, line) = (line(&before, luck), line(&after(&before, &[played]), luck));
    let best = best_line.moves.first().copied();
    let is_best = best == Some(played) || line.moves.is_empty();
    let drop = if is_best {
        0.0
    } else {
        f64::from(luck.u8(..20))
    };
    let class = Class::of_drop(drop);
    let case = Case {
        start,
        history,
        played,
        line: line.clone(),
        best_line,
        nodes: 0,
    };
    Some(Box::new(Verdict {
        class,
        evaluation: Evaluation::of(line.score, before.turn()),
        drop,
        best,
        explanation: if class.is_error() {
            why::explain(&case)
        } else {
            Default::default()
        },
    }))
}

fn line(start: &Chess, luck: &mut Rng) -> Line {
    let mut position = start.clone();
    let moves = (0..luck.u8(1..5)).map_while(|_| {
        let m = luck.choice(position.legal_moves())?;
        position.play_unchecked(m);
        Some(m)
    });
    Line {
        moves: moves.collect(),
        score: match luck.u8(..20) {
            0 => Score::from_mate_in(2),
            1 => Score::from_mate_in(-2),
            _ => Score::from_centipawns(luck.i32(-1_500..1_500)),
        },
    }
}

fn after(start: &Chess, moves: &[Move]) -> Chess {
    let play = |position: Chess, &m| position.play(m).expect("an engine is given legal moves");
    moves.iter().fold(start.clone(), play)
}

pub fn defend(subject: &Subject, luck: &mut Rng) -> Defence {
    let mut position = subject.positions().pop().unwrap();
    let next = || {
        let m = luck.choice(position.legal_moves())?;
        position.play_unchecked(m);
        Some(m)
    };
    let line = std::iter::from_fn(next).take(3).collect();
    Defence {
        fate: luck
            .choice([Fate::Loss, Fate::Loss, Fate::Draw, Fate::Win])
            .unwrap(),
        line,
    }
}
