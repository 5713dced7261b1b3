//! What the mouse, the keys and the buttons of a window can ask for.

use fastrand::Rng;
use shakmaty::{CastlingSide, Color, Role, Square};

use super::lines::{likely_move, odd_word, square};
use super::sandbox::Sandbox;
use crate::controller::analysis::messages::AnalysisCommand;
use crate::controller::board::messages::{Browse, ReplayCommand};
use crate::controller::command::Command;
use crate::controller::editor::messages::{EditorCommand, Tool};
use crate::controller::files::messages::{FileCommand, Place};
use crate::controller::library::messages::{ExplorerCommand, Games, LibraryCommand, Refinement};
use crate::controller::library::selection::Pick;
use crate::controller::play::messages::PlayCommand;
use crate::controller::session::Session;
use crate::controller::shared::geometry::Point;
use crate::controller::shared::input::{Pointer, Question};
use crate::controller::shared::layout::Layout;
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::controller::training::messages::{Page, TrainCommand};
use crate::model::notes::Ink;
use crate::model::tree::Tree;

pub fn in_window(session: &Session, sandbox: &Sandbox, luck: &mut Rng) -> Vec<Command> {
    let geometry = session.geometry();
    let centre = |square: Square| {
        let rect = geometry.rect_of(square);
        Point {
            x: rect.x + rect.width / 2,
            y: rect.y + rect.height / 2,
        }
    };
    match (luck.u8(..20), likely_move(session, luck)) {
        (0..4, Some(m)) => {
            let [from, to] = [m.from().unwrap_or(m.to()), m.to()].map(centre);
            let drag = [
                Pointer::Press(from),
                Pointer::Move(to),
                Pointer::Release(to),
            ];
            drag.map(Command::from).into()
        }
        (4..8, _) => {
            let anywhere = Point {
                x: luck.i32(-3_000..3_000),
                y: luck.i32(-3_000..3_000),
            };
            let on_board = centre(square(luck));
            vec![pointer(one_of([anywhere, on_board, on_board], luck), luck).into()]
        }
        (11, Some(m)) => [m.from().unwrap_or(m.to()), m.to()]
            .map(Command::Choose)
            .into(),
        (12, _) => vec![one_of(
            [Command::Choose(square(luck)), ScreenCommand::ToBoard.into()],
            luck,
        )],
        (8, _) => vec![resize(luck)],
        (9..11, _) => vec![Command::Cancel],
        _ => vec![button(session, sandbox, luck)],
    }
}

pub fn resize(luck: &mut Rng) -> Command {
    let any = (luck.i32(1..2_000), luck.i32(1..2_000));
    let sizes = [
        (1200, 760),
        (1200, 760),
        (800, 600),
        (700, 1000),
        (1, 1),
        (7, 900),
        any,
    ];
    let (width, height) = one_of(sizes, luck);
    ScreenCommand::Resized(Layout::new(width, height, one_of([1.0, 1.0, 2.0], luck))).into()
}

fn pointer(point: Point, luck: &mut Rng) -> Pointer {
    match luck.u8(..7) {
        0 | 1 => Pointer::Press(point),
        2 => Pointer::Move(point),
        3 | 4 => Pointer::Release(point),
        5 => Pointer::RightPress(point, one_of([Ink::Green, Ink::Red], luck)),
        _ => Pointer::RightRelease(point),
    }
}

/// Those that no typed line gives.
#[rustfmt::skip]
fn button(session: &Session, sandbox: &Sandbox, luck: &mut Rng) -> Command {
    use Purpose::{Collection, Export, Gif, Import, Open, Png, Puzzles, Relocate, Save};
    let (color, row, file) = (Color::from_white(luck.bool()), luck.usize(..7), sandbox.any_file(luck));
    match luck.u8(..30) {
        0..4 => one_of(Tab::ALL, luck).into(),
        4 => Browse::To(session.on_board().tree().line_after(Tree::ROOT).nth(row).unwrap_or(Tree::ROOT)).into(),
        5 => PlayCommand::Ask(one_of([Question::Resign, Question::DrawOffer], luck)).into(),
        6 => one_of([ReplayCommand::Toggle, ReplayCommand::NextSpeed], luck).into(),
        7 => one_of([EditorCommand::Open, EditorCommand::StartPosition, EditorCommand::ToggleCastling(color, CastlingSide::KingSide)], luck).into(),
        8 => EditorCommand::Choose(one_of([Tool::Move, Tool::Erase, Tool::Place(Role::Pawn.of(color))], luck)).into(),
        9 => AnalysisCommand::Open(one_of([Pane::Review, Pane::Engine, Pane::Explorer], luck)).into(),
        10 => one_of([AnalysisCommand::ToggleThreat, AnalysisCommand::CloseScratch], luck).into(),
        11 => AnalysisCommand::PlayLine { index: row % 4, plies: luck.usize(1..5) }.into(),
        12 => TrainCommand::Open(one_of([Page::Puzzles, Page::Cards, Page::Openings], luck)).into(),
        13 => one_of([TrainCommand::Next, TrainCommand::Analyse], luck).into(),
        14 | 15 => LibraryCommand::Pick(one_of([Pick::Only(row), Pick::Through(row), Pick::Step(1), Pick::Step(-20)], luck)).into(),
        16 => one_of([LibraryCommand::Reread, LibraryCommand::Relocate(file)], luck).into(),
        17 => LibraryCommand::Refine(one_of([Refinement::NoFilters, Refinement::Text(odd_word(luck))], luck)).into(),
        18 => ExplorerCommand::Choose(one_of([Games::Masters, Games::Own(color), Games::Collection, Games::File(file)], luck)).into(),
        19 => likely_move(session, luck).map_or(ExplorerCommand::FindGames, ExplorerCommand::Play).into(),
        20 => one_of([ExplorerCommand::FindGames, ExplorerCommand::ChooseCollection(file)], luck).into(),
        21 | 22 => FileCommand::Pick(one_of([Open, Save, Png, Gif, Puzzles, Collection, Relocate, Import, Export], luck)).into(),
        23 => one_of([FileCommand::List(Place::File(file.clone())), FileCommand::Visit(file)], luck).into(),
        24 | 25 => one_of([FileCommand::Save, FileCommand::CopyFen, FileCommand::CopyPgn, FileCommand::Paste], luck).into(),
        26 => one_of([ScreenCommand::ToggleDrawer, ScreenCommand::CloseSheet], luck).into(),
        _ => ScreenCommand::Toggle(one_of([
            Sheet::Menu, Sheet::NewGame { from_here: luck.bool() }, Sheet::Engines, Sheet::Annotate, Sheet::Details,
            Sheet::Games, Sheet::Collections, Sheet::Filters,
        ], luck)).into(),
    }
}

fn one_of<T, const N: usize>(choices: [T; N], luck: &mut Rng) -> T {
    luck.choice(choices).unwrap()
}
