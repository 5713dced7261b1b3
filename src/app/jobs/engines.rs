//! The jobs that put a question to an engine. Each returns what its lane is to run.

use std::path::PathBuf;

use crate::app::mailbox::Mailbox;
use crate::coach::consultant::Consultant;
use crate::coach::review::{Finding, Subject, Verdict, most_threads, review_game};
use crate::controller::analysis::messages::{AnalysisDone, AnalysisJob};
use crate::controller::job::Done;
use crate::controller::play::messages::PlayDone;
use crate::controller::review::messages::{ReviewDone, ReviewJob};
use crate::controller::settings::messages::{SettingsDone, SettingsJob};
use crate::controller::shared::work::{Failure, JobResult};
use crate::engine::analyst::Choice;
use crate::engine::players::{Players, Request};
use crate::engine::tables::Tables;
use crate::engine::uci::client::probe;
use crate::storage::{full_path, networks, piece_folder};

pub fn think(request: Box<Request>) -> impl FnOnce(&mut Players, &Mailbox) {
    move |players, mailbox| {
        let on_loading = |is_loading| mailbox.post(PlayDone::Loading(is_loading));
        mailbox.answer(PlayDone::Thought, || {
            players
                .decide(&request, mailbox.stop(), on_loading)?
                .ok_or(Failure::NoMove)
        });
    }
}

/// By the built-in engine, which needs no time to start.
pub fn suggest(subject: Box<Subject>) -> impl FnOnce(&mut Consultant, &Mailbox) {
    move |consultant, mailbox| {
        mailbox.answer(PlayDone::Suggested, || {
            let advice = consultant.advise(&Choice::Builtin, &subject, mailbox.stop())?;
            advice.ok_or(Failure::NoMove)
        });
    }
}

pub fn judge<D: Into<Done>>(
    engine: Choice,
    subject: Box<Subject>,
    wrap: fn(JobResult<Box<Verdict>>) -> D,
) -> impl FnOnce(&mut Consultant, &Mailbox) {
    move |consultant, mailbox| {
        mailbox.answer(wrap, || {
            let verdict = consultant.judge(&engine, &subject, mailbox.stop())?;
            verdict.map(Box::new).ok_or(Failure::NoMove)
        });
    }
}

pub fn analyse(job: AnalysisJob) -> impl FnOnce(&mut Consultant, &Mailbox) {
    move |consultant, mailbox| {
        let (tell, stop) = (
            |it| mailbox.post(AnalysisDone::Progress(it)),
            mailbox.stop(),
        );
        mailbox.answer(AnalysisDone::Ended, || {
            Ok(consultant.analyse(
                &job.engine,
                &job.subject,
                (job.lines, job.effort),
                stop,
                &tell,
            )?)
        });
    }
}

pub fn review(job: ReviewJob, folder: Option<PathBuf>) -> impl FnOnce(&mut (), &Mailbox) {
    move |(), mailbox| {
        let network = folder.and_then(|it| networks::nearest(&it, job.rating));
        let mut tell = |mut finding| {
            if let (Finding::Verdict { index, verdict }, Some(network)) = (&mut finding, &network) {
                verdict.rate_ease(&job.subject, *index, network);
            }
            mailbox.post(ReviewDone::Found(finding))
        };
        let means = (&job.engine, &job.tables);
        mailbox.answer(ReviewDone::Ended, || {
            Ok(review_game(
                &job.subject,
                means,
                most_threads(),
                mailbox.stop(),
                &mut tell,
            )?)
        });
    }
}

/// Paths come back absolute, so that they hold from any folder.
pub fn try_out(job: SettingsJob, mailbox: &Mailbox) {
    match job {
        SettingsJob::Examine(engine) => mailbox.answer(SettingsDone::Examined, || {
            let spec = engine.resolve(full_path);
            Ok(probe(&spec).map(|description| (spec, description))?)
        }),
        SettingsJob::OpenTables(path) => mailbox.answer(SettingsDone::Tables, || {
            let mut folder = full_path(&path);
            if folder.is_file() {
                folder.pop();
            }
            Ok(Tables::open(&folder).map(|tables| (folder, tables))?)
        }),
        SettingsJob::ReadPieces(path) => mailbox.answer(SettingsDone::Pieces, || {
            Ok(piece_folder::read(&full_path(&path))?.into())
        }),
    }
}
