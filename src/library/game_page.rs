//! One stored game, and what can be done with it.

use bevy::prelude::*;

use super::list::{Chosen, Listing, Summary};
use super::{LIBRARY, Standing, View, named_record};
use crate::files::{SHARE, Sharing};
use crate::schedule::Phase;
use crate::session::{Orders, Purpose, Session, Shelf};
use crate::storage::Vault;
use crate::text::{Words, phrase, t};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Notice, Page, Ui, icon};

const GAME: Page = Page::new("library-stored-game").with_width(380.0);
const DELETE: Page = Page::new("library-delete-title").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Phase::Decide));
    app.add_section(GAME, 0, describe)
        .add_section(GAME, 10, actions);
    app.add_section(DELETE, 0, describe)
        .add_section(DELETE, 10, confirm_deletion);
}

/// The game that the pages are about.
#[derive(Resource)]
struct Selected {
    session: Session,
    summary: Summary,
}

fn open(
    mut commands: Commands,
    mut chosen: MessageReader<Chosen<u64>>,
    vault: Res<Vault>,
    mut focus: ResMut<Focus>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(&Chosen(id)) = chosen.read().last() else {
        return;
    };
    match vault.reader().read::<Session>(&Session::key(id)) {
        Some(mut session) => {
            // A file may have been renamed.
            session.id = id;
            commands.insert_resource(Selected {
                summary: Summary::of_session(&session, Standing::of(session.game())),
                session,
            });
            focus.open(GAME);
        }
        None => _ = notices.write(Notice::warning(phrase!("library-unreadable"))),
    }
}

fn describe(InMut(ui): InMut<Ui>, selected: Res<Selected>, words: Res<Words>) {
    widgets::paragraph(ui, &words.say(&selected.summary.title));
    ui.add_space(-6.0);
    widgets::caption(ui, &selected.summary.detail(&words));
    ui.add_space(4.0);
}

fn actions(
    InMut(ui): InMut<Ui>,
    (selected, words): (Res<Selected>, Res<Words>),
    (mut vault, mut orders): (ResMut<Vault>, ResMut<Orders>),
    (mut focus, mut sharing): (ResMut<Focus>, ResMut<Sharing>),
    mut views: MessageWriter<View>,
) {
    let session = &selected.session;
    let finished = session.is_finished();
    if !finished
        && Button::new(t!(words, "continue"))
            .icon(icon::SWORDS)
            .primary(true)
            .show(ui)
    {
        orders.start(reload(session, &mut vault));
    }
    if Button::new(t!(words, "library-replay"))
        .icon(icon::PLAY)
        .primary(finished)
        .show(ui)
    {
        views.write(View::stored(session.clone(), &words));
    }
    if Button::new(t!(words, SHARE.title))
        .icon(icon::SHARE_2)
        .show(ui)
    {
        let mut whole = session.clone();
        whole.record.game.go_to(usize::MAX);
        sharing.open(named_record(&whole, &words), &mut focus);
    }
    if Button::new(t!(words, "library-delete"))
        .icon(icon::TRASH_2)
        .dangerous()
        .show(ui)
    {
        focus.open(DELETE);
    }
}

/// A stored game, read through the vault, which replaces or removes only what it has read.
pub fn reload(stored: &Session, vault: &mut Vault) -> Session {
    let mut session: Session = vault
        .load(&Session::key(stored.id))
        .unwrap_or_else(|| stored.clone());
    session.id = stored.id;
    session
}

fn confirm_deletion(
    InMut(ui): InMut<Ui>,
    (selected, words): (Res<Selected>, Res<Words>),
    (mut vault, mut shelf, mut orders): (ResMut<Vault>, ResMut<Shelf>, ResMut<Orders>),
    (mut listing, mut focus): (ResMut<Listing<u64>>, ResMut<Focus>),
) {
    widgets::paragraph(ui, &t!(words, "library-delete-question"));
    match widgets::confirm(ui, t!(words, "library-delete"), t!(words, "library-keep")) {
        Some(true) => {
            let id = reload(&selected.session, &mut vault).id;
            vault.remove(&Session::key(id));
            shelf.forget(id);
            listing.remove(&id);
            // It may still lie behind the main menu, from where it must not be saved again.
            orders.amend(move |session| {
                if session.id == id {
                    session.purpose = Purpose::Backdrop;
                }
            });
            focus.open(LIBRARY);
        }
        Some(false) => focus.close(),
        None => {}
    }
}
