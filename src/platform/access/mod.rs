//! Hands the window's tree of controls to the system's screen reader, through AccessKit.
//!
//! No tree is built until something asks for it.

mod announcements;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use std::sync::mpsc::{self, Receiver, Sender};

use egui::accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, NodeId, Role, TreeUpdate,
};

use self::announcements::Announcements;
use self::system::Adapter;
use super::waker::Waker;

pub enum Request {
    Start,
    Stop,
    Act(ActionRequest),
}

pub struct ScreenReader {
    adapter: Option<Adapter>,
    requests: Receiver<Request>,
    /// Where the screen reader was last told that the focus is.
    focus: Option<NodeId>,
    announcements: Announcements,
}

impl ScreenReader {
    pub fn connect(waker: Waker) -> Self {
        let (sender, requests) = mpsc::channel();
        let adapter = Adapter::new(Handler { sender, waker });
        Self {
            adapter,
            requests,
            focus: None,
            announcements: Announcements::default(),
        }
    }

    pub fn requests(&self) -> impl Iterator<Item = Request> {
        self.requests.try_iter()
    }

    /// `news` is to be said at once, wherever the focus is.
    pub fn show(&mut self, mut tree: TreeUpdate, title: String, news: Option<String>) {
        let (Some(adapter), Some(root)) = (&mut self.adapter, tree.tree.as_ref().map(|it| it.root))
        else {
            return;
        };
        if tree.focus == root {
            tree.focus = resting_place(&tree, self.focus).unwrap_or(root);
        }
        self.focus = Some(tree.focus);
        if let Some((_, window)) = tree.nodes.iter_mut().find(|it| it.0 == root) {
            window.set_label(title);
        }
        let sequel = self.announcements.add(&mut tree, root, news);
        std::iter::once(tree)
            .chain(sequel)
            .for_each(|it| adapter.show(it));
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        if let Some(adapter) = &mut self.adapter {
            adapter.set_focused(is_focused);
        }
    }
}

/// With no control focused, the keys are for the open dialog, and else for the field that they were
/// last for. A jump to the window would have its title read out after every typed move.
fn resting_place(tree: &TreeUpdate, last: Option<NodeId>) -> Option<NodeId> {
    let with_role = |role| {
        tree.nodes
            .iter()
            .filter(move |it| it.1.role() == role)
            .map(|it| it.0)
    };
    (with_role(Role::Dialog).next()).or(with_role(Role::TextInput).find(|&id| Some(id) == last))
}

/// Called on any thread, so it only leaves word for the next frame.
#[derive(Clone)]
struct Handler {
    sender: Sender<Request>,
    waker: Waker,
}

impl Handler {
    fn pass_on(&self, request: Request) {
        if self.sender.send(request).is_ok() {
            self.waker.wake();
        }
    }
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.pass_on(Request::Start);
        None
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.pass_on(Request::Stop);
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        self.pass_on(Request::Act(request));
    }
}
