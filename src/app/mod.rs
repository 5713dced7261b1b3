//! Wires the layers into a running program: input to the controller, its state to the view.

mod console;
mod pointer;
pub mod window;
