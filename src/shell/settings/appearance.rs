//! The page of settings for how the table looks and moves.

use bevy::prelude::*;

use super::{SETTINGS, full_screen};
use crate::base::{Quality, Settings, Speed, UI_SCALES, Words, phrase, t};
use crate::scene::Graphics;
use crate::ui::{AddSection, Layout, Page, Ui, entry, icon, widgets};

pub(crate) const APPEARANCE: Page = Page::new("appearance").with_width(340.0).aside();

pub(super) fn plugin(app: &mut App) {
    app.add_section(SETTINGS, 4, entry(APPEARANCE, icon::PALETTE));
    app.add_section(APPEARANCE, 10, quality)
        .add_section(APPEARANCE, 20, window)
        .add_section(APPEARANCE, 30, motion);
}

fn quality(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut state: ParamSet<(ResMut<Settings>, Graphics)>,
) {
    let named = |it: Quality| (Some(it), t!(words, format!("quality-{}", it.name())));
    let automatic = (None, t!(words, "quality-automatic"));
    let options: Vec<_> = [automatic]
        .into_iter()
        .chain(Quality::ALL.map(named))
        .collect();
    widgets::choice(ui, &t!(words, "quality"), &mut state.p0().quality, &options);
    let name = state.p1().quality().name();
    let about = phrase!(format!("quality-about-{name}"));
    let about = match state.p0().quality {
        Some(_) => about,
        None => phrase!(
            "quality-suited",
            quality = phrase!(format!("quality-{name}")),
            about = about
        ),
    };
    widgets::explain(ui, &words.say(&about));
}

fn window(
    InMut(ui): InMut<Ui>,
    (words, layout): (Res<Words>, Res<Layout>),
    mut settings: ResMut<Settings>,
) {
    let scales = UI_SCALES.map(|scale| (scale, words.percent(scale)));
    widgets::choice(ui, &t!(words, "ui-scale"), &mut settings.ui_scale, &scales);
    if layout.is_scale_capped() {
        widgets::explain(ui, &t!(words, "ui-scale-capped"));
    }
    if full_screen::is_possible() {
        widgets::toggle(ui, &t!(words, "full-screen"), &mut settings.full_screen);
    }
}

fn motion(InMut(ui): InMut<Ui>, words: Res<Words>, mut settings: ResMut<Settings>) {
    let speeds = Speed::ALL.map(|it| (it, t!(words, format!("speed-{}", it.name()))));
    widgets::choice(ui, &t!(words, "speed"), &mut settings.speed, &speeds);
    let mut reduced = settings.reduces_motion();
    if widgets::toggle(ui, &t!(words, "reduced-motion"), &mut reduced) {
        settings.reduced_motion = Some(reduced);
    }
    widgets::explain(ui, &t!(words, "reduced-motion-about"));
}
