//! Where each word of the move list goes: the main line in two columns, side lines as prose.

use egui::{Rect, pos2, vec2};
use shakmaty::{Color, Position};

use crate::model::game::Game;
use crate::model::notes::words_of;
use crate::model::tags::{Tags, known_date};
use crate::model::tree::{NodeId, Tree, Visit};
use crate::model::words::printable;
use crate::model::{notation, suggestion};

const ROW: f32 = 28.0;
const PROSE_ROW: f32 = 22.0;
const MARGIN: f32 = 8.0;
/// In less width than this, the move numbers stand closer to the moves.
const NARROW: f32 = 240.0;
const CELL_WIDTH: f32 = 120.0;
/// Between a word and the edge of its highlight.
const PROSE_PADDING: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// Stands in for White's move in a row that starts with Black's.
    Gap,
    MainMove(NodeId),
    SideMove(NodeId),
    Comment(NodeId),
    Bracket,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub kind: Kind,
    pub text: String,
    pub rect: Rect,
}

#[derive(Default)]
pub struct Flow {
    /// From top to bottom.
    pub words: Vec<Word>,
    /// The area of each side line.
    pub side_lines: Vec<Rect>,
    pub height: f32,
}

impl Flow {
    /// `measure` gives the width of a word of prose.
    pub fn new(game: &Game, width: f32, measure: &mut dyn FnMut(&str) -> f32) -> Self {
        let tree = game.tree();
        let mut writer = Writer {
            flow: Self {
                height: MARGIN,
                ..Self::default()
            },
            width,
            measure,
            line: Line::Closed,
            depth: 0,
            needs_number: true,
        };
        for text in [occasion(game.tags()), tree[Tree::ROOT].notes().text()] {
            writer.comment(Tree::ROOT, &text);
        }
        let mut visits = tree.walk().peekable();
        while let Some(visit) = visits.next() {
            match visit {
                Visit::EnterSideLine if matches!(visits.peek(), Some(&Visit::Move(first)) if is_folded(game, first)) => {
                    skip_side_line(&mut visits)
                }
                Visit::Move(node) if writer.depth == 0 => writer.main_move(tree, node),
                Visit::Move(node) => writer.side_move(tree, node),
                Visit::EnterSideLine => writer.enter_side_line(),
                Visit::LeaveSideLine => writer.leave_side_line(),
            }
        }
        writer.flow.height += MARGIN;
        writer.flow
    }

    pub fn rect_of(&self, node: NodeId) -> Option<Rect> {
        let is_node = |word: &&Word| matches!(word.kind, Kind::MainMove(id) | Kind::SideMove(id) if id == node);
        self.words.iter().find(is_node).map(|word| word.rect)
    }

    /// The words between two heights.
    pub fn visible(&self, top: f32, bottom: f32) -> &[Word] {
        let first = self.words.partition_point(|word| word.rect.max.y < top);
        let count = self.words[first..].partition_point(|word| word.rect.min.y <= bottom);
        &self.words[first..first + count]
    }
}

/// The review's own lines would crowd out the game, so each shows only while the cursor is in it.
fn is_folded(game: &Game, first: NodeId) -> bool {
    suggestion::starts_at(game.tree(), first) && side_line_in_sight(game) != Some(first)
}

/// The first move of the outermost side line that the cursor is in.
pub fn side_line_in_sight(game: &Game) -> Option<NodeId> {
    let tree = game.tree();
    tree.ancestry(game.cursor())
        .filter(|&node| tree.starts_side_line(node))
        .last()
}

fn skip_side_line(visits: &mut impl Iterator<Item = Visit>) {
    let mut depth = 1;
    while depth > 0 {
        match visits.next() {
            Some(Visit::EnterSideLine) => depth += 1,
            Some(Visit::Move(_)) => {}
            Some(Visit::LeaveSideLine) | None => depth -= 1,
        }
    }
}

/// The event and its date. A date alone is not worth a line.
fn occasion(tags: &Tags) -> String {
    match (tags.known("Event"), tags.known("Date")) {
        (Some(event), Some(date)) => format!("{event} · {}", known_date(date)),
        (event, _) => event.unwrap_or_default().to_owned(),
    }
}

/// The state of the last line written.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Closed,
    AwaitsBlack,
    Prose { next_x: f32 },
}

struct Writer<'a> {
    flow: Flow,
    width: f32,
    measure: &'a mut dyn FnMut(&str) -> f32,
    line: Line,
    depth: usize,
    needs_number: bool,
}

impl Writer<'_> {
    fn main_move(&mut self, tree: &Tree, node: NodeId) {
        let (before, notes) = (notation::position_before(tree, node), tree[node].notes());
        self.comment(node, &words_of(&notes.before));
        if self.line != Line::AwaitsBlack {
            let number = Rect::from_min_size(
                pos2(0.0, self.flow.height),
                vec2((0.75 * self.columns_start()).round(), ROW),
            );
            self.flow.height += ROW;
            self.push(Kind::Number, before.fullmoves().to_string(), number);
            if before.turn() == Color::Black {
                self.push(Kind::Gap, "…".to_owned(), self.cell(Color::White));
            }
        }
        self.push(
            Kind::MainMove(node),
            notation::san(tree, node) + &notes.signs(),
            self.cell(before.turn()),
        );
        self.line = before.turn().fold_wb(Line::AwaitsBlack, Line::Closed);
        self.comment(node, &notes.text());
    }

    /// A paragraph of its own in the main line, and part of the prose in a side line.
    fn comment(&mut self, node: NodeId, text: &str) {
        if text.is_empty() {
            return;
        }
        text.split(' ')
            .for_each(|word| self.prose(Kind::Comment(node), printable(word)));
        self.needs_number = true;
        if self.depth == 0 {
            self.flow.height += 4.0;
            self.line = Line::Closed;
        }
    }

    fn columns_start(&self) -> f32 {
        if self.width < NARROW { 34.0 } else { 48.0 }
    }

    fn cell(&self, color: Color) -> Rect {
        let column = ((self.width - self.columns_start() - MARGIN) / 2.0).min(150.0);
        let corner = pos2(
            self.columns_start() + color.fold_wb(0.0, column),
            self.flow.height - ROW,
        );
        Rect::from_min_size(corner, vec2(CELL_WIDTH.min(column - 4.0), ROW))
    }

    fn side_move(&mut self, tree: &Tree, node: NodeId) {
        let notes = tree[node].notes();
        self.comment(node, &words_of(&notes.before));
        let is_white = notation::position_before(tree, node).turn() == Color::White;
        let text = if std::mem::take(&mut self.needs_number) || is_white {
            notation::printed_san(tree, node)
        } else {
            notation::san(tree, node)
        };
        self.prose(Kind::SideMove(node), text + &notes.signs());
        self.comment(node, &notes.text());
    }

    fn enter_side_line(&mut self) {
        if self.depth == 0 {
            self.line = Line::Closed;
            self.flow.height += 2.0;
            let corner = pos2(self.columns_start(), self.flow.height);
            self.flow
                .side_lines
                .push(Rect::from_min_size(corner, vec2(self.width, 0.0)));
        } else {
            self.prose(Kind::Bracket, "(".to_owned());
        }
        self.depth += 1;
        self.needs_number = true;
    }

    fn leave_side_line(&mut self) {
        self.depth -= 1;
        self.needs_number = true;
        if self.depth > 0 {
            self.prose(Kind::Bracket, ")".to_owned());
        } else if let Some(area) = self.flow.side_lines.last_mut() {
            area.max.y = self.flow.height;
            self.flow.height += 2.0;
            self.line = Line::Closed;
        }
    }

    fn prose(&mut self, kind: Kind, text: String) {
        let padding = match kind {
            Kind::Bracket => 0.5,
            Kind::Comment(_) => 1.9,
            _ => PROSE_PADDING,
        };
        let left = if self.depth == 0 {
            12.0
        } else {
            self.columns_start() + 8.0
        };
        let width = ((self.measure)(&text) + 2.0 * padding).min(self.width - MARGIN - left);
        let x = match self.line {
            Line::Prose { next_x } if next_x + width <= self.width - MARGIN => next_x,
            _ => {
                self.flow.height += PROSE_ROW;
                left
            }
        };
        self.line = Line::Prose { next_x: x + width };
        self.push(
            kind,
            text,
            Rect::from_min_size(
                pos2(x, self.flow.height - PROSE_ROW),
                vec2(width, PROSE_ROW),
            ),
        );
    }

    fn push(&mut self, kind: Kind, text: String, rect: Rect) {
        self.flow.words.push(Word { kind, text, rect });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::tests::{game_of, play};

    #[test]
    fn a_side_line_sits_under_the_move_that_it_replaces() {
        let mut game = game_of("e4 e5 Nf3 Nc6");
        game.go_to(game.tree().path_to(game.cursor())[1]);
        play(&mut game, "Bc4 Nf6");
        let flow = Flow::new(&game, 400.0, &mut |text| text.len() as f32 * 7.0);
        let rows: Vec<String> = (flow.words.chunk_by(|a, b| a.rect.min.y == b.rect.min.y))
            .map(|row| {
                row.iter()
                    .map(|word| word.text.as_str())
                    .collect::<Vec<_>>()
                    .join(" ")
            })
            .collect();
        assert_eq!(rows, ["1 e4 e5", "2 Bc4", "2. Nf3 Nc6", "2 … Nf6"]);
    }
}
