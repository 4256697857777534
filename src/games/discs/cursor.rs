//! Aiming at a square, and playing on it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_phrases::broken_disc_rule;
use tabuleiro_rules::disc::{Position, Square};
use tabuleiro_rules::{Actor, Rules};

use super::geometry::{Geometry, place_of};
use super::held::Held;
use super::{Scene, in_play};
use crate::base::{Command, Intent, Notice, Phase, Phrase, Play, Sound, phrase};
use crate::play::{Orders, Purpose, Session, starts};
use crate::scene::{Framing, Rig};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().add_message::<Picked>();
    let aim = aim.run_if(resource_exists::<Geometry>);
    app.add_systems(Update, aim.in_set(Phase::Decide));
    app.add_systems(
        Update,
        start_on_a_legal_square.run_if(starts).in_set(Scene::Trays),
    );
}

/// The places that the player is aiming at.
#[derive(Resource, Default)]
pub(crate) struct Cursor {
    /// The one that the keys and the gamepad move.
    pub place: IVec2,
    /// The one under the mouse.
    pub hovered: Option<IVec2>,
}

/// A place was clicked, tapped or confirmed in an editor.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Picked(pub IVec2);

#[derive(SystemParam)]
struct Player<'w> {
    session: Res<'w, Session>,
    purpose: Res<'w, State<Purpose>>,
    geometry: Res<'w, Geometry>,
    held: ResMut<'w, Held>,
    orders: ResMut<'w, Orders>,
    picks: MessageWriter<'w, Picked>,
    notices: MessageWriter<'w, Notice>,
    sounds: MessageWriter<'w, Play>,
}

fn aim(
    mut intents: MessageReader<Intent>,
    (rig, framing): (Res<Rig>, Res<Framing>),
    mut cursor: ResMut<Cursor>,
    mut player: Player,
) {
    let geometry = *player.geometry;
    for intent in intents.read() {
        match *intent {
            Intent::Hover(point) => cursor.hovered = point.and_then(|at| geometry.place_at(at)),
            Intent::Drag { .. } => cursor.hovered = None,
            // The first click of the two has played the square already.
            Intent::Click { double: true, .. } if *player.purpose != Purpose::Editor => {}
            Intent::Click { at, .. } => {
                if let Some(place) = geometry.place_at(at) {
                    cursor.place = place;
                    player.pick(place);
                }
            }
            Intent::Command(Command::Confirm) => player.pick(cursor.place),
            Intent::Command(command) => {
                if let Some(way) = command.direction() {
                    let to = cursor.place + rig.along_table(&framing, way);
                    if geometry.holds(to) {
                        cursor.place = to;
                    }
                }
                player.obey(command, &mut cursor);
            }
            _ => {}
        }
    }
}

/// The squares that the cursor jumps between: where to go, or else what to move.
fn stops(held: &Held) -> Vec<Square> {
    let targets = held.targets();
    if targets.is_empty() {
        held.sources()
    } else {
        targets
    }
}

impl Player<'_> {
    fn obey(&mut self, command: Command, cursor: &mut Cursor) {
        let Some(position) = in_play(&self.session, **self.purpose) else {
            return;
        };
        let (stops, here) = (stops(&self.held), self.geometry.square(cursor.place));
        let beyond = match command {
            Command::Next => stops.iter().find(|&&to| Some(to) > here).or(stops.first()),
            Command::Previous => stops.iter().rfind(|&&to| Some(to) < here).or(stops.last()),
            _ => None,
        };
        cursor.place = beyond.copied().map_or(cursor.place, place_of);
        match command {
            Command::Alternate if self.session.person_to_act().is_some() => {
                self.held.alternate(position);
            }
            Command::Back if self.held.can_put_down() => self.held.from = None,
            _ => {}
        }
    }

    fn pick(&mut self, place: IVec2) {
        let Some(position) = in_play(&self.session, **self.purpose).cloned() else {
            self.picks.write(Picked(place));
            return;
        };
        if let Err(why) = self.play(&position, place) {
            self.notices.write(Notice::info(why));
        }
    }

    fn play(&mut self, position: &Position, place: IVec2) -> Result<(), Phrase> {
        let square = self.geometry.square(place).ok_or(phrase!("illegal-ring"))?;
        // A lesson has its own things to say.
        let teaching = *self.purpose == Purpose::Lesson;
        let computers = matches!(position.actor(), Some(Actor::Seat(_)));
        if computers && self.session.person_to_act().is_none() {
            return if teaching {
                Ok(())
            } else {
                Err(phrase!("not-your-turn"))
            };
        }
        let sources = self.held.sources();
        if sources.contains(&square) {
            let puts_down = self.held.from == Some(square) && sources.len() > 1;
            self.held.from = (!puts_down).then_some(square);
            self.sounds.write(Sound::Tick.into());
            return Ok(());
        }
        let action = self
            .held
            .action_on(position, square)
            .map_err(broken_disc_rule)?;
        let for_another = self.held.targets_of_any_piece().contains(&square);
        if for_another && position.check(&action).is_err() && !teaching {
            self.sounds.write(Sound::Refuse.into());
            return Err(phrase!("illegal-other-face"));
        }
        self.orders.play(&self.session, action);
        Ok(())
    }
}

fn start_on_a_legal_square(held: Res<Held>, mut cursor: ResMut<Cursor>) {
    let first = stops(&held).first().copied();
    *cursor = Cursor {
        place: first.map_or(IVec2::splat(3), place_of),
        hovered: None,
    };
}
