//! The materials that all the games share. A theme changes them in place, so no mesh is made again.

use bevy::prelude::*;

use super::textures::{self, Easel, Grain, Textures};
use super::themes::Stuff;
use super::{Finish, Graphics, Lettering};
use crate::base::{Phase, Settings, Theme};

const STONE: Stuff = Stuff {
    colour: Srgba::WHITE,
    grain: Some(Grain::Stone),
    roughness: 0.8,
    reflectance: 0.2,
    metallic: 0.0,
    coat: 0.0,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Materials>()
        .init_resource::<Textures>()
        .init_resource::<Easel>();
    let decorate = decorate.run_if(resource_changed::<Textures>);
    app.add_systems(
        Update,
        (textures::sketch, textures::refine, decorate)
            .chain()
            .in_set(Phase::React),
    );
}

/// Every mesh has vertex colours, which tint these. Sharing a few materials and one vertex layout
/// means that the first scene compiles every shader that a game will need.
#[derive(Resource)]
pub(crate) struct Materials {
    /// These eight are the theme's: see [`super::themes::Decor`].
    pub table: Handle<Finish>,
    pub frame: Handle<Finish>,
    pub cloth: Handle<Finish>,
    pub lines: Handle<Finish>,
    pub points: [Handle<Finish>; 2],
    pub stringing: Handle<Finish>,
    pub metal: Handle<Finish>,
    pub leather: Handle<Finish>,
    /// White, for walls.
    pub stone: Handle<Finish>,
    /// White and glossy, for discs and checkers.
    pub gloss: Handle<Finish>,
    /// A duller polish for dice, since glare would hide pips and figures.
    pub satin: Handle<Finish>,
    /// White and dull.
    pub matte: Handle<Finish>,
    /// Grey and dull, for a die that has been played.
    pub spent: Handle<Finish>,
    /// Lit and translucent, for a piece that is not there yet.
    pub ghost: Handle<Finish>,
    /// Unlit and translucent, for markers.
    pub marker: Handle<Finish>,
    /// For the shapes of [`super::shade`].
    pub shade: Handle<Finish>,
    /// What is seen beyond the table.
    pub room: Handle<Finish>,
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Materials {
        let polished = |roughness: f32, reflectance: f32, coat: f32| Finish {
            perceptual_roughness: roughness,
            reflectance,
            coat,
            ..default()
        };
        let marker = Finish {
            alpha_mode: AlphaMode::Blend,
            unlit: true,
            ..default()
        };
        let beneath = Finish {
            lies_under: true,
            ..marker.clone()
        };
        let falloff = world.add_asset(textures::image(super::shade::falloff(), 1));
        let mut bare = || world.add_asset(Finish::default());
        Materials {
            table: bare(),
            frame: bare(),
            cloth: bare(),
            lines: bare(),
            points: [bare(), bare()],
            stringing: bare(),
            metal: bare(),
            leather: bare(),
            stone: bare(),
            gloss: world.add_asset(polished(0.2, 0.24, 1.0)),
            satin: world.add_asset(polished(0.3, 0.2, 0.6)),
            matte: world.add_asset(polished(0.9, 0.1, 0.0)),
            spent: world.add_asset(Finish {
                base_color: Srgba::gray(0.52).into(),
                ..polished(0.9, 0.1, 0.0)
            }),
            ghost: world.add_asset(Finish {
                base_color: Color::WHITE.with_alpha(0.72),
                alpha_mode: AlphaMode::Blend,
                ..polished(0.5, 0.2, 0.0)
            }),
            shade: world.add_asset(Finish {
                base_color_texture: Some(falloff),
                ..beneath.clone()
            }),
            // As it is blended, it is drawn after the table, and costs nothing where that hides it.
            room: world.add_asset(beneath),
            marker: world.add_asset(marker),
        }
    }
}

/// What the first of the [`Materials`] are made of, in their order.
pub(super) fn stuffs(theme: Theme) -> [&'static Stuff; 10] {
    let it = theme.decor();
    let [dark, light] = &it.points;
    [
        &it.table,
        &it.frame,
        &it.cloth,
        &it.lines,
        dark,
        light,
        &it.stringing,
        &it.metal,
        &it.leather,
        &STONE,
    ]
}

fn decorate(
    (settings, graphics, textures): (Res<Settings>, Graphics, Res<Textures>),
    (materials, lettering): (Res<Materials>, Res<Lettering>),
    mut finishes: ResMut<Assets<Finish>>,
) {
    let (decor, it) = (settings.theme.decor(), &*materials);
    let [dark, light] = &it.points;
    let themed = [
        &it.table,
        &it.frame,
        &it.cloth,
        &it.lines,
        dark,
        light,
        &it.stringing,
        &it.metal,
        &it.leather,
        &it.stone,
    ];
    for (id, finish) in finishes.iter_mut() {
        (finish.light, finish.shadow_rings) = (decor.light, graphics.quality().shadow_rings());
        if let Some(index) = themed.iter().position(|handle| handle.id() == id) {
            let stuff = stuffs(settings.theme)[index];
            finish.base_color = stuff.colour.into();
            finish.base_color_texture = stuff
                .grain
                .and_then(|grain| textures.0.get(&grain).cloned());
            (finish.perceptual_roughness, finish.coat) = (stuff.roughness, stuff.coat);
            (finish.reflectance, finish.metallic) = (stuff.reflectance, stuff.metallic);
            finish.nap = 0.7 * f32::from(matches!(stuff.grain, Some(Grain::Felt | Grain::Waves)));
        }
        if id == materials.table.id() {
            finish.repeat = decor.repeat.into();
        } else if id == lettering.legend.id() {
            finish.base_color = decor.legend.with_alpha(0.93).into();
        }
    }
}
