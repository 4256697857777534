//! The client, polled once a frame.

use bevy::prelude::*;
use tabuleiro_client::{Client, Follower, News};
use tabuleiro_protocol::{Address, Deed, Offer, Table};
use tabuleiro_referee::Reading;
use tabuleiro_rules::Side;

use crate::base::Phase;
use crate::play::session::Session;
use crate::scene::Drawing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Connection>().add_message::<Heard>();
    app.add_systems(Update, listen.in_set(Phase::Sense));
    // Once more, so that a move leaves in the frame in which it was made.
    app.add_systems(Last, listen);
}

/// The lobby decides which server it is, and which table is followed.
#[derive(Resource)]
pub(crate) struct Connection {
    pub client: Option<Client>,
    /// Whether a server may be called at all.
    pub may_call: fn(&Address) -> bool,
}

impl Default for Connection {
    fn default() -> Connection {
        Connection {
            client: None,
            may_call: |_| true,
        }
    }
}

#[derive(Message)]
pub(crate) struct Heard(pub News);

impl Connection {
    /// What is known of the table that a session shows.
    pub(crate) fn follower(&self, session: &Session) -> Option<&Follower> {
        let table = session.afar()?.table;
        self.client
            .as_ref()?
            .follower()
            .filter(|it| it.code() == table)
    }

    pub(crate) fn table(&self, session: &Session) -> Option<&Table> {
        self.follower(session)?.table()
    }

    /// The same with the player's chair, unless they only watch.
    pub(crate) fn seat(&self, session: &Session) -> Option<(&Table, usize)> {
        let follower = self.follower(session).filter(|it| it.foul().is_none())?;
        follower.table().zip(follower.chair())
    }

    /// The server's clock.
    pub(crate) fn now(&self) -> u64 {
        self.client.as_ref().map_or(0, Client::now)
    }

    /// What that table's clocks show, and whose runs.
    pub(crate) fn clocks(&self, session: &Session) -> Option<(Reading, Option<Side>)> {
        let table = self.table(session)?;
        Some((table.reading(self.now())?, table.on_clock()))
    }

    pub(crate) fn may_offer(&self, session: &Session, offer: Offer) -> bool {
        self.seat(session)
            .is_some_and(|(table, chair)| table.may_offer(chair, offer))
    }

    pub(crate) fn act(&mut self, deed: Deed) {
        if let Some(follower) = self.client.as_mut().and_then(Client::follower_mut) {
            follower.act(deed);
        }
    }
}

fn listen(
    mut connection: ResMut<Connection>,
    mut drawing: ResMut<Drawing>,
    mut heard: MessageWriter<Heard>,
) {
    drawing.is_expecting = connection
        .client
        .as_ref()
        .is_some_and(|it| it.follower().is_some());
    if let Some(client) = &mut connection.client {
        heard.write_batch(client.poll().into_iter().map(Heard));
    }
}
