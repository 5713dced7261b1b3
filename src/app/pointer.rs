//! The mouse events that are for the board, as commands.

use egui::{Event, Modifiers, PointerButton, Pos2};

use crate::controller::board::messages::Browse;
use crate::controller::command::Command;
use crate::controller::shared::context::Context;
use crate::controller::shared::geometry::Point;
use crate::controller::shared::input::Pointer;
use crate::model::notes::Ink;

#[derive(Default)]
pub struct BoardPointer {
    /// Wheel travel short of a whole notch, as touchpads send it.
    wheel: f32,
}

impl BoardPointer {
    pub fn commands(&mut self, event: &Event, cx: &Context) -> Vec<Command> {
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
            Event::PointerButton {
                pos,
                button: PointerButton::Secondary,
                pressed,
                modifiers,
            } => {
                let point = pixel(pos);
                vec![
                    if pressed {
                        Pointer::RightPress(point, ink(modifiers))
                    } else {
                        Pointer::RightRelease(point)
                    }
                    .into(),
                ]
            }
            Event::MouseWheel { delta, .. } if cx.hovered().is_some() => {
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

fn ink(held: Modifiers) -> Ink {
    match held {
        Modifiers { shift: true, .. } => Ink::Red,
        Modifiers { alt: true, .. } => Ink::Blue,
        Modifiers { command: true, .. } => Ink::Yellow,
        _ => Ink::Green,
    }
}
