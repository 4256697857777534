//! A card for each side: who plays it, its score and its clock.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use tabuleiro_protocol::{Person, Rating, Sitter};
use tabuleiro_rules::{Rules, Seat, Side};

use super::clock::Dial;
use super::clock::{self, FACE_HEIGHT};
use crate::base::{Words, t};
use crate::play::Connection;
use crate::play::{Player, Purpose, Session, ThinkingTime, name_in};
use crate::ui::describe;
use crate::ui::icon;
use crate::ui::node::Kind;
use crate::ui::{Layout, Ui, theme, widgets};

/// What a game tells about one side.
pub(crate) struct Card {
    pub name: String,
    pub score: String,
    /// A further line, such as a pip count.
    pub detail: Option<String>,
    /// Whether it is this side's turn.
    pub active: bool,
}

#[derive(SystemParam)]
pub(crate) struct Cards<'w> {
    session: Res<'w, Session>,
    purpose: Res<'w, State<Purpose>>,
    now: Res<'w, ThinkingTime>,
    words: Res<'w, Words>,
    layout: Res<'w, Layout>,
    connection: Res<'w, Connection>,
}

impl Cards<'_> {
    /// A card as one sentence, for screen readers.
    fn describe(&self, ui: &Ui, area: Rect, card: &Card, side: Side) {
        let time = self.dial().map(|it| it.time(&self.words, side));
        let parts = [
            Some(card.name.clone()),
            Some(who_plays(self, side, false)),
            Some(card.score.clone()),
            card.detail.clone(),
            time,
        ];
        describe(
            ui,
            area,
            Kind::Text,
            &parts.into_iter().flatten().collect::<Vec<_>>().join(", "),
        );
    }

    pub(crate) fn dial(&self) -> Option<Dial> {
        let afar = self
            .connection
            .clocks(&self.session)
            .map(|(reading, running)| Dial(reading, running));
        afar.or_else(|| Dial::of(&self.session, &self.now))
    }
}

/// Draws both cards. `emblem` paints a side's piece, given its centre and radius.
pub(crate) fn player_cards(
    ui: &mut Ui,
    table: &Cards,
    cards: [Card; 2],
    emblem: impl Fn(&Painter, Side, Pos2, f32),
) {
    if table.layout.is_compact() {
        return slim_cards(ui, table, cards, emblem);
    }
    let height = if cards.iter().any(|card| card.detail.is_some()) {
        88.0
    } else {
        70.0
    };
    let height = height + f32::from(table.dial().is_some()) * (FACE_HEIGHT + 3.0);
    ui.columns(2, |columns| {
        for ((ui, card), side) in columns.iter_mut().zip(cards).zip(Side::BOTH) {
            let rect = widgets::strip(ui, height);
            table.describe(ui, rect, &card, side);
            paint_ground(ui, rect, card.active);
            let inner = rect.shrink2(vec2(10.0, 8.0));
            let foot = rect.shrink(6.0);
            let face = foot.with_min_y(foot.bottom() - FACE_HEIGHT);
            if let Some(dial) = table.dial() {
                clock::paint(ui, &table.words, face, dial, side);
            }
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

            let lines = [Some(who_plays(table, side, false)), card.detail]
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

fn paint_ground(ui: &Ui, rect: Rect, active: bool) {
    let (fill, edge) = if active {
        (theme::RAISED.of(ui), theme::BRASS)
    } else {
        (theme::SUNKEN.of(ui), theme::SUNKEN.of(ui))
    };
    ui.painter().rect(
        rect,
        theme::RADIUS,
        fill,
        Stroke::new(1.5, edge),
        StrokeKind::Inside,
    );
}

/// Both players on one line, or one above the other in a narrow panel.
fn slim_cards(
    ui: &mut Ui,
    table: &Cards,
    cards: [Card; 2],
    emblem: impl Fn(&Painter, Side, Pos2, f32),
) {
    const HEIGHT: f32 = 36.0;
    let (size, step) = match ui.available_width() {
        width @ ..300.0 => (vec2(width, HEIGHT), vec2(0.0, HEIGHT + 4.0)),
        width => (
            vec2(width / 2.0 - 2.0, HEIGHT),
            vec2(width / 2.0 + 2.0, 0.0),
        ),
    };
    let corner = widgets::strip(ui, HEIGHT + step.y).min;
    for (card, side) in cards.into_iter().zip(Side::BOTH) {
        let rect = Rect::from_min_size(corner + step * side.index() as f32, size);
        table.describe(ui, rect, &card, side);
        paint_ground(ui, rect, card.active);
        emblem(
            ui.painter(),
            side,
            rect.left_center() + vec2(16.0, 0.0),
            10.5,
        );
        let (at, font) = (rect.right_center() - vec2(7.0, 0.0), theme::serif(22.0));
        let score = ui
            .painter()
            .text(at, Align2::RIGHT_CENTER, card.score, font, theme::TEXT);
        let text = rect
            .shrink(2.0)
            .with_min_x(rect.left() + 31.0)
            .with_max_x(score.left() - 4.0);
        let (mut who, detail) = text.split_top_bottom_at_fraction(0.54);
        if let Some(dial) = table.dial() {
            who.max.x -= 46.0;
            clock::paint(
                ui,
                &table.words,
                who.with_min_x(who.right() + 2.0).with_max_x(text.right()),
                dial,
                side,
            );
        }
        widgets::line(
            ui,
            who,
            Align2::LEFT_CENTER,
            &who_plays(table, side, table.dial().is_some()),
            theme::strong(13.0),
            theme::TEXT,
        );
        widgets::line(
            ui,
            detail,
            Align2::LEFT_CENTER,
            &card.detail.unwrap_or(card.name),
            theme::body(11.5),
            theme::MUTED,
        );
    }
}

/// Beside a clock on a slim card there is no room for a rating, and a computer has only its sign.
fn who_plays(table: &Cards, side: Side, is_tight: bool) -> String {
    let (session, words) = (&*table.session, &table.words);
    let follower = table.connection.follower(session);
    if let Some((follower, at)) = follower.and_then(|it| Some((it, it.table()?))) {
        let sitters = follower
            .company()
            .iter()
            .enumerate()
            .filter(|it| at.seat_of(it.0).side() == side);
        let name = |(chair, sitter): (usize, &Option<Sitter>)| match sitter {
            Some(it) if is_tight && it.person.computer => {
                format!("{} {}", icon::BOT, it.person.name)
            }
            Some(it) if is_tight && follower.chair() != Some(chair) => person(
                words,
                &Person {
                    rating: None,
                    ..it.person.clone()
                },
            ),
            Some(it) if is_tight && !it.person.name.is_empty() => it.person.name.clone(),
            Some(it) if it.person.name.is_empty() && follower.chair() == Some(chair) => {
                rated(t!(words, "you"), it.person.rating.filter(|_| !is_tight))
            }
            Some(it) => person(words, &it.person),
            None => t!(words, "online-free-chair"),
        };
        return sitters.map(name).collect::<Vec<_>>().join(" + ");
    }
    if let Some(name) = &session.record().details.players[side.index()] {
        return name.clone();
    }
    if *table.purpose == Purpose::Lesson {
        return t!(words, ["you", "learn-teacher"][side.index()]);
    }
    let seats = Seat::ALL
        .into_iter()
        .take(session.position().seats())
        .filter(|seat| seat.side() == side);
    let name = |seat: Seat| match session.player(seat) {
        Player::Computer(opponent) if session.position().seats() > 2 || table.layout.is_small() => {
            words.say(&opponent.name())
        }
        Player::Computer(opponent) => t!(words, "computer-at", level = opponent.name()),
        Player::Person if session.people().count() == 1 => {
            name_in(session).unwrap_or_else(|| t!(words, "you"))
        }
        Player::Remote => t!(words, "profile-guest"),
        Player::Person => t!(words, "player-number", number = seat.index() + 1),
    };
    seats.map(name).collect::<Vec<_>>().join(" + ")
}

/// A player on a server: the name, the mark of a computer, and the rating.
pub(crate) fn person(
    words: &Words,
    Person {
        name,
        computer,
        rating,
    }: &Person,
) -> String {
    let name = if name.is_empty() {
        t!(words, "profile-guest")
    } else {
        name.clone()
    };
    rated(
        if *computer {
            t!(words, "online-computer", name = name)
        } else {
            name
        },
        *rating,
    )
}

fn rated(name: String, rating: Option<Rating>) -> String {
    rating.map_or(name.clone(), |it| {
        format!(
            "{name} {}{}",
            it.value,
            if it.provisional { "?" } else { "" }
        )
    })
}
