//! Aiming at a square, and playing on it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_phrases::broken_disc_rule;
use tabuleiro_rules::disc::{Position, Square};
use tabuleiro_rules::{Actor, Rules};

use super::geometry::{Geometry, place_of};
use super::held::Held;
use super::{Scene, in_play};
use crate::base::{Command, Device, Intent, Notice, Phase, Phrase, Play, Settings, Sound, phrase};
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
    /// The one that has been tapped once, and waits for the tap that confirms it.
    pub armed: Option<IVec2>,
}

/// A place was clicked, tapped or confirmed in an editor.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Picked(pub IVec2);

#[derive(SystemParam)]
struct Player<'w> {
    session: Res<'w, Session>,
    purpose: Res<'w, State<Purpose>>,
    geometry: Res<'w, Geometry>,
    settings: Res<'w, Settings>,
    device: Res<'w, Device>,
    held: ResMut<'w, Held>,
    orders: ResMut<'w, Orders>,
    picks: MessageWriter<'w, Picked>,
    notices: MessageWriter<'w, Notice>,
    sounds: MessageWriter<'w, Play>,
}

fn aim(
    mut intents: MessageReader<Intent>,
    (rig, framing): (Res<Rig>, Res<Framing>),
    (mut cursor, mut pressed): (ResMut<Cursor>, Local<Option<IVec2>>),
    mut player: Player,
) {
    let geometry = *player.geometry;
    if player.session.is_changed() {
        cursor.armed = cursor.armed.filter(|&place| player.is_playable(place));
    }
    for intent in intents.read() {
        match *intent {
            Intent::Hover(point) => cursor.hovered = point.and_then(|at| geometry.place_at(at)),
            Intent::Drag { .. } => cursor.hovered = None,
            Intent::Press(at) => *pressed = player.meant(at),
            Intent::Click { at, .. } | Intent::OtherClick(at) => {
                let double = matches!(intent, Intent::Click { double: true, .. });
                let is_pressed = pressed.take().is_some() || *player.device == Device::Touch;
                if let Some(place) = player.meant(at).filter(|_| is_pressed) {
                    player.tap(place, double, &mut cursor);
                }
            }
            // A finger that slips within a square has still tapped it.
            Intent::Drop(at) => {
                let slipped = at
                    .filter(|_| *player.device == Device::Touch)
                    .and_then(|at| geometry.place_at(at));
                if let Some(place) = pressed.take().filter(|&place| slipped == Some(place)) {
                    player.tap(place, false, &mut cursor);
                }
            }
            Intent::Command(Command::Confirm) => player.pick(cursor.place),
            Intent::Command(command) => {
                if let Some(way) = command.direction() {
                    let to = cursor.place + rig.along_table(&framing, way) * geometry.way;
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
    /// Whether to pick a place would play a move.
    fn is_playable(&self, place: IVec2) -> bool {
        let position = in_play(&self.session, **self.purpose)
            .filter(|_| self.session.person_to_act().is_some());
        position
            .zip(self.geometry.square(place))
            .is_some_and(|(position, square)| {
                self.held
                    .action_on(position, square)
                    .is_ok_and(|it| position.check(&it).is_ok())
            })
    }

    /// The place under a point, unless that is of no use and a useful one is very near.
    fn meant(&self, at: Vec3) -> Option<IVec2> {
        let sources = self.held.sources().into_iter().map(place_of);
        let targets = self
            .held
            .targets_of_any_piece()
            .into_iter()
            .chain(self.held.targets())
            .map(place_of);
        let off = |place: &IVec2| {
            (self.geometry.centre_of(*place) - at)
                .xz()
                .abs()
                .max_element()
        };
        // A lesson explains wrong squares too, so there the player may mean one.
        let slack = self.device.slack()
            * if *self.purpose == Purpose::Lesson {
                0.3
            } else {
                0.6
            };
        let near = sources
            .chain(targets)
            .filter(|it| *self.purpose != Purpose::Editor && off(it) < 0.5 + slack);
        near.min_by(|a, b| off(a).total_cmp(&off(b)))
            .or(self.geometry.place_at(at))
    }

    fn tap(&mut self, place: IVec2, double: bool, cursor: &mut Cursor) {
        let was_armed = cursor.armed.take() == Some(place);
        cursor.place = place;
        // The first tap of two has played the square already.
        if double && !was_armed && *self.purpose != Purpose::Editor {
            return;
        }
        match self.settings.confirm_taps && !was_armed && self.is_playable(place) {
            true => cursor.armed = Some(place),
            false => self.pick(place),
        }
    }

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
        // A tap on a finished game is meant to cut its flourish short.
        if *self.purpose == Purpose::Play && position.outcome().is_some() {
            return Ok(());
        }
        let square = self.geometry.square(place).ok_or(phrase!("illegal-ring"))?;
        // A lesson has its own things to say.
        let teaching = *self.purpose == Purpose::Lesson;
        let computers = matches!(position.actor(), Some(Actor::Seat(_)));
        if computers && self.session.person_to_act().is_none() {
            return if teaching {
                Ok(())
            } else if self.session.is_afar() {
                Err(phrase!("online-not-your-turn"))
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
        ..default()
    };
}
