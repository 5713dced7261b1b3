//! What Esc does.

use super::Session;
use crate::controller::analysis::AnalysisCommand;
use crate::controller::hand::Hand;
use crate::controller::library::{LibraryCommand, Pick};
use crate::controller::reply::Reply;
use crate::controller::screen::Tab;

impl Session {
    /// One thing at a time, innermost first.
    pub(super) fn cancel(&mut self) -> Reply {
        let had_notice = self.notice.take().is_some();
        let is_bare = self.screen.sheet.is_none();
        let is_done = self.drop_unfinished()
            || had_notice
            || is_bare && (self.warnings.dismiss() || self.leave_study());
        if !is_done {
            self.editor
                .take_if(|editor| is_bare && editor.is_untouched());
            self.screen.shut_one();
        }
        Reply::Quiet
    }

    /// A gesture, a question or a replay; `false` if there is none.
    fn drop_unfinished(&mut self) -> bool {
        std::mem::take(&mut self.hand) != Hand::Empty
            || self.sketch.take().is_some()
            || self.contest.premove.take().is_some()
            || self.play.withdraw_question()
            || self.files.question.take().is_some()
            || self.replay.pause()
    }

    /// A shown line, a listed game, or work that is being waited for; `false` if there is none.
    fn leave_study(&mut self) -> bool {
        let has_left = match self.screen.tab {
            Tab::Analyse => self.analyse(AnalysisCommand::CloseScratch).is_ok(),
            Tab::Library if self.library.preview.is_some() => self
                .library_command(LibraryCommand::Pick(Pick::None))
                .is_ok(),
            _ => false,
        };
        has_left
            || self.stop_review()
            || self.world.is_terminal && self.library_command(LibraryCommand::Stop).is_ok()
            || std::mem::take(&mut self.analysis.is_awaited)
    }
}
