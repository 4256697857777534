//! The current player's medals, won and to be won.

use bevy::prelude::*;

use crate::base::{Words, phrase, t};
use crate::features::curriculum::Course;
use crate::features::profiles::medals::{MEDALS, Medal};
use crate::features::profiles::{Profiles, pictures};
use crate::ui::egui::{Align2, Rect, pos2, vec2};
use crate::ui::{AddSection, Page, Ui, icon, theme, widgets};

pub(crate) const MEDALS_PAGE: Page = Page::new("medals-title").with_width(720.0);

/// The least width at which the medals stand in two columns.
const TWO_COLUMNS: f32 = 620.0;

pub(super) fn plugin(app: &mut App) {
    app.add_section(MEDALS_PAGE, 0, shelf);
}

fn shelf(
    InMut(ui): InMut<Ui>,
    (words, profiles): (Res<Words>, Profiles),
    mut shown: Local<Course>,
    mut progress: Local<Vec<(&'static Medal, (u32, u32))>>,
) {
    if progress.is_empty() || profiles.is_changed() {
        let with_progress = |medal: &'static Medal| (medal, medal.progress(profiles.current()));
        *progress = MEDALS.iter().map(with_progress).collect();
    }
    let won = progress
        .iter()
        .filter(|(_, (reached, goal))| reached == goal);
    let summary = t!(
        words,
        "medals-summary",
        name = profiles.current().title(),
        won = won.count(),
        all = MEDALS.len()
    );
    let courses = Course::ALL.map(|course| (course, words.say(&course.name())));
    widgets::choice(ui, &summary, &mut *shown, &courses);

    let medals: Vec<_> = progress
        .iter()
        .filter(|(medal, _)| medal.course() == *shown)
        .collect();
    let across = 1 + usize::from(ui.available_width() >= TWO_COLUMNS);
    for row in medals.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, (medal, progress)) in columns.iter_mut().zip(row) {
                medal_row(ui, &words, medal, Some(*progress));
            }
        });
    }
}

/// A medal's picture, name and goal, with how much of that is reached unless it was just won.
pub(crate) fn medal_row(ui: &mut Ui, words: &Words, medal: &Medal, progress: Option<(u32, u32)>) {
    let rect = widgets::strip(ui, 88.0);
    let (reached, goal) = progress.unwrap_or((1, 1));
    let won = reached == goal;
    let painter = ui.painter();
    painter.rect_filled(rect, theme::RADIUS, theme::SUNKEN.of(ui));
    let picture = Rect::from_min_size(rect.min + vec2(10.0, 0.0), vec2(62.0, 81.0));
    pictures::paint(painter, picture, medal, won);

    let text = rect.shrink(10.0).with_min_x(picture.right() + 12.0);
    let (name, ink) = (
        t!(words, medal.name),
        if won { theme::BRASS } else { theme::TEXT },
    );
    widgets::line(ui, text, Align2::LEFT_TOP, &name, theme::strong(15.5), ink);
    let game = phrase!(format!("game-{}", medal.game));
    let about = match medal.game {
        "" => t!(words, medal.about),
        _ => t!(words, medal.about, game = game),
    };
    let about = painter.layout(
        about,
        theme::body(13.0),
        theme::MUTED,
        text.width().max(1.0),
    );
    painter.galley(text.min + vec2(0.0, 21.0), about, theme::MUTED);

    let end = pos2(text.right(), text.bottom() - 5.0);
    let (figure, font, ink) = match won {
        true => (icon::CHECK.to_string(), theme::icons(16.0), theme::BRASS),
        false => (
            format!("{reached} / {goal}"),
            theme::strong(12.0),
            theme::MUTED,
        ),
    };
    painter.text(end, Align2::RIGHT_CENTER, figure, font, ink);
    let track = Rect::from_x_y_ranges(text.left()..=end.x - 52.0, end.y - 2.5..=end.y + 2.5);
    painter.rect_filled(track, 3, theme::LINE.of(ui));
    if reached > 0 {
        let filled = track.left() + track.width() * reached as f32 / goal as f32;
        painter.rect_filled(track.with_max_x(filled), 3, theme::BRASS);
    }
}
