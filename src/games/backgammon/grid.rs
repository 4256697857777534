//! The case in words, for screen readers: the far points, the near ones, and the bar with the trays.

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{BAR, Board, OFF};

use super::entry::Entry;
use super::geometry::Case;
use super::scene::checkers::shown_board;
use crate::base::{Phase, Words, phrase, t};
use crate::games::places::describe;
use crate::play::{Marks, Session, SideNames, Spot};
use crate::ui::reader::{Grid, is_read};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        fill.run_if(is_read.and_then(resource_exists::<Case>))
            .after(Phase::Animate),
    );
}

fn fill(
    (session, entry, marks, case): (Res<Session>, Res<Entry>, Res<Marks>, Res<Case>),
    (names, words): (Res<SideNames>, Res<Words>),
    (mut grid, mut known): (
        ResMut<Grid>,
        Local<Option<(u64, Board, Option<u8>, Vec<u8>, Marks, &'static str)>>,
    ),
) {
    let Some(board) = shown_board(&session, &entry, &marks) else {
        return;
    };
    // The points are numbered as the moves that can be typed are.
    let (own, stops) = (
        entry.draft().map_or(case.near, |it| it.side()),
        entry.stops(),
    );
    let now = Some((
        session.revision(),
        *board,
        entry.cursor,
        stops.clone(),
        marks.clone(),
        words.language().code,
    ));
    if *known == now && !case.is_changed() {
        return;
    }
    *known = now;
    let place = |place: u8| {
        let (name, title, theirs) = match place {
            BAR => ("bar".to_owned(), phrase!("reader-bar"), BAR),
            OFF => ("off".to_owned(), phrase!("reader-off"), OFF),
            _ => (
                place.to_string(),
                phrase!("reader-point", number = place),
                BAR - place,
            ),
        };
        let counts = [(own, place), (own.other(), theirs)]
            .map(|(side, place)| (side, board.count(side, place)));
        let counts: Vec<_> = counts
            .iter()
            .filter(|it| it.1 > 0)
            .map(|&(side, count)| {
                t!(
                    words,
                    "reader-checkers",
                    side = names.of(side),
                    count = count
                )
            })
            .collect();
        let content = if counts.is_empty() {
            phrase!("reader-empty")
        } else {
            phrase!("verbatim", text = counts.join(", "))
        };
        let mut described = describe(
            &words,
            title,
            content,
            stops.contains(&place),
            &marks,
            Some(Spot::Point(own, place)),
        );
        (described.name, described.at, described.has_cursor) = (
            name,
            case.checker(own, place, 0).translation,
            entry.cursor == Some(place),
        );
        described
    };
    grid.0 = vec![
        (13..=24).map(place).collect(),
        (1..=12).rev().map(place).collect(),
        [BAR, OFF].map(place).into(),
    ];
}
