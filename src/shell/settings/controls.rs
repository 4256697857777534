//! The page that lists the keys and buttons, and the one that waits for a new one.

use bevy::prelude::*;

use super::SETTINGS;
use crate::base::Command::*;
use crate::base::{Command, Device, Notice, Phase, Phrase, Words, phrase, t};
use crate::ui::egui::{Align2, Rect, Sense, Stroke, StrokeKind, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::widgets::{self, Button};
use crate::ui::{
    AddSection, Bindings, Conflict, Focus, Listening, Page, Socket, Ui, entry, icon, theme,
};

const CONTROLS: Page = Page::new("controls").with_width(500.0);
const REBIND: Page = Page::new("controls-change")
    .with_width(360.0)
    .without_prompts();

/// Seconds to wait for a gamepad's button. Any of them may be wanted, so none can cancel.
const PATIENCE: f32 = 6.0;

#[rustfmt::skip]
const GROUPS: [(&str, &[Command]); 3] = [
    ("controls-steering", &[Up, Down, Left, Right, Confirm, Back, Panel, Menu]),
    ("controls-playing", &[Previous, Next, Alternate, Hint, Undo, Redo, Earlier, Later]),
    ("controls-viewing", &[TopView, ResetView, ZoomStep, ZoomIn, ZoomOut, OrbitLeft, OrbitRight, OrbitUp, OrbitDown]),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waited>();
    app.add_systems(Update, listen.in_set(Phase::Decide));
    app.add_section(SETTINGS, 5, entry(CONTROLS, icon::GAMEPAD_2))
        .add_section(CONTROLS, 0, controls)
        .add_section(REBIND, 0, ask);
}

/// Seconds since a key or a button was asked for.
#[derive(Resource, Default)]
struct Waited(f32);

fn name_of(command: Command) -> Phrase {
    let stored = serde_json::json!(command);
    phrase!(format!("command-{}", stored.as_str().unwrap_or_default()))
}

/// What works for as long as it is held is left to a gamepad's right stick.
fn suits(command: Command, device: Device) -> bool {
    let gradual = matches!(
        command,
        ZoomIn | ZoomOut | OrbitLeft | OrbitRight | OrbitUp | OrbitDown
    );
    device == Device::Keyboard || !gradual
}

fn controls(
    InMut(ui): InMut<Ui>,
    (words, last_used): (Res<Words>, Res<Device>),
    (mut bindings, mut listening, mut focus): (ResMut<Bindings>, ResMut<Listening>, ResMut<Focus>),
    mut chosen: Local<Option<Device>>,
) {
    let devices = [
        (Device::Keyboard, t!(words, "keyboard")),
        (Device::Gamepad, t!(words, "gamepad")),
    ];
    let device = chosen.get_or_insert(devices[usize::from(*last_used == Device::Gamepad)].0);
    widgets::choice(ui, &t!(words, "controls-device"), device, &devices);
    let device = *device;
    let about = match device {
        Device::Gamepad => "controls-gamepad-about",
        _ => "controls-keyboard-about",
    };
    widgets::explain(ui, &t!(words, about));
    for (heading, commands) in GROUPS {
        widgets::heading(ui, &t!(words, heading));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for &command in commands.iter().filter(|&&it| suits(it, device)) {
                if let Some(socket) = row(ui, &words, &bindings, command, device) {
                    listening.socket = Some(socket);
                    focus.open(REBIND);
                }
            }
        });
    }
    let mut usual = bindings.clone();
    usual.reset(device);
    let reset = Button::new(t!(words, "controls-reset")).icon(icon::ROTATE_CCW);
    if reset.enabled(usual != *bindings).show(ui) {
        *bindings = usual;
    }
    widgets::caption(ui, &t!(words, "controls-pointer"));
}

/// Draws a command with its sockets, and gives the one that was pressed.
fn row(
    ui: &mut Ui,
    words: &Words,
    bindings: &Bindings,
    command: Command,
    device: Device,
) -> Option<Socket> {
    let (rect, row) =
        ui.allocate_exact_size(vec2(ui.available_width(), theme::TARGET), Sense::hover());
    let sockets = if device == Device::Keyboard { 2 } else { 1 };
    let size = vec2((0.25 * rect.width()).min(104.0), rect.height());
    let (caption, cells) = rect.split_left_right_at_x(rect.right() - sockets as f32 * size.x);
    let name = words.say(&name_of(command));
    let text = ui.painter().layout(
        name.clone(),
        theme::body(14.5),
        theme::TEXT,
        caption.width() - 14.0,
    );
    ui.painter()
        .rect_filled(rect, theme::RADIUS, theme::SUNKEN.of(ui));
    ui.painter().galley(
        caption.left_center() + vec2(12.0, -text.size().y / 2.0),
        text,
        theme::TEXT,
    );

    let mut pressed = None;
    for index in 0..sockets {
        let socket = Socket {
            command,
            device,
            index,
        };
        let cell = Rect::from_min_size(cells.min + vec2(index as f32 * size.x, 0.0), size);
        let (label, cap) = (bindings.label_in(socket), cell.shrink(4.0));
        let ink = if label.is_some() && !socket.is_fixed() {
            theme::TEXT
        } else {
            theme::MUTED
        };
        if !socket.is_fixed() {
            let response = ui.interact(cell, row.id.with(index), Sense::CLICK);
            let fill = widgets::lit(
                label.map_or(theme::SUNKEN.of(ui), |_| theme::RAISED.of(ui)),
                &response,
            );
            ui.painter().rect(
                cap,
                6,
                fill,
                Stroke::new(1.0, theme::LINE.of(ui)),
                StrokeKind::Inside,
            );
            let touch =
                navigation::report(ui, &response, &format!("{name} {}", index + 1), Role::Plain);
            pressed = pressed.or(touch.activated.then_some(socket));
        }
        let font = theme::strong(14.0);
        widgets::line(
            ui,
            cap.shrink(0.5),
            Align2::CENTER_CENTER,
            label.unwrap_or_default(),
            font,
            ink,
        );
    }
    pressed
}

fn ask(
    InMut(ui): InMut<Ui>,
    (words, listening, waited): (Res<Words>, Res<Listening>, Res<Waited>),
    mut focus: ResMut<Focus>,
) {
    let Some(socket) = listening.socket else {
        return;
    };
    let (command, seconds) = (name_of(socket.command), (PATIENCE - waited.0).ceil() as u32);
    let (request, way_out) = match socket.device {
        Device::Gamepad => (
            "controls-press-button",
            t!(words, "controls-cancel-button", seconds = seconds),
        ),
        _ => ("controls-press-key", t!(words, "controls-cancel-key")),
    };
    widgets::paragraph(ui, &t!(words, request, command = command));
    widgets::caption(ui, &way_out);
    if Button::new(t!(words, "controls-cancel"))
        .pointer_only()
        .show(ui)
    {
        focus.close();
    }
}

fn listen(
    time: Res<Time<Real>>,
    (mut listening, mut waited): (ResMut<Listening>, ResMut<Waited>),
    (mut bindings, mut focus): (ResMut<Bindings>, ResMut<Focus>),
    mut notices: MessageWriter<Notice>,
) {
    let Some(socket) = listening.socket else {
        return;
    };
    waited.0 += time.delta_secs().min(0.5);
    let is_open = focus.page() == Some(REBIND);
    let timed_out = socket.device == Device::Gamepad && waited.0 >= PATIENCE;
    if is_open && !timed_out && listening.heard.is_none() {
        return;
    }
    let heard = std::mem::take(&mut *listening).heard;
    waited.0 = 0.0;
    if !is_open {
        return;
    }
    focus.close();
    let Some(control) = heard else { return };
    let key = control.name().to_owned();
    let old = bindings.label_in(socket).unwrap_or_default().to_owned();
    let remark = match bindings.bind(socket, control) {
        Some(Conflict::Swapped(other)) => phrase!(
            "controls-swapped",
            key = key,
            old = old,
            other = name_of(other)
        ),
        Some(Conflict::Taken(other)) => {
            phrase!("controls-taken", key = key, other = name_of(other))
        }
        Some(Conflict::Refused(other)) => {
            phrase!("controls-refused", key = key, other = name_of(other))
        }
        None => return,
    };
    notices.write(Notice::info(remark));
}
