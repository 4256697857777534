//! The lesson's words and buttons, beside the board.

use bevy::prelude::*;

use super::class::{Class, Classroom, Remark, Stage};
use super::menu::LESSONS;
use crate::base::{Words, t};
use crate::features::curriculum::{Course, Verdict, lessons};
use crate::features::profiles::Profiles;
use crate::games::family;
use crate::play::Orders;
use crate::shell::hud;
use crate::shell::new_game::NewGame;
use crate::ui::egui::{Align2, Color32, Frame, Rect, UiBuilder, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Form, Layout, Ui, announce, icon, theme};

const GREEN: Color32 = Color32::from_rgb(126, 204, 140);
/// Room for four lines, so that on a phone the board does not jump with every text.
const TEXT_HEIGHT: f32 = 88.0;

pub(super) fn plugin(app: &mut App) {
    app.add_section(hud::STATUS, -32, words)
        .add_section(hud::STATUS, -31, whats_next)
        .add_section(hud::STATUS, -30, go_on)
        .add_section(hud::STATUS, 40, show_me);
}

fn words(
    InMut(ui): InMut<Ui>,
    (words, layout): (Res<Words>, Res<Layout>),
    mut classroom: ResMut<Classroom>,
    mut focus: ResMut<Focus>,
) {
    let Some(class) = &mut classroom.0 else {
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
    let mut area = widgets::strip(ui, 37.0);
    if is_crowded(class, &layout) {
        let corner = area.with_min_x(area.right() - theme::TARGET);
        area.max.x = corner.left() - theme::GAP;
        let button = Button::new(t!(words, "learn-show")).icon_only(icon::LIGHTBULB);
        if matches!(class.stage, Stage::Asking)
            && button.show(&mut ui.new_child(UiBuilder::new().max_rect(corner)))
        {
            focus.leave_panel();
            class.show_solution();
        }
    }
    header(ui, area, class, &title, sign);
    let latest = remark.as_ref().map_or(&question, |(.., text)| text);
    announce(ui, latest);
    if layout.form() != Form::Wide {
        ui.scope(|ui| {
            ui.set_min_height(TEXT_HEIGHT);
            widgets::paragraph(ui, latest);
        });
        return;
    }
    widgets::paragraph(ui, &question);
    if let Some((_, colour, text)) = remark {
        let frame = Frame::new().fill(theme::SUNKEN).stroke((1.0, colour));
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
                theme::LINE
            },
        );
    }
    let row = area.with_min_y(area.top() + 11.0);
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

/// Leads on from an explanation. It stands above the game's own buttons, so that it gets the focus.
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

/// Whether the panel is small, and backgammon's own row of buttons sends Show me up to the header.
fn is_crowded(class: &Class, layout: &Layout) -> bool {
    layout.form() != Form::Wide && class.lesson.course() == Course::Backgammon
}

fn show_me(
    InMut(ui): InMut<Ui>,
    (words, layout): (Res<Words>, Res<Layout>),
    mut classroom: ResMut<Classroom>,
    mut focus: ResMut<Focus>,
) {
    let open = |class: &&mut Class| !matches!(class.stage, Stage::Explaining(_) | Stage::Finished);
    let Some(class) = classroom.0.as_mut().filter(open) else {
        return;
    };
    let asking = matches!(class.stage, Stage::Asking);
    let in_header = asking && is_crowded(class, &layout);
    if !in_header
        && Button::new(t!(words, "learn-show"))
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
    ui.columns_const(|[left, right]| {
        let label = if next.is_some() {
            "learn-next-lesson"
        } else {
            "learn-all-lessons"
        };
        if Button::new(t!(words, label))
            .primary(next.is_some())
            .show(left)
        {
            match next {
                Some(next) => classroom.open(next, profiles.current(), &mut orders),
                None => focus.open(LESSONS),
            }
        }
        if Button::new(t!(words, "learn-play"))
            .primary(next.is_none())
            .show(right)
        {
            requests.write(NewGame::Quick(lesson.game.parse().unwrap_or_default()));
        }
    });
}
