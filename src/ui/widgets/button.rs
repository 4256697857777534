//! Buttons.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Sense, Ui, pos2, vec2};

use super::bar::{self, Need};
use super::{allocate, line, lit, width_of};
use crate::ui::navigation::{self, Role};
use crate::ui::node::Kind;
use crate::ui::sections::TILE;
use crate::ui::theme;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// As wide as there is room for, with its label in the middle.
    Centred,
    /// The same, with its icon and label at the left.
    Row,
    /// An icon over a small label.
    Tool,
    /// A larger one, for a menu.
    Tile,
    /// A square with an icon.
    Icon,
    /// An icon on all the width.
    Bar,
}

/// A button. It fills the width that it is given: use a bar or `Ui::columns` for several in a row.
#[must_use]
pub(crate) struct Button {
    label: String,
    detail: Option<String>,
    icon: Option<char>,
    shape: Shape,
    /// The fill, unless it has a colour.
    tone: theme::Tone,
    fill: Option<Color32>,
    ink: Color32,
    role: Role,
    enabled: bool,
    repeats: bool,
    stretch: f32,
    least: f32,
    is_on: Option<bool>,
}

impl Button {
    pub(crate) fn new(label: String) -> Button {
        Button {
            label,
            detail: None,
            icon: None,
            shape: Shape::Centred,
            tone: theme::RAISED,
            fill: None,
            ink: theme::TEXT,
            role: Role::Plain,
            enabled: true,
            repeats: false,
            stretch: 1.0,
            least: 56.0,
            is_on: None,
        }
    }

    /// A row of a menu.
    pub(crate) fn icon(self, icon: char) -> Button {
        Button {
            icon: Some(icon),
            shape: Shape::Row,
            ..self
        }
    }

    /// A second, smaller line under a row's label.
    pub(crate) fn detail(self, detail: String) -> Button {
        Button {
            detail: Some(detail),
            shape: Shape::Row,
            ..self
        }
    }

    pub(crate) fn tool(self, icon: char) -> Button {
        Button {
            icon: Some(icon),
            shape: Shape::Tool,
            ..self
        }
    }

    pub(crate) fn icon_only(self, icon: char) -> Button {
        Button {
            icon: Some(icon),
            shape: Shape::Icon,
            ..self
        }
    }

    /// Makes a button that has only an icon fill its width too.
    pub(crate) fn stretched(self) -> Button {
        Button {
            shape: Shape::Bar,
            ..self
        }
    }

    /// The likeliest choice: in brass, and focused first.
    pub(crate) fn primary(self, primary: bool) -> Button {
        if primary {
            Button {
                fill: Some(theme::BRASS),
                ink: theme::BACKGROUND,
                role: Role::Preferred,
                ..self
            }
        } else {
            self
        }
    }

    /// For what cannot be taken back.
    pub(crate) fn dangerous(self) -> Button {
        Button {
            ink: theme::DANGER,
            ..self
        }
    }

    /// With no fill of its own.
    pub(crate) fn quiet(self) -> Button {
        Button {
            tone: theme::PANEL,
            ink: theme::MUTED,
            ..self
        }
    }

    /// Skipped by the focus, since a key does the same.
    pub(crate) fn pointer_only(self) -> Button {
        Button {
            role: Role::PointerOnly,
            ..self
        }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    /// For stepping, where a double tap means two steps.
    pub(crate) fn repeating(self) -> Button {
        Button {
            repeats: true,
            ..self
        }
    }

    /// Takes more of a bar's spare width than the others.
    pub(crate) fn wide(self) -> Button {
        Button {
            stretch: 3.0,
            ..self
        }
    }

    /// Keeps this width in a bar, however many other buttons share it.
    pub(crate) fn steady(self, width: f32) -> Button {
        Button {
            least: width,
            stretch: f32::EPSILON,
            ..self
        }
    }

    /// Shows that what it switches is on.
    pub(crate) fn lit(mut self, on: bool) -> Button {
        self.is_on = Some(on);
        if on {
            Button {
                fill: Some(theme::TEXT),
                ink: theme::BACKGROUND,
                ..self
            }
        } else {
            self
        }
    }

    fn need(&self, ui: &Ui) -> Need {
        if self.shape != Shape::Centred {
            return Need {
                width: theme::TARGET,
                stretch: 0.0,
            };
        }
        let width = |text| width_of(ui, text, theme::strong(12.5));
        let longest = self
            .label
            .split(' ')
            .map(width)
            .fold(0.62 * width(&self.label), f32::max);
        Need {
            width: (longest + 10.0).max(self.least),
            stretch: self.stretch,
        }
    }

    /// Draws it, and tells whether it was pressed.
    pub(crate) fn show(mut self, ui: &mut Ui) -> bool {
        if ui.stack().tags().contains(TILE) {
            self.shape = Shape::Tile;
        }
        let size = match self.shape {
            Shape::Tile => vec2(ui.available_width(), 60.0),
            Shape::Icon => vec2(theme::TARGET, theme::TARGET),
            Shape::Bar => vec2(ui.available_width(), theme::TARGET),
            Shape::Tool => vec2(ui.available_width(), 54.0),
            Shape::Row if let Some(detail) = &self.detail => {
                let wraps =
                    0.87 * width_of(ui, detail, theme::body(13.0)) > ui.available_width() - 58.0;
                vec2(ui.available_width(), if wraps { 68.0 } else { 60.0 })
            }
            Shape::Row | Shape::Centred => vec2(ui.available_width(), theme::TARGET + 2.0),
        };
        let response = match bar::place(ui, || self.need(ui)) {
            Some(place) => ui
                .allocate_rect(place, Sense::CLICK)
                .on_hover_cursor(CursorIcon::PointingHand),
            None => allocate(ui, size),
        };
        let (fill, ink) = match self.enabled {
            true => (
                lit(self.fill.unwrap_or(self.tone.of(ui)), &response),
                self.ink,
            ),
            false => (
                theme::RAISED.of(ui).gamma_multiply(0.4),
                theme::MUTED.gamma_multiply(0.45),
            ),
        };
        ui.painter().rect_filled(response.rect, theme::RADIUS, fill);
        self.paint_face(ui, response.rect, ink);
        // A disabled button keeps its place in the order, so that the focus does not leap from it.
        let touch =
            navigation::report_repeating(ui, &response, &self.label, self.role, self.repeats);
        match self.is_on {
            _ if !self.enabled => _ = navigation::mark(ui, Kind::Disabled),
            Some(on) if self.shape != Shape::Row => _ = navigation::mark(ui, Kind::Switch(on)),
            _ => {}
        }
        touch.activated && self.enabled
    }

    fn paint_face(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let icon = |at, size, colour| {
            if let Some(icon) = self.icon {
                ui.painter()
                    .text(at, Align2::CENTER_CENTER, icon, theme::icons(size), colour);
            }
        };
        let inner = rect.shrink2(vec2(theme::GAP, 0.0));
        match self.shape {
            Shape::Icon | Shape::Bar => icon(rect.center(), 20.0, ink),
            Shape::Centred => line(
                ui,
                rect.shrink2(vec2(4.0, 2.0)),
                Align2::CENTER_CENTER,
                &self.label,
                theme::strong(15.5),
                ink,
            ),
            // A long label gets the icon's room.
            Shape::Tool
                if 0.8 * width_of(ui, &self.label, theme::body(11.5)) > rect.width() - 3.0
                    && self.label.contains(' ') =>
            {
                line(
                    ui,
                    rect.shrink(1.5),
                    Align2::CENTER_CENTER,
                    &self.label,
                    theme::strong(13.0),
                    ink,
                );
            }
            Shape::Tool => {
                icon(rect.center() - vec2(0.0, 8.0), 19.0, ink);
                let area = Rect::from_center_size(
                    rect.center() + vec2(0.0, 13.0),
                    vec2(rect.width() - 2.0, 14.0),
                );
                line(
                    ui,
                    area,
                    Align2::CENTER_CENTER,
                    &self.label,
                    theme::body(11.5),
                    ink,
                );
            }
            Shape::Tile => {
                // A second line has no room, and says more than the first: whose profile it is.
                let text = self.detail.as_ref().unwrap_or(&self.label);
                let area = rect
                    .shrink2(vec2(2.0, 1.0))
                    .with_min_y(rect.center().y + 1.0);
                icon(rect.center() - vec2(0.0, 10.0), 21.0, theme::BRASS);
                line(
                    ui,
                    area,
                    Align2::CENTER_CENTER,
                    text,
                    theme::strong(13.0),
                    ink,
                );
            }
            Shape::Row => {
                icon(
                    pos2(rect.left() + 26.0, rect.center().y),
                    20.0,
                    if ink == theme::TEXT {
                        theme::BRASS
                    } else {
                        ink
                    },
                );
                let text =
                    inner.with_min_x(rect.left() + if self.icon.is_some() { 50.0 } else { 14.0 });
                let (text, below) = match self.detail {
                    Some(_) => text
                        .shrink2(vec2(0.0, 7.0))
                        .split_top_bottom_at_y(text.top() + 31.0),
                    None => (text, text),
                };
                line(
                    ui,
                    text,
                    Align2::LEFT_CENTER,
                    &self.label,
                    theme::strong(16.0),
                    ink,
                );
                if let Some(detail) = &self.detail {
                    line(
                        ui,
                        below,
                        Align2::LEFT_TOP,
                        detail,
                        theme::body(13.0),
                        ink.gamma_multiply(0.78),
                    );
                }
            }
        }
    }
}

/// The two answers to a question about what cannot be taken back, with the focus on the safe one.
/// Once one is pressed, it tells whether to go ahead.
pub(crate) fn confirm(ui: &mut Ui, go_ahead: String, refrain: String) -> Option<bool> {
    ui.columns_const(|[left, right]| {
        let yes = Button::new(go_ahead).dangerous().show(left);
        let no = Button::new(refrain).primary(true).show(right);
        (yes || no).then_some(yes)
    })
}
