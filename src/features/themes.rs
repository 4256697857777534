//! The choice of theme, with a small picture of each.

use bevy::prelude::*;
use tabuleiro_rules::Side;
use tabuleiro_rules::disc::Piece;

use crate::base::{Settings, Theme, Words, t};
use crate::games::discs::paint_piece;
use crate::shell::settings::APPEARANCE;
use crate::ui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use crate::ui::navigation::{self, Role};
use crate::ui::node::Kind;
use crate::ui::theme::{self, ink};
use crate::ui::{AddSection, Ui, widgets};

const PICTURE: f32 = 66.0;

pub(super) fn plugin(app: &mut App) {
    app.add_section(APPEARANCE, 0, choose);
}

fn choose(InMut(ui): InMut<Ui>, words: Res<Words>, mut settings: ResMut<Settings>) {
    ui.columns(Theme::ALL.len(), |columns| {
        for (ui, option) in columns.iter_mut().zip(Theme::ALL) {
            let response = widgets::allocate(ui, vec2(ui.available_width(), PICTURE + 34.0));
            let (rect, name) = (response.rect, t!(words, format!("theme-{}", option.name())));
            let (edge, text, role) = match option == settings.theme {
                true => (theme::BRASS, theme::TEXT, Role::Preferred),
                false => (theme::SUNKEN.of(ui), theme::MUTED, Role::Plain),
            };
            let fill = widgets::lit(theme::SUNKEN.of(ui), &response);
            ui.painter().rect(
                rect,
                theme::RADIUS,
                fill,
                Stroke::new(2.0, edge),
                StrokeKind::Inside,
            );
            let inner = rect.shrink(5.0);
            let (picture, caption) = inner.split_top_bottom_at_y(inner.top() + PICTURE);
            paint(ui.painter(), picture, option);
            widgets::line(
                ui,
                caption,
                Align2::CENTER_BOTTOM,
                &name,
                theme::strong(14.5),
                text,
            );
            if navigation::report(ui, &response, &name, role).activated {
                settings.theme = option;
            }
            navigation::mark(ui, Kind::Option(settings.theme == option));
        }
    });
}

/// A board of four squares on its table.
fn paint(painter: &Painter, area: Rect, option: Theme) {
    const SQUARE: f32 = 21.0;
    let (decor, centre) = (option.decor(), area.center());
    let cloth = Rect::from_center_size(centre, Vec2::splat(2.0 * SQUARE));
    painter.rect_filled(area, 5, ink(decor.table.colour));
    painter.rect_filled(cloth.expand(5.0), 2, ink(decor.frame.colour));
    painter.rect_filled(cloth, 0, ink(decor.cloth.colour));
    let line = Stroke::new(1.0, ink(decor.lines.colour));
    painter.hline(cloth.x_range(), centre.y, line);
    painter.vline(centre.x, cloth.y_range(), line);
    for (side, way) in Side::BOTH.into_iter().zip([-0.5, 0.5]) {
        let at = centre + Vec2::splat(way * SQUARE);
        paint_piece(painter, at, 0.4 * SQUARE, Piece::Disc(side));
    }
}
