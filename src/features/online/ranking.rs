//! A server's ranking for each game.

use bevy::prelude::*;
use tabuleiro_client::News;
use tabuleiro_protocol::{Person, Ranked, Request};

use super::dialling::Wish;
use crate::base::{Words, t};
use crate::play::{Connection, Heard};
use crate::shell::catalogue::CATALOGUE;
use crate::shell::hud;
use crate::ui::egui::{Align2, vec2};
use crate::ui::{AddSection, Page, Ui, announce, theme, widgets};

pub(crate) const RANKING: Page = Page::new("online-ranking").with_width(560.0);

pub(super) fn plugin(app: &mut App) {
    app.add_section(RANKING, 0, ranking);
}

#[derive(Default)]
struct Shown {
    game: usize,
    rows: Option<Vec<Ranked>>,
    /// The second in which it was last asked for.
    asked: Option<u64>,
}

fn ranking(
    InMut(ui): InMut<Ui>,
    (words, time): (Res<Words>, Res<Time<Real>>),
    (mut connection, mut wish): (ResMut<Connection>, ResMut<Wish>),
    mut heard: MessageReader<Heard>,
    mut shown: Local<Shown>,
) {
    wish.is_browsing = true;
    let names: Vec<_> = CATALOGUE
        .iter()
        .map(|it| t!(words, it.title))
        .enumerate()
        .collect();
    if widgets::choice(ui, &t!(words, "ranking-game"), &mut shown.game, &names) {
        (shown.rows, shown.asked) = (None, None);
    }
    let (game, second) = (CATALOGUE[shown.game].name(), time.elapsed().as_secs());
    if let Some(client) = connection
        .client
        .as_mut()
        .filter(|_| shown.asked.is_none_or(|it| second >= it + 5))
    {
        client.ask(&Request::Ranking(game.to_owned()));
        shown.asked = Some(second);
    }
    for Heard(news) in heard.read() {
        if let News::Ranking(of, rows) = news
            && of == game
        {
            shown.rows = Some(rows.clone());
        }
    }
    let Some(rows) = &shown.rows else {
        return widgets::caption(ui, &t!(words, "online-moment"));
    };
    rows.iter().for_each(|it| row(ui, &words, it));
    widgets::caption(
        ui,
        &t!(
            words,
            if rows.is_empty() {
                "online-ranking-empty"
            } else {
                "online-ranking-about"
            }
        ),
    );
}

fn row(
    ui: &mut Ui,
    words: &Words,
    Ranked {
        place,
        person,
        games,
        you,
    }: &Ranked,
) {
    let (area, ink) = (
        widgets::strip(ui, 36.0),
        if *you { theme::BRASS } else { theme::TEXT },
    );
    ui.painter()
        .rect_filled(area, theme::RADIUS, theme::SUNKEN.of(ui));
    let rating = person
        .rating
        .map(|it| format!("{}{}", it.value, if it.provisional { "?" } else { "" }));
    let cells = [
        (place.to_string(), 0.0..0.1, theme::MUTED),
        (
            hud::person(
                words,
                &Person {
                    rating: None,
                    ..person.clone()
                },
            ),
            0.1..0.56,
            ink,
        ),
        (rating.unwrap_or_default(), 0.56..0.74, ink),
        (
            t!(words, "online-ranking-games", count = *games),
            0.74..1.0,
            theme::MUTED,
        ),
    ];
    let inner = area.shrink2(vec2(10.0, 0.0));
    for (text, share, ink) in &cells {
        let [left, right] = [share.start, share.end].map(|it| inner.left() + it * inner.width());
        widgets::line(
            ui,
            inner.with_min_x(left).with_max_x(right),
            Align2::LEFT_CENTER,
            text,
            theme::strong(14.5),
            *ink,
        );
    }
    announce(ui, &cells.map(|it| it.0).join(", "));
}
