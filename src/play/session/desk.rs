//! Keeping whatever is on the table besides the game in play, so that a restart comes back to it.
//!
//! Only the session is kept. A feature notes in it what it needs, and takes that up when it starts.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tabuleiro_rules::Side;

use super::{Happened, Orders, Purpose, Session};
use crate::base::{Clashed, Phase, Screen, Stored, Vault};

const KEY: &str = "desk.json";

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    if let Some(Desk {
        purpose,
        viewpoint,
        mut session,
    }) = world.resource_mut::<Vault>().load(KEY)
    {
        session.viewpoint = viewpoint;
        if is_kept(purpose, &session) {
            world.resource_mut::<Orders>().show(session, purpose);
        }
    }
    app.add_systems(Update, keep.in_set(Phase::React));
}

#[derive(Serialize, Deserialize)]
struct Desk {
    purpose: Purpose,
    viewpoint: Option<Side>,
    session: Session,
}

impl Stored for Desk {
    const FORMAT: &'static str = "tabuleiro-desk";

    fn holds_newer(file: &Value) -> bool {
        Session::holds_newer(&file["session"])
    }
}

/// A game in play has its own file, and Continue. But a server's clock does not wait for that.
fn is_kept(purpose: Purpose, session: &Session) -> bool {
    !matches!(purpose, Purpose::Play | Purpose::Backdrop)
        || session.is_afar() && !session.is_finished()
}

fn keep(
    (mut happened, mut clashes): (MessageReader<Happened>, MessageReader<Clashed>),
    (session, purpose, screen): (Res<Session>, Res<State<Purpose>>, Res<State<Screen>>),
    (mut vault, mut is_stored): (ResMut<Vault>, Local<bool>),
) {
    let changed = happened.read().count() > 0;
    let clashed = clashes.read().filter(|clash| clash.key == KEY).count() > 0;
    if !is_kept(**purpose, &session) || *screen != Screen::Table {
        if std::mem::take(&mut *is_stored) {
            vault.remove(KEY);
        }
    } else if changed || clashed {
        // Between two windows, the later change wins.
        if clashed {
            vault.load::<Desk>(KEY);
        }
        let (purpose, viewpoint, session) = (**purpose, session.viewpoint, session.clone());
        vault.save(
            KEY,
            &Desk {
                purpose,
                viewpoint,
                session,
            },
        );
        *is_stored = true;
    }
}
