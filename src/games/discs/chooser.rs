//! The row of the HUD in which a player picks the piece to place.

use bevy::prelude::*;
use tabuleiro_rules::disc::{Piece, Placed, Position};
use tabuleiro_rules::{Rules, Seat};

use super::die::Rolling;
use super::held::{Held, choices};
use super::names::piece_name;
use super::{is_played, paint_piece};
use crate::base::{Command, Words};
use crate::play::{Purpose, Session};
use crate::shell::hud::{self, Prompter};
use crate::ui::egui::{Align2, Stroke, StrokeKind, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::node::Kind;
use crate::ui::{AddSection, Focus, Ui, egui, theme, widgets};

pub(super) fn plugin(app: &mut App) {
    app.sections_if(is_played)
        .add(hud::CONTROLS, 5, chooser)
        .add(hud::PROMPTS, 1, prompt);
}

/// The hand of the next person to play, if there is anything to choose in it. It stays in view
/// between turns, so that the board keeps its size.
fn hand(session: &Session, purpose: Purpose) -> Option<(&Position, Seat, Vec<Placed>)> {
    let position =
        (session.position().as_disc()).filter(|position| position.outcome().is_none())?;
    let next = session.people().find(|&it| it >= position.seat_to_move());
    let learner = (purpose == Purpose::Lesson).then_some(Seat::ALL[0]);
    let seat = next.or(session.people().next()).or(learner)?;
    let pieces = choices(position, seat);
    (pieces.len() > 1).then_some((position, seat, pieces))
}

fn chooser(
    InMut(ui): InMut<Ui>,
    (session, words, rolling): (Res<Session>, Res<Words>, Rolling),
    (purpose, mut held): (Res<State<Purpose>>, ResMut<Held>),
    mut focus: ResMut<Focus>,
) {
    let Some((position, seat, pieces)) = hand(&session, **purpose) else {
        return;
    };
    // What can be played would give the roll away while the die is still in the air.
    let open = session.person_to_act() == Some(seat) && !rolling.is_on();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
        let fitting = ((ui.available_width() + 2.0) / (theme::TARGET + 2.0)).max(1.0) as usize;
        let abreast = pieces.len().div_ceil(pieces.len().div_ceil(fitting));
        for row in pieces.chunks(abreast) {
            ui.columns(abreast, |columns| {
                for (ui, &placed) in columns.iter_mut().zip(row) {
                    let cell = Cell {
                        name: words.say(&piece_name(placed)),
                        piece: piece_of(seat, placed),
                        left: placed.stock().map(|stock| position.in_hand(seat, stock)),
                        playable: open && held.can_play(placed),
                        chosen: open && held.piece == Some(placed),
                    };
                    if cell.show(ui) {
                        held.choose(seat, placed);
                        focus.leave_panel();
                    }
                }
            });
        }
    });
}

fn piece_of(seat: Seat, placed: Placed) -> Piece {
    match placed {
        Placed::Disc => Piece::Disc(seat.side()),
        Placed::Immutable => Piece::Immutable(seat.side()),
        Placed::Coloured { colour, face } => Piece::Coloured { colour, face },
        Placed::King => Piece::King(seat),
    }
}

struct Cell {
    name: String,
    piece: Piece,
    left: Option<u8>,
    playable: bool,
    chosen: bool,
}

impl Cell {
    /// Draws it, and tells whether it was picked.
    fn show(self, ui: &mut Ui) -> bool {
        let response = widgets::allocate(ui, vec2(ui.available_width(), theme::TARGET));
        let rect = response.rect;
        let (fill, edge) = match self.chosen {
            true => (theme::RAISED.of(ui), theme::BRASS),
            false => (
                widgets::lit(theme::SUNKEN.of(ui), &response),
                theme::SUNKEN.of(ui),
            ),
        };
        let edge = Stroke::new(2.0, edge);
        ui.painter()
            .rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);

        let mut painter = ui.painter().clone();
        painter.set_opacity(if self.playable { 1.0 } else { 0.35 });
        let ink = if self.chosen {
            theme::TEXT
        } else {
            theme::MUTED
        };
        let left = self.left.map(|left| left.to_string()).unwrap_or_default();
        let named = rect.width() > 120.0;
        let (centre, count) = match named {
            true => (
                rect.left_center() + vec2(24.0, 0.0),
                rect.right_center() - vec2(16.0, 0.0),
            ),
            false => (
                rect.center() - vec2(0.0, 6.0),
                rect.center() + vec2(0.0, 14.0),
            ),
        };
        paint_piece(
            &painter,
            centre,
            if named { 14.5 } else { 12.5 },
            self.piece,
        );
        painter.text(count, Align2::CENTER_CENTER, left, theme::strong(11.5), ink);
        if named {
            let text =
                egui::Rect::from_x_y_ranges(centre.x + 21.0..=count.x - 10.0, rect.y_range());
            let font = theme::strong(13.5);
            widgets::line(ui, text, Align2::LEFT_CENTER, &self.name, font, ink);
        }
        let touch = navigation::report(ui, &response, &self.name, Role::Plain);
        navigation::mark(
            ui,
            if self.playable {
                Kind::Option(self.chosen)
            } else {
                Kind::Disabled
            },
        );
        touch.activated && self.playable
    }
}

fn prompt(
    InMut(ui): InMut<Ui>,
    (session, purpose): (Res<Session>, Res<State<Purpose>>),
    prompter: Prompter,
) {
    if hand(&session, **purpose).is_some() {
        prompter.on_table(ui, &[Command::Alternate], "prompt-other-piece");
    }
}
