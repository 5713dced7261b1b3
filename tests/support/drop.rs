//! What a file manager does to drop files on a window: the source's side of XDND.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, PropMode,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::{Xvfb, wait_for};

/// Offers `data` in that format alone, and returns once the target has said that it is done.
pub fn perform(xvfb: &Xvfb, target: Window, format: &str, data: &str) {
    let x = &xvfb.connection;
    let atom = |name: &str| {
        x.intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    };
    let (source, format, now) = (x.generate_id().unwrap(), atom(format), x11rb::CURRENT_TIME);
    let (class, plain) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
    x.create_window(0, source, xvfb.root(), 0, 0, 1, 1, 0, class, 0, &plain)
        .unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), now)
        .unwrap();
    let send = |to, event: [u8; 32]| {
        x.send_event(false, to, EventMask::NO_EVENT, event).unwrap();
        x.flush().unwrap();
    };
    let tell = |kind, data: [u32; 5]| {
        send(
            target,
            ClientMessageEvent::new(32, target, atom(kind), data).into(),
        )
    };
    let next = || wait_for(|| x.poll_for_event().unwrap().ok_or("no answer".to_owned()));
    let expect_yes = |kind: Atom| match next() {
        Event::ClientMessage(it) => assert_eq!((it.type_, it.data.as_data32()[1] & 1), (kind, 1)),
        other => panic!("unexpected {other:?}"),
    };

    tell("XdndEnter", [source, 5 << 24, format, 0, 0]);
    tell("XdndPosition", [source, 0, 0, now, atom("XdndActionCopy")]);
    expect_yes(atom("XdndStatus"));
    tell("XdndDrop", [source, 0, now, 0, 0]);
    let Event::SelectionRequest(request) = next() else {
        panic!("the target did not ask for the data");
    };
    assert_eq!(request.target, format);
    let (requestor, property) = (request.requestor, request.property);
    x.change_property8(
        PropMode::REPLACE,
        requestor,
        property,
        format,
        data.as_bytes(),
    )
    .unwrap();
    let notice = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        requestor,
        selection: request.selection,
        target: format,
        property,
        ..SelectionNotifyEvent::default()
    };
    send(requestor, notice.into());
    expect_yes(atom("XdndFinished"));
}
