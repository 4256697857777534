//! Themes and quality.

use std::time::Duration;

use bevy::light::DirectionalLightShadowMap;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use crate::base::{Quality, Settings, Theme};
use crate::games::backgammon::scene::looks::{AMBER, EBONY, IVORY};
use crate::scene::Suited;
use crate::scene::shade::{Contact, Patch};
use crate::scene::{Easel, Finish, Materials, Watched};
use crate::tests::driver::Driver;
use crate::tests::hands::Hand;
use crate::ui::context;
use crate::ui::theme::{PANEL, ink};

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
            (AMBER, decor.cloth.colour, 2.5),
            (EBONY, decor.points[0].colour, 2.2),
            (EBONY, decor.points[1].colour, 2.2),
            (IVORY, decor.points[0].colour, 1.8),
            (IVORY, decor.points[1].colour, 1.8),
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
        assert_eq!(
            PANEL.of(&context(driver.app.world_mut())),
            ink(theme.decor().panel)
        );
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

#[test]
fn fine_textures_take_the_place_of_the_coarse_ones() {
    let mut driver = Driver::new();
    driver.app.insert_resource(Watched);
    driver.resource_mut::<Settings>().quality = Some(Quality::Low);
    let wood = |driver: &mut Driver| {
        let frame = driver
            .resource::<Assets<Finish>>()
            .get(&driver.resource::<Materials>().frame);
        let texture = frame.unwrap().base_color_texture.as_ref().unwrap();
        driver
            .resource::<Assets<Image>>()
            .get(texture)
            .unwrap()
            .width()
    };
    driver.frames(1);
    assert_eq!(wood(&mut driver), 256);
    driver.until("the painting", |driver| {
        !driver.resource::<Easel>().is_busy()
    });
    assert_eq!(wood(&mut driver), 512);
}

#[test]
fn slow_frames_lower_the_automatic_quality_and_no_other() {
    for (millis, chosen, expected) in [
        (33, None, Quality::High),
        (60, Some(Quality::High), Quality::High),
        (60, None, Quality::Medium),
    ] {
        let mut driver = Driver::new();
        driver.resource_mut::<Suited>().0 = Quality::High;
        driver.resource_mut::<Settings>().quality = chosen;
        driver.start("reversi", &[], "");
        driver
            .app
            .insert_resource(Watched)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                millis,
            )));
        for step in 0..60_u8 {
            driver.move_mouse(Vec2::splat(300.0 + f32::from(step)));
        }
        assert_eq!(driver.resource::<Suited>().0, expected);
        assert_eq!(
            driver.told().len(),
            usize::from(expected == Quality::Medium)
        );
    }
}

#[test]
fn a_disc_darkens_the_felt_only_while_it_lies_there() {
    let mut driver = Driver::playing("reversi", &[], "");
    let widths = |driver: &mut Driver| {
        let world = driver.app.world_mut();
        let floor = world.query::<&Contact>().iter(world).next().unwrap().floor;
        let mut patches = world.query_filtered::<&GlobalTransform, With<Patch>>();
        assert!(
            patches
                .iter(world)
                .all(|it| (it.translation().y - floor).abs() < 0.01 && it.up().y > 0.999)
        );
        Vec::from_iter(patches.iter(world).map(|it| it.scale().x))
    };
    driver.feed("f5");
    driver.frames(1);
    assert_eq!(
        widths(&mut driver).iter().filter(|&&it| it < 0.1).count(),
        1
    );
    driver.until("the flip", |driver| {
        widths(driver).iter().all(|&it| it > 0.4) && driver.is_settled()
    });
}
