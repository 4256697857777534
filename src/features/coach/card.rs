//! The box in which the coach speaks, and the colour and sign of each grade.

use tabuleiro_engine::review::Grade;

use crate::ui::egui::{Align2, Color32, Frame, Label, Rect, RichText, vec2};
use crate::ui::{Form, Layout, Ui, announce, theme, widgets};

const LINE_HEIGHT: f32 = 19.0;

pub(crate) fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Forced => theme::MUTED,
        Grade::Best => Color32::from_rgb(126, 214, 146),
        Grade::Good => Color32::from_rgb(196, 222, 178),
        Grade::Inaccuracy => Color32::from_rgb(240, 214, 110),
        Grade::Mistake => Color32::from_rgb(245, 160, 76),
        Grade::Blunder => Color32::from_rgb(244, 112, 96),
    }
}

/// The usual mark of an error, so that grades differ by more than their colour.
pub(crate) fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Forced | Grade::Best | Grade::Good => "",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

/// How many of a verdict's facts there is room to tell.
pub(crate) fn facts(layout: &Layout) -> usize {
    if layout.form() == Form::Wide { 2 } else { 1 }
}

pub(crate) struct Card {
    pub title: String,
    /// A word at the title's right, in the card's colour.
    pub badge: String,
    pub colour: Color32,
    pub sentences: Vec<String>,
    /// A last line, in the colour in which the board shows the move to make.
    pub advice: Option<String>,
}

impl Card {
    pub(crate) fn plain(title: String, text: String) -> Card {
        Card {
            title,
            badge: String::new(),
            colour: theme::MUTED.gamma_multiply(0.3),
            sentences: vec![text],
            advice: None,
        }
    }

    /// Draws it with room for so many lines, so that what is below it does not jump with the text.
    pub(crate) fn show(self, ui: &mut Ui, lines: u8) -> Rect {
        let text = self.sentences.join(" ");
        let spoken = [&self.title, &self.badge, &text]
            .into_iter()
            .chain(&self.advice);
        let spoken: Vec<_> = spoken
            .filter(|it| !it.is_empty())
            .map(|it| match it.ends_with(['.', '?', '!', '…', '。']) {
                true => it.clone(),
                false => format!("{it}."),
            })
            .collect();
        announce(ui, &spoken.join(" "));
        let frame = Frame::new()
            .fill(theme::SUNKEN.of(ui))
            .stroke((1.0, self.colour));
        let frame = frame
            .corner_radius(theme::RADIUS)
            .inner_margin(vec2(10.0, 8.0));
        let shown = frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let row = widgets::strip(ui, 20.0);
            let (at, font) = (row.right_center(), theme::strong(14.0));
            let badge = ui
                .painter()
                .text(at, Align2::RIGHT_CENTER, self.badge, font, self.colour);
            let row = row.with_max_x(badge.left() - theme::GAP);
            widgets::line(
                ui,
                row,
                Align2::LEFT_CENTER,
                &self.title,
                theme::strong(15.5),
                theme::TEXT,
            );
            ui.vertical(|ui| {
                ui.set_min_height(LINE_HEIGHT * f32::from(lines));
                ui.spacing_mut().item_spacing.y = 0.0;
                let advice = self.advice.map(|advice| (advice, colour(Grade::Best)));
                for (text, colour) in [(text, theme::TEXT)].into_iter().chain(advice) {
                    let text = RichText::new(text).font(theme::body(14.0)).color(colour);
                    ui.add(Label::new(text.line_height(Some(LINE_HEIGHT))).wrap());
                }
            });
        });
        shown.response.rect
    }
}
