//! Backgammon's pages, and its entries in the menus.

mod fairness;
mod ids;
mod resign;
mod set_up;
mod statistics;

use bevy::prelude::*;

use super::position;
use crate::menus::PAUSE;
use crate::session::Session;
use crate::text::{Words, t};
use crate::ui::widgets::Button;
use crate::ui::{AddSection, Focus, Page, Ui, icon};

/// Where the rolls come from, and how they have fallen.
pub const DICE: Page = Page::new("backgammon-dice").with_width(480.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        fairness::plugin,
        ids::plugin,
        resign::plugin,
        set_up::plugin,
        statistics::plugin,
    ));
    app.add_section(PAUSE, 22, menu_entry(DICE, icon::DICES));
}

/// A button that opens a page, while a game of backgammon is played or studied.
fn menu_entry(
    page: Page,
    icon: char,
) -> impl Fn(InMut<Ui>, Res<Session>, Res<Words>, ResMut<Focus>) {
    move |InMut(ui), session, words, mut focus| {
        let offered = position(&session).is_some() && session.purpose.is_free_play();
        if offered && Button::new(t!(words, page.title)).icon(icon).show(ui) {
            focus.open(page);
        }
    }
}
