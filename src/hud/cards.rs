//! A card for each side: who plays it, its score and its clock.

use bevy_egui::egui::{Align2, Painter, Pos2, Sense, Stroke, StrokeKind, vec2};
use tabuleiro_rules::{Rules, Seat, Side};

use crate::clocks::{Clocks, FACE_HEIGHT};
use crate::profiles::name_in;
use crate::session::{Player, Purpose, Session};
use crate::text::{Words, t};
use crate::ui::{Ui, theme, widgets};

/// What a game tells about one side.
pub struct Card {
    pub name: String,
    pub score: String,
    /// A further line, such as a pip count.
    pub detail: Option<String>,
    /// Whether it is this side's turn.
    pub active: bool,
}

/// Draws both cards. `emblem` paints a side's piece, given its centre and radius.
pub fn player_cards(
    ui: &mut Ui,
    (session, words, clocks): (&Session, &Words, &Clocks),
    cards: [Card; 2],
    emblem: impl Fn(&Painter, Side, Pos2, f32),
) {
    let height = if cards.iter().any(|card| card.detail.is_some()) {
        88.0
    } else {
        70.0
    };
    let height = height + f32::from(clocks.are_on()) * (FACE_HEIGHT + 3.0);
    ui.columns(2, |columns| {
        for ((ui, card), side) in columns.iter_mut().zip(cards).zip(Side::BOTH) {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            let (fill, edge) = if card.active {
                (theme::RAISED, theme::BRASS)
            } else {
                (theme::SUNKEN, theme::SUNKEN)
            };
            ui.painter().rect(
                rect,
                theme::RADIUS,
                fill,
                Stroke::new(1.5, edge),
                StrokeKind::Inside,
            );
            let inner = rect.shrink2(vec2(10.0, 8.0));
            let foot = rect.shrink(6.0);
            clocks.paint(
                ui,
                foot.with_min_y(foot.bottom() - FACE_HEIGHT),
                session,
                side,
            );
            let top = inner.with_max_y(inner.top() + 32.0);
            emblem(
                ui.painter(),
                side,
                top.left_center() + vec2(13.0, 0.0),
                13.0,
            );
            let score = ui.painter().text(
                top.right_center(),
                Align2::RIGHT_CENTER,
                card.score,
                theme::serif(28.0),
                theme::TEXT,
            );
            let name = top
                .with_min_x(top.left() + 33.0)
                .with_max_x(score.left() - 3.0);
            widgets::line(
                ui,
                name,
                Align2::LEFT_CENTER,
                &card.name,
                theme::strong(15.0),
                theme::TEXT,
            );

            let lines = [Some(who_plays(session, words, side)), card.detail]
                .into_iter()
                .flatten();
            for (row, text) in lines.enumerate() {
                let area = top
                    .with_max_y(top.top() + 18.0)
                    .translate(vec2(0.0, 36.0 + 18.0 * row as f32));
                widgets::line(
                    ui,
                    area,
                    Align2::LEFT_CENTER,
                    &text,
                    theme::body(13.0),
                    theme::MUTED,
                );
            }
        }
    });
}

fn who_plays(session: &Session, words: &Words, side: Side) -> String {
    if let Some(name) = &session.record.details.players[side.index()] {
        return name.clone();
    }
    if session.purpose == Purpose::Lesson {
        return t!(words, ["you", "learn-teacher"][side.index()]);
    }
    let seats = Seat::ALL
        .into_iter()
        .take(session.position().seats())
        .filter(|seat| seat.side() == side);
    let name = |seat: Seat| match session.player(seat) {
        Player::Computer(opponent) if session.position().seats() > 2 => words.say(&opponent.name()),
        Player::Computer(opponent) => t!(words, "computer-at", level = opponent.name()),
        Player::Person if session.people().count() == 1 => {
            name_in(session).unwrap_or_else(|| t!(words, "you"))
        }
        Player::Person => t!(words, "player-number", number = seat.index() + 1),
    };
    seats.map(name).collect::<Vec<_>>().join(" + ")
}
