//! Choosing who plays, and what can be done with their profile.

use bevy::prelude::*;

use super::POINTS;
use super::medals::MEDALS_PAGE;
use super::naming::Naming;
use super::ranking::RANKINGS;
use crate::base::{Words, phrase, t};
use crate::features::dialogs::{AskForFiles, Saving};
use crate::features::profiles::Profiles;
use crate::features::profiles::transfer::export;
use crate::shell::menus::TITLE;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

pub(crate) const PLAYERS: Page = Page::new("profile-players");
const DELETE: Page = Page::new("profile-delete").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.add_section(TITLE, 40, open)
        .add_section(PLAYERS, 0, list)
        .add_section(PLAYERS, 10, current)
        .add_section(PLAYERS.footer(), 0, add)
        .add_section(DELETE, 0, confirm_deletion);
}

fn open(InMut(ui): InMut<Ui>, words: Res<Words>, mut profiles: Profiles, mut focus: ResMut<Focus>) {
    let mut button = Button::new(t!(words, PLAYERS.title)).icon(icon::USERS);
    if !profiles.current().name.is_empty() {
        button = button.detail(profiles.current().name.clone());
    }
    if button.show(ui) {
        profiles.refresh();
        focus.open(PLAYERS);
    }
}

fn list(InMut(ui): InMut<Ui>, words: Res<Words>, mut profiles: Profiles) {
    let mut pressed = None;
    for profile in &profiles.roster().profiles {
        let playing = profile.id == profiles.current().id;
        let detail = t!(
            words,
            "profile-summary",
            points = profile.points(),
            games = profile.games.len()
        );
        let button = Button::new(words.say(&profile.title()))
            .icon(if playing {
                icon::CIRCLE_CHECK
            } else {
                icon::USER
            })
            .detail(detail);
        if button.primary(playing).show(ui) {
            pressed = Some(profile.id.clone());
        }
    }
    if let Some(id) = pressed {
        profiles.choose(id);
    }
}

fn current(
    InMut(ui): InMut<Ui>,
    (words, profiles): (Res<Words>, Profiles),
    (mut focus, mut naming): (ResMut<Focus>, ResMut<Naming>),
    mut saving: Saving,
) {
    let profile = profiles.current();
    let tool = |id: &str, icon| Button::new(t!(words, id)).tool(icon);
    widgets::heading(ui, &words.say(&profile.title()));
    let pages = [
        (MEDALS_PAGE, icon::MEDAL),
        (RANKINGS, icon::TROPHY),
        (POINTS, icon::SPARKLES),
    ];
    ui.columns(pages.len(), |columns| {
        for (ui, (page, icon)) in columns.iter_mut().zip(pages) {
            if tool(page.title, icon).show(ui) {
                focus.open(page);
            }
        }
    });
    ui.columns_const(|[left, middle, right]| {
        if tool("profile-rename", icon::PENCIL).show(left) {
            focus.open(naming.begin(Some(profile)));
        }
        let button = tool("profile-export", icon::DOWNLOAD).enabled(!saving.is_busy());
        if button.show(middle) {
            let (name, text) = export(profile);
            saving.begin(&name, text, phrase!("profile-exported"));
        }
        if tool(DELETE.title, icon::TRASH_2).dangerous().show(right) {
            focus.open(DELETE);
        }
    });
}

fn add(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    (mut focus, mut naming): (ResMut<Focus>, ResMut<Naming>),
    mut asks: MessageWriter<AskForFiles>,
) {
    ui.columns_const(|[left, right]| {
        if Button::new(t!(words, "profile-new")).show(left) {
            focus.open(naming.begin(None));
        }
        if Button::new(t!(words, "profile-import")).show(right) {
            asks.write(AskForFiles);
        }
    });
}

fn confirm_deletion(
    InMut(ui): InMut<Ui>,
    words: Res<Words>,
    mut profiles: Profiles,
    mut focus: ResMut<Focus>,
) {
    let (id, name) = (profiles.current().id.clone(), profiles.current().title());
    widgets::paragraph(ui, &t!(words, "profile-delete-question", name = name));
    if profiles.roster().keys.get(&id).is_some_and(|it| it.is_used) {
        widgets::paragraph(ui, &t!(words, "online-profile-delete"));
    }
    if let Some(sure) = widgets::confirm(ui, t!(words, DELETE.title), t!(words, "profile-keep")) {
        if sure {
            profiles.edit(|roster| roster.delete(&id));
        }
        focus.close();
    }
}
