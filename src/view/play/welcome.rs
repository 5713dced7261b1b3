//! What stands in for the empty move list: the ways on, and once, the question how well the user plays.

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::controller::command::Command;
use crate::controller::play::messages::{Against, PlayCommand, Start};
use crate::controller::session::Session;
use crate::controller::settings::messages::{Setting, SettingsCommand};
use crate::controller::shared::places::Tab;
use crate::controller::training::messages::TrainCommand;
use crate::settings::{OwnSide, Skill};
use crate::view::widgets::button::{self, Button};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::surface::Surface;
use crate::view::widgets::{entries, sheet};

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let session = surface.session;
    if session.play().is_thinking() {
        return sheet::note(surface, area, "The computer moves first");
    } else if session.boards().open.terms.computer().is_some()
        || session.boards().open.terms.time.is_some()
    {
        return sheet::note(surface, area, "Click a piece or drag it to move");
    }
    sheet::body(surface, area, |surface, column| {
        sheet::heading(surface, column, "Move a piece to play a friend, or");
        for (icon, title, below, command) in ways(session) {
            let row = Row {
                below: Some((below, surface.colors.quiet_text)),
                ..Row::new(icon, title)
            };
            if row.is_clicked(
                surface,
                column.cut_top(row::TALL, 0.0).expand2(vec2(8.0, 0.0)),
            ) {
                surface.send(command);
            }
        }
        column.cut_top(sheet::GAP, 0.0);
        if session.settings().skill.is_none() {
            sheet::heading(surface, column, "How well do you play?");
            button::flow(
                surface,
                column,
                sheet::CONTROL,
                6.0,
                Skill::ALL.map(answer).into(),
                usize::MAX,
            );
        }
        let recent = entries::recent_files(surface);
        if !recent.is_empty() {
            sheet::heading(surface, column, "Recent files");
            *column = column.expand2(vec2(8.0, 0.0));
            entries::rows(surface, column, recent);
        }
    });
}

fn ways(session: &Session) -> [(Icon, &'static str, String, Command); 3] {
    let settings = session.settings();
    let match_me = settings.new_game.match_me;
    let level = if match_me {
        settings.even_level()
    } else {
        settings.new_game.level
    };
    let against = Against {
        side: OwnSide::White,
        match_me,
        ..Against::default()
    };
    let coach = if settings.coach {
        ", with a coach beside you"
    } else {
        ""
    };
    let start = match settings.skill {
        None | Some(Skill::New) => "From how the pieces move",
        Some(Skill::Beginner) => "First mates, openings and tactics",
        Some(Skill::Casual) => "Tactics, mates and endings",
        Some(Skill::Club | Skill::Strong) => "Endings, against the best defence",
    };
    [
        (
            Icon::Swords,
            "Play the computer",
            format!("Rated {}{coach}", level.rating()),
            PlayCommand::New(Start::Standard, Some(against), None).into(),
        ),
        (
            Icon::GraduationCap,
            "Learn chess",
            start.to_owned(),
            TrainCommand::Learn.into(),
        ),
        (
            Icon::CloudDownload,
            "Bring my games",
            "From Lichess, Chess.com or a file".to_owned(),
            Tab::You.into(),
        ),
    ]
}

fn answer(skill: Skill) -> Button {
    let label = match skill {
        Skill::New => "I am new",
        Skill::Beginner => "I know the rules",
        Skill::Casual => "I play for fun",
        Skill::Club => "Club player",
        Skill::Strong => "Strong club player",
    };
    Button::text(label, SettingsCommand::Set(Setting::Skill(skill)))
        .tooltip("Sets the opponent, the coach and the first puzzles")
}
