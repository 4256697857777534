//! The thirty checkers. They go from wherever they are to what the board holds, so a step, a
//! take-back, an undo and a new game are all the same thing here.

use std::collections::VecDeque;

use bevy::prelude::*;
use tabuleiro_rules::backgammon::{BAR, Board, CHECKERS, Draft, Event, OFF, Position};
use tabuleiro_rules::{Game, Side};

use super::case::is_open;
use super::{Furniture, Layer, looks};
use crate::base::{Play, Sound};
use crate::games::backgammon::entry::Entry;
use crate::games::backgammon::geometry::{CHECKER_RADIUS, CHECKER_THICKNESS, RIM};
use crate::games::backgammon::{Case, events, position};
use crate::play::{Marks, Session, Sketch};
use crate::scene::shade::Contact;
use crate::scene::{Materials, Motion, Moving};

/// Seconds for which a blot waits for the checker that hits it.
const HIT_DELAY: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    let systems = (is_open.pipe(choose_board).pipe(follow_board), hop_on, carry);
    app.add_systems(Update, systems.chain().in_set(Layer::Pieces));
}

/// Each side's count on every place.
type Stacks = [[u8; 26]; 2];

/// A checker that lies in a place, or is on its way there.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Checker {
    pub side: Side,
    pub place: u8,
    /// How many lie there before it.
    pub index: u8,
    /// The pose that it was last sent to.
    goal: Transform,
    /// Seconds to wait before setting out for a new place; `None` once it has.
    departure: Option<f32>,
}

/// The boards still to be shown of a play that is made one die at a time.
#[derive(Component)]
#[require(Moving, Furniture)]
struct Hops(VecDeque<Stacks>);

fn stacks_of(board: &Board) -> Stacks {
    Side::BOTH.map(|side| *board.counts(side))
}

/// The board with any steps that are not yet confirmed.
pub(crate) fn shown_board<'a>(
    session: &'a Session,
    entry: &'a Entry,
    marks: &'a Marks,
) -> Option<&'a Board> {
    match &marks.sketch {
        Some(Sketch::Checkers(board, _)) => Some(board),
        _ => (entry.draft().map(Draft::board)).or(position(session).map(Position::board)),
    }
}

/// While the case is closed, the checkers are in their trays.
fn choose_board(
    In(open): In<bool>,
    (session, entry, marks): (Res<Session>, Res<Entry>, Res<Marks>),
) -> Stacks {
    let board = shown_board(&session, &entry, &marks);
    let mut packed = [0; 26];
    packed[usize::from(OFF)] = CHECKERS;
    board.filter(|_| open).map_or([packed; 2], stacks_of)
}

fn follow_board(
    In(wanted): In<Stacks>,
    mut commands: Commands,
    (session, case, materials): (Res<Session>, Res<Case>, Res<Materials>),
    (mut checkers, hops): (Query<&mut Checker>, Query<Entity, With<Hops>>),
    mut followed: Local<Stacks>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let before = std::mem::replace(&mut *followed, wanted);
    if checkers.is_empty() {
        for side in Side::BOTH {
            let mesh = meshes.add(looks::checker(looks::colour_of(*case, side)));
            for (place, index) in slots(&[0; 26], &wanted[side.index()]) {
                let goal = case.checker(side, place, index);
                let checker = Checker {
                    side,
                    place,
                    index,
                    goal,
                    departure: None,
                };
                let look = (
                    Mesh3d(mesh.clone()),
                    MeshMaterial3d(materials.gloss.clone()),
                );
                commands.spawn((Furniture, checker, look, goal, contact(*case, &checker)));
            }
        }
    } else if before != wanted {
        hops.iter().for_each(|old| commands.entity(old).despawn());
        let mut way = way_between(session.game(), before, wanted);
        restack(&mut checkers, way.pop_front().unwrap_or(wanted));
        if !way.is_empty() {
            commands.spawn(Hops(way));
        }
    }
}

/// The board after each die of the last play, if that is what leads from one board to the other.
fn way_between(game: &Game, from: Stacks, to: Stacks) -> VecDeque<Stacks> {
    let mut stacks = from;
    let last = game.line()[..game.ply()].last().into_iter();
    let way: VecDeque<_> = (last.flat_map(|step| events(step.events())))
        .filter_map(|event| {
            let Event::Moved { side, step } = event else {
                return None;
            };
            let mut shift = |side: Side, from: u8, to: u8| {
                let counts = &mut stacks[side.index()];
                counts[usize::from(from)] = counts[usize::from(from)].checked_sub(1)?;
                counts[usize::from(to)] += 1;
                Some(())
            };
            shift(side, step.from, step.to)?;
            if step.hit {
                shift(side.other(), BAR - step.to, BAR)?;
            }
            Some(stacks)
        })
        .collect();
    if stacks == to { way } else { VecDeque::new() }
}

fn hop_on(
    mut commands: Commands,
    hops: Single<(Entity, &mut Hops)>,
    mut checkers: Query<&mut Checker>,
    moving: Query<(), (With<Checker>, With<Moving>)>,
) {
    let (entity, mut hops) = hops.into_inner();
    if moving.is_empty() && checkers.iter().all(|checker| checker.departure.is_none()) {
        match hops.0.pop_front() {
            Some(next) => restack(&mut checkers, next),
            None => commands.entity(entity).despawn(),
        }
    }
}

/// The places and indices that `wanted` has beyond `held`.
fn slots(held: &[u8; 26], wanted: &[u8; 26]) -> Vec<(u8, u8)> {
    let counts = (OFF..=BAR).zip(held.iter().zip(wanted));
    counts
        .flat_map(|(place, (&held, &wanted))| (held..wanted).map(move |index| (place, index)))
        .collect()
}

/// Sends the checkers that are too many in their places to where some are missing.
fn restack(checkers: &mut Query<&mut Checker>, wanted: Stacks) {
    let mut held = [[0; 26]; 2];
    for checker in checkers.iter() {
        held[checker.side.index()][usize::from(checker.place)] += 1;
    }
    let both_move = held[0] != wanted[0] && held[1] != wanted[1];
    for side in Side::BOTH {
        let (held, wanted) = (&held[side.index()], &wanted[side.index()]);
        let mut spare: Vec<_> = (checkers.iter_mut())
            .filter(|it| it.side == side && it.index >= wanted[usize::from(it.place)])
            .collect();
        spare.sort_by_key(|checker| (checker.place, CHECKERS - checker.index));
        let vacant = spare.into_iter().zip(slots(held, wanted));
        for ((mut checker, (place, index)), order) in vacant.zip(0_u8..) {
            let struck = f32::from(place == BAR && both_move) * HIT_DELAY;
            (checker.place, checker.index) = (place, index);
            checker.departure = Some(struck + 0.025 * f32::from(order));
        }
    }
}

/// Sets each checker moving to where it belongs: in its place, just above it, or in the hand.
fn carry(
    mut commands: Commands,
    (case, entry): (Res<Case>, Res<Entry>),
    mut checkers: Query<(Entity, &mut Checker, &mut Transform)>,
) {
    let picked = entry
        .draft()
        .zip(entry.selected())
        .map(|(draft, from)| (draft.side(), from, draft.board().count(draft.side(), from)));
    for (entity, mut checker, mut transform) in &mut checkers {
        let mut goal = case.checker(checker.side, checker.place, checker.index);
        let is_picked = picked == Some((checker.side, checker.place, checker.index + 1));
        match entry.dragged.filter(|_| is_picked) {
            Some(at) => goal.translation = at.with_y(RIM + 1.5 * CHECKER_THICKNESS),
            None => goal.translation.y += f32::from(is_picked) * 0.3,
        }
        let departure = checker.departure.take();
        if std::mem::replace(&mut checker.goal, goal) == goal {
            continue;
        }
        commands.entity(entity).insert(contact(*case, &checker));
        if is_picked && entry.dragged.is_some() {
            *transform = goal;
            commands.entity(entity).remove::<(Motion, Moving)>();
            continue;
        }
        let distance = transform.translation.distance(goal.translation);
        let slide = Motion::to(goal, 0.1 + 0.085 * distance.sqrt())
            .lifted((0.3 * (distance - 0.8)).clamp(0.0, 0.85));
        commands.entity(entity).insert(match departure {
            Some(delay) => slide.after(delay).sounding(landing(&checker, delay)),
            None => slide,
        });
    }
}

/// A checker on edge in a tray has the shade of the tray's walls instead.
fn contact(case: Case, checker: &Checker) -> Contact {
    let height = CHECKER_THICKNESS / 2.0;
    let floor = case
        .checker(checker.side, checker.place, checker.index)
        .translation
        .y
        - height
        - 0.004;
    let floor = if checker.place == OFF { -1.0 } else { floor };
    Contact {
        is_square: false,
        radius: CHECKER_RADIUS,
        height,
        floor,
    }
}

fn landing(checker: &Checker, delay: f32) -> Play {
    let sound = match (checker.place, checker.index) {
        (BAR, _) => Sound::Knock,
        (_, 0) => Sound::Place,
        _ => Sound::Clack,
    };
    let among_many = delay > 0.0 && checker.place != BAR;
    Play {
        volume: if among_many { 0.25 } else { 0.8 },
        ..sound.into()
    }
}
