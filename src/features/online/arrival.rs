//! Going to a table: by a link, a code, a list or a rematch.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tabuleiro_client::{Client, Way};
use tabuleiro_protocol::{Address, Code, Invitation};

use super::dialling::{Home, Visit, Wish};
use super::options::ask_for_server;
use super::wording;
use crate::base::{Notice, Phase, Words, phrase, t};
use crate::features::links::Invited;
use crate::features::profiles::Profiles;
use crate::play::{Connection, Orders};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, announce};

pub(crate) const JOIN: Page = Page::new("online-join").with_width(400.0);
const ARRIVING: Page = Page::new("online-arriving").with_width(380.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (give_up, follow_link).chain().in_set(Phase::Decide));
    app.add_section(JOIN, 0, join)
        .add_section(ARRIVING, 0, arriving);
}

#[derive(SystemParam)]
pub(crate) struct Going<'w> {
    pub home: Home<'w>,
    pub focus: ResMut<'w, Focus>,
    pub wish: ResMut<'w, Wish>,
    pub profiles: Profiles<'w>,
}

impl Going<'_> {
    /// A page waits until the table is there.
    pub(crate) fn to(&mut self, server: Address, table: Code, way: Way) {
        let profile = self.profiles.current_stored().id.clone();
        self.visit(Visit {
            server,
            table,
            way,
            profile,
        });
    }

    pub(crate) fn visit(&mut self, visit: Visit) {
        self.wish.visit = Some(visit);
        self.focus.open(ARRIVING);
    }

    /// Tells whether it knew of a server to go to.
    fn accept(&mut self, Invitation { server, table }: Invitation) -> bool {
        if self.home.server().is_none() {
            self.home.options.server.clone_from(&server);
        }
        server
            .or(self.home.server())
            .map(|it| self.to(it, table, Way::Sit))
            .is_some()
    }
}

fn give_up(focus: Res<Focus>, mut wish: ResMut<Wish>) {
    wish.visit.take_if(|_| focus.page() != Some(ARRIVING));
}

fn follow_link(
    mut links: MessageReader<Invited>,
    orders: Res<Orders>,
    mut going: Going,
    mut waiting: Local<Option<String>>,
) {
    *waiting = links
        .read()
        .last()
        .map(|it| it.0.clone())
        .or(waiting.take());
    // At the start, what was on the table comes back first, and would close the page.
    let Some(link) = waiting.take_if(|_| orders.is_empty()) else {
        return;
    };
    // A link that has led to this page is to the page's own server, whatever the setting says.
    let page = tabuleiro_platform::page::server().filter(|_| link.starts_with('#'));
    let problem = match format!("{}{link}", page.unwrap_or_default())
        .parse()
        .map(|it| going.accept(it))
    {
        Ok(true) => return,
        Ok(false) => phrase!("online-no-server"),
        Err(_) => phrase!("online-link-broken"),
    };
    going.profiles.tell(Notice::warning(problem));
}

fn join(InMut(ui): InMut<Ui>, words: Res<Words>, mut going: Going, mut text: Local<String>) {
    let typing = widgets::text_field(ui, &words, "online-code-or-link", &mut text, 400);
    let invitation = text.parse::<Invitation>().ok();
    if invitation.as_ref().is_some_and(|it| it.server.is_none()) && going.home.server().is_none() {
        return ask_for_server(ui, &words, &mut going.focus);
    }
    let advice = match invitation {
        None if Invitation::is_in(&text) => "online-link-broken",
        _ => "online-code-about",
    };
    widgets::caption(ui, &t!(words, advice));
    let pressed = Button::new(t!(words, "online-sit-down"))
        .enabled(invitation.is_some())
        .show(ui);
    if invitation
        .filter(|_| pressed || typing.entered)
        .is_some_and(|it| going.accept(it))
    {
        text.clear();
    }
}

fn arriving(
    InMut(ui): InMut<Ui>,
    (words, connection): (Res<Words>, Res<Connection>),
    mut focus: ResMut<Focus>,
) {
    let client = connection.client.as_ref();
    let trouble = client.and_then(|it| wording::trouble(it, it.follower()));
    let server = client
        .map(Client::server)
        .map(Address::to_string)
        .unwrap_or_default();
    let text = words.say(&trouble.unwrap_or(phrase!("online-connecting", server = server)));
    widgets::paragraph(ui, &text);
    announce(ui, &text);
    if Button::new(t!(words, "prompt-back")).show(ui) {
        focus.close();
    }
}
