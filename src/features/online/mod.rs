//! Play over a network: finding a table, and all that is said and offered at it.
//!
//! `play::Connection` keeps the moves. This decides where it connects, and as whom.

mod account;
mod arrival;
mod dialling;
mod hosting;
mod invitation;
mod lobby;
mod offers;
mod options;
mod ranking;
mod remarks;
mod seating;
mod series;
mod status;
mod wording;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use options::Options;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        dialling::plugin,
        arrival::plugin,
        seating::plugin,
    ));
    app.add_plugins((
        lobby::plugin,
        hosting::plugin,
        invitation::plugin,
        account::plugin,
        ranking::plugin,
    ));
    app.add_plugins((
        status::plugin,
        offers::plugin,
        remarks::plugin,
        series::plugin,
    ));
}
