//! Adding a game from elsewhere to the library, with the side that the player had in it.

use bevy::prelude::*;
use tabuleiro_referee::Standing;
use tabuleiro_rules::Side;

use crate::base::{Notice, Vault, Words, phrase, t};
use crate::features::coach::review::{Reviewer, SUMMARY};
use crate::features::profiles::Profiles;
use crate::features::viewer::{MainLine, Origin};
use crate::play::{Added, Borrowed, Orders, Purpose, Session, SideNames, Signature};
use crate::shell::menus::PAUSE;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, entry, icon};

const ADD: Page = Page::new("library-add").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    let is_from_elsewhere = |session: Res<Session>, origin: Res<Origin>| {
        origin.stored(&session).is_none() && !session.game().line().is_empty()
    };
    app.sections_if(in_state(Purpose::Analysis).and_then(is_from_elsewhere))
        .add(PAUSE, 9, entry(ADD, icon::SAVE))
        .add(SUMMARY, 40, entry(ADD, icon::SAVE))
        .add(ADD, 0, add);
}

fn add(
    InMut(ui): InMut<Ui>,
    (session, main, names, words): (Res<Session>, Res<MainLine>, Res<SideNames>, Res<Words>),
    (mut origin, mut reviewer, mut orders, mut focus): (
        ResMut<Origin>,
        ResMut<Reviewer>,
        ResMut<Orders>,
        ResMut<Focus>,
    ),
    mut stores: ParamSet<(Profiles, ResMut<Vault>)>,
) {
    widgets::paragraph(ui, &t!(words, "library-add-question"));
    for side in Side::BOTH.map(Some).into_iter().chain([None]) {
        let label = side.map_or_else(
            || t!(words, "library-add-neither"),
            |side| words.say(&names.of(side)),
        );
        let mut button = Button::new(label).icon(side.map_or(icon::EYE, |_| icon::USER));
        if let Some(name) =
            side.and_then(|side| session.record().details.players[side.index()].as_ref())
        {
            button = button.detail(name.chars().take(80).collect());
        }
        if !button.show(ui) {
            continue;
        }
        let mut record = session.record().clone();
        record.game = main.restored(&session);
        record.game.go_to(usize::MAX);
        let mut stored = Session::from_record(record, Vec::new());
        let mut profiles = stores.p0();
        if side.is_some() {
            let profile = profiles.current_stored();
            stored.notes.set(Signature {
                profile: profile.id.clone(),
                name: profile.name.clone(),
                from_start: false,
            });
        }
        profiles.tell(Notice::info(phrase!("library-added")));
        stored.notes.set(Added(side));
        stored.notes.set(Borrowed(true));
        stored.notes.set(Standing::of(stored.game()));
        stores.p1().save(&Session::key(stored.id), &stored);
        reviewer.adopt(&stored);
        origin.store(&session, stored, &mut orders);
        focus.close_all();
    }
    widgets::caption(ui, &t!(words, "library-add-about"));
}
