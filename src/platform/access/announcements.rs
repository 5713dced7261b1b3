//! Gets a screen reader to say something without moving the focus.

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};

#[derive(Default)]
pub struct Announcements {
    /// The last one. Each has a new number, so that the same words are said again.
    last: Option<(u64, String)>,
}

impl Announcements {
    /// Puts the last one into `tree`, to be read again. Returns any update that has to follow.
    pub fn add(
        &mut self,
        tree: &mut TreeUpdate,
        root: NodeId,
        news: Option<String>,
    ) -> Option<TreeUpdate> {
        if let Some(news) = news.clone() {
            self.last = Some((self.last.as_ref().map_or(1, |it| it.0 + 1), news));
        }
        let (number, text) = self.last.clone()?;
        let mut label = Node::new(Role::Label);
        label.set_value(text);
        // Orca before version 45 ignores live regions. Every version says a new description of
        // whatever has the focus, so on Linux that is used, and no control has one of its own.
        let uses_description = cfg!(target_os = "linux");
        if !uses_description {
            label.set_live(Live::Polite);
        }
        let window = tree.nodes.iter_mut().find(|it| it.0 == root)?;
        window.1.push_child(NodeId(number));
        tree.nodes.push((NodeId(number), label));

        let news = news.filter(|_| uses_description)?;
        let (focus, mut focused) = tree.nodes.iter().find(|it| it.0 == tree.focus)?.clone();
        focused.set_description(news);
        Some(TreeUpdate {
            nodes: vec![(focus, focused)],
            tree: None,
            tree_id: tree.tree_id,
            focus,
        })
    }
}
