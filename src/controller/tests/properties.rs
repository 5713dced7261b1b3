use proptest::prelude::*;
use proptest::sample::Index;
use shakmaty::{Position, Square};

use crate::controller::board::messages::{Annotation, BoardCommand, Browse};
use crate::controller::command::Command;
use crate::controller::play::messages::PlayCommand;
use crate::controller::session::Session;
use crate::controller::shared::geometry::{Point, Rect};
use crate::controller::shared::layout::{Layout, PanelPlace};
use crate::controller::shared::shown::{MoveCommand, MoveInput};
use crate::model::game::tests::outline;
use crate::model::legality::Attempt;
use crate::model::testing::seeded;

#[derive(Clone, Debug)]
enum Action {
    LegalMove(Index),
    Other(Command),
}

fn action() -> impl Strategy<Value = Action> {
    let others: Vec<Command> = vec![
        Browse::First.into(),
        Browse::Back.into(),
        Browse::Back.into(),
        Browse::Forward.into(),
        Browse::Last.into(),
        MoveCommand::Undo.into(),
        MoveCommand::Redo.into(),
        PlayCommand::Resign.into(),
        PlayCommand::Draw.into(),
        Annotation::ToggleGlyph(1).into(),
        Annotation::PromoteLine.into(),
        Annotation::DeleteFromHere.into(),
    ];
    prop_oneof![
        3 => any::<Index>().prop_map(Action::LegalMove),
        1 => proptest::sample::select(others).prop_map(Action::Other),
    ]
}

fn command_for(session: &Session, action: Action) -> Command {
    let legal = session.game().position().legal_moves();
    match action {
        Action::LegalMove(_) if legal.is_empty() => Browse::Back.into(),
        Action::LegalMove(index) => {
            // Few choices, so that lines often meet again.
            let m = *index.get(&legal[..legal.len().min(3)]);
            MoveCommand::Play(MoveInput::Squares(Attempt {
                from: m.from().unwrap(),
                to: m.to(),
                promotion: m.promotion(),
            }))
            .into()
        }
        Action::Other(command) => command,
    }
}

fn state(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = session.game();
    (
        outline(game),
        game.cursor(),
        game.outcome(),
        game.notes().clone(),
    )
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_pixel_maps_to_the_one_square_that_holds_it(
        (width, height) in (1..4000, 1..4000), scale in 1.0..3.0_f32, flipped: bool,
        (x, y) in (-0.05..1.05_f32, -0.05..1.05_f32),
    ) {
        let geometry = Layout::new(width, height, scale).geometry(flipped);
        prop_assert_eq!(geometry.square, width.min(height) / 8);
        let point = Point { x: (x * width as f32) as i32, y: (y * height as f32) as i32 };
        let holders: Vec<Square> = Square::ALL.into_iter().filter(|&square| geometry.rect_of(square).contains(point)).collect();
        prop_assert_eq!(holders.len(), usize::from(geometry.bounds().contains(point)));
        prop_assert_eq!(geometry.square_at(point), holders.first().copied());
    }

    #[test]
    fn each_corner_pixel_maps_back_to_its_square((width, height) in (8..4000, 8..4000), flipped: bool) {
        let geometry = Layout::new(width, height, 1.0).geometry(flipped);
        for square in Square::ALL {
            let Rect { x, y, width: side, .. } = geometry.rect_of(square);
            for (x, y) in [(x, y), (x + side - 1, y), (x, y + side - 1), (x + side - 1, y + side - 1)] {
                prop_assert!((0..width).contains(&x) && (0..height).contains(&y));
                prop_assert_eq!(geometry.square_at(Point { x, y }), Some(square));
            }
        }
    }

    #[test]
    fn a_fixed_panel_is_in_the_window_and_clear_of_the_board((width, height) in (8..4000, 8..4000), scale in 1.0..3.0_f32) {
        let layout = Layout::new(width, height, scale);
        if let PanelPlace::Fixed(panel) = layout.panel {
            prop_assert!(!overlap(panel, layout.geometry(false).bounds()));
            prop_assert!(panel.x + panel.width <= width && panel.y + panel.height <= height);
        }
    }

    #[test]
    fn a_board_that_gives_way_is_in_the_window_and_clear_of_the_drawer((width, height) in (8..1600, 8..1600), scale in 1.0..2.0_f32) {
        let layout = Layout::new(width, height, scale);
        if let (PanelPlace::Folded { drawer, .. }, Some(beside)) = (layout.panel, layout.beside_drawer()) {
            let board = beside.geometry(false).bounds();
            prop_assert!(!overlap(drawer, board));
            prop_assert!(board.x.min(board.y) >= 0 && board.x + board.width <= width && board.y + board.height <= height);
        }
    }

    #[test]
    fn undo_restores_the_state_after_any_commands(actions in prop::collection::vec(action(), 0..60)) {
        let mut session = Session::default();
        for action in actions {
            let command = command_for(&session, action);
            let is_change = matches!(command, Command::Board(BoardCommand::Annotate(_)) | Command::Play(_) | Command::Move(MoveCommand::Play(_)));
            let before = state(&session);
            if session.run(command).is_err() {
                prop_assert_eq!(state(&session), before);
            } else if is_change {
                let after = state(&session);
                session.run(MoveCommand::Undo).unwrap();
                prop_assert_eq!(state(&session), before);
                session.run(MoveCommand::Redo).unwrap();
                prop_assert_eq!(state(&session), after);
            }
        }
        while session.run(MoveCommand::Undo).is_ok() {}
        prop_assert_eq!(state(&session), state(&Session::default()));
    }
}
