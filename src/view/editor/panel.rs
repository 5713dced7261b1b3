//! The position editor's side of the panel.

use egui::PointerButton;
use egui::{CursorIcon, Id, Rect, Sense};
use lucide_icons::Icon;
use shakmaty::{CastlingSide, Color, Role};

use crate::controller::board::messages::BoardCommand;
use crate::controller::editor::messages::{EditorCommand, Tool};
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::controller::shared::setup::Setup;
use crate::model::fen;
use crate::model::setup::Draft;
use crate::model::speech;
use crate::model::words::{printable, sentence, side};
use crate::settings::appearance::BoardTheme;
use crate::view::sprite::Sprite;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::message;
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;
use crate::view::wording::diagram_caption;
use crate::view::{palette, theme};

pub fn show(surface: &mut Surface<'_>, area: Rect, setup: &Setup) {
    let mut area = sheet::frame(
        surface,
        area,
        "Set up a position",
        EditorCommand::Close.into(),
    );
    let second = sheet::second_column(&mut area);
    let verdict = setup.draft().position();
    let status = match verdict {
        Ok(_) => Status::plain("Ready to play"),
        Err(reason) => Status::warning(sentence(&reason.to_string())),
    };
    let play = Button::text(
        "Play from here",
        ScreenCommand::Open(Sheet::NewGame { from_here: true }),
    );
    let analyse = Button::text("Analyse", EditorCommand::Analyse).enabled(verdict.is_ok());
    let status = status.button(analyse).button(if verdict.is_ok() {
        play.look(Look::Accent)
    } else {
        play.enabled(false)
    });
    message::of(surface.session)
        .unwrap_or(status)
        .show_below(surface, &mut area);
    let pieces = |surface: &mut Surface<'_>, column: &mut Rect| {
        caption(surface, column, setup);
        let cell = (column.width() / 6.0).min(if area.height() < 300.0 { 36.0 } else { 60.0 });
        for color in Color::ALL {
            palette(
                surface,
                column.cut_top(cell.floor(), 4.0),
                color,
                surface.session.editor().tool(),
            );
        }
        column.cut_top(GAP - 4.0, 0.0);
        tools(surface, column, surface.session.editor().tool());
    };
    sheet::body_in_columns(surface, (area, second), pieces, |surface, column| {
        rights(surface, column, setup);
        fen_box(surface, column, setup);
    });
}

/// The board follows as soon as the text is a position.
fn fen_box(surface: &mut Surface<'_>, column: &mut Rect, setup: &Setup) {
    let field = Field::line("FEN", "Type or paste a FEN");
    column.cut_top(GAP - 6.0, 0.0);
    sheet::heading(surface, column, "FEN");
    let typed = field.show(surface, column.cut_top(CONTROL, 6.0), &setup.draft().fen());
    if let Some(draft) = typed.as_deref().and_then(Draft::from_fen) {
        surface.send(EditorCommand::Replace(draft.into()));
    }
    if let Some(Err(fault)) = Field::line("FEN", "")
        .draft(surface)
        .map(|it| fen::read_setup(&it))
    {
        sheet::remark(surface, column, &sentence(&fault.to_string()));
    }
}

fn caption(surface: &Surface<'_>, column: &mut Rect, setup: &Setup) {
    const MOST_ROWS: usize = 200;
    for paragraph in &diagram_caption(setup) {
        let (text, font) = (printable(paragraph), theme::regular(13.5));
        let galley = surface.lay_out(&text, font, column.width(), MOST_ROWS);
        let place = column.cut_top(galley.size().y, GAP);
        surface.words(place.min, galley, surface.colors.text);
    }
}

fn palette(surface: &mut Surface<'_>, mut area: Rect, color: Color, tool: Tool) {
    let width = (area.width() - 5.0 * 4.0) / 6.0;
    for piece in Role::ALL.into_iter().rev().map(|role| role.of(color)) {
        let cell = area.cut_left(width, 4.0);
        let (name, is_chosen) = (speech::of_piece(piece), tool == Tool::Place(piece));
        let response = surface
            .control(
                cell,
                Sense::click_and_drag(),
                Control::button(&name).on(is_chosen),
            )
            .on_hover_cursor(CursorIcon::PointingHand);
        surface.fill(
            cell,
            theme::BUTTON_RADIUS,
            palette::squares(BoardTheme::default())[usize::from(!is_chosen)],
        );
        if is_chosen || response.has_focus() {
            surface.focus_ring(cell, theme::BUTTON_RADIUS);
        }
        let sprite = Sprite::Piece(piece);
        let place = Rect::from_center_size(
            cell.center(),
            egui::Vec2::splat(cell.size().min_elem() * 0.86),
        );
        surface.picture(place, Id::unique(sprite), |side| sprite.render(side));
        let is_pressed = response.is_pointer_button_down_on()
            && surface.ui.input(|input| input.pointer.primary_pressed());
        if is_pressed || response.clicked() && !response.clicked_by(PointerButton::Primary) {
            surface.send(EditorCommand::Choose(Tool::Place(piece)));
        }
    }
}

fn tools(surface: &mut Surface<'_>, column: &mut Rect, chosen: Tool) {
    let tool = |icon, name: &str, tip, tool| {
        Button::icon(icon, tip, EditorCommand::Choose(tool))
            .labelled(name)
            .chosen(chosen == tool)
    };
    let buttons = vec![
        tool(
            Icon::Hand,
            "Move",
            "Drag pieces about, or off the board",
            Tool::Move,
        ),
        tool(
            Icon::Eraser,
            "Erase",
            "Take pieces off; a right click does too",
            Tool::Erase,
        ),
        Button::icon(Icon::ArrowDownUp, "Flip the board", BoardCommand::Flip)
            .labelled("Flip")
            .look(Look::Raised),
    ];
    button::row(surface, column.cut_top(CONTROL, 6.0), 6.0, buttons);
    let buttons = vec![
        Button::text("Start position", EditorCommand::StartPosition),
        Button::text("Clear the board", EditorCommand::Clear),
    ];
    button::row(surface, column.cut_top(CONTROL, GAP), 6.0, buttons);
}

fn rights(surface: &mut Surface<'_>, column: &mut Rect, setup: &Setup) {
    let draft = setup.draft();
    sheet::heading(surface, column, "Side to move");
    let turn =
        |color| Button::text(side(color), EditorCommand::Turn(color)).chosen(draft.turn() == color);
    button::row(
        surface,
        column.cut_top(CONTROL, GAP),
        6.0,
        Color::ALL.map(turn).into(),
    );
    sheet::heading(surface, column, "Castling");
    for color in Color::ALL {
        let right = |wing: CastlingSide| {
            let label = format!(
                "{} {}",
                side(color),
                if wing.is_king_side() { "O-O" } else { "O-O-O" }
            );
            let button = Button::text(label, EditorCommand::ToggleCastling(color, wing));
            button
                .chosen(draft.has_castling(color, wing))
                .enabled(draft.allows_castling(color, wing))
        };
        button::row(
            surface,
            column.cut_top(CONTROL, 6.0),
            6.0,
            CastlingSide::ALL.map(right).into(),
        );
    }
}
