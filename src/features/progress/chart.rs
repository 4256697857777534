//! The curves of the error rate, with their legend.

use crate::base::Words;
use crate::ui::egui::{Align2, Color32, Stroke, pos2, vec2};
use crate::ui::{Ui, announce, theme, widgets};

const COLOURS: [Color32; 3] = [
    Color32::from_rgb(130, 196, 255),
    Color32::from_rgb(240, 200, 100),
    Color32::from_rgb(126, 214, 146),
];

/// Draws named curves from the left end's date to the right's.
pub(super) fn chart(
    ui: &mut Ui,
    words: &Words,
    curves: &[(String, Vec<Option<f32>>)],
    ends: [String; 2],
) {
    let frame = widgets::strip(ui, 150.0);
    let plot = frame
        .shrink2(vec2(14.0, 0.0))
        .with_min_x(frame.left() + 40.0)
        .with_min_y(frame.top() + 14.0)
        .with_max_y(frame.bottom() - 24.0);
    let most = curves
        .iter()
        .flat_map(|(_, it)| it.iter().flatten())
        .fold(1.0, |most, &it| it.max(most));
    let (top, painter) = (2.0 * (most / 2.0).ceil(), ui.painter());
    painter.rect_filled(frame, theme::RADIUS, theme::SUNKEN.of(ui));
    let y = |rate: f32| plot.bottom() - plot.height() * rate / top;
    for rate in [0.0, top / 2.0, top] {
        painter.hline(
            plot.x_range(),
            y(rate),
            Stroke::new(1.0, theme::LINE.of(ui)),
        );
        painter.text(
            pos2(plot.left() - 8.0, y(rate)),
            Align2::RIGHT_CENTER,
            words.figure(rate, 0),
            theme::body(12.0),
            theme::MUTED,
        );
    }
    for (corner, text) in [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]
        .into_iter()
        .zip(ends)
    {
        painter.text(
            corner.pos_in_rect(&plot) + vec2(0.0, 19.0),
            corner,
            text,
            theme::body(12.0),
            theme::MUTED,
        );
    }
    for ((_, curve), colour) in curves.iter().zip(COLOURS) {
        let share = |game: usize| {
            if curve.len() > 1 {
                game as f32 / (curve.len() - 1) as f32
            } else {
                0.5
            }
        };
        let point = |(game, rate): (usize, &Option<f32>)| {
            Some(pos2(plot.left() + plot.width() * share(game), y((*rate)?)))
        };
        let points: Vec<_> = curve.iter().enumerate().filter_map(point).collect();
        for &ends in points.array_windows() {
            painter.line_segment(ends, Stroke::new(2.0, colour));
        }
        for &at in points.iter().filter(|_| curve.len() < 40) {
            painter.circle_filled(at, 3.0, colour);
        }
    }
    ui.columns(curves.len(), |columns| {
        for ((ui, (name, curve)), colour) in columns.iter_mut().zip(curves).zip(COLOURS) {
            let latest = curve
                .last()
                .copied()
                .flatten()
                .map_or("–".to_owned(), |it| words.figure(it, 1));
            let (area, text) = (widgets::strip(ui, 20.0), format!("{name} {latest}"));
            widgets::line(
                ui,
                area,
                Align2::CENTER_CENTER,
                &text,
                theme::strong(14.0),
                colour,
            );
            announce(ui, &text);
        }
    });
}
