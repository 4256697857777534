//! The games in which a move was played. One that is chosen opens where that happened.

use std::sync::Arc;

use bevy::prelude::*;
use tabuleiro_referee::Standing;
use tabuleiro_rules::{Game, Setup};
use tabuleiro_worker::Outline;

use super::look_up::Findings;
use crate::base::{Notice, Phase, Reader, Vault, Words, phrase};
use crate::features::game_list::{self, Chosen, Listing, Row, Summary};
use crate::features::viewer::View;
use crate::play::Session;
use crate::ui::Page;

pub(super) const GAMES: Page = Page::new("openings-games").with_width(560.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(game_list::plugin::<Pick>(
        GAMES,
        Page::new("openings-filter"),
    ));
    app.add_systems(Update, open.in_set(Phase::Sense));
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pick {
    Own(u64),
    /// A base of the findings, and a game in it.
    Base(usize, usize),
}

/// What the list was made from, and the empty squares of its position.
#[derive(Resource)]
pub(super) struct Listed(pub Arc<Findings>, pub u32);

/// The player's own games first.
pub(super) fn list(
    listing: &mut Listing<Pick>,
    findings: Arc<Findings>,
    square: u32,
    reader: Reader,
) {
    let has_it = |found: &&tabuleiro_bases::Found| found.next >> square & 1 == 1;
    let (own, found) = &findings.own;
    let mut picks: Vec<_> = found
        .iter()
        .filter(has_it)
        .map(|it| Pick::Own(own.games[it.game].0))
        .collect();
    for (base, (_, found)) in findings.bases.iter().enumerate() {
        picks.extend(
            found
                .iter()
                .filter(has_it)
                .map(|it| Pick::Base(base, it.game)),
        );
    }
    let summary = move |pick| match pick {
        Pick::Own(id) => reader
            .read(&Session::key(id))
            .map(|it: Session| Summary::of_session(&it, Standing::of(it.game()))),
        Pick::Base(base, game) => findings.bases[base].0.row(game).map(|row| {
            let standing = Standing {
                over: row.winner().is_some(),
                winner: row.winner().flatten(),
                score: None,
            };
            let outline = Outline {
                setup: Setup::default(),
                details: row.details(),
                standing,
            };
            Summary::of_outline(&outline, phrase!("files-game-number", number = game + 1))
        }),
    };
    listing.show_all();
    listing.refill(move |_| {
        picks.into_iter().filter_map(move |key| {
            Some(Row {
                key,
                summary: summary(key)?,
            })
        })
    });
}

/// The ply at which a game has so many empty squares left.
fn ply_with(game: &Game, empties: u32) -> usize {
    let has_more = |&ply: &usize| {
        game.position_at(ply)
            .as_disc()
            .is_some_and(|it| it.empty().count_ones() >= empties)
    };
    (0..=game.line().len()).rfind(has_more).unwrap_or(0)
}

fn open(
    mut chosen: MessageReader<Chosen<Pick>>,
    (listed, vault, words): (If<Res<Listed>>, Res<Vault>, Res<Words>),
    (mut views, mut notices): (MessageWriter<View>, MessageWriter<Notice>),
) {
    let (Some(&Chosen(pick)), Listed(findings, empties)) = (chosen.read().last(), &**listed) else {
        return;
    };
    let view = match pick {
        Pick::Own(id) => vault
            .reader()
            .read(&Session::key(id))
            .map(|mut session: Session| {
                session
                    .referee
                    .look_at(ply_with(session.game(), *empties), default());
                View::paused(session, &words)
            }),
        Pick::Base(base, game) => findings.bases[base].0.row(game).map(|row| {
            let mut record = row.record();
            record.game.go_to(ply_with(&record.game, *empties));
            View::of(record)
        }),
    };
    match view {
        Some(view) => _ = views.write(view.listed_on(GAMES)),
        None => _ = notices.write(Notice::warning(phrase!("library-unreadable"))),
    }
}
