//! The mouse events that are for the board, as commands.

use egui::{Event, PointerButton, Pos2};

use crate::controller::command::{Browse, Command, Pointer};
use crate::controller::geometry::Point;
use crate::controller::session::Screen;

#[derive(Default)]
pub struct BoardPointer {
    /// Wheel travel short of a whole notch, as touchpads send it.
    wheel: f32,
}

impl BoardPointer {
    pub fn commands(&mut self, event: &Event, screen: Screen) -> Vec<Command> {
        match *event {
            Event::PointerMoved(pos) => vec![Pointer::Move(pixel(pos)).into()],
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                ..
            } => {
                let action = if pressed {
                    Pointer::Press
                } else {
                    Pointer::Release
                };
                vec![action(pixel(pos)).into()]
            }
            Event::MouseWheel { delta, .. }
                if screen.pointer.and_then(|at| screen.square_at(at)).is_some() =>
            {
                let notches = (self.wheel + delta.y).trunc();
                self.wheel += delta.y - notches;
                let step = if notches > 0.0 {
                    Browse::Back
                } else {
                    Browse::Forward
                };
                vec![step.into(); notches.abs() as usize]
            }
            _ => Vec::new(),
        }
    }
}

fn pixel(pos: Pos2) -> Point {
    Point {
        x: pos.x.floor() as i32,
        y: pos.y.floor() as i32,
    }
}
