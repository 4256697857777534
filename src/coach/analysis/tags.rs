//! The values on the board: a tag on each legal square, or on each checker and target.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use tabuleiro_engine::Ranked;
use tabuleiro_engine::review::{Grade, Unit};
use tabuleiro_rules::backgammon::{Move, OFF};
use tabuleiro_rules::disc::{self, Cell};

use super::Analysis;
use super::prospects::{Prospect, prospects};
use crate::backgammon::{Case, Entry};
use crate::coach::{card, wording};
use crate::discs::{Geometry, Held, place_of};
use crate::schedule::Phase;
use crate::session::Session;
use crate::table::shapes::Shape;
use crate::table::{Lettering, Materials, Moving};

const INK: Srgba = Srgba::rgb(0.07, 0.05, 0.04);
/// Half the width and the height of a tag, in squares or points.
const HALF: Vec2 = Vec2::new(0.42, 0.21);

pub(super) fn plugin(app: &mut App) {
    let tags = on_squares.pipe(on_checkers).pipe(show);
    app.add_systems(Update, tags.after(Phase::React).before(Phase::Animate));
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Tag {
    pub text: String,
    pub grade: Grade,
    pose: Transform,
}

impl Tag {
    fn new(analysis: &Analysis, session: &Session, ranked: &Ranked, pose: Transform) -> Tag {
        let unit = Unit::of(session.game().setup());
        let decimals = wording::decimals(unit, ranked.exact).min(2);
        let text = match format!("{:+.decimals$}", ranked.value) {
            zero if zero.parse() == Ok(0.0) => zero[1..].to_owned(),
            small if unit == Unit::Equity => {
                small.replacen("0.", ".", usize::from(ranked.value.abs() < 1.0))
            }
            signed => signed,
        };
        Tag {
            text,
            grade: analysis.grade(session, ranked),
            pose,
        }
    }
}

/// On each square, the best move there with the piece in hand.
fn on_squares(
    (analysis, session, held): (Res<Analysis>, Res<Session>, Res<Held>),
    geometry: Option<Res<Geometry>>,
) -> Vec<Tag> {
    let (Some(position), Some(geometry)) = (session.position().as_disc(), geometry) else {
        return Vec::new();
    };
    let mut tags: Vec<Tag> = Vec::new();
    for ranked in analysis.ranking() {
        let square = match ranked.action.as_disc() {
            Some(&disc::Action::Place { square, placed }) if held.piece == Some(placed) => square,
            Some(&disc::Action::Move { from, to }) if held.from.is_none_or(|it| it == from) => to,
            _ => continue,
        };
        let height = if position.cell(square) == Cell::Empty {
            0.03
        } else {
            0.3
        };
        let pose =
            Transform::from_translation(geometry.centre_of(place_of(square)) + Vec3::Y * height);
        if tags.iter().all(|tag| tag.pose != pose) {
            tags.push(Tag::new(&analysis, &session, ranked, pose));
        }
    }
    tags
}

/// On each checker that can move, or on each target of the one in hand, the best play from there.
fn on_checkers(
    In(mut tags): In<Vec<Tag>>,
    (analysis, session, entry): (Res<Analysis>, Res<Session>, Res<Entry>),
    case: Option<Res<Case>>,
    mut known: Local<Option<((u64, Vec<Move>), Vec<Prospect>)>>,
) -> Vec<Tag> {
    let position = session
        .position()
        .as_backgammon()
        .filter(|_| !analysis.ranking().is_empty());
    let (Some(position), Some(draft), Some(case)) = (position, entry.draft(), case) else {
        return tags;
    };
    let moment = (session.revision(), draft.moves().to_vec());
    known.take_if(|(was, _)| *was != moment);
    let (_, prospects) = known.get_or_insert_with(|| {
        let mut prospects = prospects(position, draft, analysis.ranking());
        prospects.sort_by_key(|prospect| prospect.best);
        (moment, prospects)
    });
    let (side, count) = (draft.side(), |place| {
        draft.board().count(draft.side(), place)
    });
    for prospect in prospects.iter() {
        let (place, index) = match entry.selected() {
            None => (prospect.from, count(prospect.from).saturating_sub(1)),
            Some(from) if from == prospect.from => (prospect.to, count(prospect.to)),
            Some(_) => continue,
        };
        // Clear of the coach's arrows, and of the checkers that stand in a tray.
        let at = case.checker(side, place, index).translation;
        let at = at.with_y(at.y.max(0.62) + if place == OFF { 0.5 } else { 0.2 });
        let pose = Transform::from_translation(at).with_rotation(case.facing());
        let ranked = analysis.ranking().get(prospect.best);
        if let Some(ranked) = ranked.filter(|_| tags.iter().all(|tag| tag.pose != pose)) {
            tags.push(Tag::new(&analysis, &session, ranked, pose));
        }
    }
    tags
}

fn show(
    In(mut wanted): In<Vec<Tag>>,
    mut commands: Commands,
    (shown, moving): (
        Query<(Entity, &Tag)>,
        Query<(), (With<Moving>, With<Mesh3d>)>,
    ),
    (materials, lettering): (Res<Materials>, Res<Lettering>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    if !moving.is_empty() {
        wanted.clear();
    }
    for (entity, _) in shown.iter().filter(|(_, tag)| !wanted.contains(tag)) {
        commands.entity(entity).despawn();
    }
    for tag in wanted
        .into_iter()
        .filter(|tag| shown.iter().all(|(_, other)| other != tag))
    {
        let [red, green, blue, _] = card::colour(tag.grade).to_array();
        let plate = plate().tinted(Srgba::rgb_u8(red, green, blue));
        let size = if tag.text.len() > 4 { 0.27 } else { 0.32 };
        let text = lettering
            .write(&tag.text, size)
            .tinted(INK)
            .moved(Vec3::Y * 0.01);
        commands
            .spawn((
                tag.pose,
                tag,
                Mesh3d(meshes.add(plate)),
                MeshMaterial3d(materials.matte.clone()),
                NotShadowCaster,
            ))
            .with_child((
                Mesh3d(meshes.add(text)),
                MeshMaterial3d(lettering.ink.clone()),
                NotShadowCaster,
            ));
    }
}

/// A flat lozenge with round ends, which no piece resembles.
fn plate() -> Shape {
    let straight = HALF.x - HALF.y;
    let end = |x: f32| Shape::ring(HALF.y, 0.0).moved(Vec3::X * x);
    Shape::from_iter([
        Shape::slab(HALF.with_x(straight)),
        end(straight),
        end(-straight),
    ])
}
