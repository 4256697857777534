//! The score as the table shows it: a disc counts only once it has landed.

use std::collections::HashMap;

use bevy::prelude::*;
use tabuleiro_rules::disc::{Cell, Piece, Position};
use tabuleiro_rules::{Rules, Side};

use super::finale::Finale;
use super::geometry::place_of;
use super::pieces::OnBoard;
use crate::base::Phase;
use crate::play::{Session, Starts};
use crate::scene::Moving;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tally>();
    app.add_systems(Update, follow_table.after(Phase::Animate));
}

#[derive(Resource, Default)]
pub(crate) struct Tally(pub Option<[u32; 2]>);

/// The places of the discs that count, and for whom.
pub(super) fn scorers(position: &Position) -> impl Iterator<Item = (IVec2, Side)> {
    position.squares().filter_map(|square| {
        let Cell::Piece(
            Piece::Disc(side) | Piece::Immutable(side) | Piece::Coloured { face: side, .. },
        ) = position.cell(square)
        else {
            return None;
        };
        (position.scoring_discs(side) & square.bit() != 0).then(|| (place_of(square), side))
    })
}

fn follow_table(
    (session, mut starts): (Res<Session>, Starts),
    moving: Query<&OnBoard, With<Moving>>,
    finale: Option<Single<&Finale>>,
    mut landed: Local<HashMap<IVec2, Side>>,
    mut tally: ResMut<Tally>,
) {
    let is_new = starts.any();
    let Some(position) = session.position().as_disc() else {
        return;
    };
    let in_air = |place: IVec2| !is_new && moving.iter().any(|on| on.place == place);
    landed.retain(|&place, _| in_air(place));
    landed.extend(scorers(position).filter(|it| !in_air(it.0)));
    let shown = |score: [u32; 2]| {
        Side::BOTH.map(|side| {
            let owed = scorers(position).filter(|it| it.1 == side).count() as u32;
            (score[side.index()] + landed.values().filter(|&&it| it == side).count() as u32)
                .saturating_sub(owed)
        })
    };
    tally.0 = finale
        .and_then(|it| it.counted())
        .or(position.score().map(shown));
}
