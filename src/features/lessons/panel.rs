//! The lesson's words and buttons, beside the board.

use bevy::prelude::*;

use super::class::{Class, Classroom, Remark, Stage};
use super::menu::LESSONS;
use crate::base::{Words, t};
use crate::features::curriculum::{Verdict, lessons};
use crate::features::profiles::Profiles;
use crate::games::family;
use crate::play::Orders;
use crate::shell::hud;
use crate::shell::new_game::NewGame;
use crate::ui::egui::{Align2, Color32, Frame, Rect, RichText, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Layout, Ui, announce, icon, theme};

const GREEN: Color32 = Color32::from_rgb(126, 204, 140);
/// Room for four lines, so that on a phone the board does not jump with every text.
const TEXT_HEIGHT: f32 = 4.0 * LINE_HEIGHT;
const LINE_HEIGHT: f32 = 18.5;

pub(super) fn plugin(app: &mut App) {
    app.add_section(hud::STATUS, -32, words)
        .add_section(hud::ACTIONS, 20, whats_next)
        .add_section(hud::ACTIONS, 21, go_on)
        .add_section(hud::ACTIONS, 22, show_me);
}

fn words(
    InMut(ui): InMut<Ui>,
    (words, layout): (Res<Words>, Res<Layout>),
    classroom: Res<Classroom>,
) {
    let Some(class) = &classroom.0 else {
        return;
    };
    let remark = class.remark.as_ref().map(|remark| match remark {
        Remark::Solution(action) => {
            let text = family(class.asked.position()).instruction(*action, &words);
            (icon::LIGHTBULB, theme::BRASS, text.unwrap_or_default())
        }
        Remark::Explanation { verdict, text, .. } => match verdict {
            Verdict::Right => (icon::CIRCLE_CHECK, GREEN, words.say(text)),
            Verdict::Wrong | Verdict::Illegal => (icon::CIRCLE_X, theme::DANGER, words.say(text)),
        },
    });
    let (title, question) = match class.stage {
        Stage::Finished => (
            t!(words, "learn-finished"),
            t!(
                words,
                "learn-finished-about",
                lesson = t!(words, &class.lesson.title)
            ),
        ),
        _ => (
            t!(words, &class.current_step().title),
            t!(words, &class.task().ask),
        ),
    };
    let sign = remark.as_ref().map(|&(icon, colour, _)| (icon, colour));
    let sign = sign.unwrap_or((icon::GRADUATION_CAP, theme::BRASS));
    let area = widgets::strip(ui, if layout.is_compact() { 28.0 } else { 35.0 });
    header(
        ui,
        area.shrink2(vec2(f32::from(layout.is_compact()) * 5.0, 0.0)),
        class,
        &title,
        sign,
    );
    let latest = remark.as_ref().map_or(&question, |(.., text)| text);
    announce(ui, latest);
    if layout.is_compact() {
        // The question stays for as long as it is open, below what there is to say of a try.
        let is_open = remark.is_none() || matches!(class.stage, Stage::Asking);
        let remark =
            remark.map(|(_, colour, text)| (text, if is_open { colour } else { theme::TEXT }));
        Frame::new().inner_margin(vec2(5.0, 0.0)).show(ui, |ui| {
            ui.set_min_height(TEXT_HEIGHT);
            for (text, colour) in remark
                .into_iter()
                .chain(is_open.then_some((question, theme::TEXT)))
            {
                widgets::label(
                    ui,
                    RichText::new(text)
                        .font(theme::body(14.0))
                        .line_height(Some(LINE_HEIGHT))
                        .color(colour),
                );
            }
        });
        return;
    }
    widgets::paragraph(ui, &question);
    if let Some((_, colour, text)) = remark {
        let frame = Frame::new()
            .fill(theme::SUNKEN.of(ui))
            .stroke((1.0, colour));
        frame
            .corner_radius(theme::RADIUS)
            .inner_margin(10)
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                widgets::paragraph(ui, &text);
            });
    }
}

/// A sign of how the try went, the step's title, and a bar for each step of the lesson.
fn header(ui: &Ui, area: Rect, class: &Class, title: &str, (sign, colour): (char, Color32)) {
    let (painter, steps) = (ui.painter(), class.lesson.steps.len());
    let pitch = (area.width() + 4.0) / steps as f32;
    for step in (0..steps).filter(|_| steps > 1) {
        let bar = Rect::from_min_size(
            area.min + vec2(step as f32 * pitch, 1.0),
            vec2(pitch - 4.0, 4.0),
        );
        painter.rect_filled(
            bar,
            2,
            if step <= class.step {
                theme::BRASS
            } else {
                theme::LINE.of(ui)
            },
        );
    }
    let row = area.with_min_y(area.top() + 7.0);
    painter.text(
        row.left_center(),
        Align2::LEFT_CENTER,
        sign,
        theme::icons(19.0),
        colour,
    );
    let row = row.with_min_x(row.left() + 27.0);
    widgets::line(
        ui,
        row,
        Align2::LEFT_CENTER,
        title,
        theme::strong(17.0),
        colour,
    );
}

/// Leads on from an explanation.
fn go_on(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut classroom: ResMut<Classroom>,
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    let Some(class) = &mut classroom.0 else {
        return;
    };
    let Stage::Explaining(answer) = class.stage else {
        return;
    };
    let right = answer.verdict == Verdict::Right;
    let label = if right { "learn-next" } else { "learn-retry" };
    if Button::new(t!(words, label)).primary(true).show(ui) {
        focus.leave_panel();
        if right {
            class.advance(&mut orders);
        } else {
            class.retry(&mut orders);
        }
    }
}

fn show_me(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut classroom: ResMut<Classroom>,
    mut focus: ResMut<Focus>,
) {
    let open = |class: &&mut Class| !matches!(class.stage, Stage::Explaining(_) | Stage::Finished);
    let Some(class) = classroom.0.as_mut().filter(open) else {
        return;
    };
    let asking = matches!(class.stage, Stage::Asking);
    if Button::new(t!(words, "learn-show"))
        .enabled(asking)
        .show(ui)
    {
        focus.leave_panel();
        class.show_solution();
    }
}

fn whats_next(
    InMut(ui): InMut<Ui>,
    (words, profiles): (Res<Words>, Profiles),
    (mut classroom, mut requests): (ResMut<Classroom>, MessageWriter<NewGame>),
    (mut orders, mut focus): (ResMut<Orders>, ResMut<Focus>),
) {
    let finished = classroom
        .0
        .as_ref()
        .filter(|class| matches!(class.stage, Stage::Finished));
    let Some(lesson) = finished.map(|class| class.lesson) else {
        return;
    };
    let mut later = lessons()
        .iter()
        .skip_while(|other| other.id != lesson.id)
        .skip(1);
    let next = later.next().filter(|next| next.course() == lesson.course());
    let label = if next.is_some() {
        "learn-next-lesson"
    } else {
        "learn-all-lessons"
    };
    if Button::new(t!(words, label))
        .primary(next.is_some())
        .show(ui)
    {
        match next {
            Some(next) => classroom.open(next, profiles.current(), &mut orders),
            None => focus.open(LESSONS),
        }
    }
    if Button::new(t!(words, "learn-play"))
        .primary(next.is_none())
        .show(ui)
    {
        requests.write(NewGame::Quick(lesson.game.parse().unwrap_or_default()));
    }
}
