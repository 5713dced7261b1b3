//! Text in any encoding, read as UTF-8.

use std::io::{self, BufRead, Cursor, Read};

use super::Window;

/// For files that are joined into one, each of which has its own encoding.
pub struct Recoded<R> {
    window: Window<R>,
    ready: Cursor<Vec<u8>>,
}

impl<R: Read> Recoded<R> {
    pub fn new(input: R) -> Self {
        Self {
            window: Window::new(input),
            ready: Cursor::default(),
        }
    }
}

impl<R: Read> Read for Recoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ready.fill_buf()?.is_empty() {
            self.window.grow_to(1)?;
            self.ready = Cursor::new(self.window.text().into());
            match self.window.text().len() {
                0 => return self.window.take_break_off().map_or(Ok(0), Err),
                length => drop(self.window.consume(length)),
            }
        }
        self.ready.read(buffer)
    }
}
