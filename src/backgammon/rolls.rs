//! Where a game's rolls come from, and whether its player has seen any ahead of time.

use bevy::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::Step;
use tabuleiro_rules::backgammon::{Action, Dice, FairDice};

use super::options::Options;
use super::referee;
use crate::schedule::Phase;
use crate::session::{Happened, Note, Orders, Purpose, Session, Starts, fresh_rng};

pub(super) fn plugin(app: &mut App) {
    let systems = (adopt_source, provide_seed, mark_assisted).chain();
    app.add_systems(
        Update,
        systems.run_if(super::is_on_table).in_set(Phase::React),
    );
}

/// Who rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The program, from a secret seed.
    #[default]
    Seed,
    /// The same, but the first roll waits while the player adds a phrase.
    Phrase,
    /// The players, who enter what their own dice show.
    Real,
}

/// What is kept with a game about its dice.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DiceNote {
    pub source: Source,
    /// Whether a move was taken back after a later roll, or the seed, could be seen.
    pub assisted: bool,
    /// The dice for going on from a game that came with rolls but without their seed. They stay
    /// out of the record, whose earlier rolls do not follow from them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequel: Option<FairDice>,
}

impl Note for DiceNote {
    const NAME: &'static str = "dice";
}

impl DiceNote {
    /// Whether the players enter the rolls of this game.
    pub fn is_by_hand(session: &Session) -> bool {
        session.note::<DiceNote>().source == Source::Real
    }

    fn amend(orders: &mut Orders, change: impl FnOnce(&mut DiceNote) + Send + Sync + 'static) {
        orders.amend(|session| {
            let mut note = session.note();
            change(&mut note);
            session.set_note(&note);
        });
    }
}

fn rolled(step: &Step) -> Option<Dice> {
    match step.action().as_backgammon()? {
        Action::Dice(dice) => Some(*dice),
        _ => None,
    }
}

/// Whether nothing has been rolled yet, on any line.
pub fn is_unrolled(session: &Session) -> bool {
    session.game().line().iter().all(|it| rolled(it).is_none())
}

/// Whether the first roll waits for a person, who wants to add a phrase.
pub fn awaits_phrase(session: &Session) -> bool {
    is_unrolled(session) && session.note::<DiceNote>().source == Source::Phrase
}

/// The dice that the program rolls in this game.
pub fn fair_dice(session: &Session) -> Option<FairDice> {
    let own = session.record.dice.clone();
    own.filter(|dice| dice.seed().is_some())
        .or_else(|| session.note::<DiceNote>().sequel)
}

/// The roll that is due at the cursor. The game's earlier rolls decide which it is, and nothing else.
pub fn next_roll(session: &Session) -> Option<Dice> {
    let game = session.game();
    let number = game.line()[..game.ply()].iter().filter_map(rolled).count();
    let recorded = game.line().iter().filter_map(rolled).nth(number);
    // A game from elsewhere keeps the rolls that it came with, whatever is tried in it.
    recorded.or_else(|| fair_dice(session)?.roll(number as u64))
}

fn adopt_source(
    mut starts: Starts,
    (session, options): (Res<Session>, Res<Options>),
    mut orders: ResMut<Orders>,
) {
    let fresh = starts.any() && session.purpose == Purpose::Play && is_unrolled(&session);
    let source = options.dice;
    if fresh && session.people().count() > 0 && source != session.note::<DiceNote>().source {
        DiceNote::amend(&mut orders, move |note| note.source = source);
        if source == Source::Real {
            orders.amend(|session| session.record.dice = None);
        }
    }
}

/// Gives new dice to a game from a link or a file, once it needs them.
fn provide_seed(session: Res<Session>, mut orders: ResMut<Orders>) {
    let due = session.purpose.is_free_play() && referee::awaits_dice(&session) && orders.is_empty();
    if !due || DiceNote::is_by_hand(&session) || next_roll(&session).is_some() {
        return;
    }
    let dice = FairDice::new(fresh_rng().random());
    if is_unrolled(&session) {
        orders.amend(|session| session.record.dice = Some(dice));
    } else {
        DiceNote::amend(&mut orders, |note| note.sequel = Some(dice));
    }
}

fn mark_assisted(
    mut happened: MessageReader<Happened>,
    session: Res<Session>,
    mut had_roll_ahead: Local<bool>,
    mut orders: ResMut<Orders>,
) {
    for what in happened.read() {
        // Going back just to enter real dice again gives nothing away.
        let mut ahead = session.game().line().iter().skip(session.game().ply() + 1);
        let seed_seen = session.is_finished()
            && session.redo_target().is_some()
            && session.record.dice.is_some();
        let roll_ahead = seed_seen || ahead.any(|step| rolled(step).is_some());
        let retracted = match what {
            Happened::Jumped => roll_ahead && !session.is_browsing(),
            Happened::Played(_) => *had_roll_ahead,
            _ => false,
        };
        *had_roll_ahead = roll_ahead;
        if retracted && session.purpose == Purpose::Play && !session.note::<DiceNote>().assisted {
            DiceNote::amend(&mut orders, |note| note.assisted = true);
        }
    }
}
