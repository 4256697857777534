//! Each game's ranking of the profiles.

use std::cmp::Reverse;

use bevy::prelude::*;
use tabuleiro_rules::disc::Variant;

use crate::base::{Words, t};
use crate::features::profiles::profile::Tally;
use crate::features::profiles::roster::Roster;
use crate::features::profiles::{Profile, Profiles};
use crate::ui::egui::{Align2, StrokeKind, vec2};
use crate::ui::{AddSection, Page, Ui, theme, widgets};

pub(crate) const RANKINGS: Page = Page::new("ranking-title").with_width(560.0);

pub(super) fn plugin(app: &mut App) {
    app.add_section(RANKINGS, 0, rankings);
}

impl Roster {
    /// Those who have played a game: by points, then by more wins, then by fewer losses.
    pub(crate) fn ranking(&self, game: &str) -> Vec<(&Profile, Tally)> {
        let tallies = self
            .profiles
            .iter()
            .map(|profile| (profile, profile.tally(game)));
        let mut ranking: Vec<_> = tallies
            .filter(|(_, tally)| *tally != Tally::default())
            .collect();
        ranking.sort_by_key(|(_, tally)| (Reverse((tally.points, tally.wins)), tally.losses));
        ranking
    }
}

fn rankings(InMut(ui): InMut<Ui>, words: Res<Words>, profiles: Profiles, mut shown: Local<usize>) {
    let mut games = Variant::ALL.map(Variant::name).to_vec();
    games.insert(1, "backgammon");
    let names = games.iter().map(|game| t!(words, format!("game-{game}")));
    let names: Vec<_> = names.enumerate().collect();
    widgets::choice(ui, &t!(words, "ranking-game"), &mut *shown, &names);

    let ranking = profiles.roster().ranking(games[*shown]);
    if ranking.is_empty() {
        widgets::paragraph(ui, &t!(words, "ranking-empty"));
    }
    for ((profile, tally), place) in ranking.into_iter().zip(1..) {
        let playing = profile.id == profiles.current().id;
        row(ui, &words, place, profile, tally, playing);
    }
}

fn row(ui: &mut Ui, words: &Words, place: u32, profile: &Profile, tally: Tally, playing: bool) {
    let rect = widgets::strip(ui, 76.0);
    let edge = if playing {
        theme::BRASS
    } else {
        theme::SUNKEN.of(ui)
    };
    let painter = ui.painter();
    painter.rect(
        rect,
        theme::RADIUS,
        theme::SUNKEN.of(ui),
        (1.0, edge),
        StrokeKind::Inside,
    );
    let ink = if place == 1 {
        theme::BRASS
    } else {
        theme::MUTED
    };
    let middle = rect.left_center() + vec2(24.0, 0.0);
    painter.text(
        middle,
        Align2::CENTER_CENTER,
        place,
        theme::serif(26.0),
        ink,
    );

    let text = rect.shrink2(vec2(12.0, 9.0)).with_min_x(rect.left() + 48.0);
    let points = t!(words, "points-count", points = tally.points);
    let points = painter.text(
        text.right_top(),
        Align2::RIGHT_TOP,
        points,
        theme::strong(16.0),
        theme::BRASS,
    );
    let (name, room) = (
        words.say(&profile.title()),
        text.with_max_x(points.left() - theme::GAP),
    );
    widgets::line(
        ui,
        room,
        Align2::LEFT_TOP,
        &name,
        theme::strong(16.0),
        theme::TEXT,
    );
    let lines = [
        t!(
            words,
            "ranking-results",
            wins = tally.wins,
            draws = tally.draws,
            losses = tally.losses
        ),
        t!(
            words,
            "ranking-streaks",
            streak = tally.streak,
            best = tally.best_streak
        ),
    ];
    for (line, top) in lines.iter().zip([23.0, 41.0]) {
        let area = text.with_min_y(text.top() + top);
        widgets::line(
            ui,
            area,
            Align2::LEFT_TOP,
            line,
            theme::body(13.0),
            theme::MUTED,
        );
    }
}
