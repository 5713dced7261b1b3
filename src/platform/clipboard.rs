//! The clipboard, on a thread of its own: a frozen program that owns it would freeze us too.

use std::sync::mpsc::{self, Sender};
use std::thread;

type Request = Box<dyn FnOnce(Result<&mut arboard::Clipboard, String>) + Send>;

pub struct Clipboard(Sender<Request>);

impl Clipboard {
    pub fn start() -> Self {
        let (sender, requests) = mpsc::channel::<Request>();
        thread::spawn(move || {
            // Opened on first use and then kept, since on X11 it is what serves the copied text.
            let mut system = None;
            for request in requests {
                let opened = system.get_or_insert_with(arboard::Clipboard::new).as_mut();
                request(opened.map_err(|error| unusable(error)));
            }
        });
        Self(sender)
    }

    pub fn copy(&self, text: String, then: impl FnOnce(Result<(), String>) + Send + 'static) {
        self.send(Box::new(|clipboard| {
            then(clipboard.and_then(|it| it.set_text(text).map_err(|error| unusable(&error))))
        }));
    }

    pub fn paste(&self, then: impl FnOnce(Result<String, String>) + Send + 'static) {
        self.send(Box::new(|clipboard| {
            then(clipboard.and_then(|it| it.get_text().map_err(|error| unusable(&error))))
        }));
    }

    fn send(&self, request: Request) {
        // The thread ends only when this sender is dropped.
        self.0.send(request).ok();
    }
}

fn unusable(error: &arboard::Error) -> String {
    match error {
        arboard::Error::ContentNotAvailable => "there is no text on the clipboard".to_owned(),
        _ => format!("the clipboard cannot be used: {error}"),
    }
}
