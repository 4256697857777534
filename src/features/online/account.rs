//! The profile as an account: its code, pairing with another device, and deleting it.

use bevy::prelude::*;
use tabuleiro_client::{News, Status};
use tabuleiro_protocol::{BadSecret, Request, Secret, Why};

use super::dialling::{Wish, key_of};
use super::invitation::INVITE;
use crate::base::{Notice, Phase, Words, phrase, t};
use crate::features::profiles::{Key, Naming, PLAYERS, Profile, Profiles};
use crate::play::{Connection, Heard, Session, is_afar};
use crate::shell::hud;
use crate::shell::menus::PAUSE;
use crate::ui::egui::Align2;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, SendText, Ui, announce, icon, theme};

pub(crate) const ACCOUNT: Page = Page::new("online-account");
const CODE: Page = Page::new("online-account-code").with_width(400.0);
const PAIR: Page = Page::new("online-pair");
const DELETE: Page = Page::new("online-delete").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.in_set(Phase::Decide));
    app.add_section(ACCOUNT, 0, account)
        .add_section(CODE, 0, code);
    app.add_section(PAIR, 0, pair)
        .add_section(DELETE, 0, delete);
    app.sections_if(is_afar)
        .add(PAUSE, 37, christen)
        .add(PAUSE, 39, reminder)
        .add(INVITE, 10, reminder);
    let has_ended = |session: Res<Session>| session.is_afar() && session.is_over();
    app.sections_if(has_ended.and_then(not(hud::is_pending)))
        .add(hud::STATUS, 32, reminder);
}

/// A browser may clear its storage, so the code is offered until it has been looked at.
pub(crate) fn remind(ui: &mut Ui, words: &Words, key: Option<Key>, focus: &mut Focus) {
    if key.is_some_and(|it| it.is_used && !it.is_kept)
        && Button::new(t!(words, "online-keep-code"))
            .icon(icon::KEY_ROUND)
            .show(ui)
    {
        focus.open(CODE);
    }
}

fn reminder(InMut(ui): InMut<Ui>, words: Res<Words>, profiles: Profiles, mut focus: ResMut<Focus>) {
    remind(ui, &words, key_of(&profiles), &mut focus);
}

/// One who has come by a link has had no chance to give a name.
fn christen(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    profiles: Profiles,
    (mut focus, mut naming): (ResMut<Focus>, ResMut<Naming>),
) {
    let button = Button::new(t!(words, "profile-rename"))
        .icon(icon::PENCIL)
        .detail(t!(words, "profile-guest"));
    if profiles.current().name.is_empty() && button.show(ui) {
        focus.open(naming.begin(Some(profiles.current())));
    }
}

fn account(
    InMut(ui): InMut<Ui>,
    (words, connection, profiles): (Res<Words>, Res<Connection>, Profiles),
    (mut focus, mut naming, mut wish): (ResMut<Focus>, ResMut<Naming>, ResMut<Wish>),
) {
    wish.is_browsing = true;
    widgets::paragraph(
        ui,
        &t!(
            words,
            "online-account-about",
            name = profiles.current().title()
        ),
    );
    if Button::new(t!(words, "profile-rename"))
        .icon(icon::PENCIL)
        .show(ui)
    {
        focus.open(naming.begin(Some(profiles.current())));
    }
    let is_connected = connection
        .client
        .as_ref()
        .is_some_and(|it| *it.status() == Status::Connected);
    for (page, icon, is_possible) in [
        (CODE, icon::KEY_ROUND, key_of(&profiles).is_some()),
        (PAIR, icon::LINK, true),
        (PLAYERS, icon::USERS, true),
        (DELETE, icon::TRASH_2, is_connected),
    ] {
        if Button::new(t!(words, page.title))
            .icon(icon)
            .enabled(is_possible)
            .show(ui)
        {
            focus.open(page);
        }
    }
}

fn code(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut profiles: Profiles,
    mut sends: MessageWriter<SendText>,
) {
    widgets::paragraph(ui, &t!(words, "online-code-purpose"));
    let Some(key) = key_of(&profiles) else { return };
    let code = key.secret.to_string();
    for half in [&code[..code.len() / 2], &code[code.len() / 2 + 1..]] {
        let area = widgets::strip(ui, 28.0);
        widgets::line(
            ui,
            area,
            Align2::CENTER_CENTER,
            half,
            theme::strong(21.0),
            theme::BRASS,
        );
    }
    announce(ui, &code);
    if Button::new(t!(words, "online-copy-code"))
        .icon(icon::COPY)
        .primary(true)
        .show(ui)
    {
        sends.write(SendText::copy(code));
    }
    widgets::caption(ui, &t!(words, "online-code-warning"));
    if !key.is_kept {
        let id = profiles.current().id.clone();
        profiles.edit(|roster| {
            roster.keys.insert(
                id,
                Key {
                    is_kept: true,
                    ..key
                },
            )
        });
    }
}

fn pair(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut profiles: Profiles,
    mut focus: ResMut<Focus>,
    mut text: Local<String>,
) {
    widgets::paragraph(ui, &t!(words, "online-pair-about"));
    let typing = widgets::text_field(ui, &words, CODE.title, &mut text, 80);
    let secret = text.parse::<Secret>();
    if secret == Err(BadSecret::Mistyped) {
        let fault = t!(words, "online-pair-mistyped");
        announce(ui, &fault);
        ui.colored_label(theme::DANGER, fault);
    } else {
        widgets::caption(ui, &t!(words, "online-pair-shape"));
    }
    let pressed = Button::new(t!(words, "online-pair-use"))
        .enabled(secret.is_ok())
        .show(ui);
    let Some(secret) = secret.ok().filter(|_| pressed || typing.entered) else {
        return;
    };
    let current = profiles.current_stored().id.clone();
    let id = profiles.edit(|roster| {
        let known = roster
            .keys
            .iter()
            .find(|it| it.1.secret == secret)
            .map(|it| it.0.clone());
        // A profile that has played keeps its own account.
        let free = Some(current).filter(|it| roster.keys.get(it).is_none_or(|it| !it.is_used));
        let id = known.or(free).unwrap_or_else(|| {
            let profile = Profile::new(String::new());
            roster.add(profile.clone());
            profile.id
        });
        roster.keys.insert(
            id.clone(),
            Key {
                secret,
                is_used: true,
                is_kept: true,
            },
        );
        id
    });
    profiles.choose(id);
    profiles.tell(Notice::info(phrase!("online-paired")));
    text.clear();
    focus.close();
}

fn delete(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut connection: ResMut<Connection>,
    mut focus: ResMut<Focus>,
) {
    let Some(client) = &mut connection.client else {
        return focus.close();
    };
    widgets::paragraph(
        ui,
        &t!(
            words,
            "online-delete-question",
            server = client.server().to_string()
        ),
    );
    if let Some(is_sure) = widgets::confirm(ui, t!(words, DELETE.title), t!(words, "profile-keep"))
    {
        if is_sure {
            client.ask(&Request::Delete);
        }
        focus.close();
    }
}

fn listen(
    mut heard: MessageReader<Heard>,
    mut profiles: Profiles,
    (mut connection, mut focus): (ResMut<Connection>, ResMut<Focus>),
) {
    for Heard(news) in heard.read() {
        let secret = connection.client.as_ref().map(|it| it.account().secret);
        let is_current = key_of(&profiles).map(|it| it.secret) == secret;
        match news {
            // A device that has just been paired learns the name.
            News::Connected(Some(known))
                if is_current
                    && profiles.current().name.is_empty()
                    && profiles.roster().named(&known.name).is_none() =>
            {
                let (id, name) = (profiles.current().id.clone(), known.name.clone());
                profiles.edit(|roster| roster.get_mut(&id).map(|it| it.rename(name)));
            }
            News::Refused(Why::Deleted) => {
                connection.client = None;
                focus.close_all();
            }
            _ => {}
        }
    }
}
