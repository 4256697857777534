//! The server, and what was last chosen for a table.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_protocol::Address;

use crate::base::{AddPreferences, Stored, Words, t};
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Focus, Page, Ui, icon};

pub(crate) const SERVER: Page = Page::new("online-server");

pub(super) fn plugin(app: &mut App) {
    app.add_preferences::<Options>("online.json");
    let own = tabuleiro_platform::page::server().and_then(|it| it.parse().ok());
    app.insert_resource(SiteServer(own));
    app.add_section(SERVER, 0, choose_server);
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    /// Unless it is the one that serves the page.
    pub server: Option<Address>,
    pub muted: bool,
    pub rated: bool,
    pub lobby: bool,
    pub series: bool,
    /// The host's chair, unless it is drawn.
    pub chair: Option<usize>,
}

impl Stored for Options {
    const FORMAT: &'static str = "tabuleiro-online";
}

/// The server that has served the page.
#[derive(Resource)]
pub(crate) struct SiteServer(pub Option<Address>);

impl Options {
    pub(crate) fn server(&self, site: &SiteServer) -> Option<Address> {
        self.server.clone().or_else(|| site.0.clone())
    }
}

/// What a page shows instead of its own content while there is no server.
pub(crate) fn ask_for_server(ui: &mut Ui, words: &Words, focus: &mut Focus) {
    widgets::paragraph(ui, &t!(words, "online-no-server"));
    if Button::new(t!(words, "online-set-server"))
        .icon(icon::SERVER)
        .show(ui)
    {
        focus.open(SERVER);
    }
}

fn choose_server(
    InMut(ui): InMut<Ui>,
    (words, site): (Res<Words>, Res<SiteServer>),
    (mut options, mut focus): (ResMut<Options>, ResMut<Focus>),
    mut text: Local<String>,
) {
    if let Some(server) = options.server(&site) {
        widgets::paragraph(
            ui,
            &t!(words, "online-server-is", server = server.to_string()),
        );
    }
    let typing = widgets::text_field(ui, &words, "online-server-address", &mut text, 200);
    widgets::caption(ui, &t!(words, "online-server-about"));
    let address = text.parse::<Address>().ok();
    let page = tabuleiro_platform::page::address().unwrap_or_default();
    if page.starts_with("https")
        && address
            .as_ref()
            .is_some_and(|it| it.origin().starts_with("http:"))
    {
        widgets::caption(ui, &t!(words, "online-server-plain"));
    }
    let pressed = Button::new(t!(words, "online-server-use"))
        .enabled(address.is_some())
        .show(ui);
    let label = if site.0.is_some() {
        "online-server-own"
    } else {
        "online-server-forget"
    };
    let forgotten = options.server.is_some() && Button::new(t!(words, label)).show(ui);
    if forgotten || address.is_some() && (pressed || typing.entered) {
        options.server = address.filter(|_| !forgotten);
        text.clear();
        focus.close();
    }
}
