//! Picking any place of the case, for an editor.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::backgammon::{BAR, OFF};

use super::Case;
use crate::base::{Command, Intent, Phase};
use crate::play::Purpose;
use crate::scene::{Framing, Rig};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Picked>().init_resource::<PickCursor>();

    let pick = pick
        .run_if(resource_exists::<Case>)
        .run_if(in_state(Purpose::Editor));
    app.add_systems(Update, pick.in_set(Phase::Decide));
}

/// A place was clicked or chosen in an editor. A point is given for the nearer side; the bar and
/// the trays have a part for each side.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Picked {
    pub side: Side,
    pub place: u8,
}

/// The place that the keys and the gamepad are at.
#[derive(Resource, Default)]
pub(crate) struct PickCursor(pub Option<Picked>);

fn pick(
    mut intents: MessageReader<Intent>,
    (case, rig, framing): (Res<Case>, Res<Rig>, Res<Framing>),
    mut cursor: ResMut<PickCursor>,
    mut picks: MessageWriter<Picked>,
) {
    let (near, far) = (case.near, case.near.other());
    let stops: Vec<_> = ((OFF..=BAR).map(|place| (near, place)))
        .chain([(far, BAR), (far, OFF)])
        .collect();
    let mut at = cursor.0.map_or((near, 6), |it| (it.side, it.place));
    for intent in intents.read() {
        let index = stops.iter().position(|&stop| stop == at).unwrap_or(0);
        let mut picked = intent.command() == Some(Command::Confirm);
        match *intent {
            Intent::Click { at: point, .. } => {
                if let Some(place) = case.place_at(near, point) {
                    // A side's checkers wait on the far half of the bar, by where they enter.
                    let is_far = place == BAR && point.z > 0.0 || place == OFF && point.z < 0.0;
                    (at, picked) = ((if is_far { far } else { near }, place), true);
                }
            }
            Intent::Command(Command::Next) => at = stops[(index + 1) % stops.len()],
            Intent::Command(Command::Previous) => {
                at = stops[(index + stops.len() - 1) % stops.len()]
            }
            Intent::Command(command) => {
                let way = command
                    .direction()
                    .map(|way| rig.along_table(&framing, way));
                at = way
                    .and_then(|way| case.neighbour(at, stops.clone(), way))
                    .unwrap_or(at);
            }
            _ => {}
        }
        picks.write_batch(picked.then_some(Picked {
            side: at.0,
            place: at.1,
        }));
    }
    cursor.0 = Some(Picked {
        side: at.0,
        place: at.1,
    });
}
