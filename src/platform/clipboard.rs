//! The clipboard, on a thread of its own: a frozen program that owns it would freeze us too.

use std::sync::mpsc::{self, Sender};
use std::thread;

use thiserror::Error;

type Request = Box<dyn FnOnce(Result<&mut arboard::Clipboard, ClipboardError>) + Send>;

pub struct Clipboard(Sender<Request>);

impl Clipboard {
    pub fn start() -> Self {
        let (sender, requests) = mpsc::channel::<Request>();
        thread::spawn(move || {
            // Opened on first use and then kept, since on X11 it is what serves the copied text.
            let mut system = None;
            for request in requests {
                request(match &mut system {
                    Some(open) => Ok(open),
                    None => arboard::Clipboard::new()
                        .map(|it| system.insert(it))
                        .map_err(unusable),
                });
            }
        });
        Self(sender)
    }

    pub fn copy(
        &self,
        text: String,
        then: impl FnOnce(Result<(), ClipboardError>) + Send + 'static,
    ) {
        self.send(Box::new(|clipboard| {
            then(clipboard.and_then(|it| it.set_text(text).map_err(unusable)))
        }));
    }

    pub fn paste(&self, then: impl FnOnce(Result<String, ClipboardError>) + Send + 'static) {
        self.send(Box::new(|clipboard| {
            then(clipboard.and_then(|it| it.get_text().map_err(unusable)))
        }));
    }

    fn send(&self, request: Request) {
        // The thread ends only when this sender is dropped.
        self.0.send(request).ok();
    }
}

#[derive(Debug, Error)]
pub enum ClipboardError {
    #[error("there is no text on the clipboard")]
    Empty,
    #[error("the clipboard cannot be used: {0}")]
    Unusable(arboard::Error),
}

fn unusable(error: arboard::Error) -> ClipboardError {
    match error {
        arboard::Error::ContentNotAvailable => ClipboardError::Empty,
        error => ClipboardError::Unusable(error),
    }
}
