//! A side's clock, as its card shows it.

use tabuleiro_rules::Side;

use crate::play::{Session, ThinkingTime};
use crate::ui::egui::{Align2, Rect, vec2};
use crate::ui::{Ui, icon, theme, widgets};

pub(crate) const FACE_HEIGHT: f32 = 26.0;
/// Below so many seconds a clock turns red.
const SHORT: u32 = 20;

/// A side's time in whole seconds, so that nothing is drawn in between, and its turn's delay.
pub(crate) fn seconds(session: &Session, now: &ThinkingTime, side: Side) -> Option<(u32, u32)> {
    let reading = session.reading(now.0)?;
    let delay = reading.1 * u32::from(session.due().thinker() == Some(side));
    Some((reading.left(side).div_ceil(1000), delay.div_ceil(1000)))
}

pub(crate) fn paint(ui: &Ui, area: Rect, session: &Session, now: &ThinkingTime, side: Side) {
    let Some((left, delay)) = seconds(session, now, side) else {
        return;
    };
    let its_turn = session.due().thinker() == Some(side);
    let (fill, ink) = match (its_turn, left < SHORT) {
        (true, true) => (theme::DANGER, theme::BACKGROUND),
        (true, false) => (theme::TEXT, theme::BACKGROUND),
        (false, true) => (theme::PANEL.of(ui), theme::DANGER),
        (false, false) => (theme::PANEL.of(ui), theme::MUTED),
    };
    let (painter, inner) = (ui.painter(), area.shrink2(vec2(7.0, 0.0)));
    painter.rect_filled(area, 6, fill);
    if area.height() < FACE_HEIGHT {
        let text = if delay > 0 {
            format!("+{delay}")
        } else {
            written(left)
        };
        return widgets::line(
            ui,
            area.shrink(1.0),
            Align2::CENTER_CENTER,
            &text,
            theme::strong(13.0),
            ink,
        );
    }
    let (sign, font) = match delay {
        0 => (icon::CLOCK.to_string(), theme::icons(15.0)),
        _ => (format!("+{delay}"), theme::strong(14.0)),
    };
    painter.text(inner.left_center(), Align2::LEFT_CENTER, sign, font, ink);
    let digits = inner.with_min_x(inner.left() + 32.0);
    widgets::line(
        ui,
        digits,
        Align2::RIGHT_CENTER,
        &written(left),
        theme::strong(17.0),
        ink,
    );
}

fn written(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn time_is_written_as_on_a_clock() {
        let written = [0, 61, 3599, 3600].map(super::written);
        assert_eq!(written, ["0:00", "1:01", "59:59", "1:00:00"]);
    }
}
