//! A private accessibility bus, and a client of it that reads the window as Orca does.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use futures_lite::StreamExt;
use futures_lite::future::block_on;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use zbus::connection::Builder;
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type};
use zbus::{Connection, MessageStream};

use super::desktop::{Process, wait_for};

const LAUNCHER: &str = "/usr/libexec/at-spi-bus-launcher";
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const EVENTS: &str = "type='signal',interface='org.a11y.atspi.Event.Object'";

/// A program on the bus, and one of its objects.
type Object = (String, OwnedObjectPath);
/// Its kind, two numbers, its value, and extras.
type Event = (String, i32, i32, OwnedValue, HashMap<String, OwnedValue>);

#[derive(Debug)]
pub struct Control {
    pub role: String,
    pub name: String,
    object: Object,
    states: u32,
}

impl Control {
    pub fn is_focused(&self) -> bool {
        self.states & 1 << 12 != 0
    }

    pub fn is_pressed(&self) -> bool {
        self.states & 1 << 20 != 0
    }
}

pub struct ScreenReader {
    pub session_address: String,
    bus: Connection,
    heard: Arc<Mutex<Vec<String>>>,
    session: Process,
    launcher: Process,
    _folder: TempDir,
}

impl ScreenReader {
    pub fn start() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let private = |program| {
            let mut command = Command::new(program);
            (command.env_clear().env("PATH", "/usr/bin"))
                .envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path())))
                .env("GSETTINGS_BACKEND", "memory")
                .stderr(Stdio::null());
            command
        };
        let mut session = Process::spawn(
            private("dbus-daemon")
                .args(["--session", "--nofork", "--print-address"])
                .stdout(Stdio::piped()),
        );
        let mut lines = BufReader::new(session.stdout.take().expect("stdout is piped")).lines();
        let session_address = lines.next().expect("the bus starts").expect("an address");
        let launcher = Process::spawn(
            private(LAUNCHER)
                .args(["--launch-immediately", "--a11y=1", "--screen-reader=1"])
                .env("DBUS_SESSION_BUS_ADDRESS", &session_address)
                .stdout(Stdio::null()),
        );
        let bus = connect(&accessibility_address(&connect(&session_address)));
        let heard = Arc::<Mutex<Vec<String>>>::default();
        let events = block_on(MessageStream::for_match_rule(EVENTS, &bus, None));
        let (mut events, record) = (events.expect("the bus takes a rule"), heard.clone());
        thread::spawn(move || {
            while let Some(Ok(message)) = block_on(events.next()) {
                if let Ok((kind, _, _, value, _)) = message.body().deserialize::<Event>()
                    && kind == "accessible-description"
                {
                    record.lock().unwrap().extend(String::try_from(value));
                }
            }
        });
        Self {
            session_address,
            bus,
            heard,
            session,
            launcher,
            _folder: folder,
        }
    }

    /// Waits for an announcement with these words, and forgets those that came before it.
    #[track_caller]
    pub fn expect_said(&self, words: &str) {
        wait_for(|| {
            let mut heard = self.heard.lock().unwrap();
            let place = heard.iter().position(|it| it.contains(words));
            let place = place.ok_or_else(|| format!("expected {words:?}, heard {heard:?}"))?;
            heard.drain(..place);
            heard[0] = heard[0].replacen(words, "", 1);
            Ok(())
        });
    }

    #[track_caller]
    pub fn expect(&self, what: &str, holds: impl Fn(&Control) -> bool) -> Control {
        wait_for(|| {
            let mut all = self.controls()?;
            let place = all.iter().position(&holds);
            Ok(all.swap_remove(place.ok_or_else(|| format!("expected {what} in {all:?}"))?))
        })
    }

    #[track_caller]
    pub fn expect_focus(&self, name: &str) {
        self.expect(&format!("the focus on {name}"), |it| {
            it.is_focused() && it.name == name
        });
    }

    pub fn click(&self, control: &Control) {
        let is_done = call(
            &self.bus,
            &control.object,
            "org.a11y.atspi.Action",
            "DoAction",
            &0,
        );
        assert_eq!(is_done, Ok(true));
    }

    /// It fails if a control goes while they are being read.
    pub fn controls(&self) -> Result<Vec<Control>, String> {
        let desktop = object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
        let ask = |object: &Object| call(&self.bus, object, ACCESSIBLE, "GetChildren", &());
        let (mut unread, mut all): (Vec<Object>, _) = (ask(&desktop)?, Vec::new());
        while let Some(object) = unread.pop() {
            let properties = "org.freedesktop.DBus.Properties";
            let name: OwnedValue =
                call(&self.bus, &object, properties, "Get", &(ACCESSIBLE, "Name"))?;
            let states: Vec<u32> = call(&self.bus, &object, ACCESSIBLE, "GetState", &())?;
            unread.extend(ask(&object)?);
            all.push(Control {
                role: role_name(call(&self.bus, &object, ACCESSIBLE, "GetRole", &())?).to_owned(),
                name: name.try_into().expect("a name is text"),
                states: states[0],
                object,
            });
        }
        Ok(all)
    }
}

impl Drop for ScreenReader {
    /// Without its session the launcher ends by itself, and takes its bus with it.
    fn drop(&mut self) {
        let _ = self.session.kill();
        let _ = self.launcher.wait();
    }
}

fn role_name(number: u32) -> &'static str {
    match number {
        16 => "dialog",
        43 => "button",
        56 => "cell",
        62 => "toggle",
        79 => "entry",
        _ => "other",
    }
}

fn accessibility_address(session: &Connection) -> String {
    let (bus, launcher) = ("org.freedesktop.DBus", "org.a11y.Bus");
    // Asking the launcher before it is there would start a second one.
    wait_for(|| {
        let daemon = object(bus, "/org/freedesktop/DBus");
        let is_there: bool = call(session, &daemon, bus, "NameHasOwner", &launcher)?;
        is_there.then_some(()).ok_or("no launcher".to_owned())
    });
    wait_for(|| {
        call(
            session,
            &object(launcher, "/org/a11y/bus"),
            launcher,
            "GetAddress",
            &(),
        )
    })
}

fn connect(address: &str) -> Connection {
    block_on(Builder::address(address).expect("an address").build()).expect("the bus answers")
}

fn object(program: &str, path: &str) -> Object {
    (program.to_owned(), path.try_into().expect("a path"))
}

fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (program, path): &Object,
    interface: &str,
    method: &str,
    arguments: &(impl Serialize + DynamicType),
) -> Result<T, String> {
    let reply = bus.call_method(
        Some(program.as_str()),
        path,
        Some(interface),
        method,
        arguments,
    );
    (block_on(reply).and_then(|it| it.body().deserialize())).map_err(|error| error.to_string())
}
