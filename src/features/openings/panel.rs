//! The explorer beside the board: a row for each move, and its tools.

use bevy::prelude::*;
use tabuleiro_engine::review::Unit;
use tabuleiro_rules::disc::Bitboard;

use super::games::{self, GAMES, Listed, Pick};
use super::look_up::Tally;
use super::{Explorer, bases, is_exploring};
use crate::base::{Device, Vault, Words, t};
use crate::features::coach::analysis::{Analysis, VALUES};
use crate::features::coach::puzzles::DRILL;
use crate::features::coach::wording;
use crate::features::game_list::Listing;
use crate::games::discs::opening_phrase;
use crate::play::{Orders, Session};
use crate::shell::hud::{HEADLINE, tool};
use crate::ui::egui::{Align2, ScrollArea, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Layout, Ui, icon, is_compact, theme};

pub(super) fn plugin(app: &mut App) {
    let panel = app.claim(VALUES, is_exploring);
    // A phone needs the room.
    app.claim(HEADLINE, is_exploring.and_then(is_compact));
    app.add_section(panel, 0, moves)
        .add_section(panel, 10, bases::progress)
        .add_section(panel, 20, tools);
}

fn tally_text(words: &Words, message: &str, tally: Tally) -> Option<String> {
    let score = tally
        .score()
        .map_or(String::new(), |it| format!(" · {}", words.percent(it)));
    (tally.games > 0).then(|| t!(words, message, games = tally.games) + &score)
}

fn moves(
    InMut(ui): InMut<Ui>,
    (explorer, session, words): (Res<Explorer>, Res<Session>, Res<Words>),
    (layout, device, vault): (Res<Layout>, Res<Device>, Res<Vault>),
    (mut analysis, mut orders, mut focus): (ResMut<Analysis>, ResMut<Orders>, ResMut<Focus>),
    (mut listing, mut commands): (ResMut<Listing<Pick>>, Commands),
) {
    let height = theme::TARGET * if layout.is_compact() { 2.45 } else { 4.5 };
    let scroll = ScrollArea::vertical()
        .id_salt(session.revision())
        .max_height(height)
        .min_scrolled_height(height);
    scroll.auto_shrink(false).show(ui, |ui| {
        let Some((findings, choices)) = &explorer.shown else {
            return;
        };
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        let mut choices: Vec<_> = choices
            .iter()
            .map(|it| {
                (
                    it,
                    analysis
                        .ranking
                        .iter()
                        .position(|ranked| ranked.action == it.action),
                )
            })
            .collect();
        choices.sort_by_key(|(it, rank)| {
            (
                std::cmp::Reverse(
                    findings.tallies[it.square as usize]
                        .iter()
                        .map(|it| it.games)
                        .sum::<u32>(),
                ),
                *rank,
            )
        });
        for (choice, rank) in choices {
            let [own, others] = findings.tallies[choice.square as usize];
            let square = choice.action.to_string();
            ui.horizontal(|ui| {
                let response = widgets::allocate(
                    ui,
                    vec2(ui.available_width() - theme::TARGET - 2.0, theme::TARGET),
                );
                ui.painter().rect_filled(
                    response.rect,
                    6,
                    widgets::lit(theme::SUNKEN.of(ui), &response),
                );
                let (top, bottom) = response
                    .rect
                    .shrink2(vec2(9.0, 3.0))
                    .split_top_bottom_at_fraction(0.53);
                let (title, value) = top.split_left_right_at_x(top.right() - 86.0);
                let name = choice
                    .name
                    .map_or(String::new(), |it| words.say(&opening_phrase(it)));
                widgets::line(
                    ui,
                    title,
                    Align2::LEFT_CENTER,
                    &format!("{square}  {name}"),
                    theme::strong(14.5),
                    theme::TEXT,
                );
                if let Some(ranked) = rank.map(|it| &analysis.ranking[it]) {
                    let figure = wording::signed(&words, Unit::Discs, ranked.value, ranked.exact);
                    let (text, ink) = if ranked.booked {
                        (t!(words, "openings-book", value = figure), theme::BRASS)
                    } else {
                        (figure, theme::MUTED)
                    };
                    widgets::line(
                        ui,
                        value,
                        Align2::RIGHT_CENTER,
                        &text,
                        theme::strong(13.5),
                        ink,
                    );
                }
                let counts: Vec<_> = [
                    tally_text(&words, "openings-in-bases", others),
                    tally_text(&words, "openings-in-mine", own),
                ]
                .into_iter()
                .flatten()
                .collect();
                let counts = if counts.is_empty() {
                    t!(words, "openings-unplayed")
                } else {
                    counts.join("    ")
                };
                widgets::line(
                    ui,
                    bottom,
                    Align2::LEFT_CENTER,
                    &counts,
                    theme::body(12.5),
                    theme::MUTED,
                );
                let touch = navigation::report(ui, &response, &square, Role::Plain);
                if if device.points() {
                    response.hovered()
                } else {
                    touch.focused
                } {
                    analysis.pointed = Some(choice.action);
                }
                if touch.activated {
                    orders.play(&session, choice.action);
                }
                let list = Button::new(t!(
                    words,
                    "openings-games-with",
                    square = square.as_str(),
                    counts = counts
                ))
                .icon_only(icon::LIST);
                if list.enabled(own.games + others.games > 0).show(ui) {
                    let empties =
                        super::board(&session).map_or(0, |it: Bitboard| it.empty().count_ones());
                    games::list(
                        &mut listing,
                        findings.clone(),
                        choice.square,
                        vault.reader(),
                    );
                    commands.insert_resource(Listed(findings.clone(), empties));
                    focus.open(GAMES);
                }
            });
        }
    });
}

fn tools(
    InMut(ui): InMut<Ui>,
    (session, words): (Res<Session>, Res<Words>),
    (mut explorer, mut focus): (ResMut<Explorer>, ResMut<Focus>),
) {
    widgets::bar(ui, "openings", |ui| {
        if tool(&words, DRILL.title, icon::REPEAT)
            .enabled(session.game().ply() > 1)
            .show(ui)
        {
            focus.open(DRILL);
        }
        if tool(&words, bases::BASES.title, icon::LIBRARY).show(ui) {
            focus.open(bases::BASES);
        }
        explorer.is_on &= !tool(&words, "openings", icon::GIT_BRANCH)
            .lit(true)
            .show(ui);
    });
}
