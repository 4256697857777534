//! Moves a focus ring between widgets, for the keyboard and the gamepad alike.
//!
//! egui's own focus looks only within a cone, which leaves some widgets out of reach, and forgets
//! its place when a page closes. Every widget therefore reports itself here.

use bevy_egui::egui::LayerId;
use bevy_egui::egui::{Context, Id, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::node::{Deed, Kind};
use super::theme;
use crate::base::{Command, Device};

/// How far one step scrolls a page where there is only text, in points.
const SCROLL_STEP: f32 = 110.0;

/// How a widget takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// It has the focus when its page opens.
    Preferred,
    /// Left and right change its value.
    Adjustable,
    /// It is a part of another widget, or has a key of its own.
    PointerOnly,
}

/// A widget as it was last drawn.
#[derive(Clone, Debug)]
pub(crate) struct Widget {
    pub label: String,
    pub rect: Rect,
    /// The part of the window in which it can be seen.
    pub clip: Rect,
    pub role: Role,
    /// What it is to a screen reader, and how many shapes were painted before it.
    pub kind: Kind,
    pub order: (LayerId, usize),
}

/// What the player did to a widget.
#[derive(Clone, Copy, Default)]
pub(crate) struct Touch {
    pub activated: bool,
    pub focused: bool,
    /// -1 for left, 1 for right.
    pub adjusted: i32,
}

#[derive(Clone, Default)]
pub(crate) struct State {
    /// The screen and the open pages, each with its widgets and the focused one among them.
    pub sheets: Vec<Sheet>,
    drawn: Vec<Widget>,
    /// Whether the top sheet is the one being drawn.
    listening: bool,
    pub steered: bool,
    device: Device,
    command: Option<Command>,
    reveal: bool,
    scroll: f32,
    touched: bool,
    /// Whether the pointer's press is the second of a double tap, and the label that was last clicked.
    pub(super) echo: bool,
    clicked: String,
    /// The labels of this pass that had to be cut short.
    pub cut: Vec<String>,
    /// What a screen reader does to the widget with this place and label.
    pub(super) remote: Option<(usize, String, Deed)>,
    /// The value that it has given the widget that was reported last, if that counted.
    given: Option<Option<String>>,
}

#[derive(Clone, Default)]
pub(crate) struct Sheet {
    name: &'static str,
    pub widgets: Vec<Widget>,
    pub focused: Option<usize>,
}

pub(crate) fn with<R>(context: &Context, act: impl FnOnce(&mut State) -> R) -> R {
    context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// Starts a pass: follows the stack of sheets, and moves the focus.
pub(super) fn begin(
    context: &Context,
    names: &[&'static str],
    command: Option<Command>,
    steered: bool,
    device: Device,
) {
    with(context, |state| {
        state.cut.clear();
        let kept = state
            .sheets
            .iter()
            .zip(names)
            .take_while(|(sheet, name)| sheet.name == **name)
            .count();
        state.sheets.truncate(kept);
        state.sheets.extend(names[kept..].iter().map(|&name| Sheet {
            name,
            ..Sheet::default()
        }));
        (state.listening, state.steered, state.device, state.command) =
            (names.len() == 1, steered, device, command);
        let Some(top) = state.sheets.last_mut() else {
            return;
        };
        if !steered {
            // The focus starts afresh each time that it comes to the panel.
            top.focused = top.first_choice();
        }
        let before = top.focused;
        state.scroll = command.map_or(0.0, |command| top.step(command));
        state.reveal |= top.focused != before;
    });
}

/// Whether a sheet is on top and has shown its widgets, which takes a new one a frame or two.
pub(super) fn has_drawn(context: &Context, name: &str) -> bool {
    with(context, |state| {
        state
            .sheets
            .last()
            .is_some_and(|top| top.name == name && !top.widgets.is_empty())
    })
}

/// Whether the pointer's press only echoes the one before, and is to be ignored.
pub(crate) fn is_echo(context: &Context) -> bool {
    with(context, |state| state.echo)
}

/// The device that was used last.
pub(super) fn device(context: &Context) -> Device {
    with(context, |state| state.device)
}

/// Has the widgets that follow count as the top page's, and gives how far that should scroll.
pub(super) fn enter_page(context: &Context) -> f32 {
    with(context, |state| {
        state.listening = state.sheets.len() > 1;
        state.scroll
    })
}

/// Ends a pass, and tells whether the player used a widget in it.
pub(super) fn end(context: &Context) -> bool {
    with(context, |state| {
        let drawn = std::mem::take(&mut state.drawn);
        state.remote = None;
        if let Some(top) = state.sheets.last_mut().filter(|_| !drawn.is_empty()) {
            state.reveal |= top.replace_widgets(drawn) && !state.device.points();
        }
        std::mem::take(&mut state.touched)
    })
}

/// Reports a widget that can be used, draws its focus ring, and tells what was done to it.
pub(crate) fn report(ui: &Ui, response: &Response, label: &str, role: Role) -> Touch {
    report_repeating(ui, response, label, role, false)
}

/// The same for a widget that, if it `repeats`, may be pressed in quick succession.
pub(crate) fn report_repeating(
    ui: &Ui,
    response: &Response,
    label: &str,
    role: Role,
    repeats: bool,
) -> Touch {
    // This locks the context, as `with` does.
    let clicked = response.clicked();
    let order = (
        ui.layer_id(),
        ui.graphics(|it| it.get(ui.layer_id()).map_or(0, |it| it.next_idx().0)),
    );
    let (touch, ring, reveal) = with(ui.ctx(), |state| {
        let listening = state.listening && ui.is_enabled() && !ui.is_sizing_pass();
        state.given = None;
        let Some(top) = state.sheets.last().filter(|_| listening) else {
            return Default::default();
        };
        let index = state.drawn.len();
        state.drawn.push(Widget {
            label: label.to_owned(),
            rect: response.rect,
            clip: ui.clip_rect(),
            role,
            kind: if role == Role::Adjustable {
                Kind::Stepper
            } else {
                Kind::Button
            },
            order,
        });
        let remote = state
            .remote
            .take_if(|it| (it.0, it.1.as_str()) == (index, label))
            .map(|it| it.2);
        state.given = Some(None);
        let focused = state.steered && top.focused == Some(index);
        let command = state
            .command
            .take_if(|_| focused && top.widgets[index].label == label);
        let command = match remote {
            Some(Deed::Press) => Some(Command::Confirm),
            Some(Deed::Step(step)) => Some(if step < 0 {
                Command::Left
            } else {
                Command::Right
            }),
            Some(Deed::Set(value)) => {
                state.given = Some(Some(value));
                None
            }
            None => command,
        };
        let adjusted = match command {
            Some(Command::Left) if role == Role::Adjustable => -1,
            Some(Command::Right) if role == Role::Adjustable => 1,
            _ => 0,
        };
        let clicked = clicked && (!state.echo || repeats && state.clicked == label);
        if clicked {
            label.clone_into(&mut state.clicked);
        }
        let activated = clicked || command == Some(Command::Confirm);
        state.touched |= activated || adjusted != 0;
        (
            Touch {
                activated,
                focused,
                adjusted,
            },
            focused && !state.device.points(),
            focused && std::mem::take(&mut state.reveal),
        )
    });
    if ring {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            theme::RADIUS + 2,
            Stroke::new(2.0, theme::TEXT),
            StrokeKind::Middle,
        );
    }
    if reveal {
        ui.scroll_to_rect(response.rect.expand(theme::GAP * 3.0), None);
    }
    touch
}

/// Says what the widget that was just reported is, if not a button, and gives any value that a screen reader has set.
pub(crate) fn mark(context: &Context, kind: Kind) -> Option<String> {
    with(context, |state| {
        let given = state.given.take()?;
        state.drawn.last_mut()?.kind = kind;
        given
    })
}

impl Sheet {
    fn stops(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.widgets.len()).filter(|&index| self.widgets[index].role != Role::PointerOnly)
    }

    /// Keeps the focus on the same widget, as far as that can be told, and says if it was new.
    fn replace_widgets(&mut self, drawn: Vec<Widget>) -> bool {
        let old = std::mem::replace(&mut self.widgets, drawn);
        let kept = self.focused.and_then(|was| {
            let namesakes = self
                .stops()
                .filter(|&index| self.widgets[index].label == old[was].label);
            let relabelled = self
                .stops()
                .find(|&index| index == was && old.len() == self.widgets.len());
            namesakes
                .min_by_key(|index| index.abs_diff(was))
                .or(relabelled)
        });
        self.focused = kept.or(self.first_choice());
        kept.is_none() && self.focused != self.stops().next()
    }

    fn first_choice(&self) -> Option<usize> {
        let preferred = self
            .stops()
            .find(|&index| self.widgets[index].role == Role::Preferred);
        preferred.or(self.stops().next())
    }

    /// Moves the focus, or else gives how far to scroll.
    fn step(&mut self, command: Command) -> f32 {
        let way = command.direction().map(|way| vec2(way.x, -way.y));
        let Some(from) = self.focused else {
            return way.map_or(0.0, |way| way.y * SCROLL_STEP);
        };
        let to = match (command, way) {
            (Command::Next, _) => self
                .stops()
                .find(|&index| index > from)
                .or(self.stops().next()),
            (Command::Previous, _) => self
                .stops()
                .rfind(|&index| index < from)
                .or(self.stops().next_back()),
            (_, Some(way)) if way.y != 0.0 || self.widgets[from].role != Role::Adjustable => {
                self.nearest(from, way)
            }
            _ => None,
        };
        // Long text between two widgets is scrolled through, not jumped over.
        let in_reach = |&to: &usize| {
            way.is_none()
                || self.widgets[to]
                    .clip
                    .expand(3.0 * SCROLL_STEP)
                    .intersects(self.widgets[to].rect)
        };
        let to = to.filter(in_reach);
        self.focused = to.or(self.focused);
        way.filter(|_| to.is_none())
            .map_or(0.0, |way| way.y * SCROLL_STEP)
    }

    fn nearest(&self, from: usize, way: Vec2) -> Option<usize> {
        let here = &self.widgets[from];
        let cost = |index: usize| {
            let there = &self.widgets[index];
            let apart = there.rect.center() - here.rect.center();
            let gap = apart.abs() - (there.rect.size() + here.rect.size()) / 2.0;
            let (along, across) = if way.x == 0.0 {
                (gap.y, gap.x)
            } else {
                (gap.x, gap.y)
            };
            if there.clip != here.clip && way.x == 0.0 {
                // Scrolling moves one area past another, so between areas the order of drawing counts.
                return ((index > from) == (way.y > 0.0))
                    .then(|| 1e5 + index.abs_diff(from) as f32);
            }
            let ahead = apart.dot(way) > 0.0 && along > -2.0 && (way.x == 0.0 || across < 0.0);
            ahead.then(|| along + 0.05 * across.max(0.0) + 0.01 * apart.length())
        };
        let costs = self
            .stops()
            .filter(|&index| index != from)
            .filter_map(|index| Some((index, cost(index)?)));
        costs
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }
}
