//! Great news, shown large over the table for a moment: a result, a gammon, a medal.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::result::is_pending;
use crate::base::{Notice, Phrase, Play, Settings, Sound, Words};
use crate::play::{Happened, Hold};
use crate::scene::{Glance, Stage};
use crate::ui::egui::{self, Align2, Color32, Id, LayerId, Order, Painter, Rect, vec2};
use crate::ui::{AnyPress, Layer, Layout, announce, theme};

/// Seconds for which one is shown, and of those for coming and for going.
const SHOWN: f32 = 2.0;
const FADE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Banner>().init_resource::<Banners>();
    app.world_mut().spawn((Glance::default(), Herald));
    let queue = (take_in, is_pending.pipe(advance)).chain();
    app.add_systems(PostUpdate, queue.before(EguiPostUpdateSet::EndPass));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Top));
}

/// Asks for a banner. It waits for the pieces to settle and for the banners before it.
#[derive(Message, Clone)]
pub(crate) struct Banner {
    pub title: Phrase,
    pub detail: Option<Phrase>,
    pub sound: Sound,
    pub occasion: Occasion,
}

#[derive(Clone)]
pub(crate) enum Occasion {
    /// The camera moves for it, and it stands for the result that follows.
    Grand,
    Result,
    /// It has a picture. If it is left out, a notice tells of it instead.
    Prize(std::sync::Arc<dyn Fn(&Painter, Rect) + Send + Sync>),
}

#[derive(Resource, Default)]
pub(crate) struct Banners {
    waiting: Vec<Banner>,
    /// With the seconds since it came.
    shown: Option<(Banner, f32)>,
    /// Whether a press has asked to get on with it, since the last move.
    is_hurried: bool,
}

impl Banners {
    #[cfg(test)]
    pub(crate) fn shown(&self) -> Option<&Phrase> {
        self.shown.as_ref().map(|it| &it.0.title)
    }
}

#[derive(Component)]
struct Herald;

fn take_in(
    (mut asked, mut happened): (MessageReader<Banner>, MessageReader<Happened>),
    (press, mut banners): (AnyPress, ResMut<Banners>),
) {
    banners.is_hurried |= press.is_made();
    for what in happened
        .read()
        .filter(|it| !matches!(it, Happened::Amended))
    {
        banners.is_hurried = !matches!(what, Happened::Played(_));
        banners
            .waiting
            .retain(|it| matches!(it.occasion, Occasion::Prize(_)));
        banners.shown = None;
    }
    for banner in asked.read() {
        let is_said = banners
            .waiting
            .iter()
            .any(|it| matches!(it.occasion, Occasion::Grand));
        if !(is_said && matches!(banner.occasion, Occasion::Result)) {
            banners.waiting.push(banner.clone());
        }
    }
    banners
        .waiting
        .sort_by_key(|it| matches!(it.occasion, Occasion::Prize(_)));
}

fn advance(
    In(result_is_pending): In<bool>,
    (time, settings, stage, hold): (Res<Time>, Res<Settings>, Stage, Res<Hold>),
    (mut banners, mut glance): (ResMut<Banners>, Single<&mut Glance, With<Herald>>),
    (mut sounds, mut notices): (MessageWriter<Play>, MessageWriter<Notice>),
) {
    let is_left_out = banners.is_hurried || settings.reduces_motion();
    let later = |(banner, seconds): (Banner, f32)| (banner, seconds + time.delta_secs());
    banners.shown = banners
        .shown
        .take()
        .map(later)
        .filter(|it| it.1 < SHOWN && !is_left_out);
    let is_free = banners.shown.is_none() && stage.is_settled() && !result_is_pending && !hold.0;
    if is_free && !banners.waiting.is_empty() {
        let banner = banners.waiting.remove(0);
        sounds.write(banner.sound.into());
        match banner.occasion {
            _ if !is_left_out => banners.shown = Some((banner, 0.0)),
            Occasion::Prize(_) => _ = notices.write(Notice::info(banner.title)),
            _ => {}
        }
    }
    let grand = banners
        .shown
        .as_ref()
        .filter(|it| matches!(it.0.occasion, Occasion::Grand));
    **glance = Glance::at(grand.map_or(0.0, |it| it.1 / SHOWN));
}

/// A ribbon across the table that opens from its middle.
fn draw(
    mut contexts: EguiContexts,
    (banners, layout, words): (Res<Banners>, Res<Layout>, Res<Words>),
) -> Result {
    let Some((banner, seconds)) = &banners.shown else {
        return Ok(());
    };
    let context = contexts.ctx_mut()?;

    let mut painter = context.layer_painter(LayerId::new(Order::Middle, Id::new("banner")));
    let presence = EaseFunction::SmoothStep.sample_clamped(seconds.min(SHOWN - seconds) / FADE);
    painter.set_opacity(presence);
    let width = layout.free.width().min(760.0);
    let size = (width / 13.0).clamp(24.0, 46.0);
    let picture = match &banner.occasion {
        Occasion::Prize(paint) => Some((paint, vec2(2.2, 2.9) * size)),
        _ => None,
    };
    let (title, detail) = (
        words.say(&banner.title),
        banner.detail.as_ref().map(|it| words.say(it)),
    );
    if !matches!(banner.occasion, Occasion::Result) {
        announce(context, &title);
    }
    let above = picture.map_or(0.0, |it| it.1.y);
    let height = above + size * if detail.is_some() { 2.7 } else { 2.0 };
    let ribbon = Rect::from_center_size(
        layout.free.center(),
        vec2(width * (0.6 + 0.4 * presence), height),
    );
    fading_band(
        &painter,
        ribbon,
        theme::SUNKEN.of(context).gamma_multiply(0.985),
    );
    for edge in [ribbon.top(), ribbon.bottom()] {
        fading_band(
            &painter,
            ribbon.with_min_y(edge - 1.0).with_max_y(edge + 1.0),
            theme::BRASS,
        );
    }
    if let Some((paint, size)) = picture {
        paint(
            &painter,
            Align2::CENTER_TOP.anchor_size(ribbon.center_top(), size),
        );
    }
    let lines = [
        (Some(title), theme::serif(size), theme::BRASS, 1.0),
        (detail, theme::body(0.3 * size + 7.0), theme::TEXT, 2.05),
    ];
    for (text, mut font, colour, down) in lines {
        let Some(text) = text else { continue };
        let natural = painter
            .layout_no_wrap(text.clone(), font.clone(), colour)
            .size()
            .x;
        font.size = (font.size * (0.8 * width / natural).min(1.0)).floor();
        painter.text(
            ribbon.center_top() + vec2(0.0, above + down * size),
            Align2::CENTER_CENTER,
            text,
            font,
            colour,
        );
    }
    Ok(())
}

/// A band of colour that is clear at both ends.
fn fading_band(painter: &Painter, area: Rect, colour: Color32) {
    let mut mesh = egui::Mesh::default();
    for (column, (share, opacity)) in (0..).zip([(0.0, 0.0), (0.14, 1.0), (0.86, 1.0), (1.0, 0.0)])
    {
        for down in [0.0, 1.0] {
            mesh.colored_vertex(
                area.lerp_inside(vec2(share, down)),
                colour.gamma_multiply(opacity),
            );
        }
        if column > 0 {
            mesh.indices
                .extend([0, 1, 2, 2, 1, 3].map(|it| 2 * column - 2 + it));
        }
    }
    painter.add(mesh);
}
