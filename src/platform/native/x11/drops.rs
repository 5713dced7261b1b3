//! The receiving side of XDND. miniquad's refuses `text/uri-list`, which is what file managers offer.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;

/// In units of four bytes. Only the first file is opened, so a longer list may be cut.
const LONGEST_LIST: u32 = 16 << 10;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndEnter,
        XdndPosition,
        XdndDrop,
        XdndStatus,
        XdndFinished,
        XdndSelection,
        XdndTypeList,
        XdndActionCopy,
        UTF8_STRING,
        UriList: b"text/uri-list",
    }
}

#[derive(Clone, Copy)]
pub struct Drops {
    atoms: Atoms,
    /// The one that the user drops on.
    window: Window,
    /// An unseen window of this connection, to which the messages and the data are directed.
    inbox: Window,
    source: Window,
    format: Option<Atom>,
}

impl Drops {
    pub fn new(connection: &RustConnection, window: Window, root: Window) -> Option<Self> {
        let (inbox, class) = (connection.generate_id().ok()?, WindowClass::INPUT_ONLY);
        let plain = CreateWindowAux::new();
        (connection.create_window(0, inbox, root, 0, 0, 1, 1, 0, class, 0, &plain)).ok()?;
        Some(Self {
            atoms: Atoms::new(connection).ok()?.reply().ok()?,
            window,
            inbox,
            source: x11rb::NONE,
            format: None,
        })
    }

    /// Sends a message that came to miniquad on to this connection, if it is about a drop.
    pub fn relay(&self, connection: &RustConnection, message: ClientMessageEvent) -> bool {
        let atoms = self.atoms;
        [atoms.XdndEnter, atoms.XdndPosition, atoms.XdndDrop].contains(&message.type_)
            && send(connection, self.inbox, message).is_some()
    }

    /// Takes the next step of a drop. At the last it returns the file.
    pub fn follow(&mut self, connection: &RustConnection, event: &Event) -> Option<PathBuf> {
        match event {
            Event::ClientMessage(message) => {
                self.answer(connection, message);
                None
            }
            Event::SelectionNotify(notice) => {
                let (inbox, any) = (self.inbox, AtomEnum::ANY);
                let data =
                    connection.get_property(true, inbox, notice.property, any, 0, LONGEST_LIST);
                let data = data.ok().and_then(|it| it.reply().ok());
                self.finish(connection, data.is_some());
                first_file(&data?.value)
            }
            _ => None,
        }
    }

    fn answer(&mut self, connection: &RustConnection, message: &ClientMessageEvent) -> Option<()> {
        let (atoms, data) = (self.atoms, message.data.as_data32());
        self.source = data[0];
        if message.type_ == atoms.XdndEnter {
            let offered = self.offered(connection, data).unwrap_or_default();
            let wanted = [atoms.UriList, atoms.UTF8_STRING];
            self.format = wanted.into_iter().find(|it| offered.contains(it));
            Some(())
        } else if message.type_ == atoms.XdndPosition {
            let accepts = u32::from(self.format.is_some());
            let status = [self.window, accepts, 0, 0, accepts * atoms.XdndActionCopy];
            self.tell_source(connection, atoms.XdndStatus, status)
        } else if let Some(format) = self.format {
            let (selection, time) = (atoms.XdndSelection, data[2]);
            (connection.convert_selection(self.inbox, selection, format, selection, time)).ok()?;
            connection.flush().ok()
        } else {
            self.finish(connection, false)
        }
    }

    /// The message has room for three formats, and says if the source lists more.
    fn offered(&self, connection: &RustConnection, entry: [u32; 5]) -> Option<Vec<Atom>> {
        if entry[1] & 1 == 0 {
            return Some(entry[2..].to_vec());
        }
        let (name, kind) = (self.atoms.XdndTypeList, AtomEnum::ATOM);
        let list = connection.get_property(false, self.source, name, kind, 0, LONGEST_LIST);
        Some(list.ok()?.reply().ok()?.value32()?.collect())
    }

    fn finish(&self, connection: &RustConnection, is_taken: bool) -> Option<()> {
        let taken = u32::from(is_taken);
        let data = [self.window, taken, taken * self.atoms.XdndActionCopy, 0, 0];
        self.tell_source(connection, self.atoms.XdndFinished, data)
    }

    fn tell_source(&self, connection: &RustConnection, kind: Atom, data: [u32; 5]) -> Option<()> {
        let message = ClientMessageEvent::new(32, self.source, kind, data);
        send(connection, self.source, message)
    }
}

fn send(connection: &RustConnection, to: Window, message: ClientMessageEvent) -> Option<()> {
    (connection.send_event(false, to, EventMask::NO_EVENT, message)).ok()?;
    connection.flush().ok()
}

/// Of a list of addresses or of plain paths. An address of another kind than `file:` is passed on
/// as it is, so that the message that there is no such file names it.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let mut lines = list.split(|byte| b"\r\n\0".contains(byte));
    let line = lines.find(|line| line.first().is_some_and(|&it| it != b'#'))?;
    let path = match line.strip_prefix(b"file:") {
        Some(address) => {
            let start = match address.strip_prefix(b"//") {
                Some(host_and_path) => 2 + memchr::memchr(b'/', host_and_path)?,
                None => 0,
            };
            percent_decode(&address[start..]).collect()
        }
        None => line.to_vec(),
    };
    Some(OsString::from_vec(path).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_file_gives_its_path() {
        for list in [
            "file:///games/Jos%C3%A9%20100%25.pgn\r\nfile:///second.pgn\r\n",
            "# a comment\r\nfile://localhost/games/José%20100%25.pgn\r\n",
            "file:/games/José 100%25.pgn\0",
            "/games/José 100%.pgn\n",
        ] {
            let path = first_file(list.as_bytes());
            assert_eq!(path, Some("/games/José 100%.pgn".into()), "{list}");
        }
        assert_eq!(first_file(b"\r\n"), None);
    }
}
