//! Short messages that come and go over the table.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Id, LayerId, Order, Stroke, StrokeKind, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{Layer, Layout, Veil, icon, theme};
use crate::base::{Notice, Words};

/// The most warnings that are shown at once. The rest wait for their turn.
const MOST: usize = 3;
const MOST_WAITING: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>();
    app.add_systems(
        PostUpdate,
        keep_time.before(bevy_egui::EguiPostUpdateSet::EndPass),
    );
    app.add_systems(EguiPrimaryContextPass, draw_notices.in_set(Layer::Top));
}

/// The notices, with the seconds that each has left. Only the last can be a passing remark.
#[derive(Resource, Default)]
pub(crate) struct Shown(Vec<(Notice, f32)>);

impl Shown {
    pub(crate) fn in_view(&mut self) -> impl Iterator<Item = &mut (Notice, f32)> {
        let all = self.0.iter_mut().enumerate();
        all.filter_map(|(at, it)| (at < MOST || !it.0.warning).then_some(it))
    }
}

fn keep_time(
    mut notices: MessageReader<Notice>,
    time: Res<Time<Real>>,
    words: Res<Words>,
    veil: Res<Veil>,
    mut shown: ResMut<Shown>,
) {
    if veil.is_lifted {
        shown
            .in_view()
            .for_each(|(_, left)| *left -= time.delta_secs().min(0.25));
    }
    shown.0.retain(|&(_, left)| left > 0.0);
    for notice in notices.read() {
        let text = words.say(&notice.phrase);
        let reading = 1.8 + 0.045 * text.chars().count() as f32;
        shown
            .0
            .retain(|(other, _)| other.warning && other != notice);
        shown.0.push((
            notice.clone(),
            if notice.warning {
                5.0 + reading
            } else {
                reading
            },
        ));
    }
    let excess = shown.0.len().saturating_sub(MOST_WAITING);
    shown.0.drain(..excess);
}

fn draw_notices(
    mut contexts: EguiContexts,
    mut shown: ResMut<Shown>,
    layout: Res<Layout>,
    words: Res<Words>,
) -> Result {
    let painter = contexts
        .ctx_mut()?
        .layer_painter(LayerId::new(Order::Tooltip, Id::new("notices")));
    let (area, mut stacked) = (layout.notices, 0.0);
    let width = (area.width() - 50.0).clamp(100.0, 760.0);
    let rises = area.center().y > layout.window.center().y;
    for (notice, _) in shown.in_view() {
        let (glyph, colour) = if notice.warning {
            (icon::TRIANGLE_ALERT, theme::DANGER)
        } else {
            (icon::INFO, theme::BRASS)
        };
        let text = painter.layout(
            words.say(&notice.phrase),
            theme::body(14.5),
            theme::TEXT,
            width,
        );
        let size = (text.size() + vec2(50.0, 12.0)).max(vec2(0.0, area.height()));
        let top = if rises {
            area.bottom() - stacked - size.y
        } else {
            area.top() + stacked
        };
        let rect = egui::Rect::from_min_size(egui::pos2(area.center().x - size.x / 2.0, top), size);
        stacked += size.y + 4.0;
        painter.add(theme::panel(painter.ctx()).shadow.as_shape(rect, 12));
        painter.rect(
            rect,
            12,
            theme::PANEL.of(painter.ctx()),
            Stroke::new(1.0, colour),
            StrokeKind::Inside,
        );
        painter.text(
            rect.left_center() + vec2(20.0, 0.0),
            Align2::CENTER_CENTER,
            glyph,
            theme::icons(18.0),
            colour,
        );
        painter.galley(
            rect.left_center() + vec2(38.0, -text.size().y / 2.0),
            text,
            theme::TEXT,
        );
    }
    Ok(())
}
