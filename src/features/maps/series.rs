//! The score of a Mapello series, which each of its games carries on from the last.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::disc::Series;
use tabuleiro_rules::{Rules, Side};

use super::opening::OpenGame;
use crate::base::{Phrase, Words, phrase, t};
use crate::play::{Note, Player, Session};
use crate::shell::hud;
use crate::ui::widgets::{self, Button};
use crate::ui::{AddSection, Ui, icon};

pub(super) fn plugin(app: &mut App) {
    app.add_section(hud::STATUS, -25, series);
}

/// A series as it stood when a game began.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub series: Series,
    /// The first of these set up the first map.
    pub players: [Player; 2],
    /// That player's side in this game; `None` in a game that belongs to no series.
    pub first_side: Option<Side>,
}

impl Default for Standing {
    fn default() -> Self {
        Standing::new([Player::Person; 2])
    }
}

impl Note for Standing {
    const NAME: &'static str = "series";
}

impl Standing {
    pub(crate) fn new(players: [Player; 2]) -> Standing {
        Standing {
            series: default(),
            players,
            first_side: None,
        }
    }

    pub(crate) fn chooser(&self) -> usize {
        1 - self.series.setter()
    }

    pub(crate) fn name(&self, player: usize) -> Phrase {
        match (self.players[player], self.players[1 - player]) {
            (Player::Computer(_), _) => phrase!("computer"),
            (Player::Person, Player::Computer(_)) => phrase!("you"),
            _ => {
                phrase!(["series-first-setter", "series-second-setter"][player])
            }
        }
    }
}

fn series(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    words: Res<Words>,
    mut open: MessageWriter<OpenGame>,
) {
    let mut standing: Standing = session.notes.get().copied().unwrap_or_default();
    let Some(side) = standing.first_side else {
        return;
    };
    let outcome = session.position().outcome();
    outcome
        .iter()
        .for_each(|outcome| standing.series.record(outcome, side));

    let (wins, points) = (standing.series.wins(), standing.series.points());
    let colours = [side, side.other()].map(|side| phrase!(["black", "white"][side.index()]));
    let rows = (0..2).zip(colours).map(|(player, colour)| {
        t!(
            words,
            "series-row",
            player = standing.name(player),
            colour = colour,
            wins = wins[player],
            points = points[player]
        )
    });
    widgets::caption(
        ui,
        &[t!(words, "series")]
            .into_iter()
            .chain(rows)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    if outcome.is_some() {
        let lead = standing
            .series
            .leader()
            .map_or(phrase!("series-level"), |leader| {
                phrase!("series-leader", player = standing.name(leader))
            });
        if Button::new(t!(words, "series-next"))
            .icon(icon::PLAY)
            .detail(words.say(&lead))
            .primary(true)
            .show(ui)
        {
            open.write(OpenGame(standing));
        }
    }
}
