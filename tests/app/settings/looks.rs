//! Themes and quality.

use bevy::light::DirectionalLightShadowMap;
use bevy::prelude::*;

use crate::base::{Quality, Settings, Theme};
use crate::scene::{Finish, Materials};
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;

/// The ratio of two colours' luminances, as the Web Content Accessibility Guidelines have it.
fn contrast(one: Srgba, other: Srgba) -> f32 {
    let [one, other] = [one, other].map(|colour| colour.luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn pieces_and_lettering_stand_out_in_every_theme() {
    let (black, white) = (Srgba::gray(0.08), Srgba::gray(0.92));
    for theme in Theme::ALL {
        let decor = theme.decor();
        let pairs = [
            (black, decor.cloth.colour, 2.8),
            (white, decor.cloth.colour, 2.8),
            (decor.legend, decor.frame.colour, 3.0),
            (decor.points[0].colour, decor.points[1].colour, 2.0),
        ];
        for (one, other, least) in pairs {
            let ratio = contrast(one, other);
            assert!(
                ratio >= least,
                "{theme:?}: {one:?} on {other:?} has {ratio}"
            );
        }
    }
}

#[test]
fn a_theme_changes_the_table_at_once_and_leaves_nothing_behind() {
    let mut driver = Driver::playing("backgammon", &[], "");
    driver.await_turn();
    let census = |driver: &mut Driver| {
        driver.frames(5);
        let world = driver.app.world();
        let is_texture = |image: &Image| image.texture_descriptor.mip_level_count > 1;
        [
            world
                .resource::<Assets<Image>>()
                .iter()
                .filter(|it| is_texture(it.1))
                .count(),
            world.resource::<Assets<Mesh>>().len(),
            world.resource::<Assets<Finish>>().len(),
        ]
    };
    let before = census(&mut driver);
    for theme in [Theme::Terrace, Theme::Lacquer, Theme::Terrace, Theme::Club] {
        driver.resource_mut::<Settings>().theme = theme;
        driver.frames(1);
        let cloth = &driver.resource::<Materials>().cloth;
        let cloth = driver.resource::<Assets<Finish>>().get(cloth).unwrap();
        assert_eq!(cloth.base_color, theme.decor().cloth.colour.into());
    }
    assert_eq!(census(&mut driver), before);
}

#[test]
fn quality_sets_the_shadows_and_the_edges() {
    let mut driver = Driver::playing("reversi", &[], "");
    for (label, expected) in [
        ("Low", (Msaa::Off, None)),
        ("High", (Msaa::Sample4, Some(4096))),
        ("Auto", (Msaa::Sample4, Some(2048))),
    ] {
        driver.set_look(Hand::Mouse, label);
        let size = driver.resource::<DirectionalLightShadowMap>().size;
        let shadows = driver.all::<DirectionalLight>()[0].0.shadow_maps_enabled;
        assert_eq!(
            (driver.all::<Msaa>()[0].0, shadows.then_some(size)),
            expected
        );
    }
}

#[test]
fn software_and_phones_start_lighter() {
    for (adapter, software, handheld, expected) in [
        ("llvmpipe (LLVM 19)", true, false, Quality::Medium),
        ("Apple GPU", false, true, Quality::Medium),
        ("Mali-G78", false, false, Quality::Medium),
        ("AMD Radeon RX 6600", false, false, Quality::High),
    ] {
        assert_eq!(Quality::suiting(adapter, software, handheld), expected);
    }
}
