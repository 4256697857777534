//! A table's link, its code and its QR code.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use tabuleiro_protocol::{Invitation, Stage};

use crate::base::{Phase, Words, phrase, t};
use crate::play::{Connection, Session, is_afar, starts};
use crate::shell::menus::PAUSE;
use crate::ui::copying::{Outlet, share_button};
use crate::ui::egui::{self, Align2, Color32, Rect, vec2};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, SendText, Ui, announce, entry, icon, theme};

pub(crate) const INVITE: Page = Page::new("online-invite").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.run_if(starts).in_set(Phase::React));
    app.sections_if(is_afar)
        .add(PAUSE, 38, entry(INVITE, icon::QR_CODE))
        .add(INVITE, 0, invite);
}

/// A host who is alone at a private table has nothing else to do.
fn offer((session, connection): (Res<Session>, Res<Connection>), mut focus: ResMut<Focus>) {
    let is_alone = connection
        .follower(&session)
        .is_some_and(|it| it.company().iter().flatten().count() == 1);
    if is_alone
        && connection
            .seat(&session)
            .is_some_and(|(it, _)| it.stage() == Stage::Waiting && !it.terms().lobby)
    {
        focus.open(INVITE);
    }
}

fn invite(
    InMut(ui): InMut<Ui>,
    (session, connection, words, outlet): (Res<Session>, Res<Connection>, Res<Words>, Res<Outlet>),
    mut sends: MessageWriter<SendText>,
    mut drawn: Local<Option<(String, QrCode)>>,
) {
    let Some(afar) = session.afar() else { return };
    let link = Invitation::link(
        &afar.server,
        afar.table,
        tabuleiro_platform::page::address().as_deref(),
    );
    let is_full = connection
        .table(&session)
        .is_some_and(|it| it.stage() != Stage::Waiting);
    widgets::caption(
        ui,
        &t!(
            words,
            if is_full {
                "online-invite-to-watch"
            } else {
                "online-invite-about"
            }
        ),
    );
    drawn.take_if(|it| it.0 != link);
    if drawn.is_none() {
        *drawn = QrCode::encode_text(&link, QrCodeEcc::Medium)
            .ok()
            .map(|it| (link.clone(), it));
    }
    if let Some((_, code)) = &*drawn {
        paint(ui, code);
    }
    let (code, area) = (afar.table.to_string(), widgets::strip(ui, 34.0));
    widgets::line(
        ui,
        area,
        Align2::CENTER_CENTER,
        &code,
        theme::strong(28.0),
        theme::BRASS,
    );
    announce(ui, &t!(words, "online-code-is", code = code));
    if Button::new(t!(words, "link-copy"))
        .icon(icon::LINK)
        .primary(true)
        .show(ui)
    {
        sends.write(SendText::copy_saying(link.clone(), phrase!("copied")));
    }
    sends.write_batch(share_button(ui, &words, &outlet, || link.clone()));
    let is_own_machine = ["//localhost", "//127.", "//[::1]"]
        .iter()
        .any(|it| afar.server.origin().contains(it));
    widgets::caption(
        ui,
        &if is_own_machine {
            t!(words, "online-invite-loopback", link = link)
        } else {
            link
        },
    );
}

/// Dark on light, with its quiet margin, and on whole pixels so that a camera can read it.
fn paint(ui: &mut Ui, code: &QrCode) {
    const MARGIN: i32 = 4;
    let (modules, scale) = ((code.size() + 2 * MARGIN) as f32, ui.pixels_per_point());
    let module = (190.0 * scale / modules).floor().max(1.0) / scale;
    let corner =
        widgets::strip(ui, module * modules).center_top() - vec2(module * modules / 2.0, 0.0);
    let corner = (corner * scale).round() / scale;
    ui.painter().rect_filled(
        Rect::from_min_size(corner, egui::Vec2::splat(module * modules)),
        6,
        Color32::WHITE,
    );
    let mut mesh = egui::Mesh::default();
    for (x, y) in (0..code.size().pow(2)).map(|it| (it % code.size(), it / code.size())) {
        if code.get_module(x, y) {
            let at = corner + module * vec2((x + MARGIN) as f32, (y + MARGIN) as f32);
            mesh.add_colored_rect(
                Rect::from_min_size(at, egui::Vec2::splat(module)),
                Color32::BLACK,
            );
        }
    }
    ui.painter().add(mesh);
}
