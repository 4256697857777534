//! One stored game, and what can be done with it.

use bevy::prelude::*;

use super::page::LIBRARY;
use crate::base::{Notice, Phase, Vault, Words, phrase, t};
use crate::features::coach::review::KeptReview;
use crate::features::game_list::{Chosen, Listing, Summary};
use crate::features::share::{SHARE, Sharing};
use crate::features::viewer::View;
use crate::play::{Change, Order, Orders, Session, Shelf, named_record};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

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
                summary: Summary::of_session(&session, session.standing()),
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
    let finished = !session.can_be_continued();
    if !finished
        && Button::new(t!(words, "continue"))
            .icon(icon::SWORDS)
            .primary(true)
            .show(ui)
    {
        orders.start(session.reloaded(&mut vault));
    }
    if session.allows_help()
        && Button::new(t!(words, "library-replay"))
            .icon(icon::PLAY)
            .primary(finished)
            .show(ui)
    {
        views.write(View::replayed(session.clone(), &words).listed_on(LIBRARY));
    }
    if session.allows_help()
        && Button::new(t!(words, SHARE.title))
            .icon(icon::SHARE_2)
            .show(ui)
    {
        let mut whole = session.clone();
        whole.referee.look_at(usize::MAX, default());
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

fn confirm_deletion(
    InMut(ui): InMut<Ui>,
    (selected, words): (Res<Selected>, Res<Words>),
    (mut vault, mut shelf, mut orders): (ResMut<Vault>, ResMut<Shelf>, ResMut<Orders>),
    (mut listing, mut focus): (ResMut<Listing<u64>>, ResMut<Focus>),
) {
    widgets::paragraph(ui, &t!(words, "library-delete-question"));
    match widgets::confirm(ui, t!(words, "library-delete"), t!(words, "library-keep")) {
        Some(true) => {
            let id = selected.session.reloaded(&mut vault).id;
            vault.remove(&Session::key(id));
            KeptReview::remove(&mut vault, id);
            shelf.forget(id);
            listing.remove(&id);
            // It may still lie behind the main menu, from where it must not be saved again.
            orders.give(Order::Change(id, Change::Abandon));
            focus.open(LIBRARY);
        }
        Some(false) => focus.close(),
        None => {}
    }
}
