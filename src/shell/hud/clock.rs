//! A side's clock, as its card shows it.

use tabuleiro_referee::Reading;
use tabuleiro_rules::Side;

use crate::base::{Words, t};
use crate::play::{Session, ThinkingTime};
use crate::ui::egui::{Align2, Rect, vec2};
use crate::ui::{Ui, icon, theme, widgets};

pub(crate) const FACE_HEIGHT: f32 = 26.0;
/// Below so many seconds a clock turns red.
const SHORT: u32 = 20;

/// What the clocks show, and whose runs.
#[derive(Clone, Copy)]
pub(crate) struct Dial(pub Reading, pub Option<Side>);

impl Dial {
    /// The clocks that this table keeps itself.
    pub(crate) fn of(session: &Session, now: &ThinkingTime) -> Option<Dial> {
        Some(Dial(session.reading(now.0)?, session.due().thinker()))
    }

    /// A side's time, as its clock shows it.
    pub(crate) fn time(self, words: &Words, side: Side) -> String {
        let (left, _) = self.seconds(side);
        match left.div_ceil(3600) {
            hours @ 25.. => t!(
                words,
                "clock-days-left",
                days = hours / 24,
                hours = hours % 24
            ),
            hours @ 10.. => t!(words, "clock-hours-left", hours = hours),
            _ => written(left),
        }
    }

    /// A side's time in whole seconds, so that nothing is drawn in between, and its turn's delay.
    pub(crate) fn seconds(self, side: Side) -> (u32, u32) {
        let delay = self.0.1 * u32::from(self.1 == Some(side));
        (self.0.left(side).div_ceil(1000), delay.div_ceil(1000))
    }
}

pub(crate) fn paint(ui: &Ui, words: &Words, area: Rect, dial: Dial, side: Side) {
    let ((left, delay), its_turn) = (dial.seconds(side), dial.1 == Some(side));
    let time = dial.time(words, side);
    let (fill, ink) = match (its_turn, left < SHORT) {
        (true, true) => (theme::DANGER, theme::BACKGROUND),
        (true, false) => (theme::TEXT, theme::BACKGROUND),
        (false, true) => (theme::PANEL.of(ui), theme::DANGER),
        (false, false) => (theme::PANEL.of(ui), theme::MUTED),
    };
    let (painter, inner) = (ui.painter(), area.shrink2(vec2(7.0, 0.0)));
    painter.rect_filled(area, 6, fill);
    if area.height() < FACE_HEIGHT {
        let text = if delay > 0 { format!("+{delay}") } else { time };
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
        &time,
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
